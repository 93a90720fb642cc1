"""Makes a card of each row, or says why it cannot."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from tablee.engines.decks import Column, Deck
from tablee.engines.text import visible
from tablee.protocol.decks import DeckWarning, UploadedCard

from .anki import looks_like_html
from .cells import Cells
from .columns import DATE_PARTS, DAY, MONTH, UNIT, columns_of
from .dates import When, may_be_a_plain_year
from .findings import BadDeck, as_warning, excerpt, refusal, warning
from .grid import Row
from .numbers import Quantity
from .rows import Widths
from .sources import Source

_GARBLED = re.compile("\ufffd|[ÃÂ][\u00a0-\u00bf‰€‡]|â€|Å“")


class BadRow(Exception):
    """The row gives no card. `column` names the cell to mend, if one is at fault."""

    def __init__(self, fault: BadDeck, column: str | None) -> None:
        self.fault, self.column = fault, column


class CardMaker:
    def __init__(self, deck: Deck[Any], source: Source, draft: bool) -> None:
        """For a `draft`, pictures are looked for but not converted."""
        self.deck, self.source, self.draft = deck, source, draft
        self.columns = [column for column in columns_of(deck) if column not in DATE_PARTS]
        self.cells = Cells(source.layout, columns_of(deck))
        self.widths = Widths(source.layout, columns_of(deck))
        self.warnings: list[DeckWarning] = []
        self._pending: list[DeckWarning] = []
        self._seen: dict[tuple[object, ...], int] = {}
        self._titles: dict[tuple[object, ...], int] = {}
        self._said: set[str] = set()
        self._html_rows: list[int] = []

    def card(self, row: Row) -> UploadedCard:
        """Returns the row's card and notes its warnings, or raises `BadRow`."""
        card: UploadedCard = {}
        quantities: list[Quantity] = []
        self._pending, at_fault = [], None
        try:
            self.widths.check(row)
            for column in self.columns:
                at_fault = column.name
                card |= self._fields(row, column, quantities)
            at_fault = None
            unit = _shared_unit(quantities, str(card.get(UNIT, "")))
            if unit and any(column.name == UNIT for column in self.columns):
                card[UNIT] = unit
            self._review(card, row)
        except BadDeck as fault:
            if fault.too_large or fault.reason == "compression":
                raise
            fault.row = self._shown(row.number)
            raise BadRow(fault, at_fault) from None
        if self.widths.may_be_cut(row):
            self._warn("ragged", row, self.widths.delimiter)
        self.warnings += self._pending
        return card

    def _shown(self, number: int) -> int | None:
        return number if self.source.numbered else None

    def _warn(self, reason: str, row: Row, about: object = None, limit: int | None = None) -> None:
        self._pending.append(warning(reason, self._shown(row.number), about, limit))

    def _warn_once(self, reason: str, number: int | None) -> None:
        if reason not in self._said:
            self._said.add(reason)
            self.warnings.append(warning(reason, number))

    def _fields(self, row: Row, column: Column, quantities: list[Quantity]) -> UploadedCard:
        if column.kind == "year":
            if not self.source.numbered and self.cells.raw(row, column) == "":
                raise refusal("photo_undated", about=row.cells[-1])
            when = self.cells.when(row, column)
            return self._date(when, row, column) if when else {}
        if column.kind == "number":
            if (quantity := self.cells.quantity(row, column)) is None:
                return {}
            quantities.append(quantity)
            if quantity.guess:
                self._warn_once(quantity.guess, row.number)
            return {column.name: quantity.value}
        text = self._picture(row, column) if column.kind == "picture" else self._text(row, column)
        return {} if text is None else {column.name: text}

    def _text(self, row: Row, column: Column) -> str | None:
        text, cell, layout = self.cells.text(row, column), self.cells.raw(row, column), self.source.layout
        if text is None:
            return None if self.deck.columns else f"Photo {row.number}"
        if isinstance(cell, date):
            self._warn("date_as_text", row)
        typed = layout.grid.sheet is None and not layout.exact
        if typed and "\n" in str(cell) and layout.grid.delimiter in str(cell):
            self._warn("joined_lines", row)
        if _GARBLED.search(text):
            self._warn("garbled", row, text)
        if typed and looks_like_html(text):
            self._html_rows.append(row.number)
            if len(self._html_rows) > 1:
                self._warn_once("markup", self._html_rows[0])
        return text

    def _date(self, when: When, row: Row, column: Column) -> UploadedCard:
        for reason in when.assumed:
            # Which rows are before Christ is part of their answer.
            self._warn_once(reason, row.number if reason == "read_as_day_first" else None)
        if may_be_a_plain_year(self.cells.raw(row, column)) and self.source.numbered:
            self._warn("date_cell", row)
        if when.year > date.today().year:
            self._warn("odd_year", row)
        parts = {column.name: when.year, MONTH.name: when.month, DAY.name: when.day}
        return {name: part for name, part in parts.items() if part is not None}

    def _picture(self, row: Row, column: Column) -> str | None:
        album, name = self.source.album, str(self.cells.raw(row, column))
        if not name:
            return self.cells.text(row, column)
        if album:
            path = album.find(name)
            return path if self.draft else album.convert(path)
        # An editor checks its rows without sending the pictures each time.
        if self.draft and self.source.layout.exact:
            return name
        if column.required:
            raise refusal("picture_missing", about=name)
        self._warn_once("pictures_not_sent", None)
        return None

    def _review(self, card: UploadedCard, row: Row) -> None:
        first = self.columns[0]
        title = str(self.cells.raw(row, first) if first.kind == "picture" else card[first.name])
        remark = self.deck.review(self.deck.card(**card)) if self.deck.review else None
        if remark and remark.fatal:
            raise BadDeck(remark.reason, remark.message)
        compared = list(card.values()) if self.deck.columns else [card[first.name]]
        whole = tuple(_comparable(value) if isinstance(value, str) else value for value in compared)
        if whole in self._seen:
            raise refusal("duplicate", about=title, limit=self._shown(self._seen[whole]))
        self._seen[whole] = row.number
        texts = tuple(value for value in whole if isinstance(value, str))
        if texts in self._titles:
            self._warn("same_text", row, title, self._shown(self._titles[texts]))
        self._titles.setdefault(texts, row.number)
        if remark:
            said = as_warning(BadDeck(remark.reason, remark.message, self._shown(row.number)))
            self._pending.append(replace(said, about=excerpt(title)))


def _comparable(text: str) -> str:
    """`visible` is slow, and has nothing to do in plain ASCII but to join the spaces."""
    return (" ".join(text.split()) if text.isascii() else visible(text)).casefold()


def _shared_unit(quantities: Sequence[Quantity], stated: str) -> str:
    units = [quantity.unit or stated for quantity in quantities]
    # Case counts, as between mW and MW. A plural does not, but "ms" is not several "m".
    if len({unit.removesuffix("s") if len(unit) > 2 else unit for unit in units}) > 1:
        raise refusal("units")
    return max(units, key=len, default="")
