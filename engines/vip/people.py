"""The famous people whom the bot knows, and their facts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from ..decks import Lang, rows

KNOWN_UP_TO = 2026
"""Whoever has no year of death is taken to have lived until then."""

# Criteria ask for these wider facts, which anybody with one of the narrower ones has.
_GROUPS = {
    "performer": ("actor", "singer", "comic", "dancer", "host", "video", "director"),
    "music": ("singer", "musician", "composer"),
    "scholar": ("writer", "thinker", "scientist", "inventor"),
    "ruler": ("politics", "royal", "leader", "soldier"),
}


class Fit(IntEnum):
    """In this order, so that "and" is `min` and "or" is `max`."""

    NO = 0
    MAYBE = 1
    YES = 2


@dataclass(frozen=True, slots=True)
class Person:
    """`name` is in the language of the cards."""

    name: str
    born: int
    died: int
    facts: Mapping[str, Fit]


@cache
def people_rows() -> Sequence[Mapping[str, str]]:
    """The best known come first. A row becomes a `Person` only when needed, which keeps loading quick."""
    return rows(__package__, "people.csv")


def _facts(words: str) -> dict[str, Fit]:
    return {word.rstrip("?"): Fit.MAYBE if word.endswith("?") else Fit.YES for word in words.split()}


@cache
def _countries() -> dict[str, dict[str, Fit]]:
    table = rows(__package__, "countries.csv")
    return {row["country"]: _facts(f"{row['country']} {row['facts']}") for row in table}


def _common(countries: Sequence[Mapping[str, Fit]]) -> dict[str, Fit]:
    """For somebody with two countries, what holds for only one is open to argument."""
    return {
        fact: Fit.YES if all(country.get(fact) == Fit.YES for country in countries) else Fit.MAYBE
        for facts in countries
        for fact in facts
    }


@lru_cache(maxsize=1024)
def person(number: int, lang: Lang) -> Person:
    """The person of that row."""
    row = people_rows()[number]
    facts = _common([_countries()[country] for country in row["countries"].split()]) | _facts(row["facts"])
    for group, members in _GROUPS.items():
        facts[group] = max(facts.get(member, Fit.NO) for member in members)
    if row["died"]:
        facts["dead"] = Fit.YES
    if row["named_in"] == "en fr":
        facts["worldwide"] = Fit.YES
    name = row["french_name"] if lang == "fr" and row["french_name"] else row["name"]
    return Person(name, int(row["born"]), int(row["died"] or KNOWN_UP_TO), facts)


@cache
def household_names(lang: Lang) -> tuple[Person, ...]:
    """Those whom the bot names itself: a whole table knows them, and so it can check the claim."""
    return tuple(person(n, lang) for n, row in enumerate(people_rows()) if lang in row["named_in"].split())
