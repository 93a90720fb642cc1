"""What each seat sees of The Exam, and what it may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from ..contract import Over, Seat, Waiting
from ..decks import Card
from ..prompts import Kind, Prompt, one_of, text
from . import board
from .board import Letter, Slide
from .deck import EXAMINER_TEXT, is_subject
from .rules import judge_of, races, target
from .state import BacAnswer, BacDeal, Phase, State, Turn
from .words import LONGEST, SHORTEST

BacMove = TypedDict("BacMove", {"from": str | None, "to": str})


class Play(TypedDict):
    card: str


class Draw(TypedDict):
    pass


class Answer(TypedDict):
    word: str


class Buzz(TypedDict):
    letter: str


class Show(TypedDict):
    card: NotRequired[str]
    word: str


class Pass(TypedDict):
    pass


class Judge(TypedDict):
    answer: str
    accept: bool


class MoveInkwell(TypedDict):
    move: BacMove


class MoveExaminer(TypedDict):
    to: str


class Defend(TypedDict):
    card: NotRequired[str]
    word: NotRequired[str]


class GiveUp(TypedDict):
    """The defender loses the inkwell at once, as if the sand had run out."""


ACTIONS: dict[str, type] = {
    "play": Play,
    "draw": Draw,
    "answer": Answer,
    "buzz": Buzz,
    "show": Show,
    "pass": Pass,
    "judge": Judge,
    "move": MoveInkwell,
    "examiner": MoveExaminer,
    "defend": Defend,
    "give_up": GiveUp,
    "banish": MoveExaminer,
}


@dataclass(frozen=True, slots=True)
class BacCard:
    """A card in a hand."""

    id: str
    text: str
    kind: Literal["subject", "examiner"]


@dataclass(frozen=True, slots=True)
class BacLast:
    """The last turn. `seat` made `move`, whose `from` is null for an inkwell that entered.

    After an examiner card, `examined` is where the questioner put the examiner, and `ousted` the seat
    whose inkwell left the board.
    """

    turn: int
    questioner: Seat
    subject: Card | None
    word: str | None
    refused: tuple[BacAnswer, ...]
    seat: Seat | None
    move: BacMove | None
    spin: int | None
    examined: str | None
    defender: Seat | None
    ousted: Seat | None


@dataclass(frozen=True, slots=True)
class BacResult:
    winners: tuple[Seat, ...]
    line: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BacPublic:
    """`judge` is the seat that judges the first of `answers`, and `word` the one accepted this turn.

    `pile` counts the cards left to draw, played ones included. With `spoken`, people `buzz` or `defend`
    and say their word aloud, and whoever has no voice, such as a bot, may `show` it instead.
    """

    phase: Phase
    turn: int
    questioner: Seat
    inkwells: tuple[tuple[str, ...], ...]
    examiner: str
    spin: int | None
    subject: Card | None
    answers: tuple[BacAnswer, ...]
    judge: Seat | None
    refused: tuple[BacAnswer, ...]
    passed: tuple[Seat, ...]
    word: str | None
    used: tuple[str, ...]
    defender: Seat | None
    mover: Seat | None
    target: str | None
    counts: tuple[int, ...]
    pile: int
    last: BacLast | None
    result: BacResult | None
    spoken: bool = False


@dataclass(frozen=True, slots=True)
class BacPrivate:
    hand: tuple[BacCard, ...]


def _subject(deal: BacDeal, turn: Turn) -> Card | None:
    return None if turn.subject is None else Card(deal.id(turn.subject), deal.cards[turn.subject].text)


def as_move(slide: Slide) -> BacMove:
    return {"from": slide[0], "to": slide[1]}


def _last(deal: BacDeal, last: Turn) -> BacLast:
    return BacLast(
        turn=last.number,
        questioner=last.questioner,
        subject=_subject(deal, last),
        word=last.word,
        refused=last.refused,
        seat=last.mover,
        move=as_move(last.slide) if last.slide else None,
        spin=last.spin,
        examined=last.examined,
        defender=last.defender,
        ousted=last.ousted,
    )


def _result(state: State) -> BacResult | None:
    if state.line is None:
        return None
    return BacResult(tuple(s for s, own in enumerate(state.inkwells) if state.line[0] in own), state.line)


def public(deal: BacDeal, state: State) -> BacPublic:
    turn = state.turn
    return BacPublic(
        phase=state.phase,
        turn=turn.number,
        questioner=turn.questioner,
        inkwells=state.inkwells,
        examiner=state.examiner,
        spin=turn.spin,
        subject=_subject(deal, turn),
        answers=turn.answers,
        judge=judge_of(turn.answers[0], turn.questioner, deal.players) if turn.answers else None,
        refused=turn.refused,
        passed=turn.passed,
        word=turn.word,
        used=state.used,
        defender=turn.defender,
        mover=turn.mover,
        target=target(turn) if state.phase == "move" else None,
        counts=tuple(map(len, state.hands)),
        pile=len(state.pile),
        spoken=deal.options.spoken,
        last=_last(deal, state.last) if state.last else None,
        result=_result(state),
    )


def _card(deal: BacDeal, number: int) -> BacCard:
    if is_subject(number):
        return BacCard(deal.id(number), deal.cards[number].text, "subject")
    return BacCard(deal.id(number), EXAMINER_TEXT[deal.options.lang], "examiner")


def private(deal: BacDeal, state: State, seat: Seat) -> BacPrivate:
    return BacPrivate(tuple([_card(deal, number) for number in state.hands[seat]]))


def slides(public: BacPublic, seat: Seat) -> tuple[Slide, ...]:
    """The seat's moves; once a word has won a letter, those that lead there."""
    found = board.slides(public.inkwells[seat], board.taken(public.inkwells, public.examiner))
    return found if public.target is None else tuple(s for s in found if s[1] == public.target)


