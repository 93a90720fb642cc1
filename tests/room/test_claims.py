"""Who may be given a seat's secrets, and what is promised to those who wait."""

import pytest

from tests.room.table import Table, refusal


def test_the_host_cannot_read_an_online_hand_by_covering_it():
    table = Table().start()
    second_tab = table.join("Second tab", bench=True)
    table[0]("cover", seat=1)
    assert refusal(table[0], "sit_in", player=second_tab.id, seat=1) == "seat_in_use"
    assert refusal(second_tab, "ask", seat=1) == "seat_in_use"


@pytest.mark.parametrize("command", ["chat", "react", "resume", "profile", "ask", "team"])
def test_a_claim_can_only_wait(command):
    table = Table().start()
    table[0]("configure", locked=True)
    table[0]("pause")
    stranger = table.join("Player 0", claim=True)
    assert refusal(stranger, command, text="Hi", emoji="👏", seat=1) == "not_admitted"
    assert refusal(table.join, "Friend", via=stranger.token) == "bad_token"


def test_a_seat_has_one_claim_at_a_time_and_a_claim_does_not_last():
    table = Table()
    first = table.join("Player 1", claim=True)
    assert refusal(table.join, "Player 1", claim=True) == "claimed"
    first.disconnect()
    second = table.join("Player 1", claim=True)
    assert (first.removed, len(table.view["bench"])) == (True, 1)
    table.wait(300)
    assert (second.removed, table.room.timers) == (True, {})


def test_a_locked_room_says_that_the_name_is_somebodys():
    table = Table()
    table[0]("configure", locked=True)
    assert [refusal(table.join, name) for name in ("player 1", "Stranger")] == ["name_taken", "locked"]


def test_a_claim_on_somebody_online_is_theirs_to_answer():
    table = Table().start()
    hand, claimant = table[1].view["hand"], table.join("Player 1", claim=True)
    assert refusal(table[0], "admit", player=claimant.id) == "seat_in_use"
    table[1]("decline", player=claimant.id)
    assert claimant.removed
    claimant = table.join("Player 1", claim=True)
    table[1]("admit", player=claimant.id)
    assert (claimant.view["hand"], table[1].removed) == (hand, True)


def test_a_claim_in_a_team_needs_a_teammate_while_one_is_online():
    table = Table("bac", 8, teams=True).start()
    claimant = table.join("Player 5", claim=True)
    assert refusal(table[1], "admit", player=claimant.id) == "seat_in_use"
    table[5].disconnect()
    assert refusal(table[0], "admit", player=claimant.id) == "seat_in_use"
    table[1]("admit", player=claimant.id)
    assert (claimant.view["you"], table.teams()[1]) == (1, ["Player 1", "Player 5"])


@pytest.mark.parametrize("seat", [True, False])
def test_a_lone_host_who_lost_their_token_gets_their_place_back_after_a_wait(seat):
    table = Table("quiz", 0)
    host = table.join("Zoé", seat=seat)
    mamie = table.join("Mamie", via=host.token)
    table.set_online([])
    again = table.join("Zoé", claim=True)
    table.wait(29.999)
    assert table.view["room"]["host_id"] == host.id
    table.wait(0.001)
    assert (table.view["room"]["host_id"], again.view["you"], host.removed) == (
        again.id,
        0 if seat else None,
        True,
    )
    assert table.room.people[mamie.id].via == again.id


def test_that_wait_never_ends_while_the_hosts_own_device_is_there():
    table = Table(people=1)
    table[0].disconnect()
    stranger = table.join("Player 0", claim=True)
    table.wait(29)
    table[0].reconnect()
    table.wait(600)
    assert (table[0].view["you"], stranger.removed) == (0, True)


def test_nobody_but_the_host_is_replaced_without_a_judge():
    table = Table()
    table.set_online([])
    stranger = table.join("Player 1", claim=True)
    table.wait(299)
    assert (stranger.view["you"], table.view["room"]["host"]) == (None, 0)


def test_somebody_who_was_told_not_now_may_ask_again_a_little_later():
    table = Table(people=2)
    table[0]("add_bot")
    late = table.start().join("Late", bench=True)
    late("ask", seat=2)
    assert refusal(table[1], "decline", player=late.id) == "not_host"
    table[0]("decline", player=late.id)
    assert (table.guest(late)["wants"], table.guest(late)["declined"]) == (None, True)
    assert refusal(late, "ask", seat=2) == "declined"
    table.wait(20)
    late("ask", seat=2)
    table[0]("admit", player=late.id)
    assert late.view["you"] == 2


def test_wins_stay_with_people_and_never_go_to_a_bot():
    table = Table("timeline", 3, teams=True).start().play()
    winner = table[table.view["result"]["winners"][0]]
    name = table.room.people[winner.id].name
    table.people.append(table.join("Newcomer"))
    winner("team", seat=3)
    assert [member["wins"] for member in table.view["players"][2]["members"]] == [0, 1]
    winner("team", seat=None)
    table.start()
    winner("leave")
    assert table.view["players"][3]["wins"] == 0
    assert table.guest(table.join(name, bench=True))["wins"] == 1


def test_the_bench_is_promised_only_the_seats_that_it_then_gets():
    table = Table("bac", 4).start()
    guests = [table.join(f"Guest {n}", bench=True) for n in range(5)]
    promised = [table.guest(guest)["next"] for guest in guests]
    table.play().start()
    assert promised == [guest.view["you"] is not None for guest in guests] == [True] * 3 + [False] * 2


def test_the_lobby_says_that_the_host_ended_the_match_until_the_next_deal():
    table = Table().start()
    table[0]("end")
    assert (table.view["room"]["ended"], table.start().view["room"]["ended"]) == (True, False)
