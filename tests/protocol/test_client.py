"""The Python client, against a real server."""

import asyncio
import time

import pytest

from tablee.protocol.client import Client, Disconnected, create_room
from tablee.protocol.messages import CHAT_LINES, KICKED
from tests.party import Party, code_of, refusal
from tests.processes import free_port


def cut_at(client, kind):
    """The connection breaks just after the next frame of this type. What followed it is lost."""
    usual = client.on_frame

    def on_frame(frame):
        usual(frame)
        if frame["type"] == kind:
            client.on_frame = usual
            raise ConnectionResetError

    client.on_frame = on_frame


def welcomes(person):
    return sum(frame["type"] == "welcome" for frame in person.frames)


@pytest.fixture(params=["json", "msgpack"])
async def host(party, request):
    await party.open("vip", people=0, hourglass=600)
    await (person := party.client(reconnect=True, encoding=request.param)).join("Zoé")
    return person


async def test_a_command_whose_ack_was_lost_is_sent_again_and_applied_once(host):
    cut_at(host, "view")
    await host.command("add_bot")
    assert welcomes(host) == 2
    assert [player["bot"] for player in host.view["players"]] == [False, True]


async def test_commands_given_during_a_cut_go_out_in_order(host):
    host.drop()
    await asyncio.gather(*(host.command("chat", text=text) for text in "abc"))
    await host.until(lambda _: len(host.chat) == 3)
    assert [line["text"] for line in host.chat] == ["a", "b", "c"]
    assert welcomes(host) == 2


async def test_chat_that_comes_again_after_a_reconnection_is_kept_once(host):
    for text in "ab":
        await host.command("chat", text=text)
    host.drop()
    await host.command("chat", text="c")
    await host.command("ping")
    assert [(line["n"], line["text"]) for line in host.chat] == [(1, "a"), (2, "b"), (3, "c")]
    assert sum(frame["type"] == "chat" for frame in host.frames) == 5


async def test_a_leave_whose_ack_was_lost_succeeds_and_the_client_watches(party, host):
    await party.joiner("Ana")
    await host.until(lambda view: len(view["players"]) == 2)
    usual = host.on_frame

    def cut_before_anything_is_known(frame):
        usual(frame)
        host.on_frame = usual
        raise ConnectionResetError

    # The `pong` comes first, so the `leave` is on its way and nothing of its outcome has been seen.
    host.on_frame = cut_before_anything_is_known
    await asyncio.gather(host.command("ping"), host.command("leave"))
    view = await host.until(lambda view: view["me"] is None)
    assert [player["name"] for player in view["players"]] == ["Ana"]
    assert any(frame.get("code") == "bad_token" for frame in host.frames)


async def test_the_hourglass_is_on_the_servers_clock_whatever_this_machines_says(host, monkeypatch):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 3600)
    assert host.seconds_left() is None
    for command in ("add_bot", "add_bot"):
        await host.command(command)
    await host.command("configure", options={"first": 0})
    await host.command("start")
    pong = await host.command("ping")
    assert pong["now"] <= host.now() + 1
    assert 0 < host.seconds_left() <= (host.view["deadline"] - pong["now"] + 1) / 1000


async def test_a_refusal_raises_and_the_connection_goes_on(host):
    assert await code_of(host.command("start")) == "player_count"
    assert await code_of(host.command("chat", text="x" * 2_000_000)) == "bad_message"
    await host.command("add_bot")
    assert welcomes(host) == 1


async def test_a_kicked_client_does_not_come_back(party, host):
    await (guest := party.client(reconnect=True)).join("Ana")
    await host.command("kick", seat=1)
    with pytest.raises(Disconnected) as caught:
        await guest.until(lambda _: False)
    assert caught.value.code == KICKED
    with pytest.raises(Disconnected):
        await guest.command("ping")


async def test_without_reconnect_a_cut_raises(party):
    (person,) = await party.open("vip", people=1)
    person.drop()
    with pytest.raises(Disconnected):
        await person.command("add_bot")


async def test_a_name_that_is_refused_can_be_followed_by_another(party, host):
    late = party.client(reconnect=True)
    assert await code_of(late.join("ZOÉ")) == "name_taken"
    assert (await late.join("Ana"))["you"] == 1


async def test_the_seat_is_found_again_on_the_next_server_when_one_dies(server, serve):
    doomed = serve()
    async with Party([doomed.url, server.url], reconnect=True) as party:
        (person,) = await party.open("vip", people=1)
        doomed.kill()
        await person.command("add_bot")
        assert (welcomes(person), person.view["you"], len(person.view["players"])) == (2, 0, 2)


async def test_a_rate_limit_is_waited_out(serve):
    async with Party([serve("--rate-limit", "on").url], reconnect=True) as party:
        (person,) = await party.open("vip", people=1)
        sent = 0
        while not any(frame.get("code") == "rate_limited" for frame in person.frames):
            await person.command("chat", text=str(sent := sent + 1))
            assert sent < 500
        await person.command("ping")
        assert [line["text"] for line in person.chat] == [str(n) for n in range(1, sent + 1)]


async def test_a_server_that_was_never_reached_is_an_error_and_not_an_endless_wait():
    async with Client(f"http://127.0.0.1:{free_port()}", "ABCDE") as client:
        with pytest.raises(ConnectionRefusedError):
            await client.watch()


async def test_an_unknown_room_or_a_bad_option_raises_with_its_cause(server):
    async with Client(server.url, "NOSUCHROOM") as client:
        assert await code_of(client.join("Zoé")) == "no_room"
    assert "hourglass" in (await refusal(create_room(server.url, "quiz", hourglass=0))).message


async def test_chat_with_gaps_in_its_numbers_loses_nothing_at_a_reconnection(party, host):
    other = await party.joiner("Ana")
    await host.command("chat", text="ours", team=True)
    await other.command("chat", text="theirs", team=True)
    # The room forgets the first of these, and still has the team's older line.
    for number in range(CHAT_LINES + 1):
        await host.command("chat", text=str(number))
    before = list(host.chat)
    host.drop()
    await host.command("ping")
    assert (welcomes(host), host.chat) == (2, before)
    assert [line["n"] for line in before[:3]] == [1, 3, 4]


async def test_somebody_in_the_crowd_comes_back_as_themselves_and_their_answer_counts_once(party):
    await party.open("quiz", people=2, first=0, hourglass=600)
    await (fan := party.client(reconnect=True)).join("Fan", crowd=True)
    await (await party.start()).play(until=lambda view: view["phase"] == "bet")
    me = (await fan.until(lambda view: view["prompts"]))["me"]
    await fan.until(lambda view: view["crowd"])
    cut_at(fan, "view")
    await fan.act({"type": "bet", "answer": "B"})
    assert welcomes(fan) == 2
    assert (fan.view["me"], fan.view["prompts"], fan.view["mine"]["choice"]) == (me, [], "B")
    await party[1].move()
    crowd = (await fan.until(lambda view: view["crowd"]["last"]))["crowd"]
    assert (crowd["count"], [share["count"] for share in crowd["last"]["shares"]]) == (1, [0, 1, 0])

    await fan.command("leave")
    fan.drop()
    await fan.command("ping")
    assert (welcomes(fan), fan.token, fan.view["mine"]) == (3, None, None)
