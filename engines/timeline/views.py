"""What the table sees of Chronology, and what each seat may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypedDict

from ..contract import Over, Seat, Waiting
from ..prompts import Kind, Prompt, one_of
from .dates import Date, date_of, written
from .deck import TimelineCard
from .rules import Outcome, State, TimelineDeal


class Place(TypedDict):
    card: str
    gap: int


ACTIONS: dict[str, type] = {"place": Place}


@dataclass(frozen=True, slots=True)
class TimelineFace:
    """A card whose date is hidden. `image` is a path under the server's address."""

    id: str
    text: str
    image: str | None = None


@dataclass(frozen=True, slots=True)
class TimelineDated:
    """A card that has been turned over. `year` is negative for BC. `month` and `day` are null if unknown."""

    id: str
    text: str
    year: int
    month: int | None = None
    day: int | None = None
    image: str | None = None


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
    hands: tuple[tuple[TimelineFace, ...], ...]
    out: tuple[Seat, ...]
    play_off: bool
    pile: int
    last: TimelineLast | None
    result: TimelineResult | None


@dataclass(frozen=True, slots=True)
class TimelinePrivate:
    """Nothing: hands lie face up, and their dates are hidden from their owners too."""


def face(card_id: str, card: TimelineCard) -> TimelineFace:
    return TimelineFace(card_id, card.text, card.image)


def _dated(card_id: str, card: TimelineCard) -> TimelineDated:
    return TimelineDated(card_id, card.text, card.year, card.month, card.day, card.image)


def _last(deal: TimelineDeal, last: Outcome) -> TimelineLast:
    card = None if last.card is None else deal.faces(_dated, [last.card])[0]
    drawn = None if last.drawn is None else deal.id(last.drawn)
    return TimelineLast(last.turn, last.seat, card, last.gap, last.right, drawn)


def public(deal: TimelineDeal, state: State) -> TimelinePublic:
    return TimelinePublic(
        phase="over" if state.winners else "turn",
        round=state.round,
        turn=state.turn,
        first=state.first,
        placer=None if state.winners else state.placer,
        line=deal.faces(_dated, state.line),
        hands=tuple([deal.faces(face, hand) for hand in state.hands]),
        out=state.out,
        play_off=state.play_off,
        pile=len(state.pile),
        last=_last(deal, state.last) if state.last else None,
        result=TimelineResult(state.winners) if state.winners else None,
    )


def private(deal: TimelineDeal, state: State, seat: Seat) -> TimelinePrivate:
    return TimelinePrivate()


def gaps(dates: Sequence[Date]) -> Kind:
    """Each place in a line of these dates."""
    shown = list(map(written, dates))
    labels = [f"≤ {shown[0]}", *(f"{left} … {right}" for left, right in pairwise(shown)), f"≥ {shown[-1]}"]
    return one_of(range(len(labels)), labels)


def prompts(public: TimelinePublic, private: TimelinePrivate, seat: Seat) -> tuple[Prompt, ...]:
    if seat != public.placer:
        return ()
    hand, dates = public.hands[seat], [date_of(card) for card in public.line]
    cards = one_of([card.id for card in hand], [card.text for card in hand])
    return (Prompt("place", {"card": cards, "gap": gaps(dates)}),)


def status(public: TimelinePublic) -> Waiting | Over:
    return Over(public.result.winners) if public.result else Waiting(public.phase, public.turn)
