"""The rules of The Exam."""

from dataclasses import replace
from typing import Any

from ..chance import Chance
from ..contract import Event, Move, Seat
from ..piles import Cards, Pile, dealt
from ..prompts import Refusal
from ..seats import put, without
from ..text import initial
from . import board
from .board import Letter, Slide
from .deck import EXAMINERS, SUBJECTS, is_subject
from .state import BacAnswer, BacDeal, Phase, State, Turn
from .words import among, is_aloud

HAND = 8
LOW_HAND = 3
REFILL = 5
SPINS = (1, 2, 3)


def setup(deal: BacDeal, chance: Chance) -> State:
    subjects = deal.pile(chance, SUBJECTS)
    # Only the examiners' places are drawn here, so that subjects new to the room stay on top.
    cards = list(subjects)
    for examiner in chance.shuffled(EXAMINERS):
        cards.insert(chance.below(len(cards) + 1), examiner)
    hands, rest = dealt(tuple(cards), deal.players, 0 if deal.players == 2 else HAND)
    inkwells = board.opening_inkwells(deal.players, deal.options.length == "short")
    return State("choose", Turn(1, deal.first(chance)), inkwells, board.CENTRE, hands, Pile(rest))


def apply(deal: BacDeal, state: State, event: Event, chance: Chance) -> State | Refusal:
    if not isinstance(event, Move):
        return _sand_out(deal, state, chance)
    match event.type:
        case "play":
            return _play(deal, state, deal.number(event["card"], state.hands[event.seat]), chance)
        case "draw":
            return _draw(deal, state, chance)
        case "answer" | "show" if state.phase == "race":
            return _repeated(deal, state, event["word"]) or _queue(state, "race", event.seat, event["word"])
        case "buzz":
            return _queue(state, "race", event.seat, event["letter"])
        case "pass":
            return _race(deal, _then(state, "race", passed=(*state.turn.passed, event.seat)), chance)
        case "judge":
            return (_accept if event["accept"] else _refuse)(deal, state, chance)
        case "move":
            return _move(deal, state, (event["move"]["from"], event["move"]["to"]), chance)
        case "examiner":
            return _examine(deal, state, event["to"], chance)
        case "defend" if deal.options.spoken:
            return _defend(deal, state, event, state.examiner)
        case "defend" | "show":
            return _repeated(deal, state, event["word"]) or _defend(deal, state, event, event["word"])
        case "give_up":
            return _oust(deal, state, chance)
        case _:
            return _end_turn(deal, replace(state, examiner=event["to"]), chance)


def _sand_out(deal: BacDeal, state: State, chance: Chance) -> State:
    turn = state.turn
    match state.phase:
        case "choose" if deal.players == 2:
            return _draw(deal, state, chance)
        case "choose":
            hand = state.hands[turn.questioner]
            return _play(deal, state, chance.pick([n for n in hand if is_subject(n)] or hand), chance)
        case "race":
            return _after_the_race(deal, state, chance)
        case "judge":
            return _accept(deal, state, chance)
        case "move":
            return _move(deal, state, chance.pick(_mover_slides(state)), chance)
        case "examiner":
            assert turn.spin is not None
            return _examine(deal, state, chance.pick(board.within(state.examiner, turn.spin)), chance)
        case "defend":
            return _oust(deal, state, chance)
        case _:
            letter = chance.pick(board.free(state.inkwells, state.examiner))
            return _end_turn(deal, replace(state, examiner=letter), chance)


def _then(state: State, phase: Phase, **turn: Any) -> State:
    return replace(state, phase=phase, turn=replace(state.turn, **turn))


def _play(deal: BacDeal, state: State, card: int, chance: Chance) -> State:
    return _turn_up(deal, _from_hand(state, state.turn.questioner, card), card, chance)


def _from_hand(state: State, seat: Seat, card: int) -> State:
    return replace(state, hands=put(state.hands, seat, without(state.hands[seat], card)))


def _draw(deal: BacDeal, state: State, chance: Chance) -> State:
    (card,), pile = state.pile.draw(1, chance)
    return _turn_up(deal, replace(state, pile=pile), card, chance)


def _turn_up(deal: BacDeal, state: State, card: int, chance: Chance) -> State:
    if is_subject(card):
        return _race(deal, _then(state, "race", subject=card), chance)
    return _then(replace(state, pile=state.pile.discard(card)), "examiner", spin=chance.pick(SPINS))


def races(seat: Seat, questioner: Seat, players: int) -> bool:
    """All but the questioner answer; with two players, both do."""
    return players == 2 or seat != questioner


def judge_of(answer: BacAnswer, questioner: Seat, players: int) -> Seat:
    """The questioner; with two players, each judges the other."""
    return 1 - answer.seat if players == 2 else questioner


def _slides(state: State, seat: Seat) -> tuple[Slide, ...]:
    return board.slides(state.inkwells[seat], board.taken(state.inkwells, state.examiner))


def _race(deal: BacDeal, state: State, chance: Chance) -> State:
    """It goes on while a word is queued, or somebody could still send one."""
    turn = state.turn
    racers = (s for s in deal.seats if races(s, turn.questioner, deal.players) and s not in turn.passed)
    if turn.answers or any(_slides(state, seat) for seat in racers):
        return state
    return _after_the_race(deal, state, chance)


def _after_the_race(deal: BacDeal, state: State, chance: Chance) -> State:
    if state.turn.answers:
        return replace(state, phase="judge")
    if _slides(state, state.turn.questioner):
        return _then(state, "move", mover=state.turn.questioner)
    return _end_turn(deal, state, chance)


