"""What the table sees of Chronology, and what each seat may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypedDict

from ..contract import Over, Seat, Waiting
from ..decks import Card
from ..prompts import Kind, Prompt, one_of
from .rules import Outcome, State, TimelineDeal


class Place(TypedDict):
    card: str
    gap: int


ACTIONS: dict[str, type] = {"place": Place}


@dataclass(frozen=True, slots=True)
class TimelineDated:
    """A card that has been turned over. `year` is negative for BC."""

    id: str
    text: str
    year: int


@dataclass(frozen=True, slots=True)
class TimelineLast:
    """The last turn. `card` and `gap` are null after a timeout. `drawn` is the id of the penalty card."""

    turn: int
    seat: Seat
    card: TimelineDated | None
    gap: int | None
    right: bool
    drawn: str | None


@dataclass(frozen=True, slots=True)
class TimelineResult:
    winners: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class TimelinePublic:
    """`placer` is the seat whose turn it is. `pile` counts the cards left to draw, discards included.
    `play_off` is true once several players have finished in the same round and drawn again."""

    phase: Literal["turn", "over"]
    round: int
    turn: int
    first: Seat
    placer: Seat | None
    line: tuple[TimelineDated, ...]
    hands: tuple[tuple[Card, ...], ...]
    out: tuple[Seat, ...]
    play_off: bool
    pile: int
    last: TimelineLast | None
    result: TimelineResult | None


@dataclass(frozen=True, slots=True)
class TimelinePrivate:
    """Nothing: hands lie face up, and their dates are hidden from their owners too."""


def _dated(deal: TimelineDeal, number: int) -> TimelineDated:
    card = deal.cards[number]
    return TimelineDated(deal.id(number), card.text, card.year)


def _last(deal: TimelineDeal, last: Outcome) -> TimelineLast:
    card = None if last.card is None else _dated(deal, last.card)
    drawn = None if last.drawn is None else deal.id(last.drawn)
    return TimelineLast(last.turn, last.seat, card, last.gap, last.right, drawn)


def public(deal: TimelineDeal, state: State) -> TimelinePublic:
    return TimelinePublic(
        phase="over" if state.winners else "turn",
        round=state.round,
        turn=state.turn,
        first=state.first,
        placer=None if state.winners else state.placer,
        line=tuple([_dated(deal, number) for number in state.line]),
        hands=tuple([tuple([Card(deal.id(n), deal.cards[n].text) for n in hand]) for hand in state.hands]),
        out=state.out,
        play_off=state.play_off,
        pile=len(state.pile),
        last=_last(deal, state.last) if state.last else None,
        result=TimelineResult(state.winners) if state.winners else None,
    )


def private(deal: TimelineDeal, state: State, seat: Seat) -> TimelinePrivate:
    return TimelinePrivate()


def gaps(years: Sequence[int]) -> Kind:
    """Each place in a line of these years."""
    labels = [f"≤ {years[0]}", *(f"{left} … {right}" for left, right in pairwise(years)), f"≥ {years[-1]}"]
    return one_of(range(len(labels)), labels)


def prompts(public: TimelinePublic, private: TimelinePrivate, seat: Seat) -> tuple[Prompt, ...]:
    if seat != public.placer:
        return ()
    hand, years = public.hands[seat], [card.year for card in public.line]
    cards = one_of([card.id for card in hand], [card.text for card in hand])
    return (Prompt("place", {"card": cards, "gap": gaps(years)}),)


def status(public: TimelinePublic) -> Waiting | Over:
    return Over(public.result.winners) if public.result else Waiting(public.phase, public.turn)
