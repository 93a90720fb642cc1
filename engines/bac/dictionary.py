"""The topics of a few hundred thousand words, looked up in sorted files that need no parsing.

A file's first line names the topics. Each other line is a word's key, then the numbers of its topics.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Set
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from ..decks import Lang
from ..text import folded

_FILES: dict[Lang, tuple[str, ...]] = {"en": ("en",), "fr": ("fr", "fr-wolf")}
_PAGE = 1024


def parts(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", folded(text))


def key(text: str) -> str:
    """The same whatever the case, accents, spaces and hyphens."""
    return "".join(parts(text))


def serialised(topics: Mapping[str, Set[str]]) -> bytes:
    names = sorted({name for its in topics.values() for name in its})
    numbers = {name: str(number) for number, name in enumerate(names)}
    words = sorted(word for word, its in topics.items() if its and len(word) > 1)
    lines = (" ".join([word, *(numbers[name] for name in sorted(topics[word]))]) for word in words)
    return "\n".join([" ".join(names), *lines, ""]).encode()


class _File:
    """Its bytes, and the first key of each page of them, as at the top of a printed dictionary's pages."""

    def __init__(self, name: str) -> None:
        data = self._data = (files(__package__) / "knowledge" / f"{name}.txt").read_bytes()
        header = data.index(b"\n")
        self.names = data[:header].decode().split()
        self._starts = [data.rindex(b"\n", 0, at + 1) for at in range(header, len(data) - 1, _PAGE)]
        self._first_keys = [data[start + 1 : data.index(b" ", start)] for start in self._starts]

    def _find(self, start: str) -> int:
        """Where a line begins with `start`, or -1."""
        wanted = start.encode()
        page = self._starts[max(0, bisect_right(self._first_keys, wanted) - 1)]
        return self._data.find(b"\n" + wanted, page, page + 2 * _PAGE)

    def has_word_starting(self, start: str) -> bool:
        return self._find(start) >= 0

    def topics(self, word: str) -> set[str]:
        if (at := self._find(f"{word} ")) < 0:
            return set()
        _, *numbers = self._data[at : self._data.index(b"\n", at + 1)].split()
        return {self.names[int(number)] for number in numbers}


@cache
def _files(lang: Lang) -> tuple[_File, ...]:
    return tuple(map(_File, _FILES[lang]))


def all_topics(lang: Lang) -> set[str]:
    return {name for file in _files(lang) for name in file.names}


def topics(lang: Lang, word: str) -> set[str]:
    """Of a key. Empty for a word that does not exist."""
    return {topic for file in _files(lang) for topic in file.topics(word)}


def topics_nearby(lang: Lang, word: str) -> set[str]:
    """Of the words one slip away: a letter too many, missing, wrong or swapped.

    The first letter must be right, since it is the move.
    """
    file, near = _files(lang)[0], set()
    for cut in range(1, len(word) + 1):
        head, tail = word[:cut], word[cut:]
        if not file.has_word_starting(head):
            break
        near |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        letters = [letter for letter in ascii_lowercase if file.has_word_starting(head + letter)]
        near |= {head + letter + rest for letter in letters for rest in (tail, tail[1:])}
    return {topic for other in near for topic in file.topics(other)}
