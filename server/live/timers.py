"""Wakes rooms when their time has come, whichever process set it.

A room is woken only by a poll that Redis has just answered, and that poll first stores any outage that this
process saw. So no hourglass runs out during time that the players did not have.
"""

import asyncio
from collections.abc import Callable

from ..room.model import Millis
from ..store.redis.client import Unavailable
from ..store.shards import Shard, Shards
from ..store.timers import ROOMS_IN_A_POLL, TimerStore

_PERIOD_MS = 200
_SOONEST_MS = 10
_OTHERS_WAIT_MS = 50
"""A room with no socket here is left this long to a process that has it in its cache."""


class Timers:
    def __init__(
        self, store: TimerStore, shards: Shards, holds: Callable[[str], bool], wake: Callable[[str], None]
    ) -> None:
        self.store = store
        self.shards = shards
        self._holds = holds
        self._wake = wake
        self._polls: dict[Shard, asyncio.Task[None]] = {}
        self._early: dict[Shard, tuple[Millis, asyncio.TimerHandle]] = {}
        self._stopped = False

    async def start(self) -> None:
        await asyncio.gather(*map(self._poll, self.shards))
        self._poll_all()

    def stop(self) -> None:
        self._stopped = True
        for poll in self._polls.values():
            poll.cancel()

    def expect(self, shard: Shard, due: Millis) -> None:
        """Polls at that time, if the next regular poll would be too late."""
        wait = due - shard.now()
        if wait <= _PERIOD_MS and (shard not in self._early or due < self._early[shard][0]):
            if shard in self._early:
                self._early[shard][1].cancel()
            delay = max(_SOONEST_MS, wait + 1) / 1000
            self._early[shard] = due, asyncio.get_running_loop().call_later(delay, self._poll_early, shard)

    def _poll_all(self) -> None:
        if not self._stopped:
            asyncio.get_running_loop().call_later(_PERIOD_MS / 1000, self._poll_all)
            for shard in self.shards:
                self._begin_poll(shard)

    def _poll_early(self, shard: Shard) -> None:
        due, _ = self._early.pop(shard)
        if not self._begin_poll(shard) and shard.up and not self._stopped:
            self.expect(shard, due)  # The poll that is under way may have left before that time.

    def _begin_poll(self, shard: Shard) -> bool:
        if self._stopped or (shard in self._polls and not self._polls[shard].done()):
            return False
        self._polls[shard] = asyncio.create_task(self._poll(shard))
        return True

    async def _poll(self, shard: Shard) -> None:
        was_up, asked_at = shard.up, shard.clock()
        try:
            # A process that has never had an answer saw no outage, so a plain restart turns no hourglass.
            poll = await self.store.poll(shard, _PERIOD_MS, None if was_up else shard.last_answer)
        except Unavailable as error:
            self.shards.mark_down(shard, error)
            return
        if was_up and not shard.up:
            return  # A command failed meanwhile, and the next poll stores that outage.
        shard.set_clock(poll.now, asked_at)
        shard.recent_outages = poll.outages
        self.shards.mark_up(shard, poll.now)
        for code, due in poll.due.items():
            when = due + (0 if self._holds(code) else _OTHERS_WAIT_MS)
            self._wake(code) if when <= poll.now else self.expect(shard, when)
        if len(poll.due) == ROOMS_IN_A_POLL:  # There may be more.
            self.expect(shard, poll.now)
