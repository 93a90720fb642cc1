"""Makes the file that a host fills in with their own cards."""

import io
import zipfile
from importlib.resources import files
from itertools import islice

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang

from .apostrophes import guarded
from .export import DeckFile, export

EXAMPLES = 3

_NOTES: dict[Lang, tuple[str, str, str]] = {
    "en": (
        "Read me.txt",
        "A boat under the moon.webp",
        "Put your JPEG, PNG, WebP, AVIF or HEIC pictures in a zip like this one, in any folders.\r\n"
        "A file's name is read out to players who use a screen reader.\r\n",
    ),
    "fr": (
        "Lisez-moi.txt",
        "Un bateau sous la lune.webp",
        "Mettez vos images JPEG, PNG, WebP, AVIF ou HEIC dans un zip comme celui-ci, en dossiers ou non.\r\n"
        "Le nom d’un fichier est lu aux joueurs qui utilisent un lecteur d’écran.\r\n",
    ),
}


def template(game: AnyGame, lang: Lang) -> DeckFile:
    if not game.deck.columns:
        return DeckFile("zip", "application/zip", _album(lang))
    names = [column.name for column in game.deck.columns if column.kind != "picture"]
    cards = ({name: getattr(card, name) for name in names} for card in game.deck.builtin(lang))
    # An apostrophe in an example would be copied as if it were needed.
    plain = (card for card in cards if all(v == guarded(v) for v in card.values() if isinstance(v, str)))
    return export(game, list(islice(plain, EXAMPLES)), {}, lang)


def _album(lang: Lang) -> bytes:
    note, picture, advice = _NOTES[lang]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        zipped.writestr(note, advice.encode("utf-8-sig"))
        zipped.writestr(picture, (files(__package__) / "example.webp").read_bytes())
    return content.getvalue()
