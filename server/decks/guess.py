"""Finds the columns of a table from its cells, when its header is unknown or it has none."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from tablee.engines.decks import Column

from .bullets import is_counter
from .columns import UNIT, named, required
from .dates import is_date
from .findings import warning
from .grid import HEADER_ROWS, Cell, Grid, Row, as_text, has_word
from .header import key, places_by_column
from .layout import Layout
from .numbers import is_number

SAMPLE = 200

_VALUES: dict[str, Callable[[Cell], bool]] = {"year": is_date, "number": is_number}
_CODE = re.compile(r"\S*[0-9/_@]\S*")
_PICTURE = re.compile(r"\.(jpe?g|png|webp|avif|hei[cf])$", re.IGNORECASE)
_UNKNOWN = re.compile("unknown|inconnue?|na|nd|tb[cd]|none|null")
_OTHER_HEADER = re.compile(
    "n|no|id|num(ero|ber)?|note|comment(aire)?|remar(k|que)|source|author|auteur|level|niveau|difficult[ey]|tag"
    "|theme|example|exemple"
)


def layout_from_cells(grid: Grid, columns: Sequence[Column]) -> Layout:
    """Returns what can be told. Where the columns are unclear, some required ones have no place."""
    sample = [row for row in grid.rows[:SAMPLE] if len(row.filled) > 1] or grid.rows[:SAMPLE]
    places: dict[str, int] = {}
    if sample and not any(is_number(cell) or is_date(cell) for cell in sample[0].cells) and len(columns) > 1:
        places = {name: at[0] for name, at in places_by_column(sample[0], columns).items()}
    top = sample[0] if places else None
    cells = {place: [row[place] for row in sample if row is not top] for place in grid.filled}
    wanted = [column for column in required(columns) if column.name not in places]
    free = {place: column for place, column in cells.items() if column and place not in places.values()}
    for place in list(free)[: None if named(columns, "year") else 1]:
        if len(grid.filled) > 1 and is_counter([row[place] for row in grid.rows]):
            del free[place]
    places |= _place(wanted, free)
    layout = layout_with(grid, places, columns)
    return _with_unit(layout, columns)


def _share(cells: Sequence[Cell], test: Callable[[Cell], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def _place(wanted: Sequence[Column], free: dict[int, list[Cell]]) -> dict[str, int]:
    values = [column for column in wanted if column.kind in _VALUES]
    texts = [column for column in wanted if column.kind not in _VALUES]
    at = _value_places(values[0].kind, free) if values else []
    if len(at) != len(values):
        # Things to compare may be numbers themselves, which only the template's order tells from values.
        in_order = {column.name: place for column, place in zip(wanted, free, strict=False)}
        fits = len(values) > 1 and len(wanted) <= len(free) <= len(wanted) + 1
        return in_order if fits and all(in_order[column.name] in at for column in values) else {}
    worded = [place for place in free if place not in at and _share(free[place], has_word) > 0.3]
    if len(texts) > len(values) > 1 and all(place - 1 in worded for place in at):
        others = [place for place in worded if place + 1 not in at]
        worded = [*_titles_first(others, free)[:1], *(place - 1 for place in at)]
    elif len(texts) == 1:
        worded = _titles_first(worded, free)
    found = dict(zip(values, at, strict=True)) | dict(zip(texts, worded, strict=False))
    return {column.name: place for column, place in found.items()}


def _value_places(kind: str, free: dict[int, list[Cell]]) -> list[int]:
    shares = {place: _share(cells, _VALUES[kind]) for place, cells in free.items()}
    best = max(shares.values(), default=0)
    found = [place for place, share in shares.items() if share > max(0.2, best / 2)]
    if kind == "year" and len(found) > 1:
        # Points, levels and ages have one digit or two.
        found = [at for at in found if _share(free[at], lambda cell: len(as_text(cell)) > 2) > 0.5]
        # A row's reference comes first, and apart from the year.
        if (
            len(found) == 2
            and found[0] == 0 < found[1] - 1
            and all(len(as_text(cell)) < 4 for cell in free[0])
        ):
            return found[1:]
    return found


def _titles_first(places: Sequence[int], free: dict[int, list[Cell]]) -> list[int]:
    """Titles all differ, unlike categories and sparse notes, and they are neither codes nor addresses."""
    variety = {
        place: len({cell for cell in free[place] if cell != ""})
        * (1 - _share(free[place], lambda cell: _CODE.fullmatch(as_text(cell)[:80])) / 2)
        for place in places
    }
    most = max(variety.values(), default=0)
    return sorted(places, key=lambda place: variety[place] < 0.8 * most)


def _with_unit(layout: Layout, columns: Sequence[Column]) -> Layout:
    if layout.missing(columns) or UNIT in layout.places or all(column.name != UNIT for column in columns):
        return layout
    place = max(layout.places.values()) + 1
    cells = [row[place] for row in layout.rows[:SAMPLE] if row[place] != ""]
    is_other = layout.header is not None and _OTHER_HEADER.fullmatch(key(layout.header[place]))
    if is_other or _share(cells, lambda cell: " " not in str(cell) and not is_number(cell)) <= 0.5:
        return layout
    return replace(layout, places={**layout.places, UNIT: place})


def with_pictures(layout: Layout, columns: Sequence[Column]) -> Layout:
    """Finds a column of pictures by their files' endings, whatever its header."""
    name = named(columns, "picture")
    if name is None or name in layout.places:
        return layout
    for place in sorted(set(layout.grid.filled) - set(layout.places.values())):
        cells = [row[place] for row in layout.rows[:SAMPLE] if row[place] != ""]
        if _share(cells, lambda cell: _PICTURE.search(as_text(cell))) > 0.5:
            return replace(layout, places={**layout.places, name: place})
    return layout


