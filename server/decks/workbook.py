"""Reads the sheets of an xlsx file."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any, BinaryIO

import openpyxl
from openpyxl.utils.escape import unescape

from . import archive, limits
from .findings import BadDeck
from .grid import Cell, Grid, Unreadable, filled_rows

LAST_ROW = 1_048_576


def sheets(file: BinaryIO) -> list[Grid]:
    """Returns the sheets that are visible and not empty, in order."""
    names = archive.open_zip(file, limits.WORKBOOK_UNPACKED_BYTES).namelist()
    if not any(name.endswith("workbook.xml") for name in names):
        raise BadDeck("format", "This is not an xlsx workbook. Save the table as xlsx or CSV.")
    try:
        with warnings.catch_warnings(action="ignore"):
            grids = [
                Grid(filled_rows(_rows(file, sheet)), sheet=str(sheet.title))
                for sheet in openpyxl.load_workbook(file, read_only=True, keep_links=False).worksheets
                if sheet.sheet_state == "visible"
            ]
    except (BadDeck, MemoryError):
        raise
    except Exception:  # openpyxl lets out whatever a broken part happens to raise
        raise BadDeck("damaged", "The workbook is damaged. Save it again, as xlsx or CSV.") from None
    return [grid for grid in grids if grid.rows]


def _rows(file: BinaryIO, sheet: Any) -> Iterator[tuple[int, list[Cell]]]:
    """Reads formulas and results apart, or a formula with no stored result would pass for an empty cell."""
    results: Iterator[tuple[int, Any]] | None = None
    for number, row in _numbered(sheet):
        if not any(cell.data_type == "f" for cell in row):
            yield number, [_cell(cell) for cell in row]
            continue
        if results is None:
            computed = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            results = _numbered(computed[sheet.title])
        same_row = next(cells for at, cells in results if at == number)
        yield number, [_result(written, result) for written, result in zip(row, same_row, strict=True)]


def _numbered(sheet: Any) -> Iterator[tuple[int, Any]]:
    # Some programs declare a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > LAST_ROW:
            raise limits.too_many_rows()
        if row:
            yield number, row[: limits.COLUMNS]


def _result(written: Any, result: Any) -> Cell:
    if written.data_type == "f" and result.value is None and result.data_type == "n":
        return Unreadable("a formula with no stored result: open the file in a spreadsheet and save it")
    return _cell(result)


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Unreadable("a spreadsheet error")
    if isinstance(value, time | timedelta):
        return Unreadable("a time of day or a duration")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or ""):
        return f"{value * 100:.12e} %"
    return value if isinstance(value, int | float | date) else _unescaped(str(value))


def _unescaped(text: str) -> str:
    """Undoes escapes, and joins an emoji that was written as its two UTF-16 halves: `_xD83D__xDE00_`."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
