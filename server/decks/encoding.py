"""Decodes a text file, whichever program saved it."""

import codecs
import re

from .findings import BadDeck, Reading

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in Western Europe, and Latin-9.
_LEGACY = ("cp1252", "mac_roman", "cp850", "iso8859_15")
_USUAL = "àâçéèêëîïôùûüœáíóúñäößãõåøæš½¼¾’‘“”«»–—…€£°²\u00a0"
_CAPITALS = "ÀÂÇÉÈÊËÎÏÔÙÛÜŒÁÍÓÚÑÄÖÅØÆŠ"
_MISPLACED = re.compile(
    f"[a-z][{_CAPITALS}]|[a-zA-Z][…–—“«‘][a-z]|\\b’[a-z]{{3}}|^[’”»]|[½¼][a-z]", re.MULTILINE
)
_OTHER_SCRIPT = re.compile(r"[^\x00-\x7f]{4}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COPIED_ALONG = re.compile(r"\x1b\[[0-9;]*m|^```\w*$", re.MULTILINE)
"""A terminal's colours, and the fences of a Markdown block."""
_RESAVE = "Save the file as xlsx, or as CSV UTF-8."


def decode_text(content: bytes, reading: Reading) -> str:
    """Returns the text with plain line feeds and no byte-order mark."""
    text = _unicode(content, reading).rstrip("\x1a\x00").replace("\ufeff", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        message = f"There is a control character, U+{ord(found[0]):04X}. Use CSV, TSV, xlsx or plain text."
        raise BadDeck("format", message, text.count("\n", 0, found.start()) + 1)
    return _COPIED_ALONG.sub("", text)


def _unicode(content: bytes, reading: Reading) -> str:
    wide = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _utf16_without_mark(
        content
    )
    try:
        return content.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise BadDeck("encoding", f"The file is cut short, or is not text. {_RESAVE}") from None
    return _line_by_line(content.removeprefix(codecs.BOM_UTF8), reading)


def _utf16_without_mark(content: bytes) -> str | None:
    """Recognises UTF-16 by its zeros: in Latin text, every other byte is one."""
    start = content[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 and min(even, odd) <= max(even, odd) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _line_by_line(content: bytes, reading: Reading) -> str:
    """Decodes each line apart, because a file edited by two programs may mix two encodings."""
    lines = content.splitlines(keepends=True)
    legacy = {number for number, line in enumerate(lines) if not _is_utf8(line)}
    sample = b"".join(lines[number] for number in sorted(legacy))[:200_000]
    encoding = min(_LEGACY, key=lambda name: _oddness(sample.decode(name, "replace")))
    text = sample.decode(encoding, "replace")
    accented = sum(not character.isascii() for character in text)
    if 4 * len(_OTHER_SCRIPT.findall(text)) > accented / 3 or _oddness(text) > max(2, accented / 3):
        message = f"The accents cannot be read: the encoding is unknown. {_RESAVE}"
        raise BadDeck("encoding", message, min(legacy) + 1)
    if encoding != _LEGACY[0] or _oddness(text):
        reading.warn("encoding_guessed", f"The encoding had to be guessed: check the accents. {_RESAVE}")
    return "".join(
        line.decode(encoding if number in legacy else "utf-8", "replace") for number, line in enumerate(lines)
    )


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _oddness(text: str) -> int:
    strangers = sum(not c.isascii() and c not in _USUAL and c not in _CAPITALS for c in text)
    return strangers + len(_MISPLACED.findall(text))
