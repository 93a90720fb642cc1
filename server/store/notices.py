"""Hears that another process has changed a room that has sockets here.

A notice is only a hint, with the room's code. Whenever some may have been missed, every room of the shard
is checked. A subscription proves that it lives by hearing this process's own empty notice.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from hiredis import ReplyError

from .redis.client import Redis, Unavailable
from .redis.connection import Connection
from .redis.url import Address
from .shards import Shard, Shards

_DEAF_AFTER_BEATS = 2


class _Ear:
    def __init__(self, connection: Connection, shards: list[Shard], hear: Callable[[str], None]) -> None:
        self.connection = connection
        self.shards = shards
        self.silent_beats = 0
        self._hear = hear
        connection.on_push = self._pushed

    def _pushed(self, push: list[bytes]) -> None:
        self.silent_beats = 0
        if push[0] != b"smessage":  # The slot has moved to another master.
            self.connection.close()
        elif push[2]:
            self._hear(push[2].decode())


class Notices:
    def __init__(
        self,
        redis: Redis,
        shards: Shards,
        process: str,
        hear: Callable[[str], None],
        missed: Callable[[list[Shard]], None],
    ) -> None:
        self._redis = redis
        self._shards = shards
        self._process = process
        self._hear = hear
        self._missed = missed
        self._ears: dict[Address, _Ear] = {}
        self._tending: dict[Address, asyncio.Task[None]] = {}

    def beat(self) -> list[asyncio.Task[None]]:
        """Each master is looked after on its own, so that one that hangs holds no other up."""
        by_master: dict[Address, list[Shard]] = {}
        for shard in self._shards:
            by_master.setdefault(self._redis.address_of(shard.timers), []).append(shard)
        for address in self._ears.keys() - by_master.keys():
            self._ears.pop(address).connection.close()
        for address, shards in by_master.items():
            if address not in self._tending or self._tending[address].done():
                self._tending[address] = asyncio.create_task(self._tend(address, shards))
        return list(self._tending.values())

    def close(self) -> None:
        for task in self._tending.values():
            task.cancel()
        for ear in self._ears.values():
            ear.connection.close()

    async def _tend(self, address: Address, shards: list[Shard]) -> None:
        ear = self._ears.get(address)
        with suppress(Unavailable):
            if (
                ear is None
                or ear.connection.closed
                or ear.shards != shards
                or ear.silent_beats >= _DEAF_AFTER_BEATS
            ):
                if ear:
                    ear.connection.close()
                try:
                    ear = await self._subscribe(address, shards)
                finally:
                    self._missed(shards)
            ear.silent_beats += 1
            await self._redis.call("SPUBLISH", shards[0].channel(self._process), "")

    async def _subscribe(self, address: Address, shards: list[Shard]) -> _Ear:
        connection = await Connection.open(self._redis.target, address)
        self._ears[address] = ear = _Ear(connection, shards, self._hear)
        replies = [connection.send(("SSUBSCRIBE", shard.channel(self._process))) for shard in shards]
        for reply in await asyncio.gather(*replies, return_exceptions=True):
            if isinstance(reply, ReplyError | Unavailable):
                connection.close()
                raise Unavailable(str(reply))
        return ear
