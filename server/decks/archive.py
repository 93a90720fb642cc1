"""Opens zip files within limits. An xlsx workbook is a zip file too."""

import os
import zipfile
from typing import BinaryIO

from . import limits
from .findings import BadDeck

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_DIRECTORY_BYTES = 1_000 * limits.ZIP_FILES


def open_zip(file: BinaryIO, unpacked_limit: int) -> zipfile.ZipFile:
    """Checks the declared sizes, which is enough because `zipfile` never unpacks more than they say."""
    too_many = limits.too_large(
        "files", f"The zip is over the limit of {limits.ZIP_FILES} files.", limits.ZIP_FILES
    )
    if _directory_size(file) > _DIRECTORY_BYTES:
        raise too_many
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError, OverflowError):
        raise BadDeck("damaged", "The file is damaged or cut short. Save it again.") from None
    members = archive.infolist()
    if len(members) > limits.ZIP_FILES:
        raise too_many
    if sum(member.file_size for member in members) > unpacked_limit:
        message = f"Unpacked, the file is over the limit of {unpacked_limit // limits.MB} MB."
        raise limits.too_large("unpacked", message, unpacked_limit)
    if any(member.flag_bits & 1 for member in members):
        raise BadDeck("password", "The file is protected by a password. Save it without one.")
    return archive


def _directory_size(file: BinaryIO) -> int:
    """Returns the size that the last record states, because listing millions of files would take long."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 22))
    record = file.read()
    size = int.from_bytes(record[12:16], "little") if record.startswith(b"PK\x05\x06") else 0
    return 0 if size == 0xFFFFFFFF else size
