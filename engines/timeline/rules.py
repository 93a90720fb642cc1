"""The rules of Chronology."""

from dataclasses import dataclass, replace

from ..chance import Chance
from ..contract import Deal, Event, Move, Options, Seat
from ..piles import Cards, Pile, dealt
from ..seats import put, without
from .dates import date_of, fits
from .deck import TimelineCard, hand_size

SHORT_HAND = 3

TimelineDeal = Deal[Options, TimelineCard]


@dataclass(frozen=True, slots=True)
class Outcome:
    """A turn that is over. It has no `card` when the sand ran out."""

    turn: int
    seat: Seat
    card: int | None = None
    gap: int | None = None
    right: bool = False
    drawn: int | None = None


@dataclass(frozen=True, slots=True)
class State:
    round: int
    turn: int
    first: Seat
    placer: Seat
    line: Cards
    hands: tuple[Cards, ...]
    pile: Pile
    out: tuple[Seat, ...] = ()
    play_off: bool = False
    last: Outcome | None = None
    winners: tuple[Seat, ...] = ()


def setup(deal: TimelineDeal, chance: Chance) -> State:
    each = SHORT_HAND if deal.options.length == "short" else hand_size(deal.players)
    hands, rest = dealt(deal.pile(chance), deal.players, each)
    first = deal.first(chance)
    return State(round=1, turn=1, first=first, placer=first, line=rest[:1], hands=hands, pile=Pile(rest[1:]))


def apply(deal: TimelineDeal, state: State, event: Event, chance: Chance) -> State:
    if isinstance(event, Move):
        card = deal.number(event["card"], state.hands[event.seat])
        state = _place(deal, state, card, event["gap"], chance)
    else:
        state = replace(state, last=Outcome(state.turn, state.placer))
    order = _order(deal, state)
    if state.placer == order[-1]:
        return _end_round(deal, state, chance)
    return replace(state, turn=state.turn + 1, placer=order[order.index(state.placer) + 1])


def _place(deal: TimelineDeal, state: State, card: int, gap: int, chance: Chance) -> State:
    seat, line = state.placer, state.line
    hand = without(state.hands[seat], card)
    if fits(date_of(deal.cards[card]), [date_of(deal.cards[n]) for n in line], gap):
        last = Outcome(state.turn, seat, card, gap, right=True)
        line = (*line[:gap], card, *line[gap:])
        return replace(state, line=line, hands=put(state.hands, seat, hand), last=last)
    drawn, pile = _exchange(state.pile, card, chance)
    last = Outcome(state.turn, seat, card, gap, right=False, drawn=drawn)
    return replace(state, pile=pile, hands=put(state.hands, seat, (*hand, drawn)), last=last)


def _exchange(pile: Pile, card: int, chance: Chance) -> tuple[int, Pile]:
    """Its date has just been shown, so a wrong card comes straight back only when there is no other."""
    if not pile:
        return card, pile
    (drawn,), pile = pile.draw(1, chance)
    return drawn, pile.discard(card)


def _order(deal: TimelineDeal, state: State) -> list[Seat]:
    """Those still playing, clockwise from the first player."""
    clockwise = (deal.left_of(state.first, places) for places in deal.seats)
    return [seat for seat in clockwise if seat not in state.out]


def _end_round(deal: TimelineDeal, state: State, chance: Chance) -> State:
    finished = [seat for seat in _order(deal, state) if not state.hands[seat]]
    if len(finished) == 1:
        return replace(state, winners=tuple(finished))
    if finished:
        state = replace(state, out=tuple(seat for seat in deal.seats if seat not in finished))
        if len(state.pile) < len(finished):
            return replace(state, winners=tuple(sorted(finished)))
        cards, pile = state.pile.draw(len(finished), chance)
        for seat, card in zip(finished, cards, strict=True):
            state = replace(state, hands=put(state.hands, seat, (card,)), pile=pile, play_off=True)
    return replace(state, round=state.round + 1, turn=state.turn + 1, placer=_order(deal, state)[0])


def used(deal: TimelineDeal, state: State) -> Cards:
    reshuffled = state.pile.cards if state.pile.rebuilt else ()
    held = tuple(card for hand in state.hands for card in hand)
    return state.line + held + state.pile.discards + reshuffled
