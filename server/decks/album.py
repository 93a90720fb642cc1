"""Turns a zip of pictures into cards."""

import hashlib
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable
from typing import BinaryIO, TypeVar

from . import archive, limits, photo
from .findings import BadDeck, Reading, excerpt, quoted

T = TypeVar("T")

_CLUTTER = re.compile(r"(^|/)(__macosx/|\.[^./]|thumbs\.db$|desktop\.ini$)|\.(aae|txt|xmp|json)$|/$")
_NOT_A_CAPTION = re.compile(
    r"^(img|dsc[nf]?|pxl|mvimg|p|photo|image|picture|screenshot|capture|whatsapp|signal)(?![a-z])"
    r"|[0-9]{4}|[0-9a-f]{8}|^[\W\d_]*$",
    re.IGNORECASE,
)


def read_album(file: BinaryIO) -> Reading:
    start = file.read(4)
    file.seek(0)
    if not start.startswith(archive.SIGNATURES):
        raise BadDeck("not_a_zip", "A deck of pictures is a zip of JPEG, PNG, WebP or HEIC files.")
    album = _Album(archive.open_zip(file, limits.ZIP_UNPACKED_BYTES))
    # Every limit is checked before the slow part, so that a refusal comes quickly.
    for member in album.pictures():
        album.add(member)
    if not album.reading.cards:
        causes = "".join(f" {warning.message}" for warning in album.reading.warnings[:3])
        raise BadDeck("no_pictures", f"The zip holds no JPEG, PNG, WebP or HEIC picture.{causes}")
    return album.reading


def _path(member: zipfile.ZipInfo) -> str:
    """Mends a name: macOS writes UTF-8 without saying so, and some Windows tools use backslashes."""
    name = member.filename
    if not member.flag_bits & 0x800:
        written = name.encode("cp437", "replace")
        name = name if "\ufffd" in written.decode(errors="replace") else written.decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


class _Album:
    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self.zipped = zipped
        self.reading = Reading()
        self.seen: set[bytes] = set()

    def pictures(self) -> list[zipfile.ZipInfo]:
        found = []
        for member in sorted(self.zipped.infolist(), key=_path):
            if not _CLUTTER.search(_path(member).lower()) and self._fits(member):
                found.append(member)
            if len(found) > limits.PICTURES:
                message = f"The zip is over the limit of {limits.PICTURES} pictures."
                raise limits.too_large("pictures", message, limits.PICTURES)
        return found

    def _fits(self, member: zipfile.ZipInfo) -> bool:
        name = quoted(_path(member))
        if not self._read_or_warn(
            member, photo.is_picture, "not_a_picture", "is not a JPEG, PNG, WebP or HEIC"
        ):
            return False
        if member.file_size > limits.PICTURE_BYTES:
            message = f"{name} is over the limit of {limits.PICTURE_BYTES // limits.MB} MB for one picture."
            raise limits.too_large("picture_bytes", message, limits.PICTURE_BYTES)
        pixels = self._read_or_warn(member, photo.pixels, "damaged_picture", "is damaged")
        if pixels and pixels > limits.PIXELS:
            message = f"{name} is over the limit of {limits.PIXELS // 10**6} million pixels."
            raise limits.too_large("pixels", message, limits.PIXELS)
        return bool(pixels)

    def add(self, member: zipfile.ZipInfo) -> None:
        picture = self._read_or_warn(
            member, lambda file: photo.to_webp(io.BytesIO(file.read())), "damaged_picture", "is damaged"
        )
        if not picture:
            return
        path = _path(member)
        if (digest := hashlib.sha256(picture).digest()) in self.seen:
            message = f"{quoted(path)} repeats another picture, and was left out."
            self.reading.warn("duplicate", message, about=path)
            return
        self.seen.add(digest)
        name = f"{digest.hex()[:20]}.{photo.EXTENSION}"
        self.reading.pictures[name] = picture
        self.reading.cards.append({"image": name, "alt": _caption(path, len(self.seen))})

    def _read_or_warn(
        self, member: zipfile.ZipInfo, read: Callable[[BinaryIO], T], reason: str, cause: str
    ) -> T | None:
        """Returns what `read` gives, or warns and returns nothing, so that a bad file costs only its card."""
        result = None
        try:
            # The other methods unpack a whole block at once, whatever size was declared.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadDeck("compression", "The zip uses a rare compression. Make it again as a plain zip.")
            with self.zipped.open(member) as file:
                result = read(io.BufferedReader(file))  # type: ignore[type-var]
        except (BadDeck, MemoryError):
            raise
        except Exception:  # zipfile and the decoders let out whatever a broken file happens to raise
            reason, cause = "damaged_picture", "is damaged"
        if not result:
            self.reading.warn(
                reason, f"{quoted(_path(member))} {cause}, and was left out.", about=_path(member)
            )
        return result


def _caption(path: str, number: int) -> str:
    """Returns the file's name, unless a camera chose it: that would tell when the photo was taken."""
    stem = path.rpartition("/")[2].rsplit(".", 1)[0]
    return f"Photo {number}" if _NOT_A_CAPTION.search(stem) else excerpt(stem.replace("_", " "))