def _cards(cards: Sequence[BacCard]) -> Kind:
    return one_of([card.id for card in cards], [card.text for card in cards])


def _word(letters: Sequence[Letter]) -> Kind:
    return text(LONGEST, SHORTEST, letters)


def _judging(public: BacPublic, seat: Seat) -> tuple[Prompt, ...]:
    if seat != public.judge:
        return ()
    oldest = public.answers[0]
    return (Prompt("judge", {"answer": one_of([oldest.id], [oldest.word]), "accept": one_of([True, False])}),)


def _racing(public: BacPublic, seat: Seat) -> tuple[Prompt, ...]:
    queued = any(answer.seat == seat for answer in public.answers)
    if queued or seat in public.passed or not races(seat, public.questioner, len(public.inkwells)):
        return ()
    letters = sorted({to for _, to in slides(public, seat)})
    if not letters:
        return ()
    word = {"word": _word(letters)}
    if public.spoken:
        return Prompt("buzz", {"letter": one_of(letters)}), Prompt("pass"), Prompt("show", word)
    return Prompt("answer", word), Prompt("pass")


def _defending(public: BacPublic, private: BacPrivate) -> tuple[Prompt, ...]:
    subjects = [card for card in private.hand if card.kind == "subject"]
    card = {} if public.subject else {"card": _cards(subjects)}
    written = {**card, "word": _word([public.examiner])}
    if public.spoken:
        return Prompt("defend", card), Prompt("show", written), Prompt("give_up")
    return Prompt("defend", written), Prompt("give_up")


def prompts(public: BacPublic, private: BacPrivate, seat: Seat) -> tuple[Prompt, ...]:
    match public.phase:
        case "race":
            return _judging(public, seat) + _racing(public, seat)
        case "judge":
            return _judging(public, seat)
        case "choose" if seat == public.questioner:
            two = len(public.inkwells) == 2
            return (Prompt("draw") if two else Prompt("play", {"card": _cards(private.hand)}),)
        case "move" if seat == public.mover:
            found = slides(public, seat)
            labels = [f"{start or '+'} → {to}" for start, to in found]
            return (Prompt("move", {"move": one_of(map(as_move, found), labels)}),)
        case "examiner" if seat == public.questioner and public.spin:
            return (Prompt("examiner", {"to": one_of(board.within(public.examiner, public.spin))}),)
        case "defend" if seat == public.defender:
            return _defending(public, private)
        case "banish" if seat == public.defender:
            return (Prompt("banish", {"to": one_of(board.free(public.inkwells, public.examiner))}),)
    return ()


def status(public: BacPublic) -> Waiting | Over:
    if public.result:
        return Over(public.result.winners)
    # After the race each word gets an hourglass of its own.
    return Waiting(public.phase, public.answers[0].id if public.phase == "judge" else public.turn)
