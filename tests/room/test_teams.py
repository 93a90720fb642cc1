"""Shared seats."""

from tests.room.table import Table, refusal


def sizes(table):
    return [len(team) for team in table.teams()]


def test_with_teams_newcomers_join_the_smallest_and_see_its_hand():
    table = Table("bac", 11, teams=True).start()
    assert (sizes(table), table.view["bench"]) == ([3, 3, 3, 2], [])
    first, second = table[1].view, table[5].view
    assert [second[key] for key in ("you", "hand", "prompts")] == [
        first[key] for key in ("you", "hand", "prompts")
    ]
    assert (first["me"], second["me"], table.view["players"][1]["id"]) == (
        table[1].id,
        table[5].id,
        table[1].id,
    )


def test_one_tap_makes_balanced_teams_of_the_bench_and_of_the_seats_in_excess():
    table = Table("quiz", 8)
    table[0]("add_bot")
    table[0]("configure", game="bac")
    for n in range(3):
        table.join(f"Guest {n}", bench=True)
    table[0]("configure", options={"teams": True})
    assert (sizes(table), table.view["bench"]) == ([3, 3, 3, 2], [])


def test_without_the_option_teams_split_up_and_nobody_is_lost():
    table = Table("bac", 6, teams=True)
    table[0]("configure", options={"teams": False})
    assert (sizes(table), table.names("bench")) == ([1] * 4, ["Player 4", "Player 5"])
    assert refusal(table[4], "team", seat=0) == "no_teams"
    table[0]("configure", game="quiz")
    assert sizes(table) == [1] * 6


def test_people_swap_teams_and_only_the_host_moves_another():
    table = Table("bac", 4, teams=True)
    table[1]("team", seat=3)
    assert table.teams() == [["Player 0"], ["Player 2"], ["Player 3", "Player 1"]]
    assert refusal(table[1], "team", seat=0, player=table[2].id) == "not_host"
    assert refusal(table[1], "team", seat=3) == "no_such_player"
    table[0]("team", seat=None, player=table[3].id)
    assert table.teams() == [["Player 0"], ["Player 2"], ["Player 1"], ["Player 3"]]
    table[1]("team", seat=None)
    assert refusal(table.join("Fifth"), "team", seat=None) == "room_full"
    assert refusal(table.start()[1], "team", seat=0) == "started"


def test_the_first_move_of_a_team_counts_and_all_of_it_wins():
    table = Table("bac", 4, teams=True)
    table[0]("configure", game="timeline", options={"first": 0})
    table[2]("team", seat=0)
    action = table.start()[2].any_move()
    table[2].act(action)
    assert refusal(table[0].act, action) == "not_offered"
    view = table.play().view
    for seat, player in enumerate(view["players"]):
        assert {member["wins"] for member in player["members"]} == {int(seat in view["result"]["winners"])}


def test_a_team_plays_on_while_one_of_it_is_left_or_online():
    table = Table("bac", 8, teams=True).start()
    table[1].disconnect()
    assert table.view["players"][1]["online"]
    table[1]("leave")
    assert (table.teams()[1], table.view["players"][1]["bot"]) == (["Player 5"], False)
    table[5]("leave")
    assert (table.teams()[1], table.view["players"][1]["bot"]) == ([], True)


def test_in_a_match_only_a_seats_own_people_let_somebody_share_it():
    table = Table(teams=True).start()
    late = table.join("Late", bench=True)
    assert refusal(table[1], "admit", player=late.id) == "not_asking"
    late("ask", seat=1)
    table[1].disconnect()
    assert (
        refusal(table[0], "admit", player=late.id)
        == refusal(table[2], "admit", player=late.id)
        == "not_your_seat"
    )
    table[1].reconnect()
    table[1]("admit", player=late.id)
    assert (late.view["you"], late.view["hand"]) == (1, table[1].view["hand"])


def test_a_suggestion_is_checked_shown_to_the_team_alone_and_gone_at_the_next_step():
    table = Table("timeline", 3, teams=True, first=0)
    table[2]("team", seat=0)
    step, before = table.start().room.step, table.view
    assert refusal(table[2], "suggest", step=step, action={"type": "place"}) == "illegal"
    assert refusal(table[2], "suggest", step=0, action=table[2].any_move()) == "stale"
    assert refusal(table[1], "suggest", step=step, action=table[2].any_move()) == "not_offered"
    for _ in range(2):
        table[2]("suggest", step=step, action=(action := table[2].any_move()) | {"unknown": 1})
    assert table[0].view["suggestions"] == [{"player": table[2].id, "action": action}]
    assert (table[1].view["suggestions"], table.view, table.room.match.moves) == ([], before, 0)
    table[0].act(action)
    assert table[0].view["suggestions"] == []


def test_the_first_player_is_the_person_named_wherever_they_sit():
    table = Table("timeline", 4, teams=True)
    table[0]("configure", options={"first": 2})
    table[1]("team", seat=3)
    assert table.view["room"]["options"]["first"] == 1
    table[2]("team", seat=2)
    assert table.start().view["waiting"] == [table[2].view["you"]]
    table[0]("end")
    table[0]("sit_out", player=table[2].id)
    assert table.view["room"]["options"]["first"] is None
