"""A Chronology bot: it has a rough idea of each built-in date, and plays the card that it is surest of."""

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from math import inf
from statistics import NormalDist

from ..chance import Chance
from ..contract import BotLevel, Options, Plan, Seat, Sight
from ..decks import Lang
from .deck import builtin, year_in
from .views import TimelineFace, TimelinePrivate, TimelinePublic

TimelineSight = Sight[Options, TimelinePublic, TimelinePrivate]

_RECENT = 2020
# What a card's usual error is multiplied by: a few dates are known by heart, and some hardly at all.
_VAGUENESS = (0.3, 1, 1, 1.5, 2, 3)
_ERROR_BY_LEVEL: dict[BotLevel, float] = {"easy": 3, "normal": 1, "hard": 0.3}


@dataclass(frozen=True, slots=True)
class Hunch:
    card: str
    gap: int
    confidence: float


@cache
def _years(lang: Lang) -> dict[str, int]:
    return {card.text: card.year for card in builtin(lang)}


def usual_error(year: int) -> float:
    """A few years for what people lived through, centuries for antiquity."""
    return 9 + 0.2 * max(0, _RECENT - year)


def belief(card: TimelineFace, seat: Seat, lang: Lang, level: BotLevel = "normal") -> NormalDist | None:
    """When the bot in this seat thinks that it happened, if it has any idea."""
    year = _years(lang).get(card.text)
    if year is None:
        written = year_in(card.text)
        return None if written is None else NormalDist(written, 1)
    # Drawn from the card's id: the same mistake all through a match, and another in the next.
    memory = Chance(card.id, f"memory:{seat}")
    error = usual_error(year) * memory.pick(_VAGUENESS) * _ERROR_BY_LEVEL[level]
    return NormalDist(NormalDist(year, error).inv_cdf(memory.between(0.01, 0.99)), error)


def _hunch(card: TimelineFace, sight: TimelineSight, chance: Chance) -> Hunch:
    line = [dated.year for dated in sight.public.line]
    bounds = [-inf, *line, inf]
    when = belief(card, sight.seat, sight.options.lang, sight.level)
    if when is None:
        gaps = [gap for gap in range(len(line) + 1) if bounds[gap] < bounds[gap + 1]]
        return Hunch(card.id, chance.pick(gaps), 1 / len(gaps))
    gap = bisect(line, when.mean)
    return Hunch(card.id, gap, when.cdf(bounds[gap + 1]) - when.cdf(bounds[gap]))


def plan(sight: TimelineSight, chance: Chance) -> Plan:
    hunches = [_hunch(card, sight, chance) for card in sight.public.hands[sight.seat]]
    chosen = chance.pick(hunches) if sight.level == "easy" else max(hunches, key=lambda h: h.confidence)
    # Never under three seconds: the table is still looking at the card that was just turned over.
    seconds = chance.between(3, 4.5) + 2 * (1 - chosen.confidence)
    return Plan({"type": "place", "card": chosen.card, "gap": chosen.gap}, seconds)
