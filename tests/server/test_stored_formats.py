"""Rooms as earlier releases left them in Redis. Every later release must open them, and finish their match.

`python -m tests.server.test_stored_formats` adds the dumps of the current format. Never edit an old one.
"""

import asyncio
import gzip
import tempfile
from pathlib import Path

import msgpack
import pytest

from tablee.engines.chance import Chance
from tablee.engines.registry import built_in
from tablee.protocol import replay
from tablee.protocol.messages import Refused
from tablee.server.cli.load.moves import choose
from tablee.server.room.stored import FORMAT
from tests.party import Party
from tests.processes import RedisServer, Server

DUMPS = Path(__file__).parent / "rooms"


async def play(party, moves):
    """One move at a time, by the game's bot, so that the match ends."""
    chance = Chance("stored")
    for _ in range(moves):
        for person in party:
            await person.command("ping")
        if not (able := [person for person in party if person.view["prompts"]]):
            return
        place, action = choose([person.view for person in able], chance)
        try:
            await able[place].act(action)
        except Refused as refused:
            assert refused.code == "illegal" and refused.reason != "fault", refused


@pytest.mark.parametrize("path", sorted(DUMPS.glob("*.gz")), ids=lambda path: path.name)
async def test_a_room_in_mid_match_opens_and_is_played_to_its_end(path, tmp_path, serve):
    dump = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    with RedisServer(tmp_path) as redis:
        for key, value in dump["keys"].items():
            redis.client.hset(key, mapping=value) if isinstance(value, dict) else redis.client.set(key, value)
        async with Party([serve(redis=redis.url).url]) as party:
            party.code = dump["code"]
            party.people = [await party.returner(token) for token in dump["tokens"]]
            for person, before in zip(party, dump["views"], strict=True):
                await person.command("ping")
                assert {key: person.view[key] for key in before} == before
                assert [line["text"] for line in person.chat] == ["À tout à l'heure"]
            await party[1].command("resume")
            await play(party, 20_000)
            record = replay.read((await party.get("/record")).content)
            assert list(replay.replayed(record, replay.match_of(record)))


def test_each_game_has_a_dump_in_the_current_format():
    assert all((DUMPS / f"{game.id}-{FORMAT}.msgpack.gz").exists() for game in built_in())


async def _dump(game, redis, url):
    async with Party([url]) as party:
        await (await party.open(game, 4, hourglass=600, reveal=0, lang="fr")).start()
        await play(party, 9)
        await party[2].command("chat", text="À tout à l'heure")
        await party[0].command("pause")
        await party.agree(lambda view: view["room"]["status"] == "paused")
        dump = {"code": party.code, "tokens": [p.token for p in party], "views": [p.view for p in party]}
        (room,), (cards,) = redis.keys("*:room:*"), redis.keys("*:cards:*")
        dump["keys"] = {room: redis.hgetall(room), cards: redis.get(cards)}
    return dump


if __name__ == "__main__":
    DUMPS.mkdir(exist_ok=True)
    for game in built_in():
        if not (target := DUMPS / f"{game.id}-{FORMAT}.msgpack.gz").exists():
            with (
                tempfile.TemporaryDirectory() as folder,
                RedisServer(folder) as store,
                Server(store.url) as server,
            ):
                target.write_bytes(
                    gzip.compress(msgpack.packb(asyncio.run(_dump(game.id, store.client, server.url))))
                )
