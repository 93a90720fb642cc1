"""Wakes rooms when their time has come, whichever process set it, and keeps track of outages.

A room is woken only by a poll that Redis has just answered, and that poll first stores any outage that
this process saw. So no hourglass fires on the strength of time that the players did not have.
"""

import asyncio
import logging
import time
from collections.abc import Callable

from ..runtime import metrics
from .redis.client import Redis, Script, Unavailable
from .shards import NOW, Shard, Shards

_PERIOD_MS = 200
_SOONEST_MS = 10
_OTHERS_WAIT_MS = 50
"""A room with no socket here is left this long to a process that has it in its cache."""

_POLL = Script(f"""#!lua
{NOW}
if ARGV[1] ~= '' then
  redis.call('LPUSH', KEYS[2], ARGV[1] .. ' ' .. string.format('%d', now))
  redis.call('LTRIM', KEYS[2], 0, 31)
  redis.call('EXPIRE', KEYS[2], 3600)
end
local due = redis.call('ZRANGE', KEYS[1], 0, now + {_PERIOD_MS}, 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES')
return {{now, due, redis.call('LRANGE', KEYS[2], 0, -1)}}
""")

log = logging.getLogger(__name__)


class Timers:
    def __init__(
        self, redis: Redis, shards: Shards, holds: Callable[[str], bool], wake: Callable[[str], None]
    ) -> None:
        self._redis = redis
        self._shards = shards
        self._holds = holds
        self._wake = wake
        self._polls: dict[Shard, asyncio.Task[None]] = {}
        self._early: dict[Shard, tuple[int, asyncio.TimerHandle]] = {}
        self._stopped = False

    async def start(self) -> None:
        await asyncio.gather(*map(self._poll, self._shards))
        self._round()

    def stop(self) -> None:
        self._stopped = True

    def failed(self, shard: Shard, error: Unavailable) -> None:
        if shard.up and all(other.up for other in self._shards):
            log.error("Redis is away: %s", error)
        shard.up = False
        metrics.redis_up.set(0)

    def expect(self, shard: Shard, due: int) -> None:
        """Polls at that time, if the next round would be too late."""
        wait = due - shard.now()
        if wait <= _PERIOD_MS and (shard not in self._early or due < self._early[shard][0]):
            if shard in self._early:
                self._early[shard][1].cancel()
            delay = max(_SOONEST_MS, wait + 1) / 1000
            self._early[shard] = due, asyncio.get_running_loop().call_later(delay, self._poll_early, shard)

    def _round(self) -> None:
        if not self._stopped:
            asyncio.get_running_loop().call_later(_PERIOD_MS / 1000, self._round)
            for shard in self._shards:
                self._begin(shard)

    def _poll_early(self, shard: Shard) -> None:
        due, _ = self._early.pop(shard)
        if not self._begin(shard) and shard.up and not self._stopped:
            self.expect(shard, due)  # The poll on its way may have left before that time.

    def _begin(self, shard: Shard) -> bool:
        if self._stopped or (shard in self._polls and not self._polls[shard].done()):
            return False
        self._polls[shard] = asyncio.create_task(self._poll(shard))
        return True

    async def _poll(self, shard: Shard) -> None:
        was_up, asked_at = shard.up, time.time()
        # A process that has never had an answer saw no outage: a plain restart renews nothing.
        outage = "" if was_up or shard.last_answer is None else shard.last_answer
        try:
            now, due, spans = await self._redis.run(_POLL, (shard.timers, shard.outages), [outage])
        except Unavailable as error:
            self.failed(shard, error)
            return
        if was_up and not shard.up:
            return  # A command failed meanwhile: the next poll stores that.
        shard.set_clock(now, asked_at)
        shard.up, shard.last_answer = True, now
        shard.spans = [(int(start), int(end)) for start, end in map(bytes.split, spans)]
        if not was_up and all(other.up for other in self._shards):
            metrics.redis_up.set(1)
            if outage:
                log.info("Redis is back.")
        for member, score in zip(due[::2], due[1::2], strict=True):
            code = member.decode()
            when = int(float(score)) + (0 if self._holds(code) else _OTHERS_WAIT_MS)
            if when <= now:
                self._wake(code)
            else:
                self.expect(shard, when)
        if len(due) == 200:  # There may be more.
            self.expect(shard, now)
