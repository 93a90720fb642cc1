"""Reads the cells of one table, each by the kind of its column."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tablee.engines.decks import Column
from tablee.engines.text import trimmed

from . import limits
from .apostrophes import unguarded
from .columns import DAY, MONTH, named
from .dates import Dates, When, date_part
from .findings import BadDeck, refusal
from .grid import Cell, Row, Unreadable, as_text
from .layout import Layout
from .numbers import Numbers, Quantity, written_number

_ERROR = re.compile(r"#(N/A|NAME\?|NOM ?\?|REF!|VALUE!|VALEUR ?!|DIV/0!|NUM!|NOMBRE!|ERROR!|#{3,})")
_BREAK = re.compile(r" *[\x00-\x1f\x7f-\x9f\u2028\u2029][\x00-\x20\x7f-\x9f\u2028\u2029]*")
# Lines copied from a web page may have these between all their words, and a card could not wrap them.
_GLUED_WORDS = re.compile(r"(?<![0-9«])\u00a0(?![?!:;»%])")
_EDGES = re.compile(r"^[\s\u200b]+|[\s\u200b]+$")


class Cells:
    """Each method returns None for an empty cell that may be so, and raises `BadDeck` for a wrong one."""

    def __init__(self, layout: Layout, columns: Sequence[Column]) -> None:
        self.layout = layout
        self.to_the_day = MONTH in columns
        self.dates = Dates(list(map(_unwrapped, layout.column(named(columns, "year")))), not layout.exact)
        values = [_unwrapped(cell) for c in columns if c.kind == "number" for cell in layout.column(c.name)]
        self.numbers = Numbers(values, layout.grid.delimiter)

    def raw(self, row: Row, column: Column) -> Cell:
        return row[self.layout.places[column.name]] if column.name in self.layout.places else ""

    def _usable(self, row: Row, column: Column) -> Cell | None:
        cell = self.raw(row, column)
        shows_error = isinstance(cell, str) and not self.layout.exact and _ERROR.fullmatch(cell)
        if isinstance(cell, Unreadable) or shows_error:
            raise refusal("cell_error", about=column.name)
        if cell == "" and column.required:
            raise refusal("cell_empty", about=column.name)
        return None if cell == "" else cell

    def text(self, row: Row, column: Column) -> str | None:
        if (cell := self._usable(row, column)) is None:
            return None
        text = as_text(cell)
        # Accents written apart and apostrophes that guard take room, but not this much.
        if len(text) <= 4 * limits.TEXT_LENGTH:
            text = text if self.layout.exact else unguarded(text)
            if self.layout.header is None and not self.layout.exact:
                text = _GLUED_WORDS.sub(" ", text)
            text = _EDGES.sub("", _BREAK.sub(" ", text.replace("\ufeff", "")))
            text = trimmed(unicodedata.normalize("NFC", text))
        if len(text) > limits.TEXT_LENGTH:
            raise refusal("text_length", limit=limits.TEXT_LENGTH)
        if not text and column.required:
            raise refusal("cell_empty", about=column.name)
        return text or None

    def when(self, row: Row, column: Column) -> When | None:
        if (cell := self._usable(row, column)) is None:
            return None
        when = self.dates.read(_unwrapped(cell))
        if not self.to_the_day:
            return When(when.year, assumed=tuple(reason for reason in when.assumed if reason == "iso_years"))
        for part, highest, stated in ((MONTH, 12, when.month), (DAY, 31, when.day)):
            if (cell := self._usable(row, part)) is not None and (number := date_part(cell, highest)) != 0:
                when = replace(when, month=number) if part is MONTH else replace(when, day=number)
                if number is None or stated not in (None, number) or not when.exists:
                    raise refusal(part.name, about=as_text(cell))
        return when

    def quantity(self, row: Row, column: Column) -> Quantity | None:
        if (cell := self._usable(row, column)) is None:
            return None
        quantity = self.numbers.read(_unwrapped(cell))
        if quantity.guess and self.layout.exact:
            raise refusal("number_ambiguous", about=cell)
        return quantity

    def editable(self, row: Row, column: Column) -> str:
        """Returns the cell as it was written, unless it took the rest of the table to understand it."""
        written = as_text(self.raw(row, column))
        try:
            if column.kind == "year" and (when := self.when(row, column)):
                with suppress(BadDeck):
                    if not when.assumed and Dates([written], guessing=False).read(written) == when:
                        return written
                return str(when)
            if column.kind == "number" and (quantity := self.quantity(row, column)):
                with suppress(BadDeck):
                    if "%" not in written and Numbers([written], "").read(written) == quantity:
                        return written
                return f"{written_number(quantity.value)} {quantity.unit}".rstrip()
            return self.text(row, column) or ""
        except BadDeck:
            parts = (DAY, MONTH, column) if column.kind == "year" and self.to_the_day else (column,)
            return " ".join(filter(None, (as_text(self.raw(row, part)) for part in parts)))


def _unwrapped(cell: Cell) -> Cell:
    """Unwraps `="1804"`, which exports write to keep a spreadsheet from reformatting a number."""
    if isinstance(cell, str) and (found := re.fullmatch("=\"(.+)\"|'(.+)'", cell)):
        return found[1] or found[2]
    return cell
