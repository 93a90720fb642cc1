"""Chooses, of all the ways to cut a text into columns, the one that gives cards."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from tablee.engines.decks import Column

from . import anki, delimited
from .columns import is_dated_list, is_list
from .dated_lines import layout_from_lines
from .findings import BadDeck, refusal
from .grid import HEADER_ROWS, Grid, Row, as_text
from .guess import SAMPLE, good_rows, layout_from_cells
from .header import layout_from_header
from .layout import Layout
from .lists import layout_of_list, one_card_a_line

_LAST_PASTED_ROW = 100_000
_ONE_QUOTED_CARD = re.compile(r'\w+\n"(?:[^"]++|"")*+"\s*')


def layout_of_text(text: str, columns: Sequence[Column]) -> Layout:
    export = anki.as_export(text)
    cut = delimited.grids_by_delimiter(export.text, export.separator)
    grids = [grid for grid in map(export.cleaned, cut) if grid.rows]
    if export.separator and grids:
        return layout_of_sheet(grids[0], columns)
    # The export of a deck of one card must not be taken for a list on one line.
    if (
        is_list(columns)
        and _ONE_QUOTED_CARD.fullmatch(text)
        and (layout := layout_from_header(delimited.lines(text), columns))
    ):
        return layout
    return _layout(grids, lambda: export.cleaned(delimited.lines(export.text)), columns)


def layout_of_sheet(grid: Grid, columns: Sequence[Column]) -> Layout:
    """Reads a sheet of one column as a text: it may be a typed list, or a CSV that was not cut."""
    if (layout := layout_from_header(grid, columns)) and (layout.rows or len(grid.filled) < 4):
        return layout
    if is_list(columns) and len(grid.rows) == 1 and len(grid.filled) > 3:
        grid = replace(grid, rows=[Row(grid.rows[0].number, [grid.rows[0][at]]) for at in grid.filled])
    if len(grid.filled) > 1:
        return layout_of_list(None, [grid], columns) if is_list(columns) else layout_from_cells(grid, columns)
    whole = Grid([Row(row.number, [row[grid.filled[0]]]) for row in grid.rows], sheet=grid.sheet)
    return _layout(_cut_again(whole), lambda: whole, columns)


def _cut_again(whole: Grid) -> list[Grid]:
    if whole.rows[-1].number > _LAST_PASTED_ROW:
        return []
    by_number = {row.number: as_text(row[0]).replace("\n", " ") for row in whole.rows}
    text = "\n".join(by_number.get(number, "") for number in range(1, whole.rows[-1].number + 1))
    return [replace(grid, sheet=whole.sheet) for grid in delimited.grids_by_delimiter(text) if grid.rows]


def _layout(grids: list[Grid], lines: Callable[[], Grid], columns: Sequence[Column]) -> Layout:
    """`lines` is called late, because cells that span lines may make too many of them."""
    headed = [layout for grid in grids if (layout := layout_from_header(grid, columns))]
    if is_list(columns):
        with suppress(BadDeck):
            headed += filter(None, [layout_from_header(lines(), columns)])
    layout = min(headed, key=lambda layout: layout.header.number if layout.header else 0, default=None)
    # The one line under a list's title may hold all its cards.
    if layout and layout.header and len(layout.rows) > (len(layout.header.filled) == 1):
        return layout
    whole = lines()
    if not whole.rows:
        raise refusal("empty")
    run_on = one_card_a_line(whole)
    if is_list(columns):
        if run_on:
            return replace(run_on, places={columns[0].name: 0})
        return layout or layout_of_list(whole, grids, columns)
    # A spreadsheet that expected another delimiter has saved each line as one cell.
    if any(layout_from_header(grid, columns) for grid in _cut_again(Grid(whole.rows[:HEADER_ROWS]))):
        layout = layout or next(
            filter(None, (layout_from_header(grid, columns) for grid in _cut_again(whole))), None
        )
    return layout or _best_guess(grids, whole, run_on, columns)


def _best_guess(grids: list[Grid], whole: Grid, run_on: Layout | None, columns: Sequence[Column]) -> Layout:
    guesses = [layout_from_cells(grid, columns) for grid in grids]
    for guess in guesses:
        # What a program wrote has as many cells in each row, and no space after a delimiter.
        regular = all(len(row.cells) == guess.grid.usual_width and not row.spaced for row in guess.rows)
        if regular and good_rows(guess, columns) >= SAMPLE - 1:
            return guess
    dashed = replace(delimited.at_dashes(whole), sheet=whole.sheet)
    if not is_dated_list(columns) and (layout := layout_from_header(dashed, columns)):
        return layout
    if is_dated_list(columns):
        if typed := layout_from_lines(whole, columns):
            layout, mark = typed
            # The first of equals wins, and a delimiter reads its own files best.
            is_delimiter = any(
                mark == guess.grid.delimiter and good_rows(guess, columns) for guess in guesses
            )
            if not is_delimiter or mark == ",":
                guesses.insert(len(guesses) if is_delimiter else 0, layout)
        if run_on and (typed := layout_from_lines(run_on.grid, columns)):
            guesses.append(replace(typed[0], notes=run_on.notes + typed[0].notes))
    guesses.append(layout_from_cells(dashed, columns))
    best = max(guesses, key=lambda layout: good_rows(layout, columns))
    if 5 * good_rows(best, columns) > min(len(whole.rows), SAMPLE):
        return best
    # The columns are unclear: what looks most like a table is shown to whoever can tell.
    tables = [guess for guess in guesses if guess.grid.delimiter and guess.grid.usual_width > 1]
    if tables:
        return max(tables, key=lambda layout: (len(layout.places), layout.grid.usual_width))
    return (
        best
        if good_rows(best, columns)
        else Layout(whole, None, {columns[0].name: 0}, whole.rows, guessed=True)
    )
