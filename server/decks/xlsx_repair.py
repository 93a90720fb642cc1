"""Rewrites a workbook as the plain xlsx that openpyxl expects.

openpyxl does not know strict OOXML, and refuses a whole file for a colour, a font or a property that it finds
odd. Of all the styles we need only the formats of numbers, which tell dates and percentages.
"""

import io
import re
import zipfile
from typing import BinaryIO
from xml.sax.saxutils import quoteattr

from defusedxml.ElementTree import fromstring, tostring  # type: ignore[import-untyped, unused-ignore]

from . import archive

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": _MAIN.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
_NEEDLESS = re.compile(r"^docProps/|/(theme|media|drawings|charts|chartsheets)/")
_WORKBOOK_PARTS = ("workbookPr", "sheets")


def repaired(zipped: zipfile.ZipFile) -> BinaryIO:
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as plain:
        for member in zipped.infolist():
            if _NEEDLESS.search(member.filename):
                continue
            with archive.open_member(zipped, member) as file:
                content = file.read()
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            if member.filename == "xl/styles.xml":
                content = _number_formats_only(content)
            elif member.filename.endswith("workbook.xml"):
                content = _sheets_only(content)
            plain.writestr(member.filename, content)
    return copy


def _number_formats_only(styles: bytes) -> bytes:
    root = fromstring(styles)
    formats = "".join(
        f'<numFmt numFmtId="{_id(found.get("numFmtId"))}" '
        f"formatCode={quoteattr(found.get('formatCode', ''))}/>"
        for found in root.iterfind("{*}numFmts/{*}numFmt")
    )
    cells = "".join(
        f'<xf numFmtId="{_id(found.get("numFmtId"))}"/>' for found in root.iterfind("{*}cellXfs/{*}xf")
    )
    # openpyxl wants one of each of these.
    blank = "<fonts><font/></fonts><fills><fill><patternFill/></fill></fills><borders><border/></borders>"
    body = f"<numFmts>{formats}</numFmts>{blank}<cellXfs>{cells}</cellXfs>"
    return f'<styleSheet xmlns="{_MAIN}">{body}</styleSheet>'.encode()


def _id(written: str | None) -> int:
    return int(written) if written and re.fullmatch("[0-9]{1,4}", written) else 0


def _sheets_only(workbook: bytes) -> bytes:
    """Keeps the list of sheets, and the day from which dates are counted."""
    root = fromstring(workbook)
    for part in list(root):
        name = part.tag.rpartition("}")[2]
        if name not in _WORKBOOK_PARTS:
            root.remove(part)
        elif name == "workbookPr":
            part.attrib = {"date1904": part.get("date1904", "0")}
    written: bytes = tostring(root)
    return written
