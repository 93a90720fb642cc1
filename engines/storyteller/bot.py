"""A Storyteller bot: it gives clues that it has not heard, and matches others' against the pictures."""

from functools import cache

from ..chance import Chance
from ..contract import BotLevel, Plan, Sight
from ..decks import Lang, Picture, rows
from ..prompts import Action
from .lore import Reading, lore
from .rules import StorytellerOptions
from .views import StorytellerPrivate, StorytellerPublic

StorytellerSight = Sight[StorytellerOptions, StorytellerPublic, StorytellerPrivate]

_HUNCH: dict[BotLevel, float] = {"easy": 0.6, "normal": 0.45, "hard": 0.02}
"""How far a hunch can outweigh a better fit: bots differ over a faint clue, and agree on a plain one."""
_DOUBT_OF_A_BOT: dict[BotLevel, float] = {"easy": 0.9, "normal": 1.6, "hard": 0.9}
"""Added to the hunch when a bot tells. Bots know the same things, and would find each other too easily."""
_FAMILIAR = 0.3
"""What a clue is worth for being in the words of those written for the picture."""
_HALF_HEARD = 0.15
"""What an allusion is worth to the easy bot, which mostly takes a clue at its word."""


def note(public: StorytellerPublic) -> str | None:
    """Every clue is remembered, so that no bot gives one that the room has heard."""
    return public.clue


@cache
def vague_clues(lang: Lang) -> list[str]:
    """For uploaded pictures, which the bot cannot see."""
    return [row[lang] for row in rows(__package__, "vague-clues.csv")]


def _clues(picture: Picture, sight: StorytellerSight) -> tuple[list[str], list[str]]:
    """The clues that it would rather give for a picture, then those that it falls back on."""
    known = lore(sight.options.lang).get(picture.image)
    if known is None:
        return [], vague_clues(sight.options.lang)
    if sight.level == "easy":
        return [_capitalised(word) for word in known.shows], known.clues
    return known.clues, [_capitalised(phrase) for phrase in known.evokes]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _tell(sight: StorytellerSight, chance: Chance) -> Action:
    hand = sight.private.hand
    if sight.public.clue_kind in ("mime", "song"):
        return {"type": "tell", "card": chance.pick(hand).id}
    last_heard = {clue.casefold(): when for when, clue in enumerate(sight.earlier_notes + sight.notes)}
    # A clue never heard comes first. When there is none, it is the one heard longest ago.
    ranks = {
        (picture.id, clue): (last_heard.get(clue.casefold(), -1), preference)
        for picture in hand
        for preference, clues in enumerate(_clues(picture, sight))
        for clue in clues
    }
    best = min(ranks.values())
    card, clue = chance.pick([choice for choice, rank in ranks.items() if rank == best])
    # When clues are spoken, the last prompt is the one that lets it write.
    return {"type": sight.prompts[-1].action, "card": card, "clue": clue}


def _likeliest(sight: StorytellerSight, pictures: tuple[Picture, ...], chance: Chance) -> list[str]:
    reading = Reading(sight.public.clue or "", sight.options.lang)
    hunch = _HUNCH[sight.level] + (0 if sight.public.teller in sight.people else _DOUBT_OF_A_BOT[sight.level])

    def appeal(picture: Picture) -> float:
        if sight.level == "easy":
            fit = reading.literal_fit(picture.image) + _HALF_HEARD * reading.fit(picture.image)
        else:
            fit = reading.fit(picture.image) + _FAMILIAR * reading.familiarity(picture.image)
        return fit + chance.between(0, hunch)

    return [picture.id for picture in sorted(pictures, key=appeal, reverse=True)]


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
