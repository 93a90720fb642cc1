"""Redis, or the way to it, fails under a running server."""

import asyncio

import pytest

from tablee.server.store.shards import Shards
from tests.party import code_of, get, past, readiness, request


def kill(redis, link):
    redis.kill()
    return redis.start


def freeze(redis, link):
    redis.freeze()
    return redis.thaw


def cut(redis, link):
    link.down = True
    link.cut()
    return link.heal


def stall(redis, link):
    link.stalled = True
    return link.heal


def fill(redis, link):
    redis.client.config_set("maxmemory", 1)
    return lambda: redis.client.config_set("maxmemory", 0)


@pytest.mark.parametrize("fault", [kill, freeze, cut, stall, fill])
async def test_an_outage_costs_no_move_and_no_turn(redis, link, serve, party_at, fault):
    server = serve(redis=link.url)
    party = await party_at(server).open("timeline", 2, first=0, hourglass=3)
    other = await (await party_at(server).open("timeline", 2, first=0, hourglass=600)).start()
    before, kept, action = (await party.start())[0].view, other[0].view, other[0].any_move()
    mend = fault(redis, link)
    assert await code_of(other[0].act(action, id="again")) == "unavailable"
    await readiness(server, 503)
    assert (await get(f"{server.url}/healthz")).status_code == 200
    created = await request("POST", f"{server.url}/api/rooms", json={"game": "quiz"})
    assert (created.status_code, created.json()["error"]["code"]) == (503, "unavailable")
    await past(party[0], before["deadline"])
    mend()
    after = await party[0].until(lambda view: view["deadline"] != before["deadline"])
    assert (after["step"], after["last"]) == (before["step"], None)
    await party[0].move()
    await readiness(server, 200)
    assert other[0].view["deadline"] == kept["deadline"] or other[0].view["turn"] == 2
    await other[0].act(action, id="again", step=kept["step"])
    assert other[0].view["turn"] == 2
    assert "Traceback" not in server.log


async def test_a_commit_whose_reply_is_lost_is_applied_once(link, serve, party_at):
    server = serve(redis=link.url)
    party = await (await party_at(server).open("timeline", 2, first=0)).start()
    step, action = party[0].view["step"], party[0].any_move()
    link.lose_reply_to = b"place"
    assert await code_of(party[0].act(action, id="lost")) == "unavailable"
    await party[1].until(lambda view: view["turn"] == 2)
    await party[0].act(action, id="lost", step=step)
    assert party[0].view["turn"] == 2


async def test_a_join_whose_reply_is_lost_leaves_no_ghost(link, serve, party_at):
    party = await party_at(serve(redis=link.url), reconnect=True).open(people=1)
    link.lose_reply_to = b"Newcomer"
    view = (await party.joiner("Newcomer")).view
    assert link.lose_reply_to is None
    assert [(p["name"], p["online"]) for p in view["players"]] == [("Player 0", True), ("Newcomer", True)]


async def test_flushed_scripts_and_a_slow_link_go_unnoticed(redis, link, serve, party_at):
    party = await (await party_at(serve(redis=link.url)).open("timeline", 2, first=0)).start()
    redis.client.script_flush()
    await party[0].move()
    link.delay = 0.1
    await party[1].until(lambda view: view["prompts"])
    await party[1].move()
    assert party[1].view["turn"] == 3


async def test_a_silent_subscription_delays_views_but_loses_none(redis, link, serve, party_at):
    party = await (await party_at(serve(redis=redis.url), serve(redis=link.url)).open(first=0)).start()
    link.mute_subscriptions = True
    await party[0].move()
    view = await party[1].phase("offer")
    assert (view["step"], view["clue"]) == (party[0].view["step"], party[0].view["clue"])
    assert [prompt["action"] for prompt in view["prompts"]] == ["offer"]


async def test_a_refusal_never_rests_on_a_stale_cache(redis, link, serve, party_at):
    party = await (await party_at(serve(redis=redis.url), serve(redis=link.url)).open(first=0)).start()
    link.mute_subscriptions = True
    await party[0].move()
    cards = [card["id"] for card in party[1].view["hand"][:2]]
    await party[1].act({"type": "offer", "cards": cards}, step=party[0].view["step"])
    assert party[1].view["offered"] == cards


async def test_clients_that_are_ahead_of_redis_after_a_failover_converge(redis, serve, party_at):
    servers = serve(redis=redis.url), serve(redis=redis.url)
    party = await (await party_at(*servers, reconnect=True).open("timeline", 2, first=0)).start()
    key = Shards().of(party.code).room(party.code)
    lagging = redis.client.dump(key)
    await party[0].move()
    lost = await party[1].until(lambda view: view["turn"] == 2)
    redis.client.restore(key, 600_000, lagging, replace=True)
    redis.client.client_kill_filter(skipme=True, laddr=f"127.0.0.1:{redis.port}")
    await party.agree(lambda view: view["turn"] == 1)
    await party[0].move()
    assert (await party[1].until(lambda view: view["turn"] == 2))["step"] != lost["step"]


async def test_a_move_after_the_deadline_is_late_though_the_sand_has_not_been_applied(redis, serve, party_at):
    party = await (await party_at(serve(redis=redis.url)).open("timeline", 2, first=0, hourglass=2)).start()
    before = party[0].view
    assert redis.client.zrem(Shards().of(party.code).timers, party.code)
    await past(party[0], before["deadline"] + 5)
    codes = await asyncio.gather(code_of(party[0].move()), code_of(party[1].act({"type": "juggle"})))
    assert (codes, party[0].view) == (["late", "late"], before)


async def test_somebody_who_left_during_an_outage_is_offline_after_it(redis, link, serve, party_at):
    cut_off = serve(redis=link.url)
    party = await party_at(serve(redis=redis.url), cut_off).open(people=2)
    mend = cut(redis, link)
    await readiness(cut_off, 503)
    await party[1].close()
    mend()
    view = await party[0].until(lambda view: not view["players"][1]["online"])
    assert [(p["name"], p["online"]) for p in view["players"]] == [("Player 0", True), ("Player 1", False)]
    await readiness(cut_off, 200)
    assert (await party.watcher(cut_off.url)).view["players"] == view["players"]


async def test_a_leave_whose_reply_is_lost_is_not_taken_for_a_kick(link, serve, party_at):
    party = await (await party_at(serve(redis=link.url), reconnect=True).open(hourglass=None)).start()
    link.lose_reply_to = b"left"
    await party[1].command("leave")
    assert (link.lose_reply_to, party[1].view["you"], party[1].view["players"][1]["bot"]) == (
        None,
        None,
        True,
    )
