"""This process's copy of one room, and the stamp that says whether Redis still agrees with it."""

import logging
import math
import time
from typing import TYPE_CHECKING

import msgspec

from tablee.engines.match import Match
from tablee.engines.registry import games

from ..room import ending, upkeep
from ..room.codes import no_room
from ..room.stored import Dealt, Talk, UnknownFormat, decode_room
from ..room.table import Table, match_of, resumed
from ..runtime import metrics
from ..store.library import CardsGone
from ..store.rooms import Stored, new_stamp
from ..store.shards import Shard

if TYPE_CHECKING:
    from .hub import Hub

_RENEW_AFTER = 60

log = logging.getLogger(__name__)


class Copy:
    __slots__ = ("_code", "_committed_at", "_due", "_holders", "_hub", "_shard", "stamp", "table")

    def __init__(self, hub: "Hub", shard: Shard, code: str) -> None:
        self.table: Table | None = None
        self.stamp = b""
        self._hub = hub
        self._shard = shard
        self._code = code
        self._committed_at = -math.inf
        self._due: int | None = None
        self._holders: frozenset[str] = frozenset()

    @property
    def ageing(self) -> bool:
        """Only a commit renews the room's life, and this process has made none for a while."""
        return time.perf_counter() - self._committed_at > _RENEW_AFTER

    def discard(self) -> None:
        """The table has changes that Redis may not have."""
        self.table, self.stamp = None, b""

    async def is_current(self) -> bool:
        """If it was not, it is now."""
        stored = await self._hub.store.newer(self._shard, self._code, self.stamp)
        if stored:
            await self._read(stored)
        return stored is None

    async def commit(self, table: Table) -> bool:
        """Whether it went through. If not, the table is as Redis has it."""
        hub, room, stamp, began = self._hub, table.room, new_stamp(), time.perf_counter()
        due, holders = upkeep.due(room), frozenset(room.holders)
        timer = (due or 0) if due != self._due else None
        room.version += 1
        # Those just struck off are told too: one that was only frozen then puts itself back.
        others = (holders | self._holders) - {hub.lease.process}
        if stored := await hub.store.commit(self._shard, table, (self.stamp, stamp), timer, others):
            metrics.conflicts.inc()
            await self._read(stored)
            return False
        metrics.commit_time.observe(time.perf_counter() - began)
        if table.moves_made:
            metrics.moves.inc(table.moves_made)
        table.committed()
        self._committed_at = began
        self.stamp, self._due, self._holders = stamp, due, holders
        if due:
            hub.timers.expect(self._shard, due)
        return True

    async def _read(self, stored: Stored) -> None:
        before = self.table
        self.discard()
        if stored.stamp is None or stored.room is None:
            raise no_room()
        table = Table(self._code, decode_room(stored.room), seen=stored.seen)
        if table.room.game not in games():
            raise UnknownFormat("The room's game is not installed here.")
        if stored.talk:
            talk = msgspec.msgpack.decode(stored.talk, type=Talk)
            table.talk = before.talk if before and before.talk == talk else talk
        self._due, self._holders = upkeep.due(table.room), frozenset(table.room.holders)
        if table.room.play and stored.dealt:
            dealt = msgspec.msgpack.decode(stored.dealt, type=Dealt)
            if match := await self._match(table, dealt, before):
                table.running = resumed(match, dealt, table.room.play)
            else:
                log.warning(
                    "A match cannot go on: its rules or its cards are gone.", extra={"room": self._code}
                )
                ending.give_up(table, table.room.play)
        self.table, self.stamp = table, stored.stamp

    async def _match(self, table: Table, dealt: Dealt, before: Table | None) -> Match | None:
        if before and before.running and before.running.dealt == dealt:
            return before.running.match
        if dealt.rules > table.game.version:
            raise UnknownFormat("The match was dealt under later rules.")
        if dealt.rules < table.game.version:
            return None
        try:
            cards = await self._hub.library.cards(table.game, dealt.cards)
        except CardsGone:
            return None
        return match_of(table.game, dealt, len(table.room.seats), cards)
