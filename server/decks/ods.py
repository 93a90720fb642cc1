"""Reads the sheets of an OpenDocument spreadsheet, as LibreOffice saves it."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice, repeat
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import parse  # type: ignore[import-untyped, unused-ignore]

from tablee.engines.text import trimmed

from . import archive, limits
from .findings import refusal
from .grid import Cell, Grid, Unreadable, filled_rows

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_MANIFEST = "META-INF/manifest.xml"


def sheets(zipped: zipfile.ZipFile) -> list[Grid]:
    """Returns the sheets that are visible, in order."""
    if _MANIFEST in zipped.namelist() and _part(zipped, _MANIFEST).find(".//{*}encryption-data") is not None:
        raise refusal("password")
    root = _part(zipped, "content.xml")
    if root.find(f"{_OFFICE}body/{_OFFICE}text") is not None:
        raise refusal("format", about="odt")
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iterfind(f"{_OFFICE}automatic-styles/{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    return [
        Grid(filled_rows(_rows(table)), sheet=table.get(f"{_TABLE}name", ""))
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        if table.get(f"{_TABLE}style-name", "") not in hidden
    ]


def _part(zipped: zipfile.ZipFile, name: str) -> Element:
    with archive.open_member(zipped, zipped.getinfo(name)) as file:
        root: Element = parse(file).getroot()
    return root


def _rows(table: Element) -> Iterator[tuple[int, list[Cell]]]:
    """Rows and cells that repeat are written once, and a sheet often ends with a million empty ones."""
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        times = max(1, int(row.get(f"{_TABLE}number-rows-repeated", "1")))
        repeated = (
            cell
            for written in row
            for cell in repeat(_cell(written), int(written.get(f"{_TABLE}number-columns-repeated", "1")))
        )
        cells = list(islice(repeated, limits.COLUMNS))
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            # One more than the limit is enough to be refused.
            yield from zip(range(number, number + min(times, 2 * limits.ROWS)), repeat(cells))
        number += min(times, 2**20)


def _cell(cell: Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "time" or cell.get(f"{_CALC}value-type") == "error":
        return Unreadable()
    if kind in ("float", "currency"):
        return float(cell.attrib[f"{_OFFICE}value"])
    if kind == "percentage":
        return f"{float(cell.attrib[f'{_OFFICE}value']) * 100:.12e} %"
    if kind == "date":
        written = cell.attrib[f"{_OFFICE}date-value"]
        with suppress(ValueError):
            return date.fromisoformat(written[:10])
        return written
    text = "\n".join(map(_text, cell.iterfind(f"{_TEXT}p"))).strip() or cell.get(f"{_OFFICE}string-value", "")
    return Unreadable() if kind is None and not text and f"{_TABLE}formula" in cell.attrib else trimmed(text)


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", "1")), limits.TEXT_LENGTH)
    if element.tag in (f"{_TEXT}tab", f"{_TEXT}line-break"):
        return "\n"
    return (element.text or "") + "".join(_text(inner) + (inner.tail or "") for inner in element)
