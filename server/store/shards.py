"""Rooms are spread over shards. A shard's keys share a hash tag, and so one Redis, with its one clock."""

import time
from itertools import count
from zlib import crc32

from .redis.client import slot

SHARDS = 16
"""Part of the stored format. It is also the most masters that a cluster can put to use."""

OUTAGE_GRACE_MS = 1000
"""An outage counts for this long after Redis is back, so that clients have time to send again."""

NOW = "local time = redis.call('TIME') local now = time[1] * 1000 + math.floor(time[2] / 1000)"
"""For scripts. Each also opens with `#!lua`, so that a full or read-only Redis refuses it whole."""


def _tag(index: int) -> str:
    """The first tag that falls in this shard's share of the slots, so that masters get as many each."""
    return next(tag for n in count() if slot(tag := f"{index}.{n}") * SHARDS // 16384 == index)


class Shard:
    """One process's knowledge of one shard."""

    def __init__(self, index: int) -> None:
        self.prefix = f"tablee:{{{_tag(index)}}}"
        self.timers = f"{self.prefix}:timers"
        self.outages = f"{self.prefix}:outages"
        self.up = False
        """False from a failure until its span has been stored."""
        self.last_answer: int | None = None
        self.spans: list[tuple[int, int]] = []
        self._offset = 0.0

    def room(self, code: str) -> str:
        return f"{self.prefix}:room:{code}"

    def channel(self, process: str) -> str:
        return f"{self.prefix}:to:{process}"

    def now(self) -> int:
        """Redis's time, in ms."""
        return int(time.time() * 1000 + self._offset)

    def set_clock(self, redis_ms: int, asked_at: float) -> None:
        """Redis read its clock between the question and now. Ours moves only if it disagrees with that."""
        self._offset = min(max(self._offset, redis_ms - time.time() * 1000), redis_ms + 1 - asked_at * 1000)

    def in_outage(self, moment: int) -> bool:
        return any(start <= moment <= end + OUTAGE_GRACE_MS for start, end in self.spans)


class Shards(list[Shard]):
    def __init__(self) -> None:
        super().__init__(map(Shard, range(SHARDS)))

    def of(self, code: str) -> Shard:
        return self[crc32(code.encode()) % SHARDS]
