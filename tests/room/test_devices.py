"""Several people on one device, a host with no seat, and a room opened on the television."""

from tests.room.table import Table, refusal


def on_one_tablet(people, game="storyteller", **options):
    table = Table(game, 1, **options)
    for n in range(1, people):
        table.people.append(table.join(f"Player {n}", via=table[-1].token))
    return table


def test_somebody_with_no_phone_gets_a_seat_and_a_token_on_the_device_of_another():
    table = on_one_tablet(3)
    assert [player["members"][0]["via"] for player in table.view["players"]] == [
        None,
        table[0].id,
        table[0].id,
    ]
    assert table.start().join(token=table[2].token).view["you"] == 2
    assert refusal(table.join, "Zoé", via="not a token", bench=True) == "bad_token"


def test_the_sand_is_multiplied_by_the_awaited_seats_that_share_a_device():
    table = on_one_tablet(4, first=0)
    table.people.append(table.join("Own phone"))
    assert table.start().view["sand"] == 90_000
    table[0].move()
    assert table.view["sand"] == 3 * 30_000
    assert table.play(until=lambda view: view["phase"] == "reveal").view["sand"] == 15_000


def test_a_seat_with_a_phone_of_its_own_does_not_count():
    table = on_one_tablet(3, first=0, teams=True)
    table.join("Own phone")("team", seat=1)
    table.start()[0].move()
    assert table.view["sand"] == 30_000


def test_a_kick_takes_the_whole_device_and_a_leave_hands_it_on():
    table = Table(people=2)
    carried = [table.join(name, via=table[1].token) for name in ("Mamie", "Papi")]
    table[1]("leave")
    assert [player["members"][0]["via"] for player in table.view["players"]] == [None, None, carried[0].id]
    table[0]("kick", player=carried[0].id)
    assert table.names() == ["Player 0"]


def test_a_lock_keeps_out_those_whom_a_guest_brings_but_not_the_hosts():
    table = Table(people=2)
    table[0]("configure", locked=True, approve=True)
    assert refusal(table.join, "Friend", via=table[1].token) == "locked"
    assert table.join("Mamie", via=table[0].token).view["you"] == 2


def test_a_host_with_no_seat_runs_the_room_and_sees_what_a_watcher_does():
    table = Table(people=0)
    teacher = table.join("Teacher", seat=False)
    for _ in range(3):
        teacher("add_bot")
    room = table.start().view["room"]
    assert (room["host"], room["host_id"], table.guest(teacher)["seatless"]) == (None, teacher.id, True)
    table.play(until=lambda view: view["phase"] == "reveal")
    assert teacher.view == table.view | {"me": teacher.id}
    teacher("skip", step=table.room.step)
    assert refusal(teacher, "skip", step=table.room.step) == "not_offered"
    assert table.play().start().guest(teacher)["next"] is False


def test_anybody_may_sit_out_until_they_take_a_seat_again_and_anybody_may_be_host():
    table = Table("quiz", 4)
    table[0]("sit_out", player=table[0].id)
    table[1]("sit_out", player=table[1].id)
    assert refusal(table[1], "sit_out", player=table[2].id) == "not_host"
    table.start().play().start()[0]("end")
    assert table.names("bench") == ["Player 0", "Player 1"]
    table[0]("make_host", player=table[1].id)
    table[0]("team", seat=None)
    assert (table.view["room"]["host_id"], table[0].view["you"]) == (table[1].id, 2)


def test_the_role_of_an_absent_host_goes_to_the_bench_when_no_seat_is_online():
    table = Table()
    waiting = table.join("Waiting", seat=False)
    table.set_online([waiting.id])
    table.wait(30)
    assert table.view["room"]["host_id"] == waiting.id


def test_a_television_that_opened_the_room_and_the_first_phone_can_both_start():
    table = Table("quiz", 0)
    television = table.join("Television", seat=False, screen=True)
    assert table.view["room"]["host_id"] == television.id
    first, _ = table.join("Ana"), table.join("Bob")
    assert table.view["room"]["host_id"] == first.id
    television("start")
    first("end")
    assert refusal(table.join("Another", screen=True), "start") == "not_host"
    assert table.view["room"]["television"] is True
    television.disconnect()
    assert table.view["room"]["television"] is False
