"""A VIP Lounge bot: it plays when it has somebody in mind, sometimes when it has not, and votes honestly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..chance import Chance
from ..contract import Plan, Ruling, Sight
from ..decks import Card, Lang
from .knowledge import Fit, Person, criteria, fit, fits, people, recognised
from .rules import SAID_ALOUD, VipOptions
from .views import VipPrivate, VipPublic

VipSight = Sight[VipOptions, VipPublic, VipPrivate]

# As with a person, most names that it knows do not come to mind. A few more do once it must name one.
_IN_MIND = 6
_ON_THE_SPOT = 16
# By how many of all the people that it knows could still fit the table.
_SUSPICION = (0.9, 0.5, 0.3, 0.2, 0.1, 0.1)


@dataclass(frozen=True, slots=True)
class Idea:
    """Somebody to name, and how many criteria they clearly miss or could be argued over."""

    person: Person
    misses: int
    doubts: int

    @property
    def holds(self) -> bool:
        return self.misses == 0 and self.doubts <= 1


def _recalled(sight: VipSight, count: int) -> list[int]:
    """Drawn from the starter's id: the same people all through a round, and others in the next."""
    known, last = people(sight.options.lang), sight.public.last
    just_named = last.claim if last else None
    famous = [n for n, person in enumerate(known) if person.famous and person.name != just_named]
    memory = Chance(sight.public.table[0].id, f"memory:{sight.seat}")
    return [famous.pop(memory.below(len(famous))) for _ in range(min(count, len(famous)))]


def _best(cards: Sequence[Card], among: Sequence[int], lang: Lang) -> Idea:
    columns = [fits(card.text, lang) for card in cards]

    def flaws(number: int) -> tuple[int, int]:
        answers = [column[number] for column in columns]
        return answers.count(Fit.NO), answers.count(Fit.MAYBE)

    best = min(among, key=flaws)
    return Idea(people(lang)[best], *flaws(best))


def _turn(sight: VipSight, chance: Chance) -> dict[str, str]:
    public, lang, recalled = sight.public, sight.options.lang, _recalled(sight, _IN_MIND)
    ideas = {card: _best((*public.table, card), recalled, lang) for card in sight.private.hand}
    card = min(ideas, key=lambda card: (ideas[card].misses, ideas[card].doubts))
    play = {"type": "play", "card": card.id}
    if ideas[card].holds:
        return play
    can_accuse = any(prompt.action == "accuse" for prompt in sight.prompts)
    if can_accuse and chance.happens(_suspicion(public.table, lang)):
        return {"type": "accuse"}
    # A bluff is safer with players still to act: the next card played takes the claim off its hands.
    after_me = public.acts.count(None) - 1
    nerve = 0.8 if ideas[card].misses == 0 else min(0.6, 0.15 + 0.15 * after_me)
    return play if chance.happens(nerve) else {"type": "pass"}


def _suspicion(table: Sequence[Card], lang: Lang) -> float:
    """How likely it is to accuse. It must be fairly sure: a mistake costs twice what a pass does."""
    columns = [fits(card.text, lang) for card in table]
    possible = sum(Fit.NO not in answers for answers in zip(*columns, strict=True))
    if possible < len(_SUSPICION):
        return _SUSPICION[possible]
    # Of criteria that it does not understand, it can only count how many have piled up.
    unknown = sum(card.text not in criteria(lang) for card in table)
    return min(0.4, 0.1 * max(0, unknown - 2))


def approves(name: str, table: Sequence[Card], lang: Lang) -> bool:
    """Down only for somebody whom it knows, and who clearly misses a criterion."""
    person = recognised(name, lang)
    if person is None:
        return any(character.isalpha() for character in name)
    # "Mozart" has no L but "Wolfgang Amadeus Mozart" has: either spelling will do.
    as_typed = replace(person, name=name)
    return all(max(fit(c.text, person, lang), fit(c.text, as_typed, lang)) > Fit.NO for c in table)


def plan(sight: VipSight, chance: Chance) -> Plan:
    public, lang = sight.public, sight.options.lang
    if public.phase == "turn":
        return Plan(_turn(sight, chance), chance.between(2, 4) + 0.3 * len(public.table))
    if public.phase == "claim":
        idea = _best(public.table, _recalled(sight, _ON_THE_SPOT), lang)
        claim = {"type": "show" if public.spoken else "claim", "name": idea.person.name}
        return Plan(claim, chance.between(3, 5) + 2 * bool(idea.misses))
    if public.claim == SAID_ALOUD:
        up, down = {"type": "thumb", "up": True}, {"type": "thumb", "up": False}
        parties = tuple(seat for seat in (public.claimant, public.accuser) if seat is not None)
        return Plan(up, chance.between(4, 7), Ruling(None, up, down, parties, sealed=True))
    return Plan(
        {"type": "thumb", "up": approves(public.claim or "", public.table, lang)}, chance.between(4, 7)
    )
