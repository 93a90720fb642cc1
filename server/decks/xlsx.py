"""Reads the sheets of an xlsx file."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any, BinaryIO

import openpyxl
from openpyxl.utils.escape import unescape

from . import limits
from .grid import Cell, Grid, MonthOnly, Unreadable, YearOnly, filled_rows
from .xlsx_repair import repaired

LAST_ROW = 1_048_576


def sheets(zipped: zipfile.ZipFile) -> list[Grid]:
    """Returns the sheets that are visible, in order."""
    file = repaired(zipped)
    with warnings.catch_warnings(action="ignore"):
        return [
            Grid(filled_rows(_rows(file, sheet)), sheet=str(sheet.title))
            for sheet in openpyxl.load_workbook(file, read_only=True, keep_links=False).worksheets
            if sheet.sheet_state == "visible"
        ]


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
        return Unreadable()
    return _cell(result)


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Unreadable()
    if isinstance(value, time | timedelta):
        return Unreadable()
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float | date):
        return _unescaped(str(value))
    shown = _number_format(cell)
    if not isinstance(value, date):
        return f"{value * 100:.12e} %" if "%" in shown else value
    if "d" in shown or "y" not in shown:
        return value
    return (MonthOnly if "m" in shown else YearOnly)(value.year, value.month, value.day)


def _number_format(cell: Any) -> str:
    """Returns the codes of the cell's format, without its literal texts, colours and locale."""
    try:
        return re.sub(r'"[^"]*"|\\.|\[[^][]*]', "", cell.number_format or "").lower()
    except IndexError:  # Some programs give a cell a style that the workbook does not have.
        return ""


def _unescaped(text: str) -> str:
    """Undoes escapes, and joins an emoji that was written as its two UTF-16 halves: `_xD83D__xDE00_`."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
