"""Recognises bullets, and the numbers that only count lines or rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tablee.engines.text import folded

from .date_forms import MONTH
from .grid import Cell, as_text

# The last two are what Word's bullets become when they are pasted.
_GLYPH = re.compile("[•◦▪▫■□●○‣⁃·∙►▶➢➤✓✔☐☑\uf0b7\uf0a7]\ufe0f?\\s*(?=\\S)")
_SIGN = re.compile(r"(?:[-–—*+>→]\s+(?:\[[ xX]\]\s+)?|[-–—*](?=[^\W\d_])|[a-zA-Z]\)\s+|[a-z]\.\s+)(?=\S)")
_NUMBER = re.compile(
    r"(?:(?P<sign>#|[nN][°ºo]\.? ?)|\(|\[)?(?P<number>[0-9]{1,5})"
    r"(?:\s?(?:\.[-)]|°\)|[-–—.)\]:/°])(?:\s+|(?![0-9]))|(?(sign)\s+|(?P<bare>\s+)))(?=\S)"
)
_PLAINLY_NUMBERED = re.compile(r"[0-9]{1,5}[.)]\s")
_MONTH = re.compile(MONTH)
_COUNT = re.compile(r"(?i:#|n[°ºo]\.?|card|carte|question|q|c)? ?([0-9]{1,6})(?:[.)]|\.0)?")


def has_bullet(text: str) -> bool:
    number = _NUMBER.match(text)
    return bool(_GLYPH.match(text) or _SIGN.match(text) or (number and not number["bare"]))


def without_bullets(texts: Sequence[str], dated: bool = False, bare_numbers: bool = True) -> list[str]:
    """Removes the bullets or numbers, if most lines have one: alone, `- de 20 ans` is meant as it is.

    A `dated` line may begin with its year, which a list's numbers must be told from.
    """
    ends = [found.end() if (found := _GLYPH.match(text) or _SIGN.match(text)) else 0 for text in texts]
    numbers = [_number(text[end:], bare_numbers) for text, end in zip(texts, ends, strict=True)]
    counting = _counts_up([int(found["number"]) for found in numbers if found], len(texts))
    for at, found in enumerate(numbers):
        if found and (counting or (not dated and _PLAINLY_NUMBERED.match(found[0]))):
            # A line that lacks its number may begin with its year.
            ends[at] += found.end() if int(found["number"]) < max(1000, len(texts) + 1) or not dated else 0
    if 2 * sum(map(bool, ends)) <= len(texts) or len(texts) == 1:
        ends = [found.end() if (found := _GLYPH.match(text)) else 0 for text in texts]
    return [text[end:] for text, end in zip(texts, ends, strict=True)]


def _number(text: str, bare_numbers: bool) -> re.Match[str] | None:
    found = _NUMBER.match(text)
    if found and found["bare"] and (not bare_numbers or _MONTH.match(folded(text[found.end() :][:12]))):
        return None
    return found


def _counts_up(numbers: Sequence[int], lines: int) -> bool:
    """Allows for lines that were deleted, for parts that each start at 1, and for Markdown's 1, 1, 1."""
    if 2 * len(numbers) <= lines or numbers[0] >= 1000:
        return False
    steps = sum(after in (before + 1, 1) for before, after in pairwise(numbers))
    return 2 * steps >= len(numbers) - 1 > 0 or is_counter(numbers)


def is_counter(column: Sequence[Cell]) -> bool:
    """Tells whether a column numbers its rows, even if they have since been sorted."""
    filled = [cell for cell in column if cell != ""]
    numbers = {int(found[1]) for cell in filled if (found := _COUNT.fullmatch(as_text(cell)))}
    if len(numbers) < max(2, 0.8 * len(filled) - 1):
        return False
    dense = max(numbers) - min(numbers) < 1.5 * len(numbers) - 1
    return dense and (min(numbers) <= 1 or (min(numbers) < 1000 and len(numbers) > 3))
