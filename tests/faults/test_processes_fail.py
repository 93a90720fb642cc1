"""Server processes die, freeze and are replaced."""

import asyncio

from tests.party import metric, past, soon


async def test_the_survivor_takes_over_the_hourglass_and_the_presence(serve, party_at, redis):
    doomed, survivor = serve(redis=redis.url), serve(redis=redis.url)
    party = await (await party_at(doomed, survivor).open("timeline", 2, first=0, hourglass=2)).start()
    doomed.kill()
    await party[1].until(lambda view: view["last"])
    await party[1].until(lambda view: not view["players"][0]["online"])
    assert (await party.returner(party[0].token, survivor.url)).view["players"][0]["online"]


async def test_a_frozen_process_comes_back_with_its_players(serve, party_at):
    frozen, other = serve(), serve()
    party = await (await party_at(frozen, other).open("timeline", 2, first=1, hourglass=None)).start()
    frozen.freeze()
    await party[1].until(lambda view: not view["players"][0]["online"])
    await party[1].move()
    frozen.thaw()
    await party.agree(lambda view: view["turn"] == 2 and view["players"][0]["online"])
    assert "away" not in frozen.log


async def test_every_process_is_replaced_while_two_bets_are_sealed(serve, party_at, redis):
    servers = serve(redis=redis.url), serve(redis=redis.url)
    party = await (await party_at(*servers).open("quiz", 4, first=0)).start()
    await party[0].move()
    await party.agree(lambda view: view["phase"] == "bet")
    await asyncio.gather(party[1].move(), party[2].move())
    await party.agree(lambda view: view["waiting"] == [3])
    before = [person.view for person in party]
    servers[0].kill()
    assert servers[1].stop() == 0
    fresh = serve(redis=redis.url)
    for person, was in zip(party, before, strict=True):
        view = (await party.returner(person.token, fresh.url)).view
        assert {**view, "players": None} == {**was, "players": None}


async def test_a_plain_restart_renews_nothing_and_the_sand_runs_out_once(serve, party_at, redis):
    server = serve(redis=redis.url)
    party = await party_at(server).open("timeline", 2, first=0, hourglass=2)
    before = (await party.start())[0].view
    server.kill()
    await past(party[0], before["deadline"] + 2 * before["sand"])
    server.start()
    await soon(lambda: metric(server.url, "tablee_hourglass_lateness_seconds_count"))
    view = (await party.watcher()).view
    turned_again = view["deadline"] - view["sand"]
    assert view["last"]["card"] is None
    assert turned_again > before["deadline"] + 2 * before["sand"]
    assert view["turn"] == 2


async def test_a_bots_move_survives_a_restart(serve, party_at, redis):
    server = serve("--bot-pace", 0.3, redis=redis.url)
    party = await party_at(server, reconnect=True).open("timeline", 1, first=1, hourglass=None)
    await party[0].command("add_bot")
    await party.start()
    server.kill()
    await asyncio.to_thread(server.start)
    assert (await party[0].until(lambda view: view["last"]))["last"]["seat"] == 1


async def test_a_rolling_restart_costs_nobody_a_move(serve, party_at, redis):
    servers = serve(redis=redis.url), serve(redis=redis.url)
    party = await (await party_at(*servers, reconnect=True).open(people=6, reveal=0)).start()
    playing = asyncio.create_task(party.play())
    for at_round, server in zip((2, 5), servers, strict=True):
        await party[0].until(lambda view, at_round=at_round: view["round"] >= at_round)
        assert await asyncio.to_thread(server.stop) == 0
        await asyncio.to_thread(server.start)
    await playing
    moves = (await party.get("/record")).json()["moves"]
    acknowledged = sum(frame["type"] == "ack" for person in party for frame in person.frames) - 1
    assert acknowledged == sum(move["seat"] is not None for move in moves) == 8 * 11
    assert "Traceback" not in servers[0].log + servers[1].log
