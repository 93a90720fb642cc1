"""Whether somebody fits a criterion, and the verdict on a claim."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from ..contract import Verdict
from ..decks import Lang, rows
from .names import Meaning, meanings, words
from .people import Fit, Person, household_names, person

Rule = tuple[tuple[str, ...], ...]
"""Alternatives, each a few terms that must all hold."""


@dataclass(frozen=True, slots=True)
class Criterion:
    """People's facts are far from complete, so whoever neither `fits` nor `misses` gets `otherwise`."""

    fits: Rule
    misses: Rule
    otherwise: Fit


def _rule(text: str) -> Rule:
    return tuple(tuple(terms.split()) for terms in text.split("|") if terms.strip())


@cache
def criteria(lang: Lang) -> dict[str, Criterion]:
    misses = {row[lang]: _rule(row["misses"]) for row in rows(__package__, "misses.csv")}
    return {
        row["text"]: Criterion(_rule(row["fits"]), misses.get(row["text"], ()), Fit[row["otherwise"].upper()])
        for row in rows(__package__, f"{lang}.csv")
    }


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    return tuple(words(name))


def _letters(name: str) -> str:
    return "".join(_words(name))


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


def _holds(rule: Rule, person: Person) -> Fit:
    return max((min(_term(term, person) for term in terms) for terms in rule), default=Fit.NO)


def fit(text: str, person: Person, lang: Lang) -> Fit:
    """`MAYBE` for a criterion that is not one of ours."""
    criterion = criteria(lang).get(text)
    if criterion is None:
        return Fit.MAYBE
    held = _holds(criterion.fits, person)
    if held == Fit.YES or not criterion.misses:
        return max(held, criterion.otherwise)
    return Fit.NO if _holds(criterion.misses, person) == Fit.YES else Fit.MAYBE


@lru_cache(maxsize=2048)
def fits(text: str, lang: Lang) -> bytes:
    """The `Fit` of each of `household_names(lang)`."""
    return bytes(fit(text, known, lang) for known in household_names(lang))


def verdict(name: str, table: Sequence[str], lang: Lang) -> Verdict:
    """Refuses a name that it does not know, or somebody who plainly misses a criterion."""
    verdicts = [_verdict_on(meaning, table, lang) for meaning in meanings(name)]
    return max(verdicts, key=lambda found: found.accept, default=Verdict(False, "unknown"))


def _verdict_on(meaning: Meaning, table: Sequence[str], lang: Lang) -> Verdict:
    known = person(meaning.number, lang)
    # "Mozart" has no S but "Wolfgang Amadeus Mozart" has, and he goes by both: either will do.
    spellings = (known, replace(known, name=meaning.spelling or known.name))
    answers = {text: max(fit(text, spelt, lang) for spelt in spellings) for text in table}
    worst = min(answers, key=answers.__getitem__)
    if answers[worst] == Fit.YES:
        return Verdict(True, "fits", known.name)
    return Verdict(False, "misses", worst) if answers[worst] == Fit.NO else Verdict(True, "unsure", worst)
