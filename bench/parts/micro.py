"""Two choices, each beside the usual one: msgspec for frames, and our own Redis client."""

import asyncio
import time
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Annotated, Any, Literal

import msgpack
import redis.asyncio
import uvloop
from pydantic import BaseModel, Field, TypeAdapter

from tablee.engines.match import Match
from tablee.engines.storyteller import GAME
from tablee.protocol.codec import MSGPACK
from tablee.server.store.redis.client import Redis, Script
from tablee.server.store.redis.url import parse

from ..contenders import PLAYERS, Sample
from ..processes import Failed, start_redis
from ..wording import Section, middle, ranged, table

_FRAMES = 5000
_CALLS = 2000
_AT_ONCE = 20
_LUA = "redis.call('SET', KEYS[1], ARGV[1]) return #ARGV[1]"
_STATE = bytes(1000)


class Act(BaseModel):
    type: Literal["act"]
    id: Annotated[str, Field(min_length=1, max_length=40)]
    step: int | float | str
    action: dict[str, Any]


class Ping(BaseModel):
    type: Literal["ping"]
    id: str


def _frame_jobs() -> dict[str, tuple[Callable[[], Any], Callable[[], Any]]]:
    act = msgpack.packb(
        {"type": "act", "id": "0" * 12, "step": 7, "action": {"type": "vote", "card": "x" * 8}}
    )
    messages: TypeAdapter[Act | Ping] = TypeAdapter(Annotated[Act | Ping, Field(discriminator="type")])
    hand = Match(GAME, "seed", PLAYERS, GAME.options(), GAME.deck.builtin("en")).opening().privates[0]
    hands = TypeAdapter(GAME.private_type)
    return {
        "read and check a move": (
            lambda: MSGPACK.decode_client(act).action,  # type: ignore[union-attr]
            lambda: messages.validate_python(msgpack.unpackb(act)).action,  # type: ignore[union-attr]
        ),
        "write a hand of six pictures": (
            lambda: MSGPACK.encode(hand),
            lambda: msgpack.packb(hands.dump_python(hand)),
        ),
    }


def _time_frames(job: Callable[[], Any]) -> float:
    began = time.process_time()
    for _ in range(_FRAMES):
        job()
    return 1e6 * (time.process_time() - began) / _FRAMES


async def _time_calls(call: Callable[[], Awaitable[Any]], at_once: int) -> float:
    async def lane() -> None:
        for _ in range(_CALLS // at_once):
            if await call() != len(_STATE):
                raise Failed("The script gave a wrong answer.")

    began = time.process_time()
    await asyncio.gather(*(lane() for _ in range(at_once)))
    return 1e6 * (time.process_time() - began) / _CALLS


async def _script_calls(url: str, repeats: int) -> dict[str, list[Sample]]:
    ours, script = Redis(parse(url)), Script(_LUA)
    await ours.connect()
    async with redis.asyncio.from_url(url) as usual:
        registered = usual.register_script(_LUA)
        calls = {
            "ours": lambda: ours.run(script, ["key"], [_STATE]),
            "usual": lambda: registered(["key"], [_STATE]),
        }
        runs = {
            f"call a script, {at_once} at a time": [
                {name: await _time_calls(call, at_once) for name, call in calls.items()}
                for _ in range(repeats)
            ]
            for at_once in (1, _AT_ONCE)
        }
    ours.close()
    return runs


def measure(settings: Namespace) -> dict[str, Any]:
    frames = {}
    for task, (ours, usual) in _frame_jobs().items():
        if ours() != usual():
            raise Failed(f"The two ways to {task} do not agree.")
        frames[task] = [
            {"ours": _time_frames(ours), "usual": _time_frames(usual)} for _ in range(settings.repeats)
        ]
    with ExitStack() as stack:
        _, port = start_redis(stack, "no")
        calls = uvloop.run(_script_calls(f"redis://127.0.0.1:{port}", settings.repeats))
    return {"frames": frames, "calls": calls}


def report(results: dict[str, Any]) -> Section:
    def compared(runs: dict[str, list[Sample]], *heads: str) -> str:
        rows = [
            [task, ranged(s, "ours"), ranged(s, "usual"), f"{middle(s, 'usual') / middle(s, 'ours'):.1f}×"]
            for task, s in runs.items()
        ]
        return table(["µs of the caller's CPU to", *heads, "ratio"], rows)

    frames = compared(results["frames"], "msgspec", "pydantic and msgpack")
    calls = compared(results["calls"], "`server/redis`", "redis-py with hiredis")
    return Section("Two libraries", f"{frames}\n\n{calls}")
