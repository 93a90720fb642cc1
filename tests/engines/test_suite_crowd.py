"""The suite's checks of the crowd can fail, and its bots get their level and their notes."""

from dataclasses import replace

import pytest

from tablee.engines import quiz, timeline
from tablee.engines.contract import Plan, Question
from tablee.engines.match import Match
from tablee.engines.prompts import Prompt, one_of, text
from tablee.engines.quiz.rules import right_answer, values
from tablee.protocol.suite import Broken, check, level_win_rate
from tablee.protocol.suite.players import Bot, played
from tests.engines.profiles import PROFILES


def asks(make):
    return {"crowd_question": lambda deal, state: make(deal, state) if state.phase == "bet" else None}


def right(deal, state):
    return right_answer(values(deal, state.question), state.question.target)


def bet(**fields):
    return Prompt("bet", fields)


BREACHES = {
    "both `crowd_question` and": {"crowd_answers": None},
    "must have one field": asks(lambda *_: Question(bet(answer=one_of("ABC"), stake=one_of([1])))),
    "a `one_of`": asks(lambda *_: Question(bet(answer=text(5)))),
    "one label for each": asks(lambda *_: Question(bet(answer=one_of("ABC", "a")))),
    "not all among its values": asks(lambda *_: Question(bet(answer=one_of("abc")))),
    "values from: the crowd's prompt": asks(lambda *now: Question(bet(answer=one_of(right(*now))))),
    "values from: the crowd's card": asks(lambda *now: Question(bet(answer=one_of("ABC")), right(*now))),
    "before the question's step has ended": {"crowd_answers": lambda deal, asked, _: (right(deal, asked),)},
    "has no answer": {"crowd_answers": lambda *_: None},
}


@pytest.mark.parametrize("complaint", BREACHES)
def test_the_suite_names_what_is_wrong_with_the_crowd(complaint):
    with pytest.raises(Broken, match=complaint):
        check(replace(PROFILES["quiz"], game=replace(quiz.GAME, **BREACHES[complaint])), players=[3])


def test_a_crowd_that_is_never_asked_is_found():
    with pytest.raises(Broken, match="never asked"):
        check(replace(quiz.GAME, max_players=2, crowd_question=lambda *_: None), matches=1)


def test_the_crowds_own_card_may_come_from_the_pile_but_may_not_show_its_date():
    def dated(deal, state):
        question, card = timeline.crowd.question(deal, state), timeline.crowd.own_card(state)
        return question and replace(question, card=deal.cards[card])

    with pytest.raises(Broken, match="dates from: the crowd's card"):
        check(replace(PROFILES["timeline"], game=replace(timeline.GAME, crowd_question=dated)), players=[2])


def test_bots_get_their_level_and_each_note_once():
    sights = []

    def bot(sight, chance):
        sights.append(sight)
        return quiz.GAME.bot(sight, chance)

    game = replace(quiz.GAME, bot=bot, note=lambda public: public.last and f"round {public.last.round}")
    match = Match(game, "notes", 2, game.options(), game.deck.builtin("en"))
    list(played(match, [Bot(level="easy"), Bot(level="hard", earlier_notes=("before",))]))

    assert {(s.seat, s.level, s.earlier_notes) for s in sights} == {(0, "easy", ()), (1, "hard", ("before",))}
    assert sights[-1].notes == tuple(f"round {number}" for number in range(1, 12))


def test_a_level_is_measured_against_another_from_both_seats():
    def only_hard_knows(sight, chance):
        plan = timeline.GAME.bot(sight, chance)
        return plan if sight.level == "hard" else Plan({**plan.action, "gap": 0}, 1)

    game = replace(timeline.GAME, bot=only_hard_knows)
    assert level_win_rate(game, "hard", "easy", 2, 4) == 1
    assert level_win_rate(game, "easy", "hard", 2, 4) == 0
