"""Coming into a room, and being online in it."""

import pytest

from tablee.server.room.events import Presence
from tablee.server.room.joining import PEOPLE
from tests.room.table import Table, refusal


def test_people_take_seats_in_order_and_the_first_is_host():
    table = Table("bac", 4)
    assert [person.view["you"] for person in table] == [0, 1, 2, 3]
    assert (table.view["room"]["host"], table.view["room"]["status"], table.view["phase"]) == (
        0,
        "lobby",
        None,
    )
    assert refusal(table.join, "Fifth") == "room_full"
    table.start()
    assert refusal(table.join, "Late") == refusal(table[0], "start") == "started"


def test_a_key_sent_again_gives_the_same_seat_and_token():
    table = Table()
    first = table.join("Zoé", key="a secret")
    again = table.start().join("Zoé", key="a secret")
    assert (again.token, again.view["you"], len(table.names())) == (first.token, 3, 4)


def test_names_come_back_as_typed():
    table, kept = Table("quiz", 0), ["Zoé", "Zoe", "李雷", "👩‍👩‍👧", "<b>x</b>", "é" * 24]
    for name in kept:
        table.join(f" {name} ")
    assert table.names() == kept


@pytest.mark.parametrize("name", ["ZOÉ", "Zoe\u0301", "Zo\u200bé", "\u202eZoé"])
def test_a_name_that_looks_like_another_is_taken(name):
    table = Table()
    table.join("Zoé")
    assert refusal(table.join, name) == "name_taken"


@pytest.mark.parametrize("name", ["", "  ", "\u200b\u200d", "\u202e\u2066", "\u3164", "a\nb", "x" * 25])
def test_a_name_must_be_short_visible_and_on_one_line(name):
    assert refusal(Table().join, name) == "name"


def test_a_token_gives_the_seat_and_a_name_does_not():
    table = Table().start()
    assert table.join(token=table[1].token).view["hand"] == table[1].view["hand"]
    assert refusal(table.join, token="not a token") == "bad_token"
    assert refusal(table.join, "Player 1", bench=True) == "name_taken"


def test_a_room_holds_only_so_many():
    table = Table("bac", 4)
    for n in range(PEOPLE - 4):
        table.join(f"Guest {n}", bench=True)
    assert refusal(table.join, "One too many", bench=True) == "people"


def test_a_locked_room_takes_nobody_new_but_lets_its_people_back():
    table = Table()
    table[0]("configure", locked=True, hide_code=True)
    assert refusal(table.join, "Stranger", bench=True) == "locked"
    assert table.join(token=table[1].token).view["room"]["hide_code"]


def test_a_locked_room_that_everybody_left_opens_again():
    table = Table(people=1)
    table[0]("configure", locked=True)
    table[0]("leave")
    assert table.join("Next").view["room"]["host"] == 0


def test_somebody_is_online_while_any_process_has_a_socket_of_theirs():
    table = Table()
    table.apply(Presence("other", frozenset([table[1].id])))
    table.apply(Presence("process", None))
    assert [player["online"] for player in table.view["players"]] == [False, True, False]
    before = table.room
    table.apply(Presence("other", frozenset([table[1].id])))
    table.apply(Presence("process", None))
    assert table.room is before


def test_the_name_of_somebody_who_left_a_match_can_be_taken_again():
    table = Table().start()
    table[1]("leave")
    assert table.names()[1] == "Player 1"
    table.join("Player 1", bench=True)
    assert (table.names()[1], table.names("bench")) == ("Bip", ["Player 1"])
