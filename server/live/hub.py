"""The rooms in use on this process, and the background work that keeps them current."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from ..runtime import metrics
from ..store.lease import Lease
from ..store.library import Library
from ..store.notices import Notices
from ..store.redis.client import Redis, Unavailable
from ..store.rooms import RoomStore
from ..store.shards import Shard, Shards
from ..store.timers import Timers
from .room import LiveRoom


class Hub:
    def __init__(
        self, redis: Redis, shards: Shards, store: RoomStore, library: Library, bot_pace: float
    ) -> None:
        self.shards = shards
        self.store = store
        self.library = library
        self.bot_pace = bot_pace
        self.unsure: set[LiveRoom] = set()
        """Rooms that Redis failed, to be checked once it is back."""
        self._rooms: dict[str, LiveRoom] = {}
        self._shared: set[LiveRoom] = set()
        self.lease = Lease(redis)
        self.timers = Timers(redis, shards, self._rooms.__contains__, lambda code: self.room(code).wake())
        self._notices = Notices(redis, shards, self.lease.process, self._changed, self._recheck)
        self._renewal: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await asyncio.gather(self._renew(), self.timers.start(), *self._notices.beat())
        self._beat()

    async def idle(self) -> None:
        while busy := [room.task for room in self._rooms.values() if room.task]:
            await asyncio.wait(busy)

    async def stop(self) -> None:
        self._heart.cancel()
        await self._notices.close()
        await self.lease.give_up()

    def room(self, code: str) -> LiveRoom:
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(self, code)
            metrics.rooms.set(len(self._rooms))
        return self._rooms[code]

    def release(self, room: LiveRoom) -> None:
        del self._rooms[room.code]
        self._shared.discard(room)
        metrics.rooms.set(len(self._rooms))

    def note_sharing(self, room: LiveRoom, shared: bool) -> None:
        """Only a room that another process holds too can be left with a dead one's seats."""
        self._shared.add(room) if shared else self._shared.discard(room)

    def _changed(self, code: str) -> None:
        if code in self._rooms:
            self._rooms[code].recheck()

    def _recheck(self, shards: Collection[Shard]) -> None:
        for room in self._rooms.values():
            if room.shard in shards:
                room.recheck()

    def _beat(self) -> None:
        self._heart = asyncio.get_running_loop().call_later(1, self._beat)
        self._notices.beat()
        if self._renewal is None or self._renewal.done():
            self._renewal = asyncio.create_task(self._renew())
        for room in [room for room in self.unsure if room.shard.up]:
            self.unsure.remove(room)
            room.recheck()
        metrics.tasks.set(len(asyncio.all_tasks()))

    async def _renew(self) -> None:
        with suppress(Unavailable):
            if await self.lease.renew():
                self._recheck(self.shards)
            for room in self._shared:
                if room.table and self.lease.dead(room.table.room.holders):
                    room.recheck()
