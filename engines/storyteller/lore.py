"""What anybody would say of the built-in pictures, and how well a clue suits one."""

from collections import Counter
from functools import cache
from math import log

from ..decks import Lang, rows
from .deck import scenes
from .words import stems

# What a word of a clue is worth, against 1 for naming something that only this picture shows.
_BROUGHT_TO_MIND = 0.7
_FAMILIAR = 0.15
_OTHER_LANGUAGE = 0.6

Weights = dict[str, float]


@cache
def stock_clues(lang: Lang) -> dict[str, list[str]]:
    """The oblique clues written for each picture, by its path."""
    return {image: scene["clues"][lang] for image, scene in scenes().items()}


@cache
def _shown(lang: Lang) -> dict[str, Weights]:
    """The words for what each picture shows. One that suits many pictures, like "night", tells less."""
    words = {
        image: stems(" ".join([scene["alt"][lang], *scene["shows"][lang]]), lang)
        for image, scene in scenes().items()
    }
    pictures = Counter(word for shown in words.values() for word in shown)
    rarity = {word: 1 - 0.7 * log(count) / log(len(words)) for word, count in pictures.items()}
    return {image: {word: rarity[word] for word in shown} for image, shown in words.items()}


@cache
def _associations(lang: Lang) -> dict[str, frozenset[str]]:
    """What a word brings to mind, in English whatever its own language: "Noël" gives snow and winter."""
    found: dict[str, frozenset[str]] = {}
    for row in rows(__package__, "associations.csv"):
        things = stems(row["brings_to_mind"], "en")
        for word in stems(row[lang], lang):
            found[word] = found.get(word, frozenset()) | things
    return found


@cache
def _familiar(lang: Lang) -> dict[str, frozenset[str]]:
    return {image: stems(" ".join(clues), lang) for image, clues in stock_clues(lang).items()}


def _fit(words: frozenset[str], image: str, lang: Lang) -> float:
    shown, english = _shown(lang)[image], _shown("en")[image]

    def worth(word: str) -> float:
        # Sorted, because a sum of floats in a set's order could differ from one process to the next.
        evoked = sum(english.get(thing, 0) for thing in sorted(_associations(lang).get(word, ())))
        return max(shown.get(word, 0), _BROUGHT_TO_MIND * min(1, evoked))

    # A stock clue counts for little, or bots would always find each other's pictures.
    familiar = len(words & _familiar(lang)[image]) / len(words) if words else 0
    return sum(map(worth, sorted(words))) + _FAMILIAR * familiar


class Reading:
    """A clue, read in the room's language and, with less trust, in the other."""

    def __init__(self, clue: str, lang: Lang) -> None:
        other: Lang = "fr" if lang == "en" else "en"
        self._readings = ((lang, stems(clue, lang), 1.0), (other, stems(clue, other), _OTHER_LANGUAGE))

    def fit(self, image: str) -> float:
        """About 1 for each word that singles the picture out. 0 for an uploaded picture."""
        if image not in stock_clues("en"):
            return 0
        return max(trust * _fit(words, image, lang) for lang, words, trust in self._readings)
