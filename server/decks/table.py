"""Turns a table into a deck, or into a draft of one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, BinaryIO

from tablee.engines.decks import Column, Deck
from tablee.protocol.decks import DeckDraft, DraftRow, RowProblem

from . import causes, limits
from .cards import BadRow, CardMaker
from .columns import columns_of, named
from .findings import BadDeck, Choices, Reading, as_warning, bounded, refusal
from .grid import as_text
from .guess import layout_with
from .header import check_no_header_twice, with_header_checked
from .layout import Layout
from .rows import card_rows
from .sources import Source, find_table

SHOWN_ROWS = 10


def read_deck(file: BinaryIO, deck: Deck[Any], choices: Choices) -> Reading:
    reading, columns = Reading(), columns_of(deck)
    source = _source(file, columns, choices, reading)
    layout = source.layout
    if missing := layout.missing(columns):
        # Nothing vouches for the columns that were guessed, so only named ones count as found.
        wanted = missing if layout.header else [column.name for column in columns if column.required]
        raise refusal("columns", (layout.header or layout.grid.rows[0]).number, ", ".join(wanted))
    if choices.columns is None:
        check_no_header_twice(layout)
    maker = CardMaker(deck, source, draft=False)
    faults = []
    for row in card_rows(layout, columns, reading):
        try:
            reading.cards.append(maker.card(row))
        except BadRow as bad:
            faults.append(bad.fault)
    _refuse_if_mostly_bad(faults, len(reading.cards), source)
    # What was left out comes first, so that it is not the part that is cut off.
    reading.warnings += [as_warning(fault, causes.LEFT_OUT) for fault in faults]
    if source.album:
        used = {card.get(named(columns, "picture") or "") for card in reading.cards}
        reading.pictures = {name: picture for name, picture in source.album.converted.items() if name in used}
        reading.warnings += source.album.unused() if source.numbered else []
    reading.warnings = bounded(reading.warnings + maker.warnings)
    return reading


def _refuse_if_mostly_bad(faults: Sequence[BadDeck], cards: int, source: Source) -> None:
    """Half of a table's rows do not fail by chance. Photos do: each has its own metadata, or none."""
    bad = [fault for fault in faults if fault.reason != "duplicate"]
    if cards and (len(bad) < cards + len(faults) - len(bad) or not source.numbered):
        return
    if not bad:
        raise refusal("empty")
    ((commonest, _),) = Counter(fault.reason for fault in bad).most_common(1)
    first = next(fault for fault in bad if fault.reason == commonest)
    if commonest == "damaged_picture" and not source.numbered:
        raise refusal("no_pictures", about=first.about)
    raise BadDeck(commonest, f"{first.message} {causes.TOO_FEW}", first.row, first.limit, about=first.about)


def read_draft(file: BinaryIO, deck: Deck[Any], choices: Choices) -> DeckDraft:
    reading, columns = Reading(), columns_of(deck)
    try:
        source = _source(file, columns, choices, reading)
    except BadDeck as refused:
        if refused.reason != "empty":
            raise
        return DeckDraft()
    layout = source.layout
    draft = DeckDraft(sheets=source.sheets, sheet=layout.grid.sheet)
    # Lines that are only titles are rows to complete, not a question to ask.
    if choices.columns is not None or not layout.missing(columns) or len(layout.grid.filled) == 1:
        maker = CardMaker(deck, source, draft=True)
        for row in card_rows(layout, columns, reading):
            cells = {column.name: maker.cells.editable(row, column) for column in maker.columns}
            draft.rows.append(drafted := DraftRow(row.number, cells))
            try:
                card = maker.card(row)
            except BadRow as bad:
                fault = bad.fault
                drafted.problem = RowProblem(
                    fault.reason, fault.message, bad.column, fault.about, fault.limit
                )
            else:
                if picture := named(columns, "picture"):
                    cells[picture] = str(card.get(picture, ""))
        reading.warnings += source.album.unused() if source.album and source.numbered else []
        reading.warnings += maker.warnings
    if layout.guessed:
        width = max([*layout.grid.filled, *layout.places.values()], default=-1) + 1
        names = {place: name for name, place in layout.places.items()}
        draft.columns = [names.get(place) for place in range(width)]
        top = layout.grid.rows[:SHOWN_ROWS]
        draft.table = [[as_text(row[at])[: limits.TEXT_LENGTH] for at in range(width)] for row in top]
    draft.warnings = bounded(reading.warnings)
    return draft


def _source(file: BinaryIO, columns: Sequence[Column], choices: Choices, reading: Reading) -> Source:
    """Returns the table with its columns settled, and warns of how they were."""
    source = find_table(file, columns, choices, reading)
    layout = source.layout
    if choices.columns is not None and not layout.exact:
        layout = _as_chosen(layout, choices.columns, columns)
    else:
        if layout.guessed and len(layout.grid.filled) > 1 and not layout.missing(columns):
            names = {place: name for name, place in layout.places.items()}
            order = ", ".join(names.get(place, "–") for place in layout.grid.filled)
            header = layout.header
            reading.warn(
                "unknown_header" if header else "no_header", header.number if header else None, order
            )
        layout = with_header_checked(layout, columns)
    if len(layout.rows) > limits.ROWS:
        raise limits.too_many_rows()
    reading.warnings += layout.notes
    return replace(source, layout=layout)


def _as_chosen(layout: Layout, chosen: Sequence[str | None], columns: Sequence[Column]) -> Layout:
    places: dict[str, int] = {}
    for place, name in enumerate(chosen[: limits.COLUMNS]):
        if name in places or (name and all(column.name != name for column in columns)):
            raise refusal("bad_columns", about=name)
        if name:
            places[name] = place
    if layout.guessed and places != layout.places and (layout.grid.delimiter or layout.grid.sheet):
        return layout_with(layout.grid, places, columns)
    return replace(layout, places=places, guessed=True)
