"""Finds the cards of a game that needs only a text for each."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tablee.engines.decks import Column

from .bullets import has_bullet, is_counter
from .findings import warning
from .grid import Grid, Row, as_text, filled_rows, has_word
from .guess import layout_from_cells
from .layout import Layout

_RUN_ON_LINES = 30
_MARKS = ("\t", ";", "|", "•", "·", ",", " / ", " - ", " – ", " — ", "/")
_LEAD_IN = re.compile(r"[^,;:]{1,60}:\s")
_HEADING = re.compile(r"#+ .*|.*:")
_NUMBERS_TITLE = re.compile(r"(?:Table|Tableau) [0-9]+")


def layout_of_list(whole: Grid | None, grids: Sequence[Grid], columns: Sequence[Column]) -> Layout:
    """`whole` has the lines, and `grids` the ways to cut them. A sheet of several columns has no lines."""
    notes = []
    for grid in grids:
        if all(len(row.filled) == 1 for row in grid.rows) and _is_table(grid):
            # Empty cells, or tabs that indent, are all that the delimiter adds.
            whole = Grid([Row(row.number, [row[row.filled[0]]]) for row in grid.rows], sheet=grid.sheet)
            break
        if _is_table(grid):
            return layout_from_cells(grid, columns)
        if len(grid.rows) > 1 and {len(row.cells) for row in grid.rows} == {grid.usual_width} != {1}:
            notes = [warning("whole_lines")]
    assert whole
    headings = _headings(whole.rows)
    notes += [warning("not_a_card", number) for number in sorted(headings)]
    rows = [row for row in whole.rows if row.number not in headings]
    return Layout(whole, None, {columns[0].name: 0}, rows, tuple(notes))


def _is_table(grid: Grid) -> bool:
    if grid.delimiter in ("", "\t"):
        return bool(grid.rows)
    cut = [row for row in grid.rows if len(row.cells) > 1]
    if len(grid.filled) == 1:
        return len(cut) == len(grid.rows)
    if len(cut) < max(2, 0.8 * len(grid.rows) - 1) or 2 * len(cut) <= len(grid.rows):
        return False
    # In a sentence, a space follows a comma or a semicolon.
    in_sentences = grid.delimiter != "|" and 2 * sum(bool(row.spaced) for row in cut) > len(cut)
    return not in_sentences or is_counter([row[0] for row in cut])


def _headings(rows: Sequence[Row]) -> set[int]:
    """Returns the numbers of the lines that name the list, or a part of it."""
    lines = [as_text(row[0]) for row in rows]
    found = [bool(_HEADING.fullmatch(line[:300])) for line in lines]
    if 2 * sum(found) > len(rows):
        return set()
    if len(rows) > 2 and not has_bullet(lines[0]):
        bulleted = 2 * sum(map(has_bullet, lines)) > len(rows)
        # An empty line sets a title apart only if the cards are not all set apart too.
        apart = len(rows) > 3 and rows[1].number > rows[0].number + 1 and rows[3].number == rows[1].number + 2
        found[0] |= bulleted or apart or bool(_NUMBERS_TITLE.fullmatch(lines[0]))
    return {row.number for row, is_heading in zip(rows, found, strict=True) if is_heading}


def one_card_a_line(whole: Grid) -> Layout | None:
    """Cuts a list that was written on one line, or on a few: `fruit, town, river, bird`.

    The layout has one row for each card, and no places yet.
    """
    lines = [(row.number, as_text(row[0])) for row in whole.rows]
    if len(lines) > _RUN_ON_LINES:
        return None
    for mark in _MARKS:
        has_title = len(lines) > 1 and mark not in lines[0][1]
        body = lines[has_title:]
        notes = [warning("not_a_card", lines[0][0])] if has_title else []
        if not has_title and (lead := _LEAD_IN.match(body[0][1])) and body[0][1].count(":") == 1:
            notes.append(warning("not_a_card", body[0][0], lead[0]))
            body = [(body[0][0], body[0][1][lead.end() :]), *body[1:]]
        fewest = 3 if len(body) == 1 else 4
        if any(line.count(mark) < fewest for _, line in body[:-1] or body):
            continue
        if len(body) > 1 and mark not in body[-1][1] and not body[-2][1].endswith(mark.strip()):
            continue
        rows = filled_rows((number, [item]) for number, line in body for item in _items(line, mark))
        # The rows of a table have numbers, and values that repeat.
        words = {row[0] for row in rows if has_word(row[0])}
        if len(rows) > fewest and len(words) >= (0.6 if len(body) == 1 else 0.85) * len(rows):
            notes.append(warning("cut_line", about=mark.strip() or "⇥"))
            return Layout(replace(whole, rows=rows), None, {}, rows, tuple(notes))
    return None


def _items(line: str, mark: str) -> list[str]:
    """A mark between quotes or brackets does not cut."""
    stop = re.escape(mark)
    item = rf'\s*+"([^"]*+)"\s*+(?={stop}|$)|((?:\([^()]{{0,80}}\)|(?!{stop}).)+)|{stop}'
    line = re.sub(r"(?<=[a-zà-ÿ]{2})(?:\.|\.\.\.|…)$", "", line)
    return [found[1] or found[2] or "" for found in re.finditer(item, line)]
