"""Reduces a text to the words that carry its meaning, so that "flying" meets "flies"."""

import re
import unicodedata
from functools import lru_cache

from ..decks import Lang

_SMALL_WORDS: dict[Lang, re.Pattern[str]] = {
    "en": re.compile(
        "the|and|but|with|from|for|its|his|her|our|your|their|that|this|into|onto|over|under|above|out|off|"
        "are|was|were|has|have|had|not|you|she|they|them|who|whose|which|what|when|where|while|how|why|"
        "all|one|too|very|just|will|can|does|did|there|here|than|then|some|towards|through|about|like|made|"
        "don|doesn|didn|isn|get|got|been|more"
    ),
    "fr": re.compile(
        "les|des|une|dans|sur|sous|avec|sans|qui|que|quoi|pour|par|son|ses|mon|mes|ton|tes|nos|vos|leur|aux|"
        "est|sont|suis|etre|ont|fait|font|pas|plus|dont|vers|chez|elle|ils|lui|moi|toi|nous|vous|cet|cette|"
        "ces|tout|tous|tres|trop|mais|comme|quand|dessus|devant|entre|depuis|pendant|faire|avoir|faut|peu"
    ),
}
# Applied in order. Each leaves at least three letters, and most four, lest "care" become "car".
_ENDINGS: dict[Lang, tuple[tuple[re.Pattern[str], str], ...]] = {
    "en": (
        (re.compile(r"(?<=..)ies$"), "y"),
        (re.compile(r"(?<=..[^s])s$"), ""),
        (re.compile(r"(?<=..)([bgmnpt])\1(ing|ed)$"), r"\1"),
        (re.compile(r"(?<=...)ing$"), ""),
        (re.compile(r"(?<=....)(ness|ful|ed|er|ly|e|y)$"), ""),
    ),
    "fr": (
        (re.compile(r"(?<=...)[sx]$"), ""),
        (re.compile(r"(?<=....)(ement|euse|ette|ant|ent|eur|eu|er|ez|ir|ee|e)$"), ""),
    ),
}
_LONGEST_STEM = 7
"""Long words that start alike are mostly of one family: "nostalgia" and "nostalgic"."""


def words(text: str) -> list[str]:
    """Every word, in plain lower-case letters. `text.folded` would take too long over all the pictures."""
    spelled = text.casefold().replace("œ", "oe").replace("’", " ")
    plain = unicodedata.normalize("NFKD", spelled).encode("ascii", "ignore").decode()
    return re.findall("[a-z0-9]+", plain)


def stems(text: str, lang: Lang) -> frozenset[str]:
    return frozenset(filter(None, [_stem(word, lang) for word in set(words(text))]))


@lru_cache(maxsize=16384)
def _stem(word: str, lang: Lang) -> str | None:
    if len(word) < 3 or _SMALL_WORDS[lang].fullmatch(word):
        return None
    for ending, replacement in _ENDINGS[lang]:
        if ending.search(word):
            word = ending.sub(replacement, word)
    return word[:_LONGEST_STEM]
