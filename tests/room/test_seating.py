"""Seats, bots' seats and the bench."""

import pytest

from tests.room.table import Table, refusal


def test_in_the_lobby_seats_close_up_and_the_token_is_void():
    table = Table(people=4, first=2)
    table[0]("leave")
    room = table.view["room"]
    assert (table[2].view["you"], table.names()[room["host"]], room["options"]["first"]) == (1, "Player 1", 1)
    assert refusal(table.join, token=table[0].token) == "bad_token"
    table[1]("kick", player=table[3].id)
    assert (table[3].removed, table.names()) == (True, ["Player 1", "Player 2"])


def test_a_command_must_name_somebody_who_is_there():
    table = Table()
    assert refusal(table[0], "kick", seat=-1) == refusal(table[0], "kick", player="x") == "no_such_player"
    assert refusal(table[0], "kick") == "bad_message"


def test_bots_fill_free_seats_and_give_them_up_to_people():
    table = Table("bac", 2)
    table[0]("add_bot")
    table[0]("add_bot")
    assert refusal(table[0], "add_bot") == "room_full"
    table.join("Zoé", bench=True)
    assert table.names() == ["Player 0", "Player 1", "Bip", "Zoé"]
    assert refusal(table.start()[0], "kick", seat=2) == "is_a_bot"


def test_somebody_who_leaves_a_match_is_replaced_by_a_bot_that_is_renamed_in_the_lobby():
    table = Table("timeline", 2, hourglass=None, first=1).start()
    table[1]("leave")
    table.wait(20)
    assert (table.view["last"]["seat"], table.view["players"][1]["bot"]) == (1, True)
    table[0]("end")
    assert table.names() == ["Player 0", "Bip"]


@pytest.mark.parametrize("how", ["reconnect", "back", "move"])
def test_a_cover_ends_when_its_person_is_back(how):
    table = Table("timeline", 2, hourglass=None, first=1).start()
    table[0]("cover", seat=1)
    assert [table.view["players"][1][key] for key in ("bot", "covered")] == [True, True]
    table[1]("back") if how == "back" else getattr(table[1], how)()
    assert [table.view["players"][1][key] for key in ("bot", "covered")] == [False, False]
    assert not table.room.timers


def test_only_a_seated_person_in_a_match_can_be_covered():
    table = Table(people=2)
    table[0]("add_bot")
    assert refusal(table[0], "cover", seat=1) == refusal(table.start()[0], "cover", seat=2) == "not_seated"


def test_a_latecomer_takes_a_bots_seat_if_the_host_agrees():
    table = Table(people=2, first=0)
    table[0]("add_bot")
    late = table.start().join("Late", bench=True)
    assert refusal(late, "ask", seat=1) == "seat_in_use"
    assert refusal(table[1], "ask", seat=2) == "not_on_bench"
    late("ask", seat=2)
    assert (table.view["bench"][0]["wants"], late.view["hand"]) == (2, None)
    table[0]("sit_in", player=late.id, seat=2)
    assert (late.view["you"], len(late.view["hand"])) == (2, 7)


def test_with_only_bots_left_a_latecomer_need_ask_nobody():
    table = Table("timeline", 2, hourglass=None).start()
    for person in table:
        person("leave")
    late = table.join("Late", bench=True)
    late("ask", seat=1)
    assert late.view["you"] == table.view["room"]["host"] == 1


def test_the_host_hands_a_seat_back_to_somebody_who_lost_their_token():
    table = Table().start()
    hand, claimant = table[1].view["hand"], table.join("player 1", claim=True)
    assert (claimant.view["hand"], table.view["bench"][0]["wants"]) == (None, 1)
    assert refusal(claimant, "sit_in", player=claimant.id, seat=1) == "not_host"
    assert refusal(table[0], "sit_in", player=claimant.id, seat=1) == "seat_in_use"
    table[1].disconnect()
    table[2].disconnect()
    assert refusal(table[0], "sit_in", player=claimant.id, seat=2) == "name_taken"
    table[0]("sit_in", player=claimant.id, seat=1)
    assert (claimant.view["hand"], table[1].removed, table.view["bench"]) == (hand, True, [])


def test_whoever_sat_out_rests_for_one_match_and_then_replaces_who_played_longest():
    table = Table("quiz", 5)
    table[0]("configure", game="bac")
    assert refusal(table[0], "start") == "too_many"
    table[0]("sit_out", seat=3)
    assert table.names("bench") == ["Player 3"]
    table.start().play().start()
    assert (table[3].view["you"], table.names("bench")) == (1, ["Player 1"])


def test_another_game_seats_those_who_were_resting():
    table = Table("bac", 4)
    table[0]("sit_out", seat=1)
    table[0]("configure", game="quiz")
    assert (table[1].view["you"], table.view["bench"]) == (3, [])


def test_after_a_match_a_change_of_people_leads_back_to_the_lobby_and_keeps_the_wins():
    table = Table("quiz", 6, reveal=0).start().play()
    winners = table.view["result"]["winners"]
    view = table.join("Newcomer").view
    assert (view["room"]["status"], view["result"], view["you"]) == ("lobby", None, 6)
    assert [player["wins"] for player in view["players"]] == [seat in winners for seat in range(7)]
