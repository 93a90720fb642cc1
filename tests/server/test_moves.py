"""Moves and timers across two processes, on one Redis and on a cluster. The rules are in `tests/room`."""

import asyncio
import hashlib
import json

import pytest
import redis

from tablee.protocol.messages import Refused
from tablee.server.store.shards import Shards
from tests.party import code_of, refusal, soon
from tests.protocol.conformance import check


async def to_the_vote(party):
    await party.play(until=lambda view: view["phase"] == "vote")


async def test_a_match_is_played_to_its_record(party):
    await (await party.open(people=4)).start()
    watcher = await party.watcher()
    assert (await party.get("/record")).status_code == 409
    await party.play()
    view, record = await watcher.phase("over"), (await party.get("/record")).json()
    check("MatchRecord", record)
    assert (view["round"], view["room"]["status"], view["deadline"]) == (15, "over", None)
    assert record["result"] == view["result"]
    assert view["commitment"] == hashlib.sha256(record["seed"].encode()).hexdigest()
    assert record["moves"][-1]["hash"] == view["result"]["hash"]
    assert [move["seat"] for move in record["moves"]].count(None) == 14
    assert [seat for seat, p in enumerate(view["players"]) if p["wins"]] == view["result"]["winners"]
    assert not any(record["seed"] in json.dumps(seen) for seen in watcher.views if seen["phase"] != "over")


async def test_each_seat_sees_its_own_hand_and_a_watcher_none(party):
    await (await party.open()).start()
    watcher = await party.watcher()
    assert [watcher.view[key] for key in ("you", "hand", "offered", "vote", "prompts")] == [None] * 4 + [[]]
    for owner in party:
        secrets = [card[key] for card in owner.view["hand"] for key in ("id", "image")]
        assert len(secrets) == 14
        for other in [*party, watcher]:
            sent = json.dumps(other.frames)
            assert [secret in sent for secret in secrets] == [other is owner] * 14


async def test_five_votes_in_one_instant_are_all_counted_and_open_together(party):
    await (await party.open(people=6, first=0)).start()
    watcher = await party.watcher()
    await to_the_vote(party)
    votes = [person.any_move() for person in party[1:]]
    await asyncio.gather(*(person.act(vote) for person, vote in zip(party[1:], votes, strict=True)))
    view = await watcher.phase("reveal")
    assert view["last"]["votes"] == [None, *(vote["card"] for vote in votes)]
    assert view["scores"] == view["last"]["points"]
    assert all(seen["last"] is None and not any(seen["scores"]) for seen in watcher.views[:-1])
    assert all(seen["table"] == [] for seen in watcher.views if seen["phase"] in ("tell", "offer"))


