"""Makes the file that a host fills in with their own cards."""

import csv
import io
import re
import zipfile
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang

EXAMPLES = 3

# A spreadsheet runs a cell that starts like a formula, or that one split at another delimiter would leave.
_FORMULA = re.compile(r'(^|[;,\t\r\n])[\s"]*[-=+@]')
_NOTES: dict[Lang, tuple[str, str, str]] = {
    "en": (
        "Read me.txt",
        "A boat under the moon.webp",
        "Put your JPEG, PNG, WebP or HEIC pictures in a zip like this one, in any folders.\r\n"
        "A file's name is read out to players who use a screen reader.\r\n",
    ),
    "fr": (
        "Lisez-moi.txt",
        "Un bateau sous la lune.webp",
        "Mettez vos images JPEG, PNG, WebP ou HEIC dans un zip comme celui-ci, avec ou sans dossiers.\r\n"
        "Le nom d’un fichier est lu aux joueurs qui utilisent un lecteur d’écran.\r\n",
    ),
}


@dataclass(frozen=True, slots=True)
class Template:
    extension: str
    media_type: str
    content: bytes


def template(game: AnyGame, lang: Lang) -> Template:
    if game.deck.columns:
        return Template("csv", "text/csv; charset=utf-8", _table(game, lang))
    return Template("zip", "application/zip", _album(lang))


def _table(game: AnyGame, lang: Lang) -> bytes:
    """Returns a CSV that a spreadsheet in this language opens. Excel needs the byte-order mark."""
    french = lang == "fr"
    columns = game.deck.columns
    rows = (
        [_cell(getattr(card, column.name), french) for column in columns] for card in game.deck.builtin(lang)
    )
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if french else ",")
    writer.writerow(column.aliases[0] if french and column.aliases else column.name for column in columns)
    writer.writerows(islice((row for row in rows if not any(map(_FORMULA.search, row))), EXAMPLES))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, french: bool) -> str:
    return str(value).replace(".", ",") if french and isinstance(value, float) else str(value)


def _album(lang: Lang) -> bytes:
    note, picture, advice = _NOTES[lang]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        zipped.writestr(note, advice.encode("utf-8-sig"))
        zipped.writestr(picture, (files(__package__) / "example.webp").read_bytes())
    return content.getvalue()
