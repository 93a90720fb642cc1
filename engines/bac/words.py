"""What counts as a written word, and when it may not be said again."""

from collections.abc import Iterable
from functools import lru_cache

from ..text import folded

LONGEST = 40
SHORTEST = 2

# Each new word is compared with all those of the match: they are folded once, not at every move.
key = lru_cache(maxsize=1 << 15)(folded)


def is_aloud(word: str) -> bool:
    """Of a word that was said aloud, the match knows only the letter. No written word is that short."""
    return len(word) < SHORTEST


def among(word: str, words: Iterable[str]) -> bool:
    """Accents and case aside."""
    return key(word) in map(key, words)
