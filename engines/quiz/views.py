"""What each seat sees of Three Stakes, and what it may do."""

from dataclasses import dataclass
from typing import TypedDict

from ..contract import Over, Seat, Waiting
from ..prompts import Prompt, one_of
from ..seats import best, sealed
from .deck import Value
from .rules import LETTERS, Letter, Outcome, Phase, Question, QuizDeal, State, Target, standing, values
from .sides import Side, Sides, rounds, side_of, sides


class Roll(TypedDict):
    pass


class Bet(TypedDict):
    answer: Letter
    stake: int


ACTIONS: dict[str, type] = {"roll": Roll, "bet": Bet}


class QuizItems(TypedDict):
    A: str
    B: str
    C: str


class QuizValues(TypedDict):
    A: Value
    B: Value
    C: Value


@dataclass(frozen=True, slots=True)
class QuizQuestion:
    text: str
    items: QuizItems


@dataclass(frozen=True, slots=True)
class QuizBet:
    answer: Letter
    stake: int


@dataclass(frozen=True, slots=True)
class QuizLast:
    """The last round, with its values and answers open. Its stakes are not."""

    round: int
    target: Target
    question: QuizQuestion
    values: QuizValues
    unit: str
    answer: Letter
    answers: tuple[Letter | None, ...]


@dataclass(frozen=True, slots=True)
class QuizResult:
    """`winners` are seats. `scores` and `stakes` are by side: a stake for each round, null where it read."""

    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    stakes: tuple[tuple[int | None, ...], ...]


@dataclass(frozen=True, slots=True)
class QuizPublic:
    """`sealed` lists the sides that have bet. `hits` says for each side and each past round whether it
    was right, with null where it read."""

    phase: Phase
    round: int
    rounds: int
    sides: Sides
    reader: Side
    target: Target | None
    question: QuizQuestion | None
    sealed: tuple[Side, ...]
    rights: tuple[int, ...]
    hits: tuple[tuple[bool | None, ...], ...]
    last: QuizLast | None
    result: QuizResult | None


@dataclass(frozen=True, slots=True)
class QuizPrivate:
    """Both of a pair see the same. `spent` is your token of each past round, null where you read.
    `bettor` is the seat that sealed `bet`."""

    tokens: tuple[int, ...]
    spent: tuple[int | None, ...]
    bet: QuizBet | None
    bettor: Seat | None = None


def _question(deal: QuizDeal, question: Question) -> QuizQuestion:
    card = deal.cards[question.card]
    a, b, c = (card.items[thing] for thing in question.order)
    return QuizQuestion(card.text, {"A": a, "B": b, "C": c})


def _last(deal: QuizDeal, played: tuple[Outcome, ...]) -> QuizLast:
    last = played[-1]
    a, b, c = values(deal, last.question)
    return QuizLast(
        round=len(played),
        target=last.question.target,
        question=_question(deal, last.question),
        values={"A": a, "B": b, "C": c},
        unit=deal.cards[last.question.card].unit,
        answer=last.answer,
        answers=tuple([wager.answer if wager else None for wager in last.wagers]),
    )


def _spent(state: State, side: Side) -> tuple[int | None, ...]:
    return tuple([wager.stake if (wager := past.wagers[side]) else None for past in state.played])


def _hits(state: State, side: Side) -> tuple[bool | None, ...]:
    return tuple([w.answer == past.answer if (w := past.wagers[side]) else None for past in state.played])


def _result(state: State, seated: Sides) -> QuizResult:
    standings = [standing(state.played, side) for side in range(len(seated))]
    return QuizResult(
        winners=tuple(seat for side in best(standings) for seat in seated[side]),
        scores=tuple(points for points, _ in standings),
        stakes=tuple(_spent(state, side) for side in range(len(seated))),
    )


def public(deal: QuizDeal, state: State) -> QuizPublic:
    seated = sides(deal.players)
    hits = tuple([_hits(state, side) for side in range(len(seated))])
    return QuizPublic(
        phase=state.phase,
        round=state.round,
        rounds=rounds(deal.players, deal.options.length == "short"),
        sides=seated,
        reader=state.reader,
        target=state.question.target if state.question else None,
        question=_question(deal, state.question) if state.question else None,
        sealed=sealed([wager and wager.answer for wager in state.wagers]),
        rights=tuple([row.count(True) for row in hits]),
        hits=hits,
        last=_last(deal, state.played) if state.played else None,
        result=_result(state, seated) if state.phase == "over" else None,
    )


def private(deal: QuizDeal, state: State, seat: Seat) -> QuizPrivate:
    side = side_of(seat, deal.players)
    wager = state.wagers[side]
    bet = QuizBet(wager.answer, wager.stake) if wager and wager.answer else None
    return QuizPrivate(state.tokens[side], _spent(state, side), bet, wager.seat if wager else None)


def prompts(public: QuizPublic, private: QuizPrivate, seat: Seat) -> tuple[Prompt, ...]:
    reads = seat in public.sides[public.reader]
    if public.phase == "roll" and reads:
        return (Prompt("roll"),)
    if public.phase == "bet" and public.question and not reads and private.bet is None:
        answer = one_of(LETTERS, [public.question.items[letter] for letter in LETTERS])
        return (Prompt("bet", {"answer": answer, "stake": one_of(private.tokens)}),)
    return ()


def status(public: QuizPublic) -> Waiting | Over:
    return Over(public.result.winners) if public.result else Waiting(public.phase, public.round)
