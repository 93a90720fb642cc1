"""Finds whom a typed name means: by full name, nickname or surname, forgiving accents and one slip."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from ..text import folded
from .people import people_rows

# If a surname stood for all who bear it, "Williams" would fit nearly any table.
_NAMESAKES = 2
# In a shorter name one letter makes somebody else, and no name that we know is longer.
_SLIP_LENGTHS = range(6, 36)
_TITLES = re.compile(
    r"((the|le|la|l|sir|dame|lord|mr|dr|docteur|professor|professeur|saint|st|king|roi|queen|reine|princess?e?"
    r"|emperor|empereur|pope|pape|president|general|marechal|captain|capitaine|commandant) )+"
)
_WORD = re.compile(r"[^\W_]+")
_DOUBLED = re.compile(r"([a-z])(?=\1)")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii"
_NUMERALS = {roman: str(number) for number, roman in enumerate(_ROMAN.split(), 1)}
_NUMERALS |= dict.fromkeys(("ier", "ire", "1er", "1re", "1ere", "premier"), "1")


class Meaning(NamedTuple):
    """A row of the people, and the name of theirs that was typed, unless it was only a part of one."""

    number: int
    spelling: str | None


def words(name: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    return _WORD.findall(name.lower() if name.isascii() else folded(name))


def _key(parts: Sequence[str]) -> str:
    """Ignores what cannot be heard: an H, a Y for an I, a doubled letter.

    Numerals become digits, so that Louis XV is no slip for Louis XIV.
    """
    joined = "".join([*parts[:1], *[_NUMERALS.get(part, part) for part in parts[1:]]])
    return _DOUBLED.sub("", joined.replace("h", "").replace("y", "i"))


@cache
def _index() -> dict[str, list[Meaning]]:
    whole: dict[str, list[Meaning]] = {}
    surnames: dict[str, list[Meaning]] = {}
    for number, row in enumerate(people_rows()):
        for name in filter(None, (row["name"], row["french_name"], *row["other_names"].split("|"))):
            parts = words(name)
            whole.setdefault(_key(parts), []).append(Meaning(number, name))
            # What follows a monarch's first name is no surname: "the Great", "of Aragon".
            if name in (row["name"], row["french_name"]) and "royal" not in row["facts"].split():
                for start in range(1, len(parts)):
                    bearers = surnames.setdefault(_key(parts[start:]), [])
                    if len(bearers) < _NAMESAKES and (number, None) not in bearers:
                        bearers.append(Meaning(number, None))
    surnames.pop("", None)
    return surnames | whole


def _slips(key: str) -> Iterator[str]:
    """Every text with one letter dropped, added or changed, or with two neighbours swapped."""
    for place in range(len(key) + 1):
        head, tail = key[:place], key[place:]
        yield from (head + letter + tail for letter in ascii_lowercase)
        if tail[:1].isalpha():
            yield head + tail[1:]
            yield head + tail[1:2] + tail[0] + tail[2:]
            yield from (head + letter + tail[1:] for letter in ascii_lowercase)


def meanings(name: str) -> Sequence[Meaning]:
    """Whom the name may mean, the best known first. It is empty for a name that the bot has never heard."""
    index, typed = _index(), words(name)
    text = " ".join(typed)
    title = _TITLES.match(text)
    bare = text[title.end() :].split() if title else typed
    keys = list(dict.fromkeys(map(_key, (typed, bare))))
    without_middle_names = [_key((bare[0], bare[-1]))] if len(bare) > 2 else []
    for key in keys + without_middle_names:
        if key in index:
            # Robert Schuman and Robert Schumann share a key.
            return [found for found in index[key] if words(found.spelling or "") == typed] or index[key]
    near = {slip for key in keys if len(key) in _SLIP_LENGTHS for slip in _slips(key) if slip in index}
    return sorted((found for key in sorted(near) for found in index[key]), key=lambda m: m.number)[
        :_NAMESAKES
    ]
