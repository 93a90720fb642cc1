"""A cluster changes under a match."""

import asyncio

import pytest

from tablee.server.store.redis import checks
from tablee.server.store.redis.client import Redis, Unavailable
from tablee.server.store.shards import Shards
from tests.cluster import Cluster
from tests.party import soon


def turned_away(node):
    """Whether, from now on, the node has sent a command elsewhere or asked for it again."""

    def count():
        errors = node.client.info("errorstats")
        return sum(
            errors.get(f"errorstat_{word}", {"count": 0})["count"] for word in ("ASK", "MOVED", "TRYAGAIN")
        )

    so_far = count()

    async def check():
        return count() > so_far

    return check


async def test_a_match_goes_on_through_a_resharding_and_a_failover(tmp_path, serve, party_at):
    with Cluster(tmp_path, replicas=True) as cluster:
        servers = serve(redis=cluster.url), serve(redis=cluster.url)
        assert len({cluster.master_of(shard.timers)[1] for shard in Shards()}) == 3
        party = await (await party_at(*servers, reconnect=True).open(people=4, reveal=0)).start()
        key = Shards().of(party.code).room(party.code)
        before = cluster.master_of(key)[1]
        playing = asyncio.create_task(party.play(until=lambda view: view["round"] > 6))
        await party[0].until(lambda view: view["round"] > 1)
        for _ in cluster.move_slot(key):
            await soon(turned_away(before))
        await playing
        master = cluster.master_of(key)[1]
        assert master is not before

        # Its replica has all that was acknowledged, so nothing may be lost.
        master.client.set(f"{key}:mark", 1)
        assert master.client.wait(1, 20_000) == 1
        master.kill()
        await party.play()
        moves = (await party.get("/record")).json()["moves"]
        assert sum(move["seat"] is not None for move in moves) == 15 * 7
        await asyncio.gather(*(asyncio.to_thread(server.stop) for server in servers))
    assert "Traceback" not in servers[0].log + servers[1].log


async def test_a_master_that_hangs_holds_up_no_other(tmp_path):
    with Cluster(tmp_path) as cluster:
        await checks.connect(redis := Redis(cluster.url))
        keys = {cluster.master_of(shard.timers)[1]: shard.timers for shard in Shards()}
        hung, *others = cluster.masters
        hung.freeze()
        stuck = asyncio.create_task(redis.call("INCR", keys[hung]))
        assert await asyncio.gather(*(redis.call("INCR", keys[node]) for node in others)) == [1, 1]
        assert not stuck.done()
        await redis.close()
        with pytest.raises(Unavailable):
            await stuck
