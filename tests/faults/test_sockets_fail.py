"""Clients that stop reading, vanish, or all come at once."""

import asyncio
import json
import re
import resource
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.party import Raw, metric, raw_socket, soon

BUDGET_KB = 35
# Silence is noticed ten times as soon, by our sweep on one transport and by uvicorn's pings on the other.
HURRIED = {"tablee.server.live.admission.SWEEP_SECONDS": 0.5, "tests.mounted.PING_SECONDS": 2}


async def sockets_become(server, count):
    async def check():
        return await metric(server.url, "tablee_sockets") == count

    await soon(check)


async def deaf(party, server, hello):
    """Joins, then reads nothing more."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    narrow.connect(("127.0.0.1", server.port))
    raw = await party.raw(sock=narrow, ping_interval=None, compression=None)
    await raw.answer(hello)
    raw.socket.transport.pause_reading()
    return raw


async def test_watchers_that_are_reset_or_stop_reading_hold_nobody_up(serve_each, party_at):
    server = serve_each(patches={"tests.mounted.PING_SECONDS": None})
    party = await (await party_at(server).open(first=0, reveal=0)).start()
    slow, reset = await deaf(party, server, {"type": "watch"}), await party.watcher()
    for n in range(250):
        await party[0].command("chat", text="🎲" * 500)
        if n == 5:
            reset.drop()
    await party.play()
    slow.socket.transport.resume_reading()
    frames, view = [], {}
    while view.get("phase") != "over":
        frames.append(await slow.next())
        view |= frames[-1].get("set", {})
    assert view == (await party.watcher()).view
    # It gets the first view and the last, and one more each time that the kernel enlarges the full buffer.
    assert sum(frame["type"] == "view" for frame in frames) <= 5 < len(party[1].views) / 4
    assert len(party[1].chat) == 250
    assert server.log == ""


async def test_a_client_that_sends_and_never_reads_is_closed(serve_each, party_at):
    server = serve_each()
    party = await party_at(server).open()
    raw = await deaf(party, server, {"type": "join", "name": "Deaf"})
    await party[0].until(lambda view: len(view["players"]) == 4)
    for _ in range(6000):
        await raw.send({"type": "ping", "id": "x" * 40})
    view = await party[0].until(lambda view: not view["players"][3]["online"])
    assert [player["online"] for player in view["players"]] == [True, True, True, False]
    raw.socket.transport.resume_reading()
    with pytest.raises(ConnectionClosed) as closed:
        await raw.next("nothing")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (1013, "You do not read what is sent.")
    assert server.log == ""


async def test_dead_and_silent_sockets_are_dropped_and_a_hidden_tab_is_not(serve_each, party_at):
    server = serve_each(patches=HURRIED)
    party = await party_at(server, heartbeat=3600).open(people=2)
    never_joins = await party.raw()
    await deaf(party, server, {"type": "join", "name": "Locked phone"})
    await deaf(party, server, {"type": "join", "token": party[1].token})
    assert (await never_joins.next())["code"] == "not_joined"
    await never_joins.socket.wait_closed()
    assert never_joins.socket.close_code == 1008
    await party[0].until(lambda view: not view["players"][2]["online"])
    await sockets_become(server, 2)
    await party[0].command("chat", text="We only answered pings")
    assert all(view["players"][1]["online"] for view in party[0].views[1:])


def resident_kb(server):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


@pytest.mark.skipif(not Path("/proc").exists(), reason="reads the server's memory in /proc")
async def test_two_thousand_sockets_come_at_once_three_times_within_the_budget(serve, party_at):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    server, seats = serve(env={}), []
    for _ in range(40):
        party = await (await party_at(server).open(people=5, hourglass=None)).start()
        seats += [(party.code, person.token) for person in party]

    async def come_back(code, token):
        opened = await raw_socket(
            server.url, code, compression="deflate", open_timeout=60, ping_interval=None
        )
        await Raw(opened).send({"type": "join", "token": token})
        assert [json.loads(await opened.recv())["type"] for _ in range(2)] == ["welcome", "view"]
        return opened

    before, peaks = resident_kb(server), []
    for _ in range(3):
        wave = await asyncio.gather(*(come_back(*seat) for seat in seats * 10))
        peaks.append((resident_kb(server) - before) / len(wave))
        for opened in wave:
            opened.transport.abort()
        await sockets_become(server, len(seats))
        await asyncio.sleep(0.5)  # The server looks for closed sockets to collect five times a second.
    assert max(peaks) < BUDGET_KB, peaks
    assert peaks[2] < peaks[0] + 3, peaks