def layout_with(grid: Grid, places: dict[str, int], columns: Sequence[Column]) -> Layout:
    """Given the columns, finds the row where the cards begin."""
    header = _unknown_header(grid, places, columns)
    if header:
        return Layout(grid, header, places, grid.rows[grid.rows.index(header) + 1 :], guessed=True)
    start = next((at for at, row in enumerate(grid.rows[:3]) if len(row.filled) > 1), 0)
    if len(places) == 1 and 2 * sum(len(row.filled) > 1 for row in grid.rows) <= len(grid.rows):
        start = 0
    notes = tuple(warning("not_a_card", row.number) for row in grid.rows[:start])
    return Layout(grid, None, places, grid.rows[start:], notes, guessed=True)


def _unknown_header(grid: Grid, places: dict[str, int], columns: Sequence[Column]) -> Row | None:
    values = {places[c.name]: _VALUES[c.kind] for c in columns if c.kind in _VALUES and c.name in places}
    if not values:
        top = next((row for row in grid.rows[:3] if len(row.filled) > 1), None)
        return top if top and (places_by_column(top, columns) or _heads_a_list(top, grid, places)) else None
    above = []
    for row in grid.rows[:HEADER_ROWS]:
        if any(is_value(row[place]) for place, is_value in values.items()):
            break
        if len(row.filled) > 1 and all(_is_a_name(row[place]) for place in values):
            above.append(row)
    return max(
        above, key=lambda row: (len(places_by_column(row, columns)), -str(row.cells).count(" ")), default=None
    )


def _is_a_name(cell: Cell) -> bool:
    """Tells `When` from what a first card may have in place of its year: `unknown`, or `1960s`."""
    return has_word(cell) and not re.search("[0-9]{2}", str(cell)) and not _UNKNOWN.fullmatch(key(cell))


def _heads_a_list(top: Row, grid: Grid, places: dict[str, int]) -> bool:
    """A list's texts say nothing, but another column may have a word above numbers or repeated values."""
    below = [row for row in grid.rows[:SAMPLE] if row.number > top.number]
    for place in set(top.filled) - set(places.values()):
        cells = [row[place] for row in below]
        repeats = len(cells) > 5 and 2 * len(set(cells)) <= len(cells) and top[place] not in cells
        numbers = not is_number(top[place]) and _share(cells, is_number) > 0.8
        if repeats or numbers or _OTHER_HEADER.fullmatch(key(top[place])):
            return True
    return False


def good_rows(layout: Layout, columns: Sequence[Column]) -> int:
    """Counts the first rows that look like cards, to choose between ways of cutting a text."""
    if layout.missing(columns):
        return 0
    tests = [(layout.places[c.name], _VALUES.get(c.kind, lambda cell: cell != "")) for c in required(columns)]
    last = layout.grid.rows[0].number + SAMPLE
    return sum(
        all(test(row[place]) for place, test in tests)
        and (layout.grid.delimiter != "," or len(row.cells) <= layout.grid.usual_width)
        for row in layout.rows[:SAMPLE]
        if row.number < last
    )
