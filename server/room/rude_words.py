"""Finds rude words, in English and in French. Whole words are compared, so that Scunthorpe gets through."""

import re
from functools import cache
from importlib.resources import files

from tablee.engines.text import folded, visible

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f@$])+|🖕")
_CAPITAL_INSIDE = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])")
_LOOK_ALIKES = str.maketrans("013457@$", "oieastas")
_INSIDE_ANY_WORD = re.compile("fuck|asshole|bitch|nigger|connard|connasse|encule|putain|salope(?!tte)")
_ONLY_IN_FRENCH = frozenset(["bite", "con"])
_ALSO_NAMES = frozenset(
    ["butt", "con", "coon", "cumming", "dick", "hooker", "lolita", "mong", "poon", "zizi"]
)
_LONGEST_PHRASE = 5


@cache
def _listed() -> frozenset[str]:
    lines = (files(__package__) / "rude_words.txt").read_text("utf-8").splitlines()
    return frozenset(line.replace("'", " ") for line in lines if not line.startswith("#"))


def _rude_spans(text: str, allowed: frozenset[str]) -> list[tuple[int, int]]:
    found = list(_WORD.finditer(text))
    words = [
        folded(word[0]) if word[0].isdigit() else folded(word[0]).translate(_LOOK_ALIKES) for word in found
    ]
    spans = []
    for first, word in enumerate(words):
        for last in range(first, min(len(words), first + _LONGEST_PHRASE)):
            phrase = " ".join(words[first : last + 1])
            forms = {phrase, phrase.removesuffix("s"), re.sub(r"(.)\1\1+", r"\1", phrase)}
            listed = not forms.isdisjoint(_listed()) and forms.isdisjoint(allowed)
            if listed or (first == last and _INSIDE_ANY_WORD.search(word)):
                spans.append((found[first].start(), found[last].end()))
    return spans


def masked(text: str, lang: str) -> str:
    """Returns the text with stars for all but the first letter of each rude word."""
    letters = list(shown := visible(text))
    spans = _rude_spans(shown, frozenset() if lang == "fr" else _ONLY_IN_FRENCH)
    for start, end in spans:
        start += end - start > 1
        letters[start:end] = [" " if letter == " " else "*" for letter in letters[start:end]]
    return "".join(letters) if spans else text


def is_rude(name: str) -> bool:
    """Returns whether a name is rude as it is, or once it is cut at its capitals and its digits."""
    name = visible(name)
    spellings = name, re.sub(r"\d", " ", _CAPITAL_INSIDE.sub(" ", name)), "".join(_WORD.findall(name))
    return any(_rude_spans(spelling, _ALSO_NAMES) for spelling in spellings)
