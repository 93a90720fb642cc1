"""Reduces a text to the words that carry its meaning, so that "flying" meets "flies"."""

import re

from ..decks import Lang
from ..text import folded

_SMALL_WORDS: dict[Lang, re.Pattern[str]] = {
    "en": re.compile(
        "the|and|but|with|from|for|its|his|her|our|your|their|that|this|into|onto|over|under|above|out|off|"
        "are|was|were|has|have|had|not|you|she|they|them|who|whose|which|what|when|where|while|how|why|"
        "all|one|too|very|just|will|can|does|did|there|here|than|then|some|towards|through|about|like|made"
    ),
    "fr": re.compile(
        "les|des|une|dans|sur|sous|avec|sans|qui|que|quoi|pour|par|son|ses|mon|mes|ton|tes|nos|vos|leur|aux|"
        "est|sont|suis|etre|ont|fait|font|pas|plus|dont|vers|chez|elle|ils|lui|moi|toi|nous|vous|cet|cette|"
        "ces|tout|tous|tres|trop|mais|comme|quand|dessus|devant|entre|depuis|pendant"
    ),
}
# Applied in order. Each leaves at least three letters, and most four, lest "care" become "car".
_ENDINGS: dict[Lang, tuple[tuple[str, str], ...]] = {
    "en": (
        (r"(?<=..)ies$", "y"),
        (r"(?<=..[^s])s$", ""),
        (r"(?<=..)([bgmnpt])\1(ing|ed)$", r"\1"),
        (r"(?<=...)ing$", ""),
        (r"(?<=....)(ness|ful|ed|er|ly|e|y)$", ""),
    ),
    "fr": (
        (r"(?<=...)[sx]$", ""),
        (r"(?<=....)(ement|euse|ette|ant|ent|eur|eu|er|ez|ir|ee|e)$", ""),
    ),
}


def stems(text: str, lang: Lang) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{3,}", folded(text))
    return frozenset(_stem(word, lang) for word in words if not _SMALL_WORDS[lang].fullmatch(word))


def _stem(word: str, lang: Lang) -> str:
    for ending, replacement in _ENDINGS[lang]:
        word = re.sub(ending, replacement, word)
    return word
