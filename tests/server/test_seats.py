"""What joining, leaving and chat do to the sockets of two processes. The rules are in `tests/room`."""

import json

import pytest

from tablee.protocol.client import Disconnected
from tests.party import code_of


def names(view, key="players"):
    return [person["name"] for person in view[key]]


@pytest.fixture
def urls(pair):
    """`test_moves.py` covers what a cluster changes."""
    return pair


async def closed_with(person):
    with pytest.raises(Disconnected) as caught:
        await person.until(lambda view: False)
    return caught.value.code


async def test_a_token_gives_the_seat_in_any_letter_case_and_a_name_does_not(party):
    await (await party.open()).start()
    party.code = party.code.lower()
    assert (await party.returner(party[1].token)).view["hand"] == party[1].view["hand"]
    assert await code_of(party.returner("not a token")) == "bad_token"
    assert await code_of(party.joiner("Player 1", bench=True)) == "name_taken"


async def test_a_seat_is_online_while_any_of_its_connections_is(party):
    await party.open()
    twins = [await party.returner(party[1].token, url) for url in party.urls]
    for connection in (party[1], twins[0]):
        await connection.close()
    await twins[1].command("chat", text="Still here")
    await party[0].until(lambda view: party[0].chat)
    assert all(view["players"][1]["online"] for view in party[0].views[1:])
    await twins[1].close()
    await party[0].until(lambda view: not view["players"][1]["online"])


async def test_in_the_lobby_seats_close_up_and_the_token_is_void(party):
    await party.open(people=4, first=2)
    await party[0].command("leave", id="bye")
    await party[0].command("leave", id="bye")
    assert party[0].view["you"] is None
    view = await party[2].until(lambda view: view["you"] == 1)
    assert (names(view)[view["room"]["host"]], view["room"]["options"]["first"]) == ("Player 1", 1)
    assert await code_of(party.returner(party[0].token)) == "bad_token"
    await party[1].command("kick", player=party[3].view["me"])
    assert await closed_with(party[3]) == 4001
    assert names(party[1].view) == ["Player 1", "Player 2"]


async def test_a_bot_judges_for_a_kicked_questioner_who_is_sent_nothing_more(party):
    await (await party.open("bac", 3, first=1)).start()
    twin = await party.returner(party[1].token, party.urls[0])
    subject = next(card for card in party[1].view["hand"] if card["kind"] == "subject")
    await party[1].act({"type": "play", "card": subject["id"]})
    await party[2].phase("race")
    await party[2].act({"type": "answer", "word": "Ananas"})
    await party[0].command("kick", seat=1)
    view = await party[0].until(lambda view: view["refused"] or view["used"])
    assert "nanas" in json.dumps([view["refused"], view["used"]])
    for kicked in (party[1], twin):
        assert await closed_with(kicked) == 4001
        assert not any(view["players"][1]["bot"] for view in kicked.views)
    assert await code_of(party.returner(twin.token)) == "bad_token"


async def test_chat_reaches_everybody_and_its_last_thirty_lines_follow_the_first_view(party):
    await party.open()
    watcher = await party.watcher()
    for n in range(1, 36):
        await party[n % 3].command("chat", text=f" <i>{n}</i> ", id=f"line {n}")
    await party[2].command("chat", text="<i>35</i>", id="line 35")
    await party[1].command("react", emoji="👏")
    await watcher.until(lambda view: watcher.chat and watcher.chat[-1]["n"] == 35)
    assert [(c["n"], c["seat"], c["text"]) for c in watcher.chat] == [
        (n, n % 3, f"<i>{n}</i>") for n in range(1, 36)
    ]
    assert {"type": "reaction", "seat": 1, "emoji": "👏", "name": "Player 1"} in party[1].frames
    late = await party.watcher()
    await late.command("ping")
    assert [frame["type"] for frame in late.frames] == ["welcome", "view", *["chat"] * 30, "pong"]
    for text in (" ", "x" * 501):
        assert await code_of(party[0].command("chat", text=text)) == "bad_message"
    assert await code_of(watcher.command("chat", text="Boo")) == "not_joined"


async def test_the_room_says_whether_a_television_is_on(party):
    await party.open()
    watcher = await party.watcher()
    assert watcher.view["room"]["television"] is False
    first, second = party.client(), party.client()
    for screen in (first, second):
        assert (await screen.watch(screen=True))["room"]["television"] is True
    await party.agree(lambda view: view["room"]["television"])
    await first.close()
    await party[0].command("chat", text="One is left")
    assert party[0].view["room"]["television"] is True
    await second.close()
    await party.agree(lambda view: not view["room"]["television"])
