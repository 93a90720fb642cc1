"""Rooms and decks as releases left them in Redis. Every later release must open them, and finish their match.

`samples.py` writes the samples of a new format. Never edit an old one.
"""

import asyncio

import pytest

from tablee.protocol import replay
from tablee.server.store.room_format import FORMAT
from tests.party import Party, get
from tests.processes import RedisServer, Server
from tests.server import samples


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("samples")) as redis, Server(redis.url) as server:
        yield redis.client, server.url
    assert server.log == ""


def holds(now, before):
    """Whether all that was shown before is still shown. Later releases add keys."""
    if isinstance(before, dict) and isinstance(now, dict):
        return all(key in now and holds(now[key], before[key]) for key in before)
    if isinstance(before, list) and isinstance(now, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


async def reopened(party, path, redis):
    sample = samples.load(path, redis)
    party.code = sample["code"]
    party.people = [await party.returner(token) for token in sample["tokens"]]
    return sample


async def finish(party):
    for person in party:
        person.aims = True
    await asyncio.gather(*(person.play_on() for person in party))
    record = replay.read((await party.get("/record")).content)
    assert record.commitment == party[0].view["commitment"]
    assert list(replay.replayed(record, replay.match_of(record)))


STILL = sorted(path for path in samples.FOLDER.glob("*.gz") if not path.name.startswith("plans"))


@pytest.mark.parametrize("path", STILL, ids=lambda path: path.name)
async def test_a_room_opens_as_it_was_left_and_plays_on(path, store):
    redis, url = store
    async with Party([url]) as party:
        sample = await reopened(party, path, redis)
        for seat, player in enumerate(sample["views"][0]["players"]):
            if player["covered"]:  # Coming back has ended the cover.
                await party[0].command("cover", seat=seat)
        await party[0].command("react", emoji="👏")
        for person, before in zip(party, sample["views"], strict=True):
            await person.command("ping")
            assert [key for key in before if not holds(person.view[key], before[key])] == []
            claims = any(g["claims"] and g["id"] == person.view["me"] for g in person.view["bench"])
            assert [line["text"] for line in person.chat] == ([] if claims else [samples.CHAT])
        if "record" in sample:
            assert holds((await party.get("/record")).json(), sample["record"])
        if deck := sample.get("deck"):
            assert (await get(f"{url}/api/decks/{deck['id']}")).json()["count"] == deck["count"]
            for card in deck["cards"]:
                assert "image" not in card or (await get(url + card["image"])).content.startswith(b"RIFF")
        if party[0].view["room"]["status"] == "paused":
            await party[1].command("resume")
        else:
            await party[0].command("configure", game="quiz", options={"reveal": 0})
            await party.start()
        await party.agree(lambda view: view["room"]["status"] == "playing")
        await finish(party)


@pytest.mark.parametrize("path", sorted(samples.FOLDER.glob("plans-*.gz")), ids=lambda path: path.name)
async def test_the_moves_that_bots_had_planned_are_made_with_nobody_there(path, store):
    redis, url = store
    async with Party([url]) as party:
        sample = samples.load(path, redis)
        party.code = sample["code"]
        assert sample["views"][0]["waiting"] == [1, 2, 3]
        await (await party.watcher()).until(lambda view: view["waiting"] == [1])
        party.people = [await party.returner(token) for token in sample["tokens"]]
        await finish(party)


def test_each_sample_exists_in_the_current_format():
    assert [
        name for name in samples.SAMPLES if not (samples.FOLDER / f"{name}-{FORMAT}.msgpack.gz").exists()
    ] == []
