"""Whether a written word fits a subject, and why."""

import re

from ..contract import Verdict
from ..decks import Lang
from . import dictionary
from .lexicon import subject_of
from .subjects import Scope, expanded, scope

_ARTICLES: dict[Lang, frozenset[str]] = {
    "en": frozenset(["a", "an", "the", "to", "some"]),
    "fr": frozenset(["l", "le", "la", "les", "un", "une", "des", "du", "de", "d", "se", "s"]),
}
_TITLE = re.compile(
    "^(mount|mt|lake|loch|river|isle of|island of|county|king|queen|saint|st|sir|president"
    "|mont|lac( de| d| du)?|fleuve|ile( de| d)?|iles|roi|reine) "
    "| (islands?|river|mountains|city|[ivx]+|i?er|[0-9]+(st|nd|rd|th|er)?)$"
)
_LINKS = frozenset(["of", "in", "on", "with", "and", "de", "d", "du", "des", "a", "au", "aux", "en", "pour"])
_ENDINGS: dict[Lang, tuple[tuple[str, str], ...]] = {
    "en": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("", "s")),
    "fr": (("s", ""), ("x", ""), ("aux", "al"), ("", "s")),
}
_VERB_ENDINGS = re.compile(r"(.{3,}?)(?:(?<=(.))\2)?(?:ing|ed)")
_UNCLASSED = {"name", "rare"}
# Any shorter string is one slip away from some real word.
_SHORTEST_SLIP = 5
_SHORTEST_SLIP_OF_ANY_WORD = 8
_LONGEST_SLIP = 24
_LONGEST_PHRASE = 6


def verdict(lang: Lang, subject: str, text: str) -> Verdict:
    """The reason is `fits`, `misspelt` or `unsure` for a word accepted, else `off_subject` or `unknown`."""
    its, words = scope(lang, subject), dictionary.parts(text)
    if len("".join(words)) < 2:
        return Verdict(False, "unknown")
    topics = _topics(lang, words)
    while len(words) > 1 and words[0] in _ARTICLES[lang]:
        words = words[1:]
        topics |= _topics(lang, words)
    if (bare := _TITLE.sub("", " ".join(words)).split()) != words:
        topics |= _topics(lang, bare) & expanded("proper_nouns", "games")
    if topics & its.fits:
        return Verdict(True, "fits")

    whole, nearby = "".join(words), set[str]()
    if topics <= _UNCLASSED and _SHORTEST_SLIP <= len(whole) <= _LONGEST_SLIP:
        nearby = dictionary.topics_nearby(lang, whole) - _UNCLASSED
    if nearby & its.fits:
        return Verdict(True, "misspelt")

    each = [_topics(lang, [word]) for word in words]
    is_phrase = 1 < len(words) <= _LONGEST_PHRASE and all(
        found or len(word) == 1 or word.isdigit() for word, found in zip(words, each, strict=True)
    )
    if len(whole) >= _SHORTEST_SLIP_OF_ANY_WORD:
        topics |= {topic for topic in nearby if not topic.startswith("rare_")}
    if its.doubtful is None and not topics:
        # Somebody's own subjects need not be in the language of the room's cards.
        topics = _topics("fr" if lang == "en" else "en", words)
    if not topics and not is_phrase:
        return Verdict(False, "unknown")
    if its.doubtful is None or topics & its.doubtful:
        return Verdict(True, "unsure")
    if (
        is_phrase
        and not topics & expanded("species", "proper_nouns")
        and _phrase_may_fit(lang, its, words, each)
    ):
        return Verdict(True, "unsure")
    return Verdict(False, "off_subject", subject_of(lang, text))


def _topics(lang: Lang, words: list[str]) -> set[str]:
    """Plural or singular, and in English "running" for "run"."""
    word = "".join(words)
    found = dictionary.topics(lang, word)
    forms = {word.removesuffix(ending) + other for ending, other in _ENDINGS[lang] if word.endswith(ending)}
    forms.add("".join(part.removesuffix("s") for part in words))
    # A name has no plural: Paris is not "un pari", nor "mar" a planet.
    common = {topic for form in forms - {word} if len(form) > 2 for topic in dictionary.topics(lang, form)}
    common -= expanded("proper_nouns") | _UNCLASSED
    if lang == "en" and (verb := _VERB_ENDINGS.fullmatch(word)):
        for stem in (verb[1], verb[1] + "e", word.removesuffix("ing")):
            common |= dictionary.topics(lang, stem) & {"moving", "cooking", "sounds"}
    return found - _UNCLASSED | common if common else found


def _phrase_may_fit(lang: Lang, its: Scope, words: list[str], each: list[set[str]]) -> bool:
    """For real words that the subject's lists do not have together, such as "lemon muffin"."""
    if not its.doubtful:
        return False
    if "title" in its.doubtful:
        return True
    proper, allowed = expanded("proper_nouns"), its.fits | its.doubtful
    if "name" in its.doubtful and (each[-1] & proper or each[0] & expanded("first_names")):
        return True
    # The first letter is the move, so the first word must count: "useless robin" does not win U.
    if each[0] & allowed or _topics(lang, words[:2]) & allowed:
        return True
    last = next((n for n, word in enumerate(words) if n and word in _LINKS), len(words)) - 1
    return bool(
        each[last] & allowed and each[0] & expanded("modifiers") and not each[last] & expanded("animals")
    )