async def test_sixteen_bets_in_one_instant_count_once_for_each_pair(party):
    await (await party.open("quiz", 16, first=0)).start()
    await party[0].move()
    await party.agree(lambda view: view["phase"] == "bet")
    bets = [{"type": "bet", "answer": "AB"[seat % 2], "stake": 1 + seat % 2} for seat in range(16)]
    sent = (person.act(bet) for person, bet in zip(party, bets, strict=True))
    answers = await asyncio.gather(*sent, return_exceptions=True)
    counted = [seat for seat, answer in enumerate(answers) if not isinstance(answer, Refused)]
    assert [seat // 2 for seat in counted] == [1, 2, 3, 4, 5, 6, 7]
    await party.agree(lambda view: view["phase"] == "reveal")
    assert party[0].view["last"]["answers"] == [None, *(bets[seat]["answer"] for seat in counted)]
    for seat in counted:
        assert party[seat ^ 1].view["bet"] == {"answer": bets[seat]["answer"], "stake": bets[seat]["stake"]}


async def test_racing_words_queue_in_one_order_for_everybody(party):
    await (await party.open("bac", 4, first=0)).start()
    subject = next(card for card in party[0].view["hand"] if card["kind"] == "subject")
    await party[0].act({"type": "play", "card": subject["id"]})
    await party.agree(lambda view: view["phase"] == "race")
    words = ["Ananas", "Dattes", "Tomate"]
    await asyncio.gather(
        *(p.act({"type": "answer", "word": w}) for p, w in zip(party[1:], words, strict=True))
    )
    await party.agree(lambda view: len(view["answers"]) == 3)
    queue = party[0].view["answers"]
    assert sorted(answer["word"] for answer in queue) == words
    for view in (view for person in party for view in person.views if view["phase"] == "race"):
        assert view["answers"] == queue[: len(view["answers"])]


async def test_a_repeated_id_is_acknowledged_anywhere_and_applied_once(party):
    await (await party.open("timeline", 2, first=0)).start()
    step, action = party[0].view["step"], party[0].any_move()
    await party[0].act(action, id="once")
    for n in range(20):
        await party[0].command("chat", text=f"Talk does not push it out {n}")
    await party[0].command("pause")
    twin = await party.returner(party[0].token, party.urls[1])
    for person in (party[0], twin):
        assert (await person.act(action, id="once", step=step))["id"] == "once"
        assert person.view["turn"] == 2
    assert await code_of(party[1].act(action, id="once", step=step)) == "paused"


async def test_a_refused_move_changes_nothing_and_tells_nothing(party):
    await (await party.open(first=0)).start()
    theirs, before = party[1].view["hand"][0]["id"], party[0].view
    errors = [
        await refusal(party[0].act({"type": "tell", "card": c, "clue": "Hm"})) for c in (theirs, "none")
    ]
    assert errors[0].args == errors[1].args
    assert await code_of(party[1].act({"type": "tell", "card": theirs, "clue": "Not my turn"})) == "illegal"
    assert await code_of((await party.watcher()).act({"type": "next"})) == "not_joined"
    assert party[0].view == before == (await party.returner(party[0].token)).view


async def test_a_rematch_has_a_fresh_seed_unseen_cards_and_only_the_old_record(party):
    await (await party.open("quiz", 3, reveal=0)).start()
    await party.play()
    first = (await party.get("/record")).json()
    await party.start()
    assert (await party.get("/record")).json() == first
    assert party[0].view["commitment"] != first["commitment"]
    assert (party[0].view["result"], party[0].view["last"]) == (None, None)
    assert first["seed"] not in json.dumps((await party.returner(party[1].token)).frames)
    await party.play()
    second = (await party.get("/record")).json()
    assert sorted(map(int, first["cards"])) == second["seen"]
    assert len(second["cards"]) == 9
    assert not first["cards"].keys() & second["cards"].keys()


async def test_an_abandoned_match_leaves_the_last_record_whole(party):
    await (await party.open("quiz", 6, reveal=0)).start()
    await party.play()
    record = (await party.get("/record")).json()
    await party.start()
    await party.play(until=lambda view: view["round"] > 1)
    await party[0].command("end")
    assert (party[0].view["phase"], "question" in party[0].view) == (None, False)
    assert (await party.get("/record")).json() == record


@pytest.mark.parametrize(("game", "bots"), [("storyteller", 2), ("quiz", 1)])
async def test_one_person_finishes_a_match_with_bots(plain_party, game, bots):
    await plain_party.open(game, 1, hourglass=5, reveal=0)
    plain_party[0].aims = True
    for _ in range(bots):
        await plain_party[0].command("add_bot")
    await (await plain_party.start()).play()
    record = (await plain_party.get("/record")).json()
    assert [player["bot"] for player in record["players"]] == [False] + [True] * bots
    assert {move["seat"] for move in record["moves"]} - {None} == set(range(bots + 1))


async def test_the_sand_runs_out_with_nobody_connected(party):
    await (await party.open("quiz", 6, hourglass=1, reveal=0)).start()
    await party.play(until=lambda view: view["round"] == 6)
    for person in party:
        await person.close()

    async def over():
        return (await party.get()).json()["status"] == "over"

    await soon(over)
    assert (await party.get("/record")).json()["moves"][-1]["seat"] is None


async def test_the_sand_is_never_early_and_a_late_move_is_refused(party):
    await (await party.open("timeline", 2, hourglass=1, first=0)).start()
    before, action = party[0].view, party[0].any_move()
    after = await party[0].until(lambda view: view["step"] != before["step"])
    assert after["deadline"] - after["sand"] >= before["deadline"]
    assert after["last"]["card"] is None
    assert await code_of(party[0].act(action, step=before["step"])) == "stale"


async def test_earlier_records_are_kept_and_so_is_a_room_that_asks_for_it(plain_party, redis_url):
    party, commitments = await plain_party.open("quiz", 2, reveal=0), []
    for _ in range(2):
        await (await party.start()).play()
        commitments.append(party[0].view["commitment"])
    assert [(await party.get(f"/record?match={n}")).json()["commitment"] for n in (1, 2)] == commitments
    assert (await party.get("/replay?match=1")).json()["commitment"] == commitments[0]
    assert [(await party.get(f"/record?match={n}")).status_code for n in (3, 0, "x")] == [404, 422, 422]
    with redis.Redis.from_url(redis_url) as client:
        for keep, days in [(True, 180), (False, 1)]:
            await party[0].command("configure", keep=keep)
            assert round(client.ttl(Shards().of(party.code).room(party.code)) / 86_400) == days
