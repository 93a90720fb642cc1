"""A room is one hash: its `stamp`, its parts, the record of its last match, and one field for each move."""

import random
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from tablee.engines.contract import Move, SandOut
from tablee.protocol.record import Record, recorded

from ..room.codes import new_code
from ..room.stored import Room, decode_room, encode
from ..room.table import Table, move_field
from .redis.client import Redis, Script, Unavailable
from .redis.connection import Argument
from .shards import NOW, Shard, Shards

DAY = 24 * 3600
_VOID_AFTER_MS = 1500
"""A commit that took longer to reach Redis is not run: by then its process may have given up on it."""
_CHUNK = 1000

_PARTS = "redis.call('HMGET', KEYS[1], 'stamp', 'room', 'dealt', 'talk', 'seen')"

_CREATE = Script("""#!lua
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('HSET', KEYS[1], 'stamp', ARGV[1], 'room', ARGV[2])
return redis.call('PEXPIRE', KEYS[1], ARGV[3])
""")

_CHECK = Script(f"""#!lua flags=no-writes
if redis.call('HGET', KEYS[1], 'stamp') == ARGV[1] then return 1 end
return {_PARTS}
""")

# ARGV: the stamp expected, the time limit, the room's life, its code, its timer ('' as it is, 0 none),
# how many channels, how many erased fields; then the channels, those fields, and the pairs to write.
_COMMIT = Script(f"""#!lua
{NOW}
if redis.call('HGET', KEYS[1], 'stamp') ~= ARGV[1] or now > tonumber(ARGV[2]) then return {_PARTS} end
local erased = 8 + ARGV[6]
local written = erased + ARGV[7]
redis.call('HSET', KEYS[1], unpack(ARGV, written))
for i = erased, written - 1 do redis.call('HDEL', KEYS[1], ARGV[i]) end
redis.call('PEXPIRE', KEYS[1], ARGV[3])
if ARGV[5] == '0' then redis.call('ZREM', KEYS[2], ARGV[4])
elseif ARGV[5] ~= '' then redis.call('ZADD', KEYS[2], ARGV[5], ARGV[4]) end
for i = 8, erased - 1 do redis.call('SPUBLISH', ARGV[i], ARGV[4]) end
return 1
""")


class Stored(NamedTuple):
    """All None when there is no such room."""

    stamp: bytes | None
    room: bytes | None
    dealt: bytes | None
    talk: bytes | None
    seen: bytes | None


def new_stamp() -> bytes:
    """Random, because a counter would be used again after a failover."""
    return random.randbytes(8)


class RoomStore:
    def __init__(self, redis: Redis, shards: Shards, life_seconds: float = DAY) -> None:
        self._redis = redis
        self._shards = shards
        self._life = round(life_seconds * 1000)

    async def create(self, room: Room) -> str:
        while True:
            code = new_code()
            shard = self._shards.of(code)
            room.created = shard.now()
            if await self._redis.run(_CREATE, [shard.room(code)], [new_stamp(), encode(room), self._life]):
                return code

    async def peek(self, code: str) -> Room | None:
        data = await self._redis.call("HGET", self._shards.of(code).room(code), "room")
        return None if data is None else decode_room(data)

    async def newer(self, shard: Shard, code: str, stamp: bytes) -> Stored | None:
        """The room, unless it still has this stamp."""
        reply = await self._redis.run(_CHECK, [shard.room(code)], [stamp])
        return None if reply == 1 else Stored(*reply)

    async def commit(
        self,
        shard: Shard,
        table: Table,
        stamps: tuple[bytes, bytes],
        timer: int | None,
        tell: Collection[str],
    ) -> Stored | None:
        """Stores the table if the room still has the first stamp. If not, gives the room as it is.

        `timer` is None to leave it as it is, and 0 to remove it. `tell` names the processes to notify.
        """
        args: list[Argument] = [stamps[0], shard.now() + _VOID_AFTER_MS, self._life, table.code]
        args += ["" if timer is None else timer, len(tell), len(table.erased)]
        args += map(shard.channel, tell)
        args += table.erased
        args += ["stamp", stamps[1], "room", encode(table.room)]
        for pair in table.written.items():
            args += pair
        reply = await self._redis.run(_COMMIT, (shard.room(table.code), shard.timers), args)
        return None if reply == 1 else Stored(*reply)

    async def postpone(self, shard: Shard, code: str, until: int) -> None:
        await self._redis.call("ZADD", shard.timers, "XX", until, code)

    async def forget(self, shard: Shard, code: str) -> None:
        """The timer of a room that has expired."""
        await self._redis.call("ZREM", shard.timers, code)

    async def record(self, code: str) -> Record | None:
        """Of the last finished match."""
        key = self._shards.of(code).room(code)
        for _ in range(3):
            room, head = await self._redis.call("HMGET", key, "room", "record")
            if room is None or (kept := decode_room(room).recorded) is None:
                return None
            fields, moves = [move_field(kept[0], index) for index in range(kept[1])], []
            for first in range(0, len(fields), _CHUNK):
                moves += await self._redis.call("HMGET", key, *fields[first : first + _CHUNK])
            if None not in moves:  # Otherwise another match has just ended, and taken this one's place.
                return _with_moves(msgspec.msgpack.decode(head, type=Record), moves)
        raise Unavailable("The record keeps changing.")


def _with_moves(record: Record, moves: list[bytes]) -> Record:
    previous = record.commitment
    for data in moves:
        seat, action = msgspec.msgpack.decode(data, type=tuple[int | None, dict[str, Any]])
        record.moves.append(move := recorded(previous, SandOut() if seat is None else Move(seat, action)))
        previous = move.hash
    return record
