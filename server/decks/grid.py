"""The cells of a table, before anything is made of them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from tablee.engines.text import trimmed

from . import limits

HEADER_ROWS = 50
"""The header is looked for in this many rows."""

_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell that is an error, but only in a column that is used."""


class MonthOnly(date):
    """A date cell whose format shows no day."""


class YearOnly(date):
    """A date cell whose format shows no month."""


Cell = str | int | float | date | Unreadable


@dataclass(frozen=True, slots=True)
class Row:
    """A row of cells, with the `number` that a spreadsheet shows for it."""

    number: int
    cells: list[Cell]
    spaced: tuple[int, ...] = ()
    """The places of the cells that began with a space, as what follows a comma in a sentence does."""
    filled: list[int] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "filled", [place for place, cell in enumerate(self.cells) if cell != ""])

    def __getitem__(self, place: int) -> Cell:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty. A workbook's has a `sheet`, and a text's may have a `delimiter`."""

    rows: list[Row]
    delimiter: str = ""
    sheet: str | None = None

    @cached_property
    def filled(self) -> list[int]:
        return sorted({place for row in self.rows for place in row.filled})

    @cached_property
    def usual_width(self) -> int:
        widths = Counter(len(row.cells) for row in self.rows)
        return max(widths, key=lambda width: (widths[width], -width), default=0)


def filled_rows(rows: Iterable[tuple[int, Sequence[Cell]]]) -> list[Row]:
    kept = []
    for number, cells in rows:
        spaced = tuple(at for at, cell in enumerate(cells) if isinstance(cell, str) and cell[:1] == " ")
        row = Row(number, [trimmed(cell) if isinstance(cell, str) else cell for cell in cells], spaced)
        if row.filled:
            kept.append(row)
            if len(kept) > limits.ROWS + HEADER_ROWS:
                raise limits.too_many_rows()
    return kept


def as_text(cell: Cell) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if isinstance(cell, Unreadable) else str(cell)


def has_word(cell: Cell) -> bool:
    return isinstance(cell, str) and _LETTER.search(cell) is not None
