"""Cuts CSV, TSV and plain lines into cells.

The standard `csv` module either drops the quotes of a typed `"Thriller" comes out`, or refuses the whole
file. Here a cell is unquoted only when its quotes enclose all of it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from . import limits
from .findings import BadDeck
from .grid import Cell, Grid, filled_rows

DELIMITERS = "\t;,|"

_EXCEL_HINT = re.compile(r'"?sep=([\t;,|])"?[;,\t]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = r' *+"((?:[^"]++|"")*+)" *+(?={end})'
_BACKSLASHED = r' *+"((?:[^"\\]++|""|\\"(?!{end})|\\)*+)" *+(?={end})'
_DASH = re.compile(r"\s[-–—/:=]\s")
_RULE = re.compile(r"^[|+: ]*+-{3}[-|+: ]*+$", re.MULTILINE)


def grids_by_delimiter(text: str, stated: str = "") -> Iterator[Grid]:
    """Yields a grid for each delimiter that the text holds, or for the `stated` one.

    At a wrong one, the lines of a quoted cell count as rows, so too many rows only rules that one out.
    """
    hint = _EXCEL_HINT.match(text)
    body = _RULE.sub("", text[hint.end() :] if hint else text)
    for delimiter in stated or (hint[1] if hint else DELIMITERS):
        if delimiter in body or stated:
            with suppress(BadDeck):
                yield Grid(filled_rows(enumerate(_records(body, delimiter), 1)), delimiter)


def lines(text: str) -> Grid:
    """Returns the text as one column, in which commas and semicolons are punctuation."""
    hint = _EXCEL_HINT.match(text)
    body = text[hint.end() :] if hint else text
    return Grid(filled_rows(enumerate(_records(body, "\n"), 1)))


def _records(text: str, delimiter: str) -> Iterator[list[Cell]]:
    stop = re.escape(delimiter) + r"\n"
    pattern = re.compile(f"{_QUOTED}|{_BACKSLASHED}|[^{stop}]*".format(end=rf"[{stop}]|\Z"))
    cells: list[Cell] = []
    at = 0
    while at <= len(text) and (found := pattern.match(text, at)):
        if len(cells) < limits.COLUMNS:
            cells.append(_unquoted(found))
        at = found.end() + 1
        if text[at - 1 : at] in ("\n", ""):
            yield cells
            cells = []


def _unquoted(found: re.Match[str]) -> str:
    if found[1] is not None:
        return found[1].replace('""', '"')
    return found[0] if found[2] is None else re.sub(r'["\\]"', '"', found[2])


def at_dashes(whole: Grid) -> Grid:
    """Returns the columns of lines that were typed with a dash, or the like, between spaces."""
    cut = ((row.number, _DASH.split(str(row[0]), limits.COLUMNS - 1)) for row in whole.rows)
    return Grid(filled_rows(cut), " - ")
