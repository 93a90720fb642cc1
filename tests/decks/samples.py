"""Files as people save them, and ways to hand them in."""

import io
import zipfile

import openpyxl
import pytest
from PIL import ExifTags, Image

from tablee.engines.registry import games
from tablee.server.decks.findings import BadDeck
from tablee.server.decks.reading import read as read_file
from tests.party import request

QUIZ_HEADER = "text;a;a_value;b;b_value;c;c_value"


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def read(game, content, **asked):
    return read_file(io.BytesIO(as_bytes(content)), games()[game].deck, **asked)


def refusal(game, content, **asked):
    with pytest.raises(BadDeck) as caught:
        read(game, content, **asked)
    return caught.value


def warned(reading):
    return [(warning.reason, warning.row) for warning in reading.warnings]


def workbook(*rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(content := io.BytesIO())
    return content.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(image, kind="JPEG", **settings):
    image.save(content := io.BytesIO(), kind, **settings)
    return content.getvalue()


def album(count):
    """So many different pictures."""
    colours = [(n % 8 * 32, n // 8 % 8 * 32, n // 64 * 32) for n in range(count)]
    return {f"IMG_{n:04}.png": saved(Image.new("RGB", (8, 12), rgb), "PNG") for n, rgb in enumerate(colours)}


def photo(colour, taken=None, kind="JPEG"):
    exif = Image.Exif()
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"{taken} 10:15:00"
    return saved(Image.new("RGB", (16, 12), colour), kind, exif=exif.tobytes())


def ods(*tables, styles=""):
    """Each table is the XML of one sheet."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{''.join(tables)}</office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def events(count):
    return "text;year\n" + "".join(f"Our event {n:05};{-7000 - n}\n" for n in range(count))


async def upload(url, game, content):
    return await request("POST", f"{url}/api/decks", params={"game": game}, content=as_bytes(content))


async def uploaded(url, game, content):
    response = await upload(url, game, content)
    assert response.status_code == 201, response.text
    return response.json()
