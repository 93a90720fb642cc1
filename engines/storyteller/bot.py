"""A Storyteller bot: it gives oblique clues, and matches others' against what the pictures show."""

import re
from dataclasses import dataclass
from functools import cache

from ..chance import Chance
from ..contract import Plan, Sight
from ..decks import Lang, Picture
from ..prompts import Action
from ..text import folded
from .deck import scenes
from .rules import StorytellerOptions
from .views import StorytellerPrivate, StorytellerPublic

StorytellerSight = Sight[StorytellerOptions, StorytellerPublic, StorytellerPrivate]

VAGUE_CLUES: dict[Lang, tuple[str, ...]] = {
    "en": ("A fond memory", "Just before it happened", "Far from home", "Nobody saw it coming", "Patience"),
    "fr": ("Un beau souvenir", "Juste avant", "Loin de chez soi", "Qui l’eût cru ?", "Patience"),
}
_SMALL_WORDS = re.compile(
    "the|and|with|from|for|its|his|her|that|this|into|over|under|above|out|are|was|not|you|"
    "les|des|une|dans|sur|sous|avec|qui|que|pour|par|son|ses|aux|est|pas|dont|vers"
)
# How far a hunch can outweigh a word in common: enough that bots do not all vote alike.
_HUNCH = 1.3


@dataclass(frozen=True, slots=True)
class Lore:
    """What anybody would say of a built-in picture."""

    clues: dict[Lang, list[str]]
    shows: frozenset[str]
    evokes: frozenset[str]


def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]{3,}", folded(text))
    return frozenset(word.removesuffix("s")[:6] for word in words if not _SMALL_WORDS.fullmatch(word))


@cache
def _lore() -> dict[str, Lore]:
    def both(words: dict[str, list[str]]) -> frozenset[str]:
        return _stems(" ".join(words["en"] + words["fr"]))

    return {image: Lore(s["clues"], both(s["shows"]), both(s["clues"])) for image, s in scenes().items()}


def fit(clue: str, picture: Picture) -> float:
    """How well the clue suits the picture, from 0 to 1.5."""
    stems, lore = _stems(clue), _lore().get(picture.image)
    shows = _stems(picture.alt) | lore.shows if lore else frozenset()
    evoked = len(stems & lore.evokes) / len(stems) if lore and stems else 0
    return min(1.5, len(stems & shows) + 0.6 * evoked)


def _tell(sight: StorytellerSight, chance: Chance) -> Action:
    picture = chance.pick(sight.private.hand)
    if sight.public.clue_kind != "words":
        return {"type": "tell", "card": picture.id}
    lang, lore = sight.options.lang, _lore().get(picture.image)
    clue = chance.pick(lore.clues[lang] if lore else VAGUE_CLUES[lang])
    return {"type": "tell", "card": picture.id, "clue": clue}


def _likeliest(clue: str | None, pictures: tuple[Picture, ...], chance: Chance) -> list[str]:
    ranked = sorted(pictures, key=lambda picture: -fit(clue or "", picture) - chance.between(0, _HUNCH))
    return [picture.id for picture in ranked]


def plan(sight: StorytellerSight, chance: Chance) -> Plan | None:
    public, (prompt,) = sight.public, sight.prompts
    if prompt.action == "tell":
        first_clue_is_for_people = public.teller is None and sight.people
        return None if first_clue_is_for_people else Plan(_tell(sight, chance), chance.between(3, 6))
    if prompt.action == "offer":
        cards = _likeliest(public.clue, sight.private.hand, chance)[: prompt.fields["cards"]["count"]]
        return Plan({"type": "offer", "cards": cards}, chance.between(2, 7))
    others = tuple(p for p in public.table if p.id in prompt.fields["card"]["one_of"])
    return Plan({"type": "vote", "card": _likeliest(public.clue, others, chance)[0]}, chance.between(3, 8))
