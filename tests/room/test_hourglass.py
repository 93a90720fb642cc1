"""The sand, pauses and the reveal."""

import pytest

from tablee.server.room.events import SandLost, TimerDue, TimerFailed
from tablee.server.room.model import SAND
from tests.room.table import Table, refusal


def test_the_sand_runs_out_at_its_deadline_and_not_before():
    table = Table("timeline", 2, first=0).start()
    before, action = table.view, table[0].any_move()
    table.wait(29.999)
    table.apply(TimerDue(SAND))
    assert table.view == before
    table.wait(0.001)
    assert (table.view["last"]["card"], table.view["deadline"]) == (None, before["deadline"] + 30_000)
    assert refusal(table[0].act, action, step=before["step"]) == "stale"


def test_a_move_is_judged_by_when_it_arrived():
    table = Table("timeline", 2, first=0).start()
    deadline = table.view["deadline"]
    table.now = deadline + 500
    assert refusal(table[0].move, arrived=deadline + 1) == "late"
    table[0].move(arrived=deadline)
    assert table.view["last"]["card"]


@pytest.mark.parametrize(("hourglass", "sand"), [(30, 90_000), (1.5, 4500), (None, None)])
def test_telling_takes_three_hourglasses(hourglass, sand):
    table = Table(hourglass=hourglass).start()
    assert (table.view["sand"], table.view["deadline"]) == (sand, sand and table.now + sand)


def test_a_pause_keeps_the_step_and_the_rest_of_the_sand():
    table = Table(first=0).start()
    before = table.view
    assert refusal(table[1], "resume") == "not_paused"
    table.wait(10)
    table[0]("pause")
    assert refusal(table[0], "pause") == "paused"
    table.wait(1000)
    paused = table[0].view
    assert [paused[key] for key in ("deadline", "step", "waiting", "prompts")] == [
        None,
        before["step"],
        [0],
        [],
    ]
    table[1]("resume")
    assert (table.view["step"], table.view["deadline"]) == (before["step"], table.now + 80_000)


def test_a_reconnection_does_not_turn_the_hourglass():
    table = Table().start()
    before = table[1].view
    table[1].disconnect()
    table.wait(10)
    table[1].reconnect()
    assert table[1].view == before


@pytest.mark.parametrize("paused", [False, True])
def test_the_host_lengthens_the_hourglass(paused):
    table = Table("timeline", 2).start()
    before = table.view
    for kind in ["pause", "extend", "resume"] if paused else ["extend"]:
        table[0](kind, seconds=20)
    after = table.view
    assert (after["deadline"], after["sand"], after["step"]) == (
        before["deadline"] + 20_000,
        50_000,
        before["step"],
    )
    assert after["room"]["options"]["hourglass"] == 50


def test_an_hourglass_has_a_longest_time_and_none_cannot_be_lengthened():
    table = Table(hourglass=590)
    table[0]("extend", seconds=60)
    assert (table.view["room"]["options"]["hourglass"], refusal(table[0], "extend")) == (
        600,
        "longest_hourglass",
    )
    assert refusal(Table(hourglass=None)[0], "extend") == "no_hourglass"


def test_after_eight_deadlines_with_no_move_the_room_pauses_itself():
    table = Table("quiz", 2).start()
    table.wait(3600)
    assert (table.view["round"], table.view["phase"], table.view["room"]["idle"]) == (4, "reveal", True)
    table[1]("resume")
    table.wait(15)
    assert (table.view["round"], table.view["room"]["status"]) == (5, "playing")


def test_a_persons_move_starts_that_count_again():
    table = Table("timeline", 2, first=1).start()
    table.wait(7 * 30)
    table[0].move()
    table.wait(7 * 30)
    assert table.view["room"]["status"] == "playing"


def test_the_reveal_ends_when_everybody_online_has_sent_next():
    table = Table(reveal=60).start().play(until=lambda view: view["phase"] == "reveal")
    assert table[0].view["prompts"] == [{"action": "next", "fields": {}}]
    table[0].move()
    assert refusal(table[0].act, {"type": "next"}) == "not_offered"
    table[1].move()
    assert (table.view["phase"], table.view["waiting"]) == ("reveal", [2])
    table[2].disconnect()
    assert (table.view["phase"], table.view["round"]) == ("tell", 2)


def test_with_nobody_online_the_reveal_takes_its_whole_time():
    table = Table().start().play(until=lambda view: view["phase"] == "reveal")
    table[0].move()
    table.set_online([])
    table.wait(14.999)
    assert table.view["phase"] == "reveal"
    table.wait(0.001)
    assert table.view["phase"] == "tell"


def test_a_reveal_of_no_time_is_never_shown():
    phases = set()
    Table("quiz", 2, reveal=0).start().play(until=lambda view: phases.add(view["phase"]) or view["result"])
    assert phases == {"roll", "bet", "over"}


def test_sand_lost_in_an_outage_is_turned_again_at_the_same_step():
    table = Table("timeline", 2).start()
    step, table.now = table.view["step"], table.now + 45_000
    table.apply(SandLost())
    assert (table.view["step"], table.view["deadline"]) == (step, table.now + 30_000)


def test_a_timer_whose_rules_failed_is_tried_again_later():
    table = Table("timeline", 2, hourglass=5).start()
    table.apply(TimerFailed(SAND))
    assert table.room.timers == {SAND: table.now + 30_000}
