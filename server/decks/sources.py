"""Finds the table in a file, whatever its format."""

import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, BinaryIO

from tablee.engines.decks import Column

from . import archive, limits
from .columns import named
from .encoding import decode_text
from .findings import Choices, Reading, refusal
from .grid import Grid, as_text
from .guess import with_pictures
from .json_table import layout_from_json
from .layout import Layout
from .text_table import layout_of_sheet, layout_of_text

if TYPE_CHECKING:
    from .album import Album

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "Office 97–2003 / Office + password",
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\xff\xd8\xff": "JPEG",
    b"\x89PNG": "PNG",
    b"\x1f\x8b": "gzip",
}
_OTHER_ZIPS = {
    "word/document.xml": "docx",
    "Index/Document.iwa": "Numbers / Pages",
    "xl/workbook.bin": "xlsb",
}
_MARKUP = re.compile(r"\s*+(<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
_JSON = re.compile(r'\s*+(?:(?://.*+|/\*.*\*/)\s*+)*+(\[\s*[{"]|\{\s*["}])')
_TABLE = re.compile(r"\.(csv|tsv|xlsx|ods)$", re.IGNORECASE)
_OUR_TABLE = re.compile(r"(^|/)cards\.(json|csv)$")
_FEW_ROWS = 5


@dataclass(slots=True)
class Source:
    layout: Layout
    sheets: list[str] = field(default_factory=list)
    album: "Album | None" = None
    numbered: bool = True
    """False for rows that were made from pictures, whose numbers would mean nothing to the reader."""


def find_table(file: BinaryIO, columns: Sequence[Column], choices: Choices, reading: Reading) -> Source:
    start = file.read(8)
    file.seek(0)
    if not start.startswith(archive.SIGNATURES):
        if columns[0].kind == "picture" and not start.lstrip().startswith(b"{"):
            raise refusal("not_a_zip")
        return _in_table(file, columns, choices, reading)
    zipped = archive.open_zip(file, limits.ZIP_UNPACKED_BYTES)
    if _workbook_format(zipped) and columns[0].kind != "picture":
        return _in_table(file, columns, choices, reading)
    return _in_zip(zipped, columns, choices, reading)


def _workbook_format(zipped: zipfile.ZipFile) -> str | None:
    names = set(zipped.namelist())
    if "[Content_Types].xml" in names and any(name.endswith("workbook.xml") for name in names):
        return "xlsx"
    if {"mimetype", "content.xml"} <= names:
        return "ods"
    return next((kind for name, kind in _OTHER_ZIPS.items() if name in names), None)


def _in_table(file: BinaryIO, columns: Sequence[Column], choices: Choices, reading: Reading) -> Source:
    file.seek(0)
    content = file.read(limits.TABLE_BYTES + 1)
    if len(content) > limits.TABLE_BYTES:
        raise limits.over("bytes", limits.TABLE_BYTES)
    if content.startswith(archive.SIGNATURES):
        return _in_workbook(_sheets(content), columns, choices.sheet, reading)
    if choices.sheet is not None:
        raise refusal("no_sheet", about=choices.sheet)
    for signature, kind in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise refusal("format", about=kind)
    text = decode_text(content, reading)
    if _MARKUP.match(text):
        raise refusal("format", about="HTML / XML")
    return Source(layout_from_json(text, columns) if _JSON.match(text) else layout_of_text(text, columns))


def _sheets(content: bytes) -> list[Grid]:
    zipped = archive.open_zip(io.BytesIO(content), limits.WORKBOOK_UNPACKED_BYTES)
    kind = _workbook_format(zipped)
    # These two take longer to load than most tables take to read.
    if kind == "xlsx":
        from .xlsx import sheets
    elif kind == "ods":
        from .ods import sheets
    else:
        raise refusal("format", about=kind)
    with archive.refused_if_damaged():
        grids = [grid for grid in sheets(zipped) if grid.rows]
    return grids[1:] if len(grids) > 1 and _is_numbers_summary(grids[0]) else grids


def _is_numbers_summary(grid: Grid) -> bool:
    """Numbers begins an export with a sheet that says so, in the user's language, and lists the others."""
    return any(len(text := as_text(cell)) > 30 and "Numbers" in text for cell in grid.rows[0].cells)


def _in_workbook(grids: list[Grid], columns: Sequence[Column], sheet: str | None, reading: Reading) -> Source:
    layouts = [layout_of_sheet(grid, columns) for grid in grids if sheet in (None, grid.sheet)]
    if not layouts:
        raise refusal("empty") if sheet is None else refusal("no_sheet", about=sheet)

    def promise(layout: Layout) -> tuple[bool, bool, int]:
        usable = bool(layout.rows) and not layout.missing(columns)
        return usable, layout.header is not None and not layout.guessed, min(len(layout.rows), _FEW_ROWS)

    layout = max(layouts, key=promise)
    if len(layouts) > 1:
        reading.warn("one_sheet", about=layout.grid.sheet)
    return Source(layout, [grid.sheet or "" for grid in grids])


def _in_zip(zipped: zipfile.ZipFile, columns: Sequence[Column], choices: Choices, reading: Reading) -> Source:
    members = archive.members_by_path(zipped)
    tables = [path for path in members if _OUR_TABLE.search(path)]
    if columns[0].kind != "picture":
        tables = tables or [path for path in members if _TABLE.search(path)]
        if not tables and len(members) == 1:
            tables = [path for path in members if path.lower().endswith((".txt", ".json"))]
    if len(tables) > 1:
        raise refusal("tables", about=", ".join(tables))
    source = None
    if tables:
        with archive.refused_if_damaged(), archive.open_member(zipped, members.pop(tables[0])) as member:
            table = io.BytesIO(member.read(limits.TABLE_BYTES + 1))
        source = _in_table(table, columns, choices, reading)
    if named(columns, "picture") is None:
        if source is None:
            raise refusal("format")
        return source
    from .album import Album  # Pillow takes longer to load than most tables take to read

    album = Album(zipped, members, reading)
    if source is None and not album.paths and columns[0].kind != "picture":
        raise refusal("format")
    if source is None:
        return Source(album.layout(columns), album=album, numbered=False)
    return replace(source, layout=with_pictures(source.layout, columns), album=album)
