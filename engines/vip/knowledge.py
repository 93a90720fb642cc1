"""What the bot knows: famous people, and which of them each built-in criterion fits."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from ..decks import Lang, rows
from ..text import folded

KNOWN_UP_TO = 2026
"""Whoever has no year of death is taken to have lived until then."""


class Fit(IntEnum):
    """In this order, so that "and" is `min` and "or" is `max`."""

    NO = 0
    MAYBE = 1
    YES = 2


@dataclass(frozen=True, slots=True)
class Person:
    """`name` is in the language of the cards. `famous` is false when its speakers may not know them."""

    name: str
    other_names: tuple[str, ...]
    famous: bool
    born: int
    died: int
    facts: Mapping[str, Fit]


@dataclass(frozen=True, slots=True)
class Criterion:
    """`fits` lists alternatives, each a few terms that must all hold.

    People's facts are far from complete: when none holds, the answer is `otherwise`.
    """

    fits: tuple[tuple[str, ...], ...]
    otherwise: Fit


def _facts(words: str) -> dict[str, Fit]:
    return {word.rstrip("?"): Fit.MAYBE if word.endswith("?") else Fit.YES for word in words.split()}


def _common(countries: Sequence[Mapping[str, Fit]]) -> dict[str, Fit]:
    """For somebody with two countries, what holds for only one is open to argument."""
    return {
        fact: Fit.YES if all(country.get(fact) == Fit.YES for country in countries) else Fit.MAYBE
        for facts in countries
        for fact in facts
    }


@cache
def people(lang: Lang) -> tuple[Person, ...]:
    table = rows(__package__, "countries.csv")
    countries = {row["country"]: _facts(f"{row['country']} {row['facts']}") for row in table}

    def person(row: Mapping[str, str]) -> Person:
        names = (row["name"], row["french_name"], *row["other_names"].split("|"))
        facts = _common([countries[country] for country in row["countries"].split()]) | _facts(row["facts"])
        if row["died"]:
            facts["dead"] = Fit.YES
        if not row["famous_in"]:
            facts["worldwide"] = Fit.YES
        return Person(
            name=row["french_name"] if lang == "fr" and row["french_name"] else row["name"],
            other_names=tuple(filter(None, names)),
            famous=row["famous_in"] in ("", lang),
            born=int(row["born"]),
            died=int(row["died"] or KNOWN_UP_TO),
            facts=facts,
        )

    return tuple(map(person, rows(__package__, "people.csv")))


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", folded(name))) or ("",)


def _letters(name: str) -> str:
    return "".join(_words(name))


@cache
def _by_name(lang: Lang) -> dict[str, Person]:
    return {_letters(name): person for person in people(lang) for name in person.other_names}


def recognised(name: str, lang: Lang) -> Person | None:
    """Case, accents and punctuation aside. No nearer guess: Louis XV is not a typo for Louis XIV."""
    return _by_name(lang).get(_letters(name))


@cache
def criteria(lang: Lang) -> dict[str, Criterion]:
    return {
        row["text"]: Criterion(
            tuple(tuple(terms.split()) for terms in row["fits"].split("|")), Fit[row["otherwise"].upper()]
        )
        for row in rows(__package__, f"{lang}.csv")
    }


_NUMBERS: dict[str, Callable[[Person], int]] = {
    "born": lambda person: person.born,
    "died": lambda person: person.died,
    "age": lambda person: person.died - person.born,
    "letters": lambda person: len(_letters(person.name)),
    "first-letters": lambda person: len(_words(person.name)[0]),
}
_SPELLINGS = {"has": slice(None), "starts": slice(1), "ends": slice(-1, None)}


def _term(term: str, person: Person) -> Fit:
    if term.startswith("!"):
        return Fit(Fit.YES - _term(term[1:], person))
    if "<" in term:
        number, limit = term.split("<")
        holds = _NUMBERS[number](person) < int(limit)
    elif ">" in term:
        number, limit = term.split(">")
        holds = _NUMBERS[number](person) > int(limit)
    elif ":" in term:
        where, letters = term.split(":")
        holds = not set(letters).isdisjoint(_letters(person.name)[_SPELLINGS[where]])
    elif term == "double-letter":
        holds = any(re.search(r"(.)\1", word) for word in _words(person.name))
    else:
        return person.facts.get(term, Fit.NO)
    return Fit.YES if holds else Fit.NO


def fit(text: str, person: Person, lang: Lang) -> Fit:
    """`MAYBE` for a criterion that is not one of ours."""
    criterion = criteria(lang).get(text)
    if criterion is None:
        return Fit.MAYBE
    held = max(min((_term(t, person) for t in terms), default=Fit.NO) for terms in criterion.fits)
    return max(held, criterion.otherwise)


@lru_cache(maxsize=2048)
def fits(text: str, lang: Lang) -> bytes:
    """The `Fit` of each of `people(lang)`. Kept, because bots think on the server's event loop."""
    return bytes(fit(text, person, lang) for person in people(lang))
