"""Works out which rows of a table are cards, and which of its columns holds what."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from tablee.engines.decks import Column
from tablee.engines.text import folded

from .findings import BadDeck, Reading, quoted
from .grid import HEADER_ROWS, Cell, Grid, Row

TITLE_ROWS = 4
"""In a plain list, a line further down that reads like a header is a card."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Where the cards are: `places` has the index of each column, and `rows` are those below the header."""

    grid: Grid
    header: Row | None
    places: dict[str, int]
    rows: list[Row]


def _key(header: Cell) -> str:
    """Reduces a header to a key, which is the same for `Année (AAAA) :` and `annees`."""
    text = folded(header) if isinstance(header, str) and len(header) <= 80 else ""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", text).removesuffix("s")


@cache
def _names(column: Column) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_key, (column.name, *column.aliases))))


def _places_by_column(row: Row, columns: Sequence[Column]) -> dict[str, list[int]]:
    """Returns the places whose header names each column, its own name before its aliases."""
    keys = [_key(cell) for cell in row.cells]
    found = {}
    for column in columns:
        if places := [place for name in _names(column) for place, key in enumerate(keys) if key == name]:
            found[column.name] = places
    return found


def layout_from_header(grid: Grid, columns: Sequence[Column]) -> Layout | None:
    """Returns the layout of a table whose header names every required column."""
    required = [column.name for column in columns if column.required]
    for index, row in enumerate(grid.rows[: HEADER_ROWS if len(required) > 1 else TITLE_ROWS]):
        named = _places_by_column(row, columns)
        layout = Layout(grid, row, {name: at[0] for name, at in named.items()}, grid.rows[index + 1 :])
        if all(name in named for name in required) and (
            len(required) > 1 or _is_header(row, layout, columns)
        ):
            return layout
    return None


def _is_header(row: Row, layout: Layout, columns: Sequence[Column]) -> bool:
    """Tells a header from a line of a list that happens to hold the word: `Has a title, or a crown`."""
    if layout.grid.delimiter not in (",", ";", "|"):
        return True
    if len(row.cells) == 1:
        return False
    in_the_template = {_key(name) for column in columns for name in (column.name, *column.aliases[:1])}
    as_in_the_template = any(_key(row[place]) in in_the_template for place in layout.places.values())
    alike = 2 * sum(len(below.cells) > 1 for below in layout.rows) >= len(layout.rows)
    one_word_each = all(" " not in str(cell) for cell in row.cells)
    no_sentence = layout.grid.delimiter != "," or all(str(cell).count(" ") < 3 for cell in row.cells)
    return (as_in_the_template and (alike or one_word_each)) or (alike and no_sentence)


def _has_digit(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(re.search("[0-9]", cell))


def _has_word(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(re.search(r"[^\W\d_]", cell))


def _mostly_numbers(rows: Sequence[Row], place: int) -> float:
    """Scores a column from 0 to 2: `1804` scores more than `vers 1450`, and that more than `Bastille`."""
    return sum(_has_digit(row[place]) * (2 - _has_word(row[place])) for row in rows) / len(rows)


def layout_from_cells(grid: Grid, columns: Sequence[Column]) -> Layout | None:
    """Guesses the layout of a table that has no known header, but the template's columns in order."""
    required = [column for column in columns if column.required]
    sample = grid.rows[:200]
    shapes = Counter(tuple(row.filled) for row in sample)
    fitting = [shape for shape, _ in shapes.most_common() if len(required) <= len(shape) <= len(columns)]
    if not fitting or 2 * shapes[fitting[0]] < len(sample):
        return None
    filled = list(fitting[0])
    if len(filled) == 2 and required[0].kind == "text":
        filled.sort(key=lambda place: _mostly_numbers(sample, place))
    in_order = [*required, *(column for column in columns if not column.required)]
    places = {column.name: place for column, place in zip(in_order, filled, strict=False)}
    numeric = [places[column.name] for column in required if column.kind != "text"]
    first = next(index for index, row in enumerate(sample) if tuple(row.filled) == fitting[0])
    top = sample[first]
    has_header = bool(numeric) and all(_has_word(top[place]) for place in numeric)
    has_header &= not any(re.search("[0-9]{2}", str(top[place])) for place in numeric)
    rows = grid.rows[first + 1 :] if has_header else grid.rows
    named = _places_by_column(top, columns) if has_header else {}
    if any(places.get(name) not in at for name, at in named.items()):
        return None
    if not rows or any(_mostly_numbers(rows, place) <= 0.5 for place in numeric):
        return None
    if len(numeric) == 1 and not any(_has_word(row[filled[0]]) for row in rows) and not named:
        return None
    return Layout(grid, top if has_header else None, places, rows)


def best_guess(grids: Iterable[Grid], columns: Sequence[Column]) -> Layout | None:
    """Returns, of several ways to cut a text, the one that leaves the cleanest numbers."""
    numeric = [column.name for column in columns if column.required and column.kind != "text"]
    return max(
        (layout for grid in grids if (layout := layout_from_cells(grid, columns))),
        key=lambda layout: sum(_mostly_numbers(layout.rows[:200], layout.places[name]) for name in numeric),
        default=None,
    )


def missing_columns(grids: Iterable[Grid], columns: Sequence[Column]) -> BadDeck:
    required = [column.name for column in columns if column.required]
    tops = [row for grid in grids for row in grid.rows[:HEADER_ROWS]]
    best = max(tops, key=lambda row: len(_places_by_column(row, columns)), default=None)
    named = _places_by_column(best, columns) if best else {}
    wanted = f"The table needs a header row with: {', '.join(required)}."
    if best and named:
        missing = ", ".join(name for name in required if name not in named)
        return BadDeck(
            "columns", f"The header has no column for {missing or 'the cards'}. {wanted}", best.number
        )
    return BadDeck(
        "columns", f"It is not clear which column is which. {wanted}", best.number if best else None
    )


def check_header(layout: Layout, columns: Sequence[Column], reading: Reading) -> None:
    """Says what was assumed or left out, and refuses a header that can be read in two ways."""
    header = layout.header
    named = _places_by_column(header, columns) if header else {}
    if len(layout.places) > 1 and named.keys() != layout.places.keys():
        order = ", ".join(sorted(layout.places, key=lambda name: layout.places[name]))
        reading.warn("no_header", f"With no known header, the columns were read as: {order}.", about=order)
    if header is None:
        return
    if (top := layout.grid.rows[0]) is not header:
        reading.warn("above_header", "What is above the header was left out.", top.number)
    for name, (chosen, *others) in named.items():
        for other in others:
            if all(row[other] in ("", row[chosen]) for row in layout.rows):
                continue
            if _key(header[other]) == _key(header[chosen]):
                message = f"Two columns are headed {quoted(header[chosen])}. Rename or remove one."
                raise BadDeck("columns_twice", message, header.number)
            message = (
                f"{quoted(header[chosen])} was read as the {name}, and {quoted(header[other])} left out."
            )
            reading.warn("column_chosen", message, about=str(header[chosen]))
