"""The words that the bot knows, and the subjects that they fit."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from ..decks import Lang, rows
from ..text import folded, initial
from .board import Letter

ByLetter = dict[Letter, tuple[str, ...]]


@cache
def lists(lang: Lang) -> dict[str, tuple[str, ...]]:
    """Each line of a vocabulary file is `name: word, word, ...`."""
    content = (files(__package__) / "vocabulary" / f"{lang}.txt").read_text(encoding="utf-8")
    named = (line.partition(":") for line in content.splitlines() if line.strip())
    return {name: tuple(word.strip() for word in words.split(",")) for name, _, words in named}


@cache
def _lists_of_subjects(lang: Lang) -> dict[str, tuple[str, ...]]:
    return {row["text"]: tuple((row["words"] or "").split()) for row in rows(__package__, f"{lang}.csv")}


@cache
def _by_letter(lang: Lang, names: tuple[str, ...]) -> ByLetter:
    found: ByLetter = {}
    for word in dict.fromkeys(word for name in names for word in lists(lang)[name]):
        found[initial(word)] = (*found.get(initial(word), ()), word)
    return found


def _stems(subject: str) -> frozenset[str]:
    """Its longer words, without the marks of a plural."""
    words = re.findall(r"[a-z]{4,}", folded(subject))
    return frozenset(re.sub(r"(aux|al|ies|y|e?s|e|x)$", "", word) for word in words)


@cache
def _stems_of_subjects(lang: Lang) -> dict[str, frozenset[str]]:
    return {subject: _stems(subject) for subject in _lists_of_subjects(lang)}


@lru_cache(maxsize=1024)
def _lists_for(lang: Lang, subject: str) -> tuple[str, ...]:
    known = _lists_of_subjects(lang)
    if subject in known:
        return known[subject]
    # An uploaded "Birds" is taken for the shortest of our subjects that says as much: "A bird".
    stems = _stems(subject)
    alike = [ours for ours, its in _stems_of_subjects(lang).items() if stems and stems <= its]
    return known[min(alike, key=len)] if alike else ()


def words_for(lang: Lang, subject: str) -> ByLetter:
    """Empty for a subject that the bot cannot place."""
    return _by_letter(lang, _lists_for(lang, subject))


def all_words(lang: Lang) -> ByLetter:
    return _by_letter(lang, tuple(lists(lang)))
