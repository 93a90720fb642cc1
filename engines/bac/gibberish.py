"""Tells a word from a handful of keys, by how its letters follow each other."""

import re
from collections import Counter
from functools import cache
from math import log2

from ..text import folded
from .lexicon import lists

_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "azertyuiop", "qsdfghjklm", "abcdefghijklmnop")
# Bits for each letter. Real words cost about 4, and letters drawn at random about 7.
_TOO_SURPRISING = 5
# What a word may cost on top of that, so that one odd pair of letters does not sink a short one.
_ALLOWANCE = 12


def _parts(text: str) -> list[str]:
    return re.findall("[a-z]+", folded(text))


def _runs(part: str) -> list[str]:
    """Each letter, and the end of the word, with the two before it."""
    padded = f"^^{part}$"
    return [padded[n : n + 3] for n in range(len(part) + 1)]


@cache
def _vocabulary() -> frozenset[str]:
    # Both languages: people borrow words, and names belong to neither.
    entries = {word for words in (*lists("en").values(), *lists("fr").values()) for word in words}
    return frozenset(part for entry in entries for part in _parts(entry))


@cache
def _counts() -> Counter[str]:
    """`abc` counts that run of letters, and `ab_` any run that begins like it."""
    runs = [run for part in _vocabulary() for run in _runs(part)]
    return Counter(key for run in runs for key in (run, run[1:], run[:2] + "_", run[1] + "_"))


def _bits(run: str) -> float:
    counts = _counts()
    after_one = (counts[run[1:]] + 0.3) / (counts[run[1] + "_"] + 8)
    return -log2((counts[run] + 12 * after_one) / (counts[run[:2] + "_"] + 12))


def _mashed(part: str) -> bool:
    along_a_row = any(part[n : n + 5] in row for row in _KEYBOARD_ROWS for n in range(len(part) - 4))
    return along_a_row or any(row.startswith(part) for row in _KEYBOARD_ROWS if len(part) >= 3)


def is_gibberish(text: str) -> bool:
    parts = _parts(text)
    if sum(map(len, parts)) < 2:
        return True
    strange = [part for part in parts if part not in _vocabulary()]
    if any(_mashed(part) or re.search(r"(.)\1\1|(..)\2\2|[jqvwxz]{3}", part) for part in strange):
        return True
    if strange and not re.search("[aeiouy]", "".join(parts)):
        # TGV and BMW are written in capitals.
        return not (text.isupper() and sum(map(len, parts)) <= 4)
    costs = [_bits(run) for part in strange for run in _runs(part)]
    return sum(costs) > _TOO_SURPRISING * len(costs) + _ALLOWANCE
