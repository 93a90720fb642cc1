"""The rules of Three Stakes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..chance import Chance
from ..contract import Deal, Event, Move, Options, Seat
from ..piles import Cards
from ..seats import put, sealed, without
from .deck import QuizCard, Value
from .sides import Side, rounds, side_of, sides, tokens

Phase = Literal["roll", "bet", "reveal", "over"]
Letter = Literal["A", "B", "C"]
Target = Literal["smallest", "middle", "largest"]
LETTERS: tuple[Letter, ...] = ("A", "B", "C")
TARGETS: tuple[Target, ...] = ("smallest", "middle", "largest")

QuizDeal = Deal[Options, QuizCard]


@dataclass(frozen=True, slots=True)
class Question:
    card: int
    order: tuple[int, ...]
    """Which of the card's three things is shown as A, as B and as C."""
    target: Target


@dataclass(frozen=True, slots=True)
class Wager:
    """It has no `answer` when the sand ran out. `seat` is the one that sealed it."""

    answer: Letter | None
    stake: int
    seat: Seat | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    question: Question
    answer: Letter
    wagers: tuple[Wager | None, ...]
    """By side. The reader has none."""


@dataclass(frozen=True, slots=True)
class State:
    phase: Phase
    round: int
    reader: Side
    pile: Cards
    tokens: tuple[tuple[int, ...], ...]
    wagers: tuple[Wager | None, ...]
    question: Question | None = None
    played: tuple[Outcome, ...] = ()


def setup(deal: QuizDeal, chance: Chance) -> State:
    count, short = len(sides(deal.players)), deal.options.length == "short"
    pile = deal.pile(chance, rounds(deal.players, short))
    reader = side_of(deal.first(chance), deal.players)
    return State("roll", 1, reader, pile, (tokens(deal.players, short),) * count, (None,) * count)


def apply(deal: QuizDeal, state: State, event: Event, chance: Chance) -> State:
    if state.phase == "roll":
        question = Question(state.pile[0], chance.shuffled(range(3)), chance.pick(TARGETS))
        return replace(state, phase="bet", pile=state.pile[1:], question=question)
    if state.phase == "reveal":
        return _next_round(state)
    if isinstance(event, Move):
        placed = Wager(event["answer"], event["stake"], event.seat)
        state = _seal(state, side_of(event.seat, deal.players), placed)
        return _open(deal, state) if len(sealed(state.wagers)) == len(state.wagers) - 1 else state
    for side, wager in enumerate(state.wagers):
        if wager is None and side != state.reader:
            state = _seal(state, side, Wager(None, min(state.tokens[side])))
    return _open(deal, state)


def _seal(state: State, side: Side, wager: Wager) -> State:
    left = without(state.tokens[side], wager.stake)
    return replace(state, tokens=put(state.tokens, side, left), wagers=put(state.wagers, side, wager))


def right_answer(values: Sequence[float], target: Target) -> Letter:
    """`values` are those of A, B and C."""
    rising = sorted(range(3), key=values.__getitem__)
    return LETTERS[rising[TARGETS.index(target)]]


def values(deal: QuizDeal, question: Question) -> list[Value]:
    return [deal.cards[question.card].values[thing] for thing in question.order]


def _open(deal: QuizDeal, state: State) -> State:
    assert state.question is not None
    answer = right_answer(values(deal, state.question), state.question.target)
    played = (*state.played, Outcome(state.question, answer, state.wagers))
    return replace(state, phase="reveal" if any(state.tokens) else "over", played=played)


def _next_round(state: State) -> State:
    count = len(state.wagers)
    reader = (state.reader + 1) % count
    nothing = (None,) * count
    return replace(state, phase="roll", round=state.round + 1, reader=reader, question=None, wagers=nothing)


def won(played: Sequence[Outcome], side: Side) -> list[int]:
    """The stakes of a side's right answers."""
    wagers = ((outcome.wagers[side], outcome.answer) for outcome in played)
    return [wager.stake for wager, answer in wagers if wager and wager.answer == answer]


def standing(played: Sequence[Outcome], side: Side) -> tuple[int, int]:
    """Most points wins; then most right answers."""
    stakes = won(played, side)
    return sum(stakes), len(stakes)


def used(deal: QuizDeal, state: State) -> Cards:
    asked = tuple(outcome.question.card for outcome in state.played)
    return (*asked, state.question.card) if state.question and state.phase == "bet" else asked
