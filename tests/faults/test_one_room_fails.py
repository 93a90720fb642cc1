"""A room whose rules throw, or whose data is from the future, harms no other."""

import asyncio

import msgpack

from tablee.server.store.shards import Shards
from tests.party import metric, refusal, soon

BROKEN = """
from dataclasses import replace
from tablee.engines.contract import Move
from tablee.engines.quiz import GAME as QUIZ

def apply(deal, state, event, chance):
    if not isinstance(event, Move) or event.action.get("answer") == "C":
        raise ZeroDivisionError
    return QUIZ.apply(deal, state, event, chance)

GAME = replace(QUIZ, id="broken", apply=apply)
"""


async def test_rules_that_throw_fail_one_command_and_no_other_room(tmp_path, redis, serve, party_at):
    (tmp_path / "broken.py").write_text(BROKEN)
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tablee.games]\nbroken = broken:GAME\n")
    server = serve(redis=redis.url, env={"PYTHONPATH": str(tmp_path)})
    stuck = await (await party_at(server).open("broken", 2, hourglass=1)).start()
    await soon(lambda: metric(server.url, "tablee_room_faults_total"))

    party = await (await party_at(server).open("broken", 4, first=0, hourglass=None)).start()
    await party[0].move()
    await party.agree(lambda view: view["phase"] == "bet")
    bets = [party[seat].act({"type": "bet", "answer": a, "stake": 1}) for seat, a in enumerate("ACB", 1)]
    _, failed, _ = await asyncio.gather(bets[0], refusal(bets[1]), bets[2])
    assert (failed.reason, party[2].view["bet"]) == ("fault", None)
    await party.agree(lambda view: view["waiting"] == [2])

    await (await (await party_at(server).open("quiz", 6, reveal=0)).start()).play()
    await stuck[0].command("end")
    assert "ZeroDivisionError" in server.log


async def test_a_room_of_a_later_format_is_refused_and_left_as_it_is(redis, serve, party_at):
    party = await party_at(serve(redis=redis.url)).open(people=0)
    key = Shards().of(party.code).room(party.code)
    redis.client.hset(key, "room", msgpack.packb({"format": 99}))
    before = redis.client.hgetall(key)
    assert (await refusal(party.joiner("Zoé"))).code == "unavailable"
    assert (await party.get()).status_code == 503
    assert redis.client.hgetall(key) == before


async def test_a_match_whose_rules_are_gone_leads_back_to_the_lobby(redis, serve, party_at):
    party = await (await party_at(serve(redis=redis.url)).open()).start()
    key = Shards().of(party.code).room(party.code)
    dealt = msgpack.unpackb(redis.client.hget(key, "dealt"))
    redis.client.hset(key, mapping={"dealt": msgpack.packb({**dealt, "rules": 0}), "stamp": "older"})
    assert (await party.returner(party[1].token)).view["room"]["status"] == "lobby"
    await party.agree(lambda view: view["phase"] is None)
    await party.start()
