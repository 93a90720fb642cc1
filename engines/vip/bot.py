"""A VIP Lounge bot: it plays when it has somebody in mind, remembers who bluffs, and votes honestly."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..chance import Chance
from ..contract import BotLevel, Plan, Ruling, Sight
from ..decks import Card, Lang
from .criteria import criteria, fits, verdict
from .people import Fit, Person, household_names
from .rules import SAID_ALOUD, VipOptions
from .views import VipPrivate, VipPublic

VipSight = Sight[VipOptions, VipPublic, VipPrivate]


@dataclass(frozen=True, slots=True)
class Skill:
    """As with a person, most names that it knows do not come to mind. More do once it must name one."""

    in_mind: int
    on_the_spot: int
    doubts: int
    """How many criteria may be open to argument, for it to play with confidence."""
    nerve: float
    """How readily it bluffs, from 0 to 1."""
    distrust: tuple[float, ...]
    """How often it accuses a claimant, by how many more of their claims fell than stood."""


_SKILLS: dict[BotLevel, Skill] = {
    "easy": Skill(in_mind=2, on_the_spot=16, doubts=0, nerve=0.5, distrust=(0, 0, 0.3, 0.5)),
    "normal": Skill(in_mind=6, on_the_spot=16, doubts=1, nerve=1, distrust=(0.04, 0.5, 0.8, 0.9)),
    "hard": Skill(in_mind=250, on_the_spot=250, doubts=3, nerve=1, distrust=(0, 0.5, 0.9, 1)),
}
# By how many of the household names could still fit the table.
_SUSPICION = (0.9, 0.5, 0.3, 0.2, 0.1, 0.1)


@dataclass(frozen=True, slots=True)
class Idea:
    """Somebody to name, and how many criteria they clearly miss or could be argued over."""

    person: Person
    misses: int
    doubts: int


def note(public: VipPublic) -> str | None:
    """How the last claim went. The round's number keeps two alike from being taken for a repeat."""
    last = public.last
    if last is None or last.claimant is None:
        return None
    return f"{last.round} {last.claimant} {'stood' if last.stands else 'fell'}"


def _recalled(sight: VipSight, count: int) -> list[int]:
    """Drawn from the starter's id: the same people all through a round, and others in the next."""
    known, last = household_names(sight.options.lang), sight.public.last
    just_named = last.claim if last else None
    famous = [
        number
        for number, person in enumerate(known)
        if person.name != just_named and (sight.level != "easy" or "kids" in person.facts)
    ]
    memory = Chance(sight.public.table[0].id, f"memory:{sight.seat}")
    return [famous.pop(memory.below(len(famous))) for _ in range(min(count, len(famous)))]


def _best(cards: Sequence[Card], among: Sequence[int], lang: Lang) -> Idea:
    columns = [fits(card.text, lang) for card in cards]

    def flaws(number: int) -> tuple[int, int]:
        answers = [column[number] for column in columns]
        return answers.count(Fit.NO), answers.count(Fit.MAYBE)

    best = min(among, key=flaws)
    return Idea(household_names(lang)[best], *flaws(best))


def _turn(sight: VipSight, chance: Chance) -> dict[str, str]:
    public, lang, skill = sight.public, sight.options.lang, _SKILLS[sight.level]
    can_accuse = any(prompt.action == "accuse" for prompt in sight.prompts)
    if can_accuse and chance.happens(_distrust(sight, skill)):
        return {"type": "accuse"}
    recalled = _recalled(sight, skill.in_mind)
    ideas = {card: _best((*public.table, card), recalled, lang) for card in sight.private.hand}
    card = min(ideas, key=lambda card: (ideas[card].misses, ideas[card].doubts))
    idea, play = ideas[card], {"type": "play", "card": card.id}
    if idea.misses == 0 and idea.doubts <= skill.doubts:
        return play
    if can_accuse and sight.level != "easy" and chance.happens(_suspicion(public.table, lang)):
        return {"type": "accuse"}
    # A bluff is safer with players still to act: the next card played takes the claim off its hands.
    after_me = public.acts.count(None) - 1
    nerve = 0.8 if idea.misses == 0 else min(0.6, 0.15 + 0.15 * after_me)
    return play if chance.happens(nerve * skill.nerve) else {"type": "pass"}


def _distrust(sight: VipSight, skill: Skill) -> float:
    """How likely it is to accuse, whatever its own hand. Seats change, so earlier matches do not count."""
    claims = [noted.split() for noted in sight.notes]
    outcomes = [outcome for _, seat, outcome in claims if int(seat) == sight.public.claimant]
    caught = outcomes.count("fell") - outcomes.count("stood")
    return 0 if caught < 0 else skill.distrust[min(caught, len(skill.distrust) - 1)]


def _suspicion(table: Sequence[Card], lang: Lang) -> float:
    """How likely it is to accuse. It must be fairly sure: a mistake costs twice what a pass does."""
    columns = [fits(card.text, lang) for card in table]
    possible = sum(Fit.NO not in answers for answers in zip(*columns, strict=True))
    if possible < len(_SUSPICION):
        return _SUSPICION[possible]
    # Of criteria that it does not understand, it can only count how many have piled up.
    unknown = sum(card.text not in criteria(lang) for card in table)
    return min(0.4, 0.1 * max(0, unknown - 2))


def _thumb(sight: VipSight, chance: Chance) -> Plan:
    public, heard = sight.public, None
    if public.claim is not None and public.claim != SAID_ALOUD:
        heard = verdict(public.claim, [card.text for card in public.table], sight.options.lang)
    up, down = {"type": "thumb", "up": True}, {"type": "thumb", "up": False}
    parties = tuple(seat for seat in (public.claimant, public.accuser) if seat is not None)
    ruling = Ruling(heard, up, down, parties, sealed=True)
    return Plan(up if heard is None or heard.accept else down, chance.between(4, 7), ruling)


def plan(sight: VipSight, chance: Chance) -> Plan:
    public = sight.public
    if public.phase == "turn":
        return Plan(_turn(sight, chance), chance.between(2, 4) + 0.3 * len(public.table))
    if public.phase == "claim":
        idea = _best(public.table, _recalled(sight, _SKILLS[sight.level].on_the_spot), sight.options.lang)
        claim = {"type": "show" if public.spoken else "claim", "name": idea.person.name}
        return Plan(claim, chance.between(3, 5) + 2 * bool(idea.misses))
    return _thumb(sight, chance)
