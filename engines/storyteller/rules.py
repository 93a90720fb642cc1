"""The rules of Storyteller."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..chance import Chance
from ..contract import Deal, Event, Move, Options, Seat
from ..decks import PictureCard
from ..piles import Cards, dealt
from ..seats import put, sealed, without

PICTURES = 84
Phase = Literal["tell", "offer", "vote", "reveal", "over"]
ClueKind = Literal["words", "mime", "song"]


@dataclass(frozen=True)
class StorytellerOptions(Options):
    clue: ClueKind = "words"


StorytellerDeal = Deal[StorytellerOptions, PictureCard]


@dataclass(frozen=True, slots=True)
class Outcome:
    round: int
    teller: Seat
    clue: str | None
    table: Cards
    offers: tuple[Cards, ...]
    votes: tuple[int | None, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    phase: Phase
    round: int
    first: Seat
    teller: Seat | None
    """None while everybody may tell."""
    hands: tuple[Cards, ...]
    pile: Cards
    scores: tuple[int, ...]
    offers: tuple[Cards | None, ...]
    votes: tuple[int | None, ...]
    clue: str | None = None
    table: Cards = ()
    discards: Cards = ()
    last: Outcome | None = None


def hand_size(players: int) -> int:
    return 7 if players == 3 else 6


def offer_size(players: int) -> int:
    return 2 if players == 3 else 1


def setup(deal: StorytellerDeal, chance: Chance) -> State:
    hands, pile = dealt(deal.pile(chance, PICTURES), deal.players, hand_size(deal.players))
    nothing = (None,) * deal.players
    first = deal.first(chance)
    return State("tell", 1, first, deal.options.first, hands, pile, (0,) * deal.players, nothing, nothing)


def apply(deal: StorytellerDeal, state: State, event: Event, chance: Chance) -> State:
    if not isinstance(event, Move):
        return _sand_out(deal, state, chance)
    hand = state.hands[event.seat]
    if event.type == "tell":
        state = _offer(state, event.seat, (deal.number(event["card"], hand),))
        return replace(state, phase="offer", teller=event.seat, clue=event.action.get("clue"))
    if event.type == "offer":
        state = _offer(state, event.seat, tuple(deal.number(card, hand) for card in event["cards"]))
        return _show_table(state, chance) if len(sealed(state.offers)) == deal.players else state
    state = replace(state, votes=put(state.votes, event.seat, deal.number(event["card"], state.table)))
    return _score(state) if len(sealed(state.votes)) == deal.players - 1 else state


def _sand_out(deal: StorytellerDeal, state: State, chance: Chance) -> State:
    if state.phase == "tell":
        return replace(state, teller=state.first if state.teller is None else deal.left_of(state.teller))
    if state.phase == "offer":
        for seat in deal.seats:
            if state.offers[seat] is None:
                state = _offer(state, seat, chance.shuffled(state.hands[seat])[: offer_size(deal.players)])
        return _show_table(state, chance)
    return _score(state) if state.phase == "vote" else _next_round(deal, state)


def _offer(state: State, seat: Seat, cards: Cards) -> State:
    hand = without(state.hands[seat], *cards)
    return replace(state, hands=put(state.hands, seat, hand), offers=put(state.offers, seat, cards))


def _show_table(state: State, chance: Chance) -> State:
    # Sorted first, so that the order depends on the cards alone and not on who offered which.
    cards = sorted(card for offer in state.offers for card in offer or ())
    return replace(state, phase="vote", table=chance.shuffled(cards))


def points(teller: Seat, offers: Sequence[Cards], votes: Sequence[int | None]) -> tuple[int, ...]:
    players = len(offers)
    finders = {seat for seat, vote in enumerate(votes) if vote in offers[teller]}
    all_or_none = len(finders) in (0, players - 1)
    prize = 4 if players == 3 else 3

    def earned(seat: Seat) -> int:
        if seat == teller:
            return 0 if all_or_none else prize
        lured = sum(vote in offers[seat] for vote in votes)
        return lured + (2 if all_or_none else prize if seat in finders else 0)

    return tuple(map(earned, range(players)))


def _score(state: State) -> State:
    assert state.teller is not None
    offers = tuple(offer or () for offer in state.offers)
    earned = points(state.teller, offers, state.votes)
    state = replace(
        state,
        phase="reveal",
        scores=tuple(map(sum, zip(state.scores, earned, strict=True))),
        last=Outcome(state.round, state.teller, state.clue, state.table, offers, state.votes, earned),
    )
    refill_draws_the_last_card = len(state.pile) <= len(state.table)
    return replace(_refill(state), phase="over") if refill_draws_the_last_card else state


def _refill(state: State) -> State:
    hands, pile = [], state.pile
    for hand in state.hands:
        missing = hand_size(len(state.hands)) - len(hand)
        hands.append(hand + pile[:missing])
        pile = pile[missing:]
    return replace(state, hands=tuple(hands), pile=pile)


def _next_round(deal: StorytellerDeal, state: State) -> State:
    assert state.teller is not None
    nothing = (None,) * deal.players
    return replace(
        _refill(state),
        phase="tell",
        round=state.round + 1,
        teller=deal.left_of(state.teller),
        clue=None,
        offers=nothing,
        votes=nothing,
        table=(),
        discards=state.discards + state.table,
    )


def used(deal: StorytellerDeal, state: State) -> Cards:
    held = (*state.hands, *(offer or () for offer in state.offers))
    return state.discards + tuple(card for cards in held for card in cards)
