"""The host's role."""

import pytest

from tests.room.table import Table, refusal


def host(table):
    return table.view["room"]["host"]


@pytest.mark.parametrize(
    "kind", ["start", "add_bot", "kick", "configure", "cover", "sit_out", "pause", "end"]
)
def test_only_the_host_commands(kind):
    assert refusal(Table()[1], kind, seat=0) == "not_host"


def test_the_role_is_given_to_a_person_and_never_to_a_bot():
    table = Table()
    table[0]("add_bot")
    assert refusal(table[0], "make_host", seat=3) == "not_seated"
    table[0]("make_host", seat=2)
    assert host(table) == 2


def test_the_role_of_an_absent_host_goes_to_the_next_person_online_after_thirty_seconds():
    table = Table()
    table[0].disconnect()
    table[1].disconnect()
    table.wait(29.999)
    assert host(table) == 0
    table.wait(0.001)
    table[0].reconnect()
    assert (host(table), table[0].view["you"], table.room.timers) == (2, 0, {})


def test_a_host_who_comes_back_in_time_gets_a_whole_new_delay():
    table = Table()
    for _ in range(3):
        table[0].disconnect()
        table.wait(29)
        table[0].reconnect()
    assert (host(table), table.room.timers) == (0, {})


@pytest.mark.parametrize(("seconds", "role"), [(2.9, 0), (3, 1)])
def test_when_everybody_was_away_the_host_has_three_seconds_to_come_back_too(seconds, role):
    table = Table()
    table.set_online([])
    assert table.room.timers == {}
    table.wait(3600)
    table[1].reconnect()
    table.wait(seconds)
    table[0].reconnect()
    assert host(table) == role


def test_when_only_the_bench_is_left_its_person_gets_the_bots_seat_and_the_role():
    table = Table("timeline", 1, hourglass=None)
    table[0]("add_bot")
    late = table.start().join("Late", bench=True)
    table[0].disconnect()
    late("ask", seat=1)
    table.wait(30)
    assert late.view["you"] == host(table) == 1
