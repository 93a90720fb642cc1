"""Turns a table into cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any, BinaryIO

from tablee.engines.decks import Column, Deck
from tablee.engines.text import folded, visible
from tablee.protocol.decks import DeckDraft, DraftRow, RowProblem, UploadedCard

from . import limits
from .findings import BadDeck, Choices, Reading, quoted
from .grid import Cell, Row, Unreadable
from .layout import Layout, check_header
from .numbers import Numbers, Quantity
from .sources import find_table
from .years import Years, may_be_a_plain_year

UNIT = "unit"
"""The column that takes a unit written after the values, in a deck that has one."""

_ERROR = re.compile(r"#(N/A|NAME\?|NOM ?\?|REF!|VALUE!|VALEUR ?!|DIV/0!|NUM!|NOMBRE!|ERROR!|#{3,})")
_GARBLED = re.compile("\ufffd|[ÃÂ][\u00a0-\u00bf‰€‡]|â€|Å“")
_BREAK = re.compile(r" *[\x00-\x1f\x7f-\x9f\u2028\u2029][\x00-\x20\x7f-\x9f\u2028\u2029]*")
_EDGES = re.compile(r"^[\s\u200b]+|[\s\u200b]+$")
_ORNAMENT = re.compile(r"[-=_*;,| ]+")
_TOTALS = ("total", "totals", "totaux", "total general", "grand total")


def _layout(file: BinaryIO, deck: Deck[Any], choices: Choices, reading: Reading) -> Layout:
    layout = find_table(file, deck.columns, reading, choices.sheet)
    if choices.columns is None:
        return layout
    return replace(layout, places={name: at for at, name in enumerate(choices.columns) if name})


def draft_table(file: BinaryIO, deck: Deck[Any], choices: Choices) -> DeckDraft:
    reading = Reading()
    layout = _layout(file, deck, choices, reading)
    builder = _CardBuilder(deck, layout, reading)
    draft = DeckDraft(warnings=reading.warnings, sheet=layout.grid.sheet)
    for row in _card_rows(layout, reading):
        draft.rows.append(DraftRow(row.number, {name: str(row[at]) for name, at in layout.places.items()}))
        try:
            builder.add(row)
        except BadDeck as fault:
            draft.rows[-1].problem = RowProblem(fault.reason, fault.message, limit=fault.limit)
    return draft


def read_table(file: BinaryIO, deck: Deck[Any], choices: Choices) -> Reading:
    reading = Reading()
    layout = _layout(file, deck, choices, reading)
    check_header(layout, deck.columns, reading)
    if len(layout.rows) > limits.ROWS:
        raise limits.too_many_rows()
    builder = _CardBuilder(deck, layout, reading)
    faults = []
    for row in _card_rows(layout, reading):
        try:
            builder.add(row)
        except BadDeck as fault:
            faults.append(BadDeck(fault.reason, fault.message, row.number, fault.limit))
    if faults:
        first, others = faults[0], [str(fault.row) for fault in faults[1:]]
        rest = ", ".join(others[:10]) + (f" and {len(others) - 10} more" if len(others) > 10 else "")
        message = f"{first.message} Other rows to mend: {rest}." if others else first.message
        raise BadDeck(first.reason, message, first.row, first.limit)
    if not reading.cards:
        raise BadDeck("empty", "There is no card in the file.")
    return reading


def _card_rows(layout: Layout, reading: Reading) -> list[Row]:
    places = list(layout.places.values())
    header = [folded(str(layout.header[place])) for place in places] if layout.header else None
    rows = [
        row
        for row in layout.rows
        if header is None
        or any(folded(str(row[at])) != name for at, name in zip(places, header, strict=True))
    ]
    last_whole = max((row.number for row in rows if len(row.filled) > 1), default=0)
    numbers = {row.number for row in layout.grid.rows}
    kept, in_footer = [], False
    for row in rows:
        start = str(row[row.filled[0]])
        lone = len(places) > 1 and len(row.filled) == 1
        in_footer |= lone and row.number > last_whole > 0 and row.number - 1 not in numbers
        is_total = row is rows[-1] and len(row.cells) > 1 and folded(start).strip(" :") in _TOTALS
        is_title = lone and (start.startswith("#") or (header is None and row is rows[0]))
        is_blank = all(row[at] == "" or _ORNAMENT.fullmatch(str(row[at])) for at in places)
        if in_footer or is_total or is_title or is_blank:
            reading.warn("not_a_card", "This is not a card, and was left out.", row.number)
        else:
            kept.append(row)
    return kept


class _CardBuilder:
    def __init__(self, deck: Deck[Any], layout: Layout, reading: Reading) -> None:
        self.deck, self.layout, self.reading = deck, layout, reading
        self.columns = [column for column in deck.columns if column.name in layout.places]
        self.years = Years(self._cells("year"))
        self.numbers = Numbers(self._cells("number"), layout.grid.delimiter)
        widths = Counter(len(row.cells) for row in layout.rows)
        self.usual_width = max(widths, key=lambda width: (widths[width], -width), default=0)
        self.narrowest = min(widths, default=0)
        self.seen: dict[tuple[object, ...], int] = {}
        self.titles: dict[tuple[object, ...], int] = {}
        self.guessed: set[str] = set()
        self.ragged = False

    def _cells(self, kind: str) -> list[Cell]:
        places = [self.layout.places[column.name] for column in self.columns if column.kind == kind]
        return [_unwrapped(row[place]) for row in self.layout.rows for place in places]

    def add(self, row: Row) -> None:
        self._check_width(row)
        card = self._card(row)
        title = str(card[self.columns[0].name])
        remark = self.deck.review(self.deck.card(**card)) if self.deck.review else None
        if remark and remark.fatal:
            raise BadDeck(remark.reason, remark.message)
        whole = tuple(visible(v).casefold() if isinstance(v, str) else v for v in card.values())
        if (twin := self.seen.setdefault(whole, row.number)) != row.number:
            self.reading.warn("duplicate", f"This repeats row {twin}, and was left out.", row.number, title)
            return
        texts = tuple(value for value in whole if isinstance(value, str))
        if (twin := self.titles.setdefault(texts, row.number)) != row.number:
            message = f"Row {twin} has the same text, with another answer."
            self.reading.warn("same_text", message, row.number, title)
        if remark:
            self.reading.warn(remark.reason, remark.message, row.number, title)
        self.reading.cards.append(card)

    def _check_width(self, row: Row) -> None:
        """Catches a delimiter typed inside a cell, which pushes the next cells into the wrong columns."""
        layout, delimiter = self.layout, self.layout.grid.delimiter
        if delimiter in ("", "\t") and layout.header:
            return
        last_used = max(layout.places.values())
        width = len(layout.header.cells) if layout.header else last_used + 1
        spare_columns = width > last_used + 1 or not self.columns[-1].required
        if row.filled[-1] >= width or (spare_columns and len(row.cells) > max(width, self.usual_width)):
            advice = (
                f" Put double quotes around any cell that holds “{delimiter}”." if delimiter.strip() else ""
            )
            raise BadDeck("extra_cells", f"There are more cells than columns.{advice}")
        if delimiter == "," and spare_columns and row.filled[-1] >= self.narrowest and not self.ragged:
            self.ragged = True
            message = "This row is longer than others: check that no comma has cut a text or a number in two."
            self.reading.warn("ragged", message, row.number)

    def _card(self, row: Row) -> UploadedCard:
        card: UploadedCard = {}
        quantities = []
        for column in self.columns:
            cell = _usable_cell(row[self.layout.places[column.name]], column)
            if cell == "":
                continue
            if column.kind == "text":
                card[column.name] = self._text(cell, row)
            elif column.kind == "year":
                card[column.name] = self._year(cell, row)
            else:
                quantities.append(self._quantity(cell, row))
                card[column.name] = quantities[-1].value
        unit = _shared_unit(quantities, str(card.get(UNIT, "")))
        if unit and any(column.name == UNIT for column in self.deck.columns):
            card[UNIT] = unit
        return card

    def _text(self, cell: Cell, row: Row) -> str:
        if isinstance(cell, date):
            self.reading.warn("date_as_text", "The spreadsheet has turned a text into a date.", row.number)
            return cell.isoformat()[:10]
        written = f"{cell:.15g}" if isinstance(cell, float) else unicodedata.normalize("NFC", str(cell))
        if len(written) > limits.TEXT_LENGTH:
            message = f"A text is over the limit of {limits.TEXT_LENGTH} characters."
            raise BadDeck("text_length", message, limit=limits.TEXT_LENGTH)
        delimiter = self.layout.grid.delimiter
        if "\n" in written and (not delimiter or delimiter in written) and self.layout.grid.sheet is None:
            message = "Several lines between double quotes were read as one card."
            self.reading.warn("joined_lines", message, row.number)
        text = _EDGES.sub("", _BREAK.sub(" ", written))
        if _GARBLED.search(text):
            self.reading.warn("garbled", "Some accents look garbled.", row.number, text)
        return text

    def _year(self, cell: Cell, row: Row) -> int:
        year = self.years.read(_unwrapped(cell))
        if may_be_a_plain_year(cell):
            message = "This date may be a plain year, typed in a cell formatted as a date."
            self.reading.warn("date_cell", message, row.number)
        if year > date.today().year:
            self.reading.warn("odd_year", "The year looks unlikely.", row.number)
        return year

    def _quantity(self, cell: Cell, row: Row) -> Quantity:
        quantity = self.numbers.read(_unwrapped(cell))
        if quantity.guess and quantity.guess not in self.guessed:
            self.guessed.add(quantity.guess)
            message = f"Here and below, a mark before three digits was taken to mean {quantity.guess}."
            self.reading.warn(f"read_as_{quantity.guess}", message, row.number)
        return quantity


def _usable_cell(cell: Cell, column: Column) -> Cell:
    if isinstance(cell, str) and _ERROR.fullmatch(cell):
        cell = Unreadable("a spreadsheet error")
    if isinstance(cell, Unreadable):
        raise BadDeck("cell_error", f"The cell for {quoted(column.name)} holds {cell.cause}.")
    if cell == "" and column.required:
        raise BadDeck("cell_empty", f"The cell for {quoted(column.name)} is empty.")
    return cell


def _unwrapped(cell: Cell) -> Cell:
    """Unwraps `="1804"`, which exports write to keep a spreadsheet from reformatting a number."""
    if isinstance(cell, str) and (found := re.fullmatch("=\"(.+)\"|'(.+)'", cell)):
        return found[1] or found[2]
    return cell


def _shared_unit(quantities: Sequence[Quantity], stated: str) -> str:
    units = [quantity.unit or stated for quantity in quantities]
    # Case counts, as between mW and MW. A plural does not, but "ms" is not several "m".
    if len({unit.removesuffix("s") if len(unit) > 2 else unit for unit in units}) > 1:
        raise BadDeck("units", "The values are not all in the same unit. Write them as plain numbers.")
    return max(units, key=len, default="")
