"""Opens zip files within limits. An xlsx workbook is a zip file too."""

import os
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, BinaryIO

from . import limits
from .findings import BadDeck, refusal

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_DIRECTORY_BYTES = 1_000 * limits.ZIP_FILES
_WORKBOOK_START = re.compile(rb"PK.{28}(\[Content_Types]|_rels/|docProps/|xl/|mimetype)", re.DOTALL)
_CLUTTER = re.compile(r"(^|/)(__macosx/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)|\.(aae|xmp)$|/$")


def may_hold_pictures(start: bytes) -> bool:
    """Tells from its first 64 bytes that a file is a zip, and does not begin as workbooks do."""
    return start.startswith(SIGNATURES) and not _WORKBOOK_START.match(start)


def open_zip(file: BinaryIO, unpacked_limit: int) -> zipfile.ZipFile:
    """Checks the declared sizes, which is enough because `zipfile` never unpacks more than they say."""
    too_many = limits.over("files", limits.ZIP_FILES)
    if _directory_size(file) > _DIRECTORY_BYTES:
        raise too_many
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError, OverflowError):
        raise refusal("damaged") from None
    members = archive.infolist()
    if len(members) > limits.ZIP_FILES:
        raise too_many
    if sum(member.file_size for member in members) > unpacked_limit:
        raise limits.over("unpacked", unpacked_limit)
    if any(member.flag_bits & 1 for member in members):
        raise refusal("password")
    return archive


def members_by_path(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Returns the files in the order of their paths, without those that a system added by itself."""
    members = {_path(member): member for member in archive.infolist()}
    return {path: members[path] for path in sorted(members) if not _CLUTTER.search(path.lower())}


def _path(member: zipfile.ZipInfo) -> str:
    """Mends a name: macOS writes UTF-8 without saying so, and some Windows tools use backslashes."""
    name = member.filename
    if not member.flag_bits & 0x800:
        written = name.encode("cp437", "replace")
        name = name if "\ufffd" in written.decode(errors="replace") else written.decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # The other methods unpack a whole block at once, whatever size was declared.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal("compression")
    return archive.open(member)


@contextmanager
def refused_if_damaged() -> Iterator[None]:
    try:
        yield
    except (BadDeck, MemoryError):
        raise
    except Exception:  # zipfile and the parsers let out whatever a broken part happens to raise
        raise refusal("damaged") from None


def _directory_size(file: BinaryIO) -> int:
    """Returns the size that the last record states, because listing millions of files would take long."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 22))
    record = file.read()
    size = int.from_bytes(record[12:16], "little") if record.startswith(b"PK\x05\x06") else 0
    return 0 if size == 0xFFFFFFFF else size
