"""The cells of a table, before anything is made of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from tablee.engines.text import trimmed

from . import limits

HEADER_ROWS = 50
"""The header is looked for in this many rows."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell that is an error, but only in a column that is used."""

    cause: str


Cell = str | int | float | date | Unreadable


@dataclass(frozen=True, slots=True)
class Row:
    """A row of cells, with the `number` that a spreadsheet shows for it."""

    number: int
    cells: list[Cell]

    def __getitem__(self, place: int) -> Cell:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [place for place, cell in enumerate(self.cells) if cell != ""]


@dataclass(frozen=True, slots=True)
class Grid:
    """The rows that are not empty. A workbook's has a `sheet`, and a text's may have a `delimiter`."""

    rows: list[Row]
    delimiter: str = ""
    sheet: str | None = None

    @property
    def filled(self) -> list[int]:
        return sorted({place for row in self.rows for place in row.filled})


def filled_rows(rows: Iterable[tuple[int, Iterable[Cell]]]) -> list[Row]:
    kept = []
    for number, cells in rows:
        row = Row(number, [trimmed(cell) if isinstance(cell, str) else cell for cell in cells])
        if row.filled:
            kept.append(row)
            if len(kept) > limits.ROWS + HEADER_ROWS:
                raise limits.too_many_rows()
    return kept
