"""The words that the bot plays, and the subjects that they fit."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from ..decks import Lang, rows
from ..text import folded, initial
from .board import Letter

ByLetter = dict[Letter, tuple[str, ...]]


def parsed(content: str) -> dict[str, tuple[str, ...]]:
    """Each line is `name: word, word, ...`, or a comment."""
    named = (line.partition(":") for line in content.splitlines() if line.strip() and line[0] != "#")
    return {name: tuple(word.strip() for word in words.split(",")) for name, _, words in named}


@cache
def lists(lang: Lang, more: bool = False) -> dict[str, tuple[str, ...]]:
    """The words of every level, or the further ones that only a hard bot plays."""
    name = f"{lang}-more.txt" if more else f"{lang}.txt"
    return parsed((files(__package__) / "vocabulary" / name).read_text(encoding="utf-8"))


@cache
def _lists_of_subjects(lang: Lang) -> dict[str, tuple[str, ...]]:
    return {row["text"]: tuple((row["words"] or "").split()) for row in rows(__package__, f"{lang}.csv")}


@cache
def _by_letter(lang: Lang, names: tuple[str, ...], more: bool = False) -> ByLetter:
    sources = [lists(lang), lists(lang, more=True)] if more else [lists(lang)]
    found: ByLetter = {}
    for word in dict.fromkeys(word for name in names for its in sources for word in its.get(name, ())):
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
def lists_for(lang: Lang, subject: str) -> tuple[str, ...]:
    known = _lists_of_subjects(lang)
    if subject in known:
        return known[subject]
    # An uploaded "Birds" is taken for the shortest of our subjects that says as much: "A bird".
    stems = _stems(subject)
    alike = [ours for ours, its in _stems_of_subjects(lang).items() if stems and stems <= its]
    return known[min(alike, key=len)] if alike else ()


def words_for(lang: Lang, subject: str, more: bool = False) -> ByLetter:
    """Empty for a subject that the bot cannot place."""
    return _by_letter(lang, lists_for(lang, subject), more)


@cache
def _subject_of_words(lang: Lang) -> dict[str, str]:
    found: dict[str, str] = {}
    for subject, names in _lists_of_subjects(lang).items():
        for word in lists(lang)[names[0]] if len(names) == 1 else ():
            found.setdefault(word.casefold(), subject)
    return found


def subject_of(lang: Lang, word: str) -> str | None:
    """A subject that the word would plainly have fitted."""
    return _subject_of_words(lang).get(word.casefold())


def all_words(lang: Lang) -> ByLetter:
    return _by_letter(lang, tuple(lists(lang)))
