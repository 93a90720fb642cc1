"""Finds the table in a file, whatever its format."""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from tablee.engines.decks import Column

from . import archive, delimited
from .encoding import decode_text
from .findings import BadDeck, Reading, quoted
from .grid import Grid, Row, filled_rows
from .layout import Layout, best_guess, layout_from_cells, layout_from_header, missing_columns

_OTHER_FORMATS = (
    (b"\xd0\xcf\x11\xe0", "an old Office file, or one protected by a password"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x89PNG", "a picture"),
    (b"\x1f\x8b", "compressed"),
)
_MARKUP = re.compile(r'\s*+(<\?xml|<!doctype|<html|<table|\[\s*[{"]|\{\s*")', re.IGNORECASE)
_AT_FIRST_DASH = re.compile(r"(.+?)(?:\s[-–—]|:)\s(.+)")
_AT_LAST_DASH = re.compile(r"(.+)(?:\s[-–—]|:)\s(.+)")
_BULLET = re.compile(r"^(?:[-*•–·]|[0-9]{1,5}[.)])\s+(?=\S)")


def find_table(file: BinaryIO, columns: Sequence[Column], reading: Reading, sheet: str | None) -> Layout:
    start = file.read(8)
    file.seek(0)
    if start.startswith(archive.SIGNATURES):
        return _in_workbook(file, columns, reading, sheet)
    for signature, what in _OTHER_FORMATS:
        if start.startswith(signature):
            raise BadDeck("format", f"The file is {what}. Save the table as xlsx or CSV.")
    text = decode_text(file.read(), reading)
    if _MARKUP.match(text):
        raise BadDeck("format", "The file is HTML, XML or JSON. Save the table as xlsx or CSV.")
    return _in_text(text, columns, reading)


def _is_list(columns: Sequence[Column]) -> bool:
    return sum(column.required for column in columns) == 1


def _in_text(text: str, columns: Sequence[Column], reading: Reading) -> Layout:
    grids = list(delimited.grids_by_delimiter(text))
    layouts = [layout for grid in grids if (layout := layout_from_header(grid, columns))]
    if layouts:
        return min(layouts, key=lambda layout: layout.header.number if layout.header else 0)
    whole = delimited.lines(text)
    if not whole.rows:
        raise BadDeck("empty", "There is no card in the file.")
    if _is_list(columns):
        return _as_list(whole, grids, columns, reading)
    if layout := _csv_in_one_column(whole, columns) or best_guess([*_split_at_dash(whole), *grids], columns):
        return layout
    raise missing_columns([*grids, whole], columns)


def _split_at_dash(whole: Grid) -> Iterator[Grid]:
    """Finds two columns typed with a dash or a colon between them on every line: `1804 - Coronation`."""
    lines = [str(row[0]) for row in whole.rows]
    if any("\t" in line or ";" in line for line in lines):
        return
    cut = _AT_FIRST_DASH if all(re.search("[0-9]", line[:8]) for line in lines) else _AT_LAST_DASH
    found = [cut.fullmatch(line) for line in lines]
    if all(found):
        yield Grid(
            filled_rows(
                (row.number, pair.groups()) for row, pair in zip(whole.rows, found, strict=True) if pair
            )
        )


def _csv_in_one_column(grid: Grid, columns: Sequence[Column]) -> Layout | None:
    """Cuts up the lines of a CSV that a spreadsheet, expecting another delimiter, left in single cells."""
    if len(grid.filled) != 1 or grid.rows[-1].number > 100_000:
        return None
    by_number = {row.number: str(row[grid.filled[0]]).replace("\n", " ") for row in grid.rows}
    text = "\n".join(by_number.get(number, "") for number in range(1, grid.rows[-1].number + 1))
    return next(
        (
            found
            for split in delimited.grids_by_delimiter(text)
            if (found := layout_from_header(split, columns))
        ),
        None,
    )


def _as_list(whole: Grid, grids: Sequence[Grid], columns: Sequence[Column], reading: Reading) -> Layout:
    if layout := layout_from_header(whole, columns):
        return layout
    for grid in grids:
        in_every_row = all(len(row.cells) > 1 for row in grid.rows)
        if grid.rows and (grid.delimiter == "\t" or (in_every_row and len(grid.filled) == 1)):
            return _only_column(grid, columns, reading)
        if in_every_row and len(grid.rows) > 1 and len({len(row.cells) for row in grid.rows}) == 1:
            message = "Each whole line was read as one card. If these are columns, give them a header."
            reading.warn("whole_lines", message)
            break
    return _only_column(whole, columns, reading)


def _only_column(grid: Grid, columns: Sequence[Column], reading: Reading) -> Layout:
    """Takes the one column that holds words, since another may number the rows."""
    name = next(column.name for column in columns if column.required)
    worded = [
        place
        for place in grid.filled
        if any(isinstance(row[place], str) and re.search(r"[^\W\d_]", str(row[place])) for row in grid.rows)
    ]
    if grid.delimiter and all(len(row.filled) == 1 for row in grid.rows):
        rows = [Row(row.number, [row[row.filled[0]]]) for row in grid.rows]
    elif len(places := worded or grid.filled) == 1:
        rows = [Row(row.number, [row[places[0]]]) for row in grid.rows if row[places[0]] != ""]
    else:
        raise missing_columns([grid], columns)
    if len(rows) > 1 and all(isinstance(row[0], str) and _BULLET.match(str(row[0])) for row in rows):
        reading.warn("bullets", "The bullets or numbers before the lines were removed.")
        rows = [Row(row.number, [_BULLET.sub("", str(row[0]))]) for row in rows]
    return Layout(Grid(rows, sheet=grid.sheet), None, {name: 0}, rows)


def _in_workbook(file: BinaryIO, columns: Sequence[Column], reading: Reading, sheet: str | None) -> Layout:
    from .workbook import sheets  # openpyxl takes longer to load than most tables take to read

    grids = [grid for grid in sheets(file) if sheet in (None, grid.sheet)]
    if not grids:
        raise BadDeck("empty", "There is no card in the file.")
    found = [(grid, layout_from_header(grid, columns) or _csv_in_one_column(grid, columns)) for grid in grids]
    if not any(layout for _, layout in found):
        if _is_list(columns):
            found = [(grids[0], _only_column(grids[0], columns, reading))]
        else:
            found = [(grid, layout_from_cells(grid, columns)) for grid in grids]
    for grid, layout in sorted(found, key=lambda pair: not (pair[1] and pair[1].rows)):
        if layout:
            if len(grids) > 1:
                reading.warn("one_sheet", f"Only the sheet {quoted(grid.sheet)} was read.", about=grid.sheet)
            return layout
    raise missing_columns(grids, columns)
