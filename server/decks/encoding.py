"""Decodes a text file, whichever program saved it."""

import codecs
import re

from .code_pages import likeliest
from .findings import Reading, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COPIED_ALONG = re.compile(r"\x1b\[[0-9;]*m|^```\w*$", re.MULTILINE)
"""A terminal's colours, and the fences of a Markdown block."""


def decode_text(content: bytes, reading: Reading) -> str:
    """Returns the text with plain line feeds and no byte-order mark."""
    text = _unicode(content, reading).rstrip("\x1a\x00").replace("\ufeff", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        raise refusal("format", text.count("\n", 0, found.start()) + 1, limit=ord(found[0]))
    return _COPIED_ALONG.sub("", text)


def _unicode(content: bytes, reading: Reading) -> str:
    wide = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _utf16_without_mark(
        content
    )
    try:
        return content.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise refusal("encoding") from None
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
    encoding, sure = likeliest(sample)
    if encoding is None:
        raise refusal("encoding", min(legacy) + 1)
    if not sure:
        reading.warn("encoding_guessed")
    return "".join(
        line.decode(encoding if number in legacy else "utf-8", "replace") for number, line in enumerate(lines)
    )


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True