def _repeated(deal: BacDeal, state: State, word: str) -> Refusal | None:
    if among(word, (answer.word for answer in state.turn.refused)):
        return Refusal("That word has been refused this turn.", "word_refused")
    if not deal.options.repeats and among(word, state.used):
        return Refusal("That word has already been used in this match.", "word_used")
    return None


def _queue(state: State, phase: Phase, seat: Seat, word: str) -> State:
    turn = state.turn
    answer = BacAnswer(f"{turn.number}-{len(turn.refused) + len(turn.answers) + 1}", seat, word)
    return _then(state, phase, answers=(*turn.answers, answer))


def _accept(deal: BacDeal, state: State, chance: Chance) -> State:
    answer = state.turn.answers[0]
    if not is_aloud(answer.word):
        state = replace(state, used=(*state.used, answer.word))
    if state.turn.defender is not None:
        return _then(_replace_card(state, chance), "banish", answers=(), word=answer.word)
    state = _then(state, "move", answers=(), word=answer.word, mover=answer.seat)
    slides = _mover_slides(state)
    return _move(deal, state, slides[0], chance) if len(slides) == 1 else state


def _refuse(deal: BacDeal, state: State, chance: Chance) -> State:
    turn = state.turn
    state = _then(state, state.phase, answers=turn.answers[1:], refused=(*turn.refused, turn.answers[0]))
    if turn.defender is not None:
        return _oust(deal, _replace_card(state, chance), chance)
    return (_race if state.phase == "race" else _after_the_race)(deal, state, chance)


def target(turn: Turn) -> Letter | None:
    """The letter that the accepted word has won. A free move has none."""
    return None if turn.word is None else initial(turn.word)


def _mover_slides(state: State) -> list[Slide]:
    assert state.turn.mover is not None
    won = target(state.turn)
    return [slide for slide in _slides(state, state.turn.mover) if won in (None, slide[1])]


def _move(deal: BacDeal, state: State, slide: Slide, chance: Chance) -> State:
    seat = state.turn.mover
    assert seat is not None
    own = board.slid(state.inkwells[seat], slide)
    state = replace(
        state,
        inkwells=put(state.inkwells, seat, own),
        line=board.winning_line(own, board.reach(deal.players, deal.options.length == "short")),
    )
    return _end_turn(deal, _then(state, "move", slide=slide), chance)


def _examine(deal: BacDeal, state: State, letter: Letter, chance: Chance) -> State:
    state = _then(replace(state, examiner=letter), "examiner", examined=letter)
    owner = next((seat for seat in deal.seats if letter in state.inkwells[seat]), None)
    if owner is None:
        return _end_turn(deal, state, chance)
    if owner == state.turn.questioner:
        return _oust(deal, state, chance)
    if any(map(is_subject, state.hands[owner])):
        return _then(state, "defend", defender=owner)
    subject, pile = _first_subject(state.pile, chance)
    return _then(replace(state, pile=pile), "defend", defender=owner, subject=subject, given=True)


def _first_subject(pile: Pile, chance: Chance) -> tuple[int, Pile]:
    """Examiner cards above it stay where they are."""
    if not any(map(is_subject, pile.cards)):
        pile = Pile(pile.cards + chance.shuffled(pile.discards), rebuilt=True)
    subject = next(filter(is_subject, pile.cards))
    return subject, replace(pile, cards=without(pile.cards, subject))


def _defend(deal: BacDeal, state: State, move: Move, word: str) -> State:
    if not state.turn.given:
        card = deal.number(move["card"], state.hands[move.seat])
        state = _then(_from_hand(state, move.seat, card), "defend", subject=card)
    return _queue(state, "judge", move.seat, word)


def _replace_card(state: State, chance: Chance) -> State:
    assert state.turn.defender is not None
    return state if state.turn.given else _take(state, state.turn.defender, 1, chance)


def _take(state: State, seat: Seat, count: int, chance: Chance) -> State:
    cards, pile = state.pile.draw(count, chance)
    return replace(state, hands=put(state.hands, seat, state.hands[seat] + cards), pile=pile)


def _oust(deal: BacDeal, state: State, chance: Chance) -> State:
    """The inkwell under the examiner leaves the board."""
    seat = state.turn.questioner if state.turn.defender is None else state.turn.defender
    state = replace(state, inkwells=put(state.inkwells, seat, without(state.inkwells[seat], state.examiner)))
    return _end_turn(deal, _then(state, state.phase, ousted=seat), chance)


def _end_turn(deal: BacDeal, state: State, chance: Chance) -> State:
    turn = state.turn
    state = replace(state, last=turn, pile=state.pile.discard(*_on_the_table(turn)))
    if state.line:
        return replace(state, phase="over", turn=Turn(turn.number, turn.questioner))
    if deal.players > 2 and min(map(len, state.hands)) <= LOW_HAND:
        for places in deal.seats:
            state = _take(state, deal.left_of(turn.questioner, places), REFILL, chance)
    return replace(state, phase="choose", turn=Turn(turn.number + 1, deal.left_of(turn.questioner)))


def _on_the_table(turn: Turn) -> Cards:
    return () if turn.subject is None else (turn.subject,)


def used(deal: BacDeal, state: State) -> Cards:
    reshuffled = state.pile.cards if state.pile.rebuilt else ()
    held = tuple(card for hand in state.hands for card in hand)
    return tuple(filter(is_subject, held + _on_the_table(state.turn) + state.pile.discards + reshuffled))
