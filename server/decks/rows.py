"""Tells the rows that are cards from those around them, and spots a row that was cut in the wrong place."""

import re
from collections.abc import Sequence

from tablee.engines.decks import Column
from tablee.engines.text import folded

from .apostrophes import ORNAMENT, TOTALS
from .bullets import without_bullets
from .columns import UNIT
from .findings import Reading, refusal
from .grid import Cell, Row
from .layout import Layout

_DIGITS = re.compile("[0-9]+")


def card_rows(layout: Layout, columns: Sequence[Column], reading: Reading) -> list[Row]:
    """Returns the rows without repeated headers, comments, totals, footers and bullets."""
    if layout.exact:
        return layout.rows
    places = list(layout.places.values())
    header = [folded(str(layout.header[place])) for place in places] if layout.header else None
    rows = [
        row
        for row in layout.rows
        if header is None
        or any(
            len(cell := str(row[at])) > len(name) + 8 or folded(cell) != name
            for at, name in zip(places, header, strict=True)
        )
    ]
    last_whole = max((row.number for row in rows if len(row.filled) > 1), default=0)
    numbers = {row.number for row in layout.grid.rows}
    kept, in_footer = [], False
    for row in rows:
        start = str(row[row.filled[0]])
        lone = len(places) > 1 and len(row.filled) == 1
        in_footer |= lone and row.number > last_whole > 0 and row.number - 1 not in numbers
        is_total = row is rows[-1] and len(row.cells) > 1 and folded(start[:100]).strip(" :") in TOTALS
        is_blank = all(row[at] == "" or ORNAMENT.fullmatch(str(row[at])) for at in places)
        if in_footer or is_total or (lone and start.startswith("#")) or is_blank:
            reading.warn("not_a_card", row.number)
        else:
            kept.append(row)
    title = layout.places.get(columns[0].name) if columns[0].kind == "text" else None
    return kept if title is None else _without_bullets(kept, title, layout.header is None, reading)


def _without_bullets(rows: list[Row], place: int, bare_numbers: bool, reading: Reading) -> list[Row]:
    texts = [cell if isinstance(cell := row[place], str) else "" for row in rows]
    plain = without_bullets(texts, bare_numbers=bare_numbers)
    if plain == texts:
        return rows
    if all(warning.reason != "bullets" for warning in reading.warnings):
        reading.warn("bullets")
    return [
        Row(row.number, [*row.cells[:place], text, *row.cells[place + 1 :]], row.spaced) if text else row
        for row, text in zip(rows, plain, strict=True)
    ]


class Widths:
    """Catches a delimiter typed inside a cell, which pushes the next cells into the wrong columns."""

    def __init__(self, layout: Layout, columns: Sequence[Column]) -> None:
        self.layout, self.delimiter = layout, layout.grid.delimiter
        self.kinds = {layout.places[c.name]: c.kind for c in columns if c.name in layout.places}
        self.last_used = max(self.kinds, default=0)
        usual = layout.grid.usual_width
        self.width = len(layout.header.cells) if layout.header else max(usual, self.last_used + 1)
        # What follows a cut lands unnoticed in a column that is not used, or that may be empty.
        needed = {layout.places[c.name] for c in columns if c.name in layout.places and c.name != UNIT}
        self.spare = [place + 1 for place in needed if place + 1 not in needed and place + 1 < self.width]
        self.widest = max(self.width, usual)
        self.narrowest = min((len(row.cells) for row in layout.rows), default=0)
        half = len(layout.rows) / 2
        self.spaced = {at for at in self.spare if sum(at in row.spaced for row in layout.rows) > max(half, 1)}
        if layout.header:
            self.spaced = {at for at in self.spare if at in layout.header.spaced}
        self.numeric = {
            at for at in self.spare if sum(_is_digits(row[at]) for row in layout.rows) > max(half, 1)
        }

    def check(self, row: Row) -> None:
        """Refuses a row that has more cells than the table has columns."""
        if self.delimiter in ("", "\t") or not row.filled:
            return
        too_wide = row.filled[-1] >= self.width or (bool(self.spare) and len(row.cells) > self.widest)
        # With no header, a note may follow the year on some rows only.
        if self.layout.header is None and self.kinds.get(self.last_used) != "text":
            too_wide &= _is_digits(row[self.last_used + 1])
        if too_wide:
            raise refusal("extra_cells", about=self.delimiter)

    def may_be_cut(self, row: Row) -> bool:
        """Tells whether a spare column seems to hold the end of the cell before it."""
        if self.delimiter not in (",", ";"):
            return False
        for place in self.spare:
            if row[place] == "":
                continue
            if self.kinds[place - 1] == "text":
                longer = self.delimiter == "," and place >= self.narrowest
                if place not in self.spaced if place in row.spaced else longer:
                    return True
            elif self.delimiter == "," and _is_digits(row[place]):
                thousands = len(str(row[place - 1]).lstrip("-")) < 3 == len(str(row[place]))
                if place not in self.numeric or thousands or place in self.kinds:
                    return True
        return False


def _is_digits(cell: Cell) -> bool:
    return isinstance(cell, str) and _DIGITS.fullmatch(cell) is not None
