"""Keeping order: the chat's modes, muting, names, approval, and the filter."""

import pytest

from tablee.server.room.rude_words import is_rude, masked
from tests.room.sockets import Sockets
from tests.room.table import Table, refusal


def test_the_chat_is_on_or_for_reactions_only_or_off():
    table = Table().start()
    table[0]("configure", chat="reactions")
    assert (
        refusal(table[1], "chat", text="Hi") == refusal(table[1], "chat", text="Hi", team=True) == "chat_off"
    )
    table[1]("react", emoji="👏")
    table[0]("configure", chat="off")
    assert refusal(table[1], "react", emoji="👏") == "chat_off"


def test_somebody_muted_plays_on_but_cannot_talk_or_rename_themselves():
    table = Table(first=1).start()
    assert refusal(table[1], "mute", player=table[2].id, on=True) == "not_host"
    table[0]("mute", player=table[1].id, on=True)
    for kind in ("chat", "react", "profile"):
        assert refusal(table[1], kind, text="Hi", emoji="👏", name="Hi") == "muted"
    table[1].move()
    table[0]("mute", player=table[1].id, on=False)
    table[1]("chat", text="Sorry")
    assert len(table.room.talk.lines) == 1


def test_people_change_their_own_profile_and_the_host_anybodys():
    table = Table()
    table[1]("profile", name=" Zoé ", avatar="fox")
    table[1]("profile", name="ZOÉ")
    table[0]("profile", name="Max", player=table[2].id)
    assert (table.names(), table.view["players"][1]["members"][0]["avatar"]) == (
        ["Player 0", "ZOÉ", "Max"],
        "fox",
    )
    assert refusal(table[1], "profile", name="max") == "name_taken"
    assert refusal(table[1], "profile", name="") == "name"
    assert refusal(table[1], "profile", name="Bob", player=table[2].id) == "not_host"


def test_with_approval_newcomers_wait_with_no_seat_until_the_host_admits_them():
    table = Table()
    table[0]("configure", approve=True)
    first, second, third = (table.join(name) for name in ("Ana", "Bob", "Zoé"))
    assert (first.view["you"], refusal(first, "chat", text="Hi")) == (None, "not_admitted")
    assert refusal(table[1], "admit", player=first.id) == "not_host"
    table[0]("admit", player=first.id)
    table[0]("decline", player=second.id)
    assert (first.view["you"], second.removed, third.view["you"]) == (3, True, None)
    table[0]("configure", approve=False)
    assert third.view["you"] == 4


def test_those_who_waited_for_approval_get_a_room_that_everybody_else_has_left():
    table = Table(people=1)
    table[0]("configure", approve=True)
    waiting = table.join("Ana")
    table[0]("leave")
    assert (waiting.view["you"], table.view["room"]["host"], table.view["room"]["approve"]) == (0, 0, False)


def test_chat_reaches_only_those_whom_it_is_for():
    table = Table("bac", 5, teams=True)
    table[0]("configure", approve=True)
    others = [table.join("Player 1", claim=True), table.join("Unapproved")]
    sockets = Sockets()
    sockets.show(table.room)
    tokens = [table[0].hash, table[4].hash, table[1].hash, *(other.hash for other in others), None]
    early = [sockets.open(token) for token in tokens]
    table[4]("chat", text="team", team=True)
    table[4]("chat", text="all")
    sockets.show(table.room)
    table[0]("configure", locked=True)
    table[1]("chat", text="locked")
    table[1]("react", emoji="👏")
    sockets.show(table.room)
    late = [sockets.open(token) for token in tokens]
    team, room = ["team", "all", "locked"], ["all", "locked"]
    assert [[line["text"] for line in s.messages("chat")] for s in early] == [
        team,
        team,
        room,
        [],
        [],
        ["all"],
    ]
    assert [[line["text"] for line in s.messages("chat")] for s in late] == [team, team, room, [], [], []]
    assert [len(socket.messages("reaction")) for socket in early] == [1, 1, 1, 0, 0, 0]
    table[0]("admit", player=others[1].id)
    sockets.show(table.room)
    assert [line["text"] for line in early[4].messages("chat")] == room


def test_a_teams_lines_push_nothing_out_of_the_rooms_chat():
    table = Table()
    table[0]("chat", text="For all")
    for n in range(40):
        table[1]("chat", text=f"Line {n}", team=True)
    assert (table.room.talk.lines[0].text, len(table.room.talk.lines)) == ("For all", 31)


def test_the_filter_refuses_rude_names_and_masks_chat_and_clues():
    table = Table(first=0)
    table[0]("configure", filter=True)
    assert refusal(table.join, "Connard") == refusal(table[1], "profile", name="Fuck you") == "rude"
    assert refusal(table.join, "Connard", crowd=True) == "rude"
    table.start()[1]("chat", text="Oh, merde !")
    table[0].act(table[0].any_move() | {"clue": "Holy shit"})
    assert (table.room.talk.lines[0].text, table.view["clue"]) == ("Oh, m**** !", "Holy s***")


ORDINARY = """
Dick, Fanny, Gaylord, Cassandra, Scunthorpe, Hancock, Cummings, Lolita, Conan, Constance, Anaïs, Analise,
Assia, Titouan, Titus, Mathis, Baptiste, Cunégonde, Nicolas, Dominique, Monique, Pénélope, Sussex, Dickens,
Shitaro, Kiki, Mamie Jo, Jean-Luc, Léa 2, Team 7, Salopette, Matsushita, Yoshito, Cocker, Anna L, Culkin, 李雷
"""


@pytest.mark.parametrize("name", [name.strip() for name in ORDINARY.split(",")])
def test_an_ordinary_name_gets_through(name):
    assert not is_rude(name)


@pytest.mark.parametrize(
    "name",
    ["SALOPE", "enculé", "Fils de pute", "xXfuckXx", "BigShit99", "sh1t", "m.e.r.d.e", "Pu\u200bte", "🖕"],
)
def test_a_rude_name_does_not(name):
    assert is_rude(name)


@pytest.mark.parametrize(
    ("text", "lang", "shown"),
    [
        ("Quels ENCULÉS, ces cons", "fr", "Quels E******, ces c***"),
        ("Pros and cons of a quick bite", "en", "Pros and cons of a quick bite"),
        ("Une pédale, une gerbe, une folle journée", "fr", "Une pédale, une gerbe, une folle journée"),
        ("shiiiit  happens", "en", "s****** happens"),
        ("A classic  cocktail in 1455", "en", "A classic  cocktail in 1455"),
    ],
)
def test_only_rude_words_are_masked(text, lang, shown):
    assert masked(text, lang) == shown
