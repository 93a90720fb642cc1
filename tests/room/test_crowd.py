"""The crowd's questions and its head start. Its people and their scores are tested on a real Redis."""

import pytest

from tablee.engines.registry import built_in
from tablee.server.room.change import MatchRecorded
from tablee.server.room.events import Presence
from tests.room.table import Table, refusal


def at_a_question(**options):
    table = Table("quiz", 2, first=0, head_start=10, **options)
    table.bring_crowd()
    table.start()[0].move()
    return table


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
def test_a_crowd_is_asked_in_every_game_and_changes_nothing_in_the_match(game):
    alone, watched = Table(game.id, 3), Table(game.id, 3)
    watched.bring_crowd()
    records = [
        [e for e in table.start().play().effects if isinstance(e, MatchRecorded)]
        for table in (alone, watched)
    ]
    assert records[0] == records[1]
    crowd = watched.room.crowd
    assert (crowd.open, crowd.closed) == (None, ())
    assert any(right for _, right in crowd.right)
    assert watched.start().room.crowd.right == ()


def test_the_first_of_a_crowd_gets_the_question_that_is_already_open():
    table = Table("quiz", 2, first=0).start()
    table[0].move()
    table.bring_crowd()
    assert (table.room.crowd.open.step, table.room.crowd.open.values) == (table.room.step, ("A", "B", "C"))


def test_during_a_head_start_the_seats_have_no_prompt_and_no_hourglass():
    table = at_a_question()
    view, step = table[1].view, table.room.step
    assert [view[key] for key in ("prompts", "waiting", "deadline", "head_start")] == [
        [],
        [],
        None,
        table.now + 10_000,
    ]
    assert refusal(table[1].act, {"type": "bet", "answer": "A", "stake": 1}) == "head_start"
    table.wait(10)
    view = table[1].view
    assert [view[key] for key in ("step", "waiting", "deadline", "head_start")] == [
        step,
        [1],
        table.now + 30_000,
        None,
    ]


def test_a_head_start_ends_once_all_of_the_crowd_have_answered_or_gone_or_the_host_skips():
    answered, gone, skipped = at_a_question(), at_a_question(), at_a_question()
    answered.bring_crowd(answered=answered.room.step - 1)
    assert answered.view["waiting"] == []
    answered.bring_crowd(answered=answered.room.step)
    gone.apply(Presence("other", None))
    skipped[0]("skip", step=skipped.room.step)
    assert [table.view["waiting"] for table in (answered, gone, skipped)] == [[1]] * 3


def test_a_pause_keeps_the_rest_of_a_head_start_and_bots_wait_for_its_end():
    table = at_a_question()
    table[0]("cover", seat=1)
    table.wait(4)
    table[0]("pause")
    table.wait(100)
    table[0]("resume")
    assert (table.view["head_start"], table.room.match.bot_turns) == (table.now + 6000, {})
    table.wait(6)
    assert list(table.room.match.bot_turns) == [1]


def test_a_locked_room_takes_nobody_into_its_crowd():
    table = Table()
    table[0]("configure", locked=True)
    assert refusal(table.bring_crowd) == "locked"
