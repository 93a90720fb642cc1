"""What anybody would say of the built-in pictures, and how well a clue suits one."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import log

from ..decks import Lang, rows
from .deck import scenes
from .words import stems, words

# What a word of a clue is worth, against 1 for naming something that only this picture shows.
_EVOKED = 0.9
_PART_OF_A_PHRASE = 0.6
_WHOLE_PHRASE = 0.6
_RELATED = 0.6
_OTHER_LANGUAGE = 0.6

Weights = dict[str, float]


@dataclass(frozen=True, slots=True)
class Lore:
    """What is written about one picture in one language. docs/pictures.md explains the fields."""

    alt: str
    shows: list[str]
    evokes: list[str]
    clues: list[str]


@cache
def lore(lang: Lang) -> dict[str, Lore]:
    """By the path of the picture."""
    return {
        image: Lore(scene["alt"][lang], scene["shows"][lang], scene["evokes"][lang], scene["clues"][lang])
        for image, scene in scenes().items()
    }


@cache
def _rarity(lang: Lang) -> Weights:
    """A word that suits many pictures, like "night", tells less than one that suits a single picture."""
    texts = [" ".join([known.alt, *known.shows, *known.evokes]) for known in lore(lang).values()]
    pictures = Counter(word for text in texts for word in stems(text, lang))
    return {word: 1 - 0.8 * log(count) / log(len(texts)) for word, count in pictures.items()}


@cache
def _shown(image: str, lang: Lang) -> Weights:
    known = lore(lang)[image]
    return {word: _rarity(lang)[word] for word in stems(" ".join([known.alt, *known.shows]), lang)}


@cache
def _shown_or_evoked(image: str, lang: Lang) -> Weights:
    weights = dict(_shown(image, lang))
    for phrase in lore(lang)[image].evokes:
        its_words = stems(phrase, lang)
        share = _EVOKED if len(its_words) == 1 else _PART_OF_A_PHRASE
        for word in its_words:
            weights[word] = max(weights.get(word, 0), share * _rarity(lang)[word])
    return weights


def _spaced(text: str) -> str:
    """With a space at each end, so that a search for one text in another matches only whole words."""
    return f" {' '.join(words(text))} "


@cache
def _phrases(image: str, lang: Lang) -> tuple[str, ...]:
    return tuple(map(_spaced, lore(lang)[image].evokes))


@cache
def _related(lang: Lang) -> dict[str, frozenset[str]]:
    """What a word brings to mind, in English whatever its own language: "Noël" gives snow and winter."""
    found: dict[str, frozenset[str]] = {}
    for row in rows(__package__, "associations.csv"):
        things = stems(row["brings_to_mind"], "en")
        for word in stems(row[lang], lang):
            found[word] = found.get(word, frozenset()) | things
    return found


class Reading:
    """A clue, read in the room's language and, with less trust, in the other.

    Each measure gives about 1 for a word that singles the picture out, and 0 for an uploaded picture.
    """

    def __init__(self, clue: str, lang: Lang) -> None:
        other: Lang = "fr" if lang == "en" else "en"
        self._lang, self._text = lang, _spaced(clue)
        # Sorted, because a sum of floats in a set's order could differ from one process to the next.
        self._words = {each: sorted(stems(clue, each)) for each in (lang, other)}

    def literal_fit(self, image: str) -> float:
        """Only what the picture shows counts."""
        shown = _shown(image, self._lang) if image in lore(self._lang) else {}
        return sum(shown.get(word, 0) for word in self._words[self._lang])

    def fit(self, image: str) -> float:
        """What the picture calls to mind counts too, and so do words related to the clue's."""
        if image not in lore(self._lang):
            return 0
        return max(
            (1 if lang == self._lang else _OTHER_LANGUAGE) * self._fit(image, lang) for lang in self._words
        )

    def familiarity(self, image: str) -> float:
        """The share of the clue's words that are in the clues written for this picture."""
        known, said = lore(self._lang).get(image), self._words[self._lang]
        if known is None or not said:
            return 0
        return len(stems(" ".join(known.clues), self._lang).intersection(said)) / len(said)

    def _fit(self, image: str, lang: Lang) -> float:
        weights, english = _shown_or_evoked(image, lang), _shown_or_evoked(image, "en")

        def worth(word: str) -> float:
            related = sum(english.get(thing, 0) for thing in sorted(_related(lang).get(word, ())))
            return max(weights.get(word, 0), _RELATED * min(1, related))

        is_quoted = any(phrase in self._text for phrase in _phrases(image, lang))
        return sum(map(worth, self._words[lang])) + _WHOLE_PHRASE * is_quoted
