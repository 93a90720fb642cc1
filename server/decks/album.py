"""The pictures in a zip: which there are, what a table's names mean, and their cards when it has no table."""

import hashlib
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Sequence
from typing import BinaryIO, TypeVar

from tablee.engines.decks import Column
from tablee.protocol.decks import DeckWarning

from . import archive, causes, limits, photo
from .apostrophes import unguarded
from .columns import is_dated_list, named
from .findings import BadDeck, Reading, as_warning, excerpt, refusal, warning
from .grid import Grid, Row
from .layout import Layout

T = TypeVar("T")

_NOTES = (".txt", ".json")
_FROM_A_CAMERA = re.compile(
    r"^(img|dsc[nf]?|pxl|mvimg|p|screenshot|capture|whatsapp|signal)(?![a-z])"
    r"|^(photo|image|picture)?[\W\d_]*$|[0-9a-f]{8}",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"[0-9]{4}[-.]?[0-9]{2}[-.]?[0-9]{2}(?:[ T-][0-9][0-9.h-]*)?|[0-9]{2}[-.][0-9]{2}[-.][0-9]{4}"
)


class Album:
    def __init__(
        self, zipped: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], reading: Reading
    ) -> None:
        """Checks every limit before the slow part, so that a refusal comes quickly."""
        self.zipped, self.members = zipped, members
        self.converted: dict[str, bytes] = {}
        self.paths: list[str] = []
        self._left_out: list[str] = []
        self._names: dict[str, str] = {}
        self._found: set[str] = set()
        for path in members:
            if path.lower().endswith(_NOTES):
                continue
            try:
                self._check(path)
            except BadDeck as fault:
                if fault.reason not in ("not_a_picture", "damaged_picture"):
                    raise
                self._left_out.append(path)
                reading.warnings.append(as_warning(fault, causes.LEFT_OUT))
            else:
                self.paths.append(path)
            if len(self.paths) > limits.PICTURES:
                raise limits.over("pictures", limits.PICTURES)
        self._by_ending: dict[str, set[str]] = {}
        for path in self.paths:
            parts = path.casefold().split("/")
            for ending in ("/".join(parts[-depth:]) for depth in (1, 2, 3)):
                self._by_ending.setdefault(ending, set()).add(path)
                self._by_ending.setdefault(ending.rpartition(".")[0], set()).add(path)

    def _check(self, path: str) -> None:
        if not self._read(path, photo.is_picture):
            raise refusal("not_a_picture", about=path)
        if self.members[path].file_size > limits.PICTURE_BYTES:
            raise limits.over("picture_bytes", limits.PICTURE_BYTES, path)
        if self._read(path, photo.pixels) > limits.PIXELS:
            raise limits.over("pixels", limits.PIXELS, path)

    def _read(self, path: str, read: Callable[[BinaryIO], T]) -> T:
        try:
            with archive.open_member(self.zipped, self.members[path]) as file:
                return read(io.BufferedReader(file))  # type: ignore[type-var]
        except (BadDeck, MemoryError):
            raise
        except Exception:  # zipfile and the decoders let out whatever a broken file happens to raise
            raise refusal("damaged_picture", about=path) from None

    def find(self, name: str) -> str:
        """Returns the path of the one picture that a cell names, with or without its folders and ending."""
        fitting = {name} if name in self.paths else set()
        if not fitting:
            plain = unicodedata.normalize("NFC", unguarded(name)).replace("\\", "/").casefold()
            fitting = self._by_ending.get(plain) or self._by_ending.get(plain.rpartition("/")[2], set())
        if len(fitting) != 1:
            raise refusal("picture_missing", about=name)
        self._found |= fitting
        return min(fitting)

    def convert(self, path: str) -> str:
        """Returns the picture's key in `converted`, which is the same for two copies of it."""
        if path not in self._names:
            picture = self._read(path, lambda file: photo.to_webp(file.read()))
            self._names[path] = f"{hashlib.sha256(picture).hexdigest()[:20]}.{photo.EXTENSION}"
            self.converted[self._names[path]] = picture
        return self._names[path]

    def unused(self) -> list[DeckWarning]:
        return [warning("unused_picture", about=path) for path in self.paths if path not in self._found]

    def layout(self, columns: Sequence[Column]) -> Layout:
        """Returns a row for each picture, made from its name and its metadata. The last cell is its path."""
        if not self.paths:
            raise refusal("no_pictures", about=next(iter(self._left_out), None))
        dated = is_dated_list(columns)
        # A camera numbers its photos in the order of time, which `Photo 7` must not give away.
        order = sorted(self.paths, key=lambda path: self.members[path].CRC) if dated else self.paths
        numbers = {path: number for number, path in enumerate(order, 1)}
        rows = [
            Row(
                row,
                [_caption(path, dated) or f"Photo {numbers[path]}", self._taken(path) if dated else "", path],
            )
            for row, path in enumerate(self.paths, 1)
        ]
        kinds = ("text", "year", "picture")
        places = {name: place for place, kind in enumerate(kinds) if (name := named(columns, kind))}
        notes = (warning("photo_dates"),) if dated else ()
        return Layout(Grid(rows), None, places, rows, notes, exact=True)

    def _taken(self, path: str) -> str:
        try:
            return self._read(path, photo.taken_on) or ""
        except BadDeck:
            return ""


def _caption(path: str, dated: bool) -> str:
    """Returns the file's name, unless a camera chose it: that would tell when the photo was taken."""
    stem = path.rpartition("/")[2].rsplit(".", 1)[0][:200].replace("_", " ")
    if dated:
        stem = _DATE.sub("", stem).strip(" -")
    return "" if _FROM_A_CAMERA.search(stem) or (not dated and re.search("[0-9]{4}", stem)) else excerpt(stem)
