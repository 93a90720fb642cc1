"""Writes samples of what a release stores in Redis, for `test_stored_formats.py`.

    python -m tests.server.samples PATH/TO/bin/tablee

The samples are made over the wire, so the program may be any release. One that exists is never written again.
"""

import asyncio
import gzip
import sys
import tempfile
from functools import partial
from pathlib import Path

import msgpack

from tablee.engines.chance import Chance
from tablee.engines.registry import built_in
from tablee.protocol.messages import Refused
from tablee.server.cli.load.moves import choose
from tests import processes
from tests.decks.samples import album, events, uploaded, zipped
from tests.party import Party, Person

FOLDER = Path(__file__).parent / "rooms"
CHAT = "À tout à l'heure"


async def play(people, moves=20_000):
    """One move at a time, by the game's bot, so that the match ends."""
    chance = Chance("stored")
    for _ in range(moves):
        for person in people:
            await person.command("ping")
        if not (able := [person for person in people if person.view["prompts"]]):
            return
        place, action = choose([person.view for person in able], chance)
        try:
            await able[place].act(action)
        except Refused as refused:
            assert refused.code in ("illegal", "stale") and refused.reason != "fault", refused


async def paused(game, party, **options):
    await (await party.open(game, 4, hourglass=600, reveal=0, lang="fr", **options)).start()
    await play(party, 9)
    await party[0].command("pause")


async def own_deck(game, content, party):
    deck = await uploaded(party.urls[0], game, content)
    await paused(game, party, deck=deck["id"])
    return {"deck": deck}


async def finished(party):
    await (await party.open("quiz", 4, reveal=0)).start()
    await play(party)
    return {"record": (await party.get("/record")).json()}


async def lobby(party):
    await party.open("bac", 4, first=2, repeats=True)
    await party[0].command("sit_out", seat=1)
    await party[0].command("add_bot")


async def crowded(party):
    """A second match, paused, with every kind of seat. Format 1 has a claim too."""
    kept = await finished(party)
    party.people.append(await party.joiner("Resting"))
    await party[0].command("configure", game="storyteller", options={"first": 0, "hourglass": 600})
    await party[0].command("sit_out", seat=4)
    await party[0].command("add_bot")
    await party.start()
    await party[0].move()
    leaver = party.people.pop(3)
    await leaver.command("leave")
    party.people += [await party.joiner("Late", bench=True), await party.joiner("Teacher", seat=False)]
    await party[4].command("ask", seat=4)
    await party[0].command("cover", seat=2)
    await party[0].command("pause")
    await party[0].command("configure", locked=True, hide_code=True)
    return kept


async def bots_about_to_bet(party):
    """The match runs, and a bot and a covered seat have each planned a bet."""
    await party.open("quiz", 3, first=0, hourglass=None, reveal=0)
    await party[0].command("add_bot")
    await party.start()
    await party[0].command("cover", seat=2)
    await party[0].move()


SAMPLES = {
    **{game.id: partial(paused, game.id) for game in built_in()},
    "text-deck": partial(own_deck, "timeline", events(150)),
    "picture-deck": partial(own_deck, "storyteller", zipped(album(90))),
    "finished": finished,
    "lobby": lobby,
    "crowded": crowded,
    "plans": bots_about_to_bet,
}


async def _dump(scenario, redis, url):
    async with Party([url]) as party:
        kept = await scenario(party) or {}
        await party[1].command("chat", text=CHAT)
        for person in party:
            await person.command("ping")
        read = {
            b"hash": redis.hgetall,
            b"string": redis.get,
            b"zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
        }
        keys = {key: read[redis.type(key)](key) for key in redis.scan_iter() if key != b"tablee:processes"}
        people = {"tokens": [p.token for p in party], "views": [p.view for p in party]}
        return {"code": party.code, **people, "keys": keys, **kept}


def load(path, redis):
    """Puts a sample into Redis, and returns what was noted with it."""
    sample = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    for key, value in sample["keys"].items():
        if isinstance(value, dict):
            redis.hset(key, mapping=value)
        else:
            redis.zadd(key, dict(value)) if isinstance(value, list) else redis.set(key, value)
    return sample


def main(program):
    processes.TABLEE = program
    Person.checks_frames = False  # An earlier release lacks the keys that have been added since.
    for name, scenario in SAMPLES.items():
        with (
            tempfile.TemporaryDirectory() as folder,
            processes.RedisServer(folder) as redis,
            processes.Server(redis.url, "--bot-pace", 10) as server,
        ):
            sample = asyncio.run(_dump(scenario, redis.client, server.url))
        (room,) = (value for key, value in sample["keys"].items() if b":room:" in key)
        stored_format = msgpack.unpackb(room[b"room"], strict_map_key=False)["format"]
        if not (target := FOLDER / f"{name}-{stored_format}.msgpack.gz").exists():
            target.write_bytes(gzip.compress(msgpack.packb(sample)))


if __name__ == "__main__":
    main(sys.argv[1])
