"""Writes a deck as a file that a spreadsheet opens, and that is read back as the very same cards."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Column, Lang
from tablee.protocol.decks import UploadedCard

from .apostrophes import guarded
from .columns import DATE_PARTS, columns_of
from .numbers import written_number


@dataclass(frozen=True, slots=True)
class DeckFile:
    extension: str
    media_type: str
    content: bytes


def export(
    game: AnyGame, cards: Sequence[UploadedCard], pictures: Mapping[str, bytes], lang: Lang
) -> DeckFile:
    """Returns a CSV, or a zip of the CSV and the pictures if there are any.

    A card's `image` is its picture's key in `pictures`, or an address that ends with that key.
    """
    columns = [
        column
        for column in columns_of(game.deck)
        if (column not in DATE_PARTS and column.kind != "picture")
        or column.required
        or any(card.get(column.name) for card in cards)
    ]
    french = lang == "fr"
    header = [column.aliases[0] if french and column.aliases else column.name for column in columns]
    rows = [header, *([_cell(card, column, french) for column in columns] for card in cards)]
    # Excel needs the byte-order mark, and semicolons where commas are decimal.
    table = "".join((";" if french else ",").join(row) + "\r\n" for row in rows).encode("utf-8-sig")
    if not pictures:
        return DeckFile("csv", "text/csv; charset=utf-8", table)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as zipped:
        zipped.writestr("cards.csv", table)
        for name, picture in pictures.items():
            zipped.writestr(_path(name), picture)
    return DeckFile("zip", "application/zip", content.getvalue())


def _path(image: str) -> str:
    return f"pictures/{image.rpartition('/')[2]}"


def _cell(card: UploadedCard, column: Column, french: bool) -> str:
    value = card.get(column.name)
    if value is None or value == "":
        return ""
    if not isinstance(value, str):
        return written_number(value, "," if french else ".")
    text = _path(value) if column.kind == "picture" else guarded(value)
    return '"' + text.replace('"', '""') + '"'
