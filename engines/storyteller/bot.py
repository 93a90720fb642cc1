"""A Storyteller bot: it gives oblique clues, and matches others' against what the pictures show."""

from ..chance import Chance
from ..contract import Plan, Sight
from ..decks import Lang, Picture
from ..prompts import Action
from .lore import Reading, stock_clues
from .rules import StorytellerOptions
from .views import StorytellerPrivate, StorytellerPublic

StorytellerSight = Sight[StorytellerOptions, StorytellerPublic, StorytellerPrivate]

VAGUE_CLUES: dict[Lang, tuple[str, ...]] = {
    "en": (
        "A fond memory",
        "Just before it happened",
        "Far from home",
        "Nobody saw it coming",
        "Patience",
        "You had to be there",
        "The calm before",
        "Once was enough",
    ),
    "fr": (
        "Un beau souvenir",
        "Juste avant",
        "Loin de chez soi",
        "Qui l’eût cru\u00a0?",
        "Patience",
        "Il fallait y être",
        "Le calme avant",
        "Une fois suffit",
    ),
}
"""For uploaded pictures, which the bot cannot see."""

# How far a hunch can outweigh a better fit: bots differ over a faint clue, and agree on a plain one.
_HUNCH = 0.55


def _tell(sight: StorytellerSight, chance: Chance) -> Action:
    lang, hand = sight.options.lang, sight.private.hand
    known = stock_clues(lang)
    picture = chance.pick([picture for picture in hand if picture.image in known] or hand)
    if sight.public.clue_kind in ("mime", "song"):
        return {"type": "tell", "card": picture.id}
    clue = chance.pick(known.get(picture.image, VAGUE_CLUES[lang]))
    return {"type": sight.prompts[-1].action, "card": picture.id, "clue": clue}


def _likeliest(sight: StorytellerSight, pictures: tuple[Picture, ...], chance: Chance) -> list[str]:
    reading = Reading(sight.public.clue or "", sight.options.lang)
    ranked = sorted(pictures, key=lambda picture: -reading.fit(picture.image) - chance.between(0, _HUNCH))
    return [picture.id for picture in ranked]


def plan(sight: StorytellerSight, chance: Chance) -> Plan | None:
    public, prompt = sight.public, sight.prompts[0]
    if prompt.action == "tell":
        first_clue_is_for_people = public.teller is None and sight.people
        return None if first_clue_is_for_people else Plan(_tell(sight, chance), chance.between(3, 6))
    if prompt.action == "offer":
        cards = _likeliest(sight, sight.private.hand, chance)[: prompt.fields["cards"]["count"]]
        return Plan({"type": "offer", "cards": cards}, chance.between(2, 7))
    others = tuple(p for p in public.table if p.id in prompt.fields["card"]["one_of"])
    return Plan({"type": "vote", "card": _likeliest(sight, others, chance)[0]}, chance.between(3, 8))
