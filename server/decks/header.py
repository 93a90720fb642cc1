"""Finds the columns of a table from the names in its header."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tablee.engines.decks import Column
from tablee.engines.text import folded

from .bullets import is_counter
from .columns import DAY, MONTH, named, required
from .dates import date_part, is_date
from .findings import refusal, warning
from .grid import HEADER_ROWS, Cell, Grid, Row, has_word
from .layout import Layout
from .numbers import is_number

TITLE_ROWS = 4
"""In a plain list, a line further down that reads like a header is a card."""


def key(header: Cell) -> str:
    """Reduces a header to a key, which is the same for `Année (AAAA) :` and `annees`."""
    text = folded(header) if isinstance(header, str) and len(header) <= 80 else ""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", text).removesuffix("s")


@cache
def _names(column: Column) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(key, (column.name, *column.aliases))))


def places_by_column(row: Row, columns: Sequence[Column]) -> dict[str, list[int]]:
    """Returns the places whose header names each column, its own name before its aliases."""
    keys = [key(cell) for cell in row.cells]
    found = {}
    for column in columns:
        if places := [place for name in _names(column) for place, cell in enumerate(keys) if cell == name]:
            found[column.name] = places
    return found


def layout_from_header(grid: Grid, columns: Sequence[Column]) -> Layout | None:
    """Returns the layout of a table whose header names every required column."""
    needed = [column.name for column in required(columns)]
    for index, row in enumerate(grid.rows[: HEADER_ROWS if len(needed) > 1 else TITLE_ROWS]):
        headed = places_by_column(row, columns)
        if all(name in headed for name in needed):
            layout = Layout(grid, row, {name: at[0] for name, at in headed.items()}, grid.rows[index + 1 :])
            if len(needed) > 1 or _is_header(row, layout, columns):
                return layout
    return None


def _is_header(row: Row, layout: Layout, columns: Sequence[Column]) -> bool:
    """Tells a header from a line of a list that happens to hold the word: `Has a title, or a crown`."""
    if layout.grid.delimiter not in (",", ";", "|"):
        return True
    if len(row.cells) == 1:
        return False
    in_the_template = {key(name) for column in columns for name in (column.name, *column.aliases[:1])}
    as_in_the_template = any(key(row[place]) in in_the_template for place in layout.places.values())
    alike = 2 * sum(len(below.cells) > 1 for below in layout.rows) >= len(layout.rows)
    one_word_each = all(" " not in str(cell) for cell in row.cells)
    no_sentence = layout.grid.delimiter != "," or all(str(cell).count(" ") < 3 for cell in row.cells)
    return (as_in_the_template and (alike or one_word_each)) or (alike and no_sentence)


def with_header_checked(layout: Layout, columns: Sequence[Column]) -> Layout:
    """Checks the header against the cells below it, and notes what was chosen or left out."""
    header = layout.header
    if header is None:
        return layout
    places, notes, guessed = dict(layout.places), list(layout.notes), layout.guessed
    if (top := layout.grid.rows[0]) is not header:
        notes.append(warning("above_header", top.number))
    headed = places_by_column(header, columns)
    title = columns[0].name
    if (
        _only_numbers(layout.column(title))
        and (other := _words_beside(layout, headed.get(title, []))) is not None
    ):
        # Under `Card` come the cards' numbers, and their texts are in another column.
        places[title], guessed = other, True
        notes.append(warning("column_chosen", about=header[other] or other + 1))
        headed.pop(title, None)
    for name, (chosen, *others) in headed.items():
        if places.get(name) == chosen and _differ(layout, chosen, others):
            if MONTH in columns and name == named(columns, "year"):
                # Beside a column of years, one of whole dates says more.
                places[name] = next((at for at in (chosen, *others) if _has_whole_dates(layout, at)), chosen)
            guessed = True
            notes.append(warning("column_chosen", about=header[places[name]]))
    # A column headed `Day` may hold the days of the week, or those of a journey.
    for part, highest in ((MONTH, 12), (DAY, 31)):
        cells = [cell for cell in layout.column(part.name) if cell != ""]
        if part in columns and (
            MONTH.name not in places
            or 2 * sum(date_part(cell, highest) is None for cell in cells) > len(cells)
        ):
            places.pop(part.name, None)
    return replace(layout, places=places, notes=tuple(notes), guessed=guessed)


def check_no_header_twice(layout: Layout) -> None:
    """Refuses a header that can be read in two ways."""
    if header := layout.header:
        keys = [key(cell) for cell in header.cells]
        for place in layout.places.values():
            twins = [at for at, other in enumerate(keys) if other == key(header[place]) != ""]
            if _differ(layout, place, [at for at in twins if at not in layout.places.values()]):
                raise refusal("columns_twice", header.number, header[place])


def _only_numbers(cells: Sequence[Cell]) -> bool:
    return is_counter(cells) or 5 * sum(cell != "" and not has_word(cell) for cell in cells) > 4 * len(cells)


def _has_whole_dates(layout: Layout, place: int) -> bool:
    cells = [row[place] for row in layout.rows[:HEADER_ROWS]]
    return bool(cells) and all(
        is_date(cell) and re.search("[0-9]{4}", str(cell)) and not is_number(cell) for cell in cells
    )


def _differ(layout: Layout, chosen: int, others: Sequence[int]) -> bool:
    return any(row[other] not in ("", row[chosen]) for other in others for row in layout.rows)


def _words_beside(layout: Layout, preferred: Sequence[int]) -> int | None:
    """Returns the unused column that has the most different texts, unless one of the `preferred` has some."""
    counts = {
        place: len({row[place] for row in layout.rows if has_word(row[place])})
        for place in layout.grid.filled
        if place not in layout.places.values()
    }
    worded = [place for place, count in counts.items() if 2 * count > len(layout.rows)]
    return max(worded, key=lambda place: (place in preferred, counts[place]), default=None)
