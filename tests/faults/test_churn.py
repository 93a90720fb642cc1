"""Rooms come and go, and leave nothing behind. `make soak` does it with 10,000 of them."""

import asyncio
from pathlib import Path

import pytest

from tablee.protocol.client import Client, create_room
from tests.party import metric, soon
from tests.processes import LONG_RUN, RedisServer

FIRST_ROOMS, ROOMS = (300, 10_000) if LONG_RUN else (100, 160)
AT_ONCE = 20


async def come_and_go(url, rooms):
    for _ in range(rooms):
        code = await create_room(url, "timeline", first=0, hourglass=6)
        async with Client(url, code) as host, Client(url, code) as guest:
            await host.join("Host")
            await guest.join("Guest")
            await host.command("start")
            await host.act({"type": "place", "card": host.view["hands"][0][0]["id"], "gap": 0})
            await guest.command("chat", text="Bye")


@pytest.mark.timeout(900)
@pytest.mark.skipif(not Path("/proc").exists(), reason="the memory metric comes from /proc")
async def test_memory_tasks_subscriptions_and_keys_go_back_to_where_they_were(tmp_path, serve):
    with RedisServer(tmp_path) as redis:
        url = serve("--room-life", 6, redis=redis.url, env={}).url

        async def after(rooms):
            await asyncio.gather(*(come_and_go(url, rooms // AT_ONCE) for _ in range(AT_ONCE)))

            async def all_gone():
                busy = await metric(url, "tablee_rooms") + await metric(url, "tablee_sockets")
                return (
                    not busy and not redis.client.keys("tablee:{*") and await metric(url, "tablee_tasks") < 25
                )

            await soon(all_gone)
            subscriptions = redis.client.pubsub_shardchannels()
            megabytes = await metric(url, "process_resident_memory_bytes") / 1e6
            return sorted(redis.client.keys()), sorted(subscriptions), megabytes

        *before, warm = await after(FIRST_ROOMS)
        *later, megabytes = await after(ROOMS)
    print(f"{warm:.1f} MB before {ROOMS} rooms, {megabytes:.1f} MB after")
    assert later == before
    assert megabytes < warm + 4
