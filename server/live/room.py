"""One room's queue. What waits in it is tried on the cached room, committed at once, and only then sent."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from tablee.protocol.messages import ClientMessage, Refused

from ..room import upkeep
from ..room.scene import scene_of
from ..room.stored import UnknownFormat
from ..room.table import Table
from ..runtime import metrics
from ..store.redis.client import Unavailable
from .audience import Audience
from .copy import Copy
from .frames import Frames
from .jobs import Job
from .session import Session

if TYPE_CHECKING:
    from .hub import Hub

_BATCH = 24
"""Under the lines of chat that a room keeps, so that none is lost unseen."""
_TRIES = 50
_AFTER_A_FAULT_MS = 30_000

log = logging.getLogger(__name__)


class LiveRoom:
    __slots__ = (
        "_copy",
        "_doubt",
        "_hub",
        "_queue",
        "_roll_call",
        "_shown",
        "_woken",
        "audience",
        "code",
        "frames",
        "shard",
        "task",
    )

    def __init__(self, hub: "Hub", code: str) -> None:
        self.code = code
        self.shard = hub.shards.of(code)
        self.audience = Audience()
        self.frames: Frames | None = None
        self.task: asyncio.Task[None] | None = None
        self._hub = hub
        self._copy = Copy(hub, self.shard, code)
        self._shown = b""
        self._queue: list[Job] = []
        self._woken = self._doubt = self._roll_call = False

    @property
    def table(self) -> Table | None:
        return self._copy.table

    def submit(self, session: Session, message: ClientMessage) -> None:
        self._queue.append(Job(session, message, self.shard.now()))
        self._start()

    def wake(self) -> None:
        self._woken = True
        self._start()

    def recheck(self) -> None:
        """The room may have changed elsewhere, or who is online may have."""
        self._doubt = self._roll_call = True
        self._start()

    def attach(self, session: Session, token: bytes | None) -> None:
        self.audience.remove(session)
        session.room, session.token = self, token
        self.audience.add(session)

    def detach(self, session: Session) -> None:
        self.audience.remove(session)
        session.room = None
        if session.token is not None or not self.audience:
            self._roll_call = True
            self._start()

    def _start(self) -> None:
        if self.task is None:
            self.task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._queue or self._woken or self._doubt or self._roll_call:
                woken, self._woken = self._woken, False
                await self._carry_out(self._next_batch(), woken)
        finally:
            self.task = None
            # One that Redis failed is kept: it may still list this process's seats as online.
            if not self.audience and self not in self._hub.unsure:
                self._hub.release(self)

    def _next_batch(self) -> list[Job]:
        """It stops before a message whose sender's identity an earlier one may change."""
        batch: list[Job] = []
        changing = set()
        for job in self._queue[:_BATCH]:
            if job.session in changing:
                break
            if job.changes_who_speaks:
                changing.add(job.session)
            batch.append(job)
        del self._queue[: len(batch)]
        return batch

    async def _carry_out(self, jobs: list[Job], woken: bool) -> None:
        failure = None
        try:
            await self._commit(jobs, woken)
        except Unavailable as error:
            self._hub.timers.failed(self.shard, error)
            self._hub.unsure.add(self)
            failure = Refused("unavailable", "The server cannot store anything just now: send it again.")
        except UnknownFormat as unknown:
            failure = Refused("unavailable", str(unknown), "later_release")
        except Refused as refused:
            failure = refused
            if woken and refused.code == "no_room":
                with suppress(Unavailable):
                    await self._hub.store.forget(self.shard, self.code)
        except Exception:
            self._copy.discard()
            if len(jobs) + woken > 1:  # One at a time, so that only the culprit fails.
                for job in jobs:
                    await self._carry_out([job], False)
                self._woken |= woken
                return
            failure = await self._fault(woken)
        if failure:
            self._copy.discard()
            self._doubt = self._roll_call = False
        for job in jobs:
            job.refused = failure or job.refused
            job.answer(self)
            if job.enters and not job.session.open:
                self._roll_call = True
        self.audience.catch_up()

    async def _fault(self, woken: bool) -> Refused:
        log.exception("A room's rules or data failed.", extra={"room": self.code})
        metrics.room_faults.inc()
        if woken:
            with suppress(Unavailable):
                await self._hub.store.postpone(self.shard, self.code, self.shard.now() + _AFTER_A_FAULT_MS)
        return Refused("illegal", "The server failed on this, and nothing has changed.", "fault")

    async def _commit(self, jobs: list[Job], woken: bool) -> None:
        copy, hub = self._copy, self._hub
        roll_call = self._roll_call or any(job.changes_who_speaks for job in jobs)
        doubt, self._doubt, self._roll_call = self._doubt or copy.table is None, False, False
        for _ in range(_TRIES):
            if not self.shard.up:
                raise Unavailable("The outage has not been stored yet.")
            if doubt:
                await copy.is_current()
            table = copy.table
            assert table
            table.now = self.shard.now()
            upkeep.renew_after_outage(table, self.shard.in_outage)
            for job in jobs:
                await job.attempt(table, hub.library, len(self.audience.watchers))
            if roll_call or doubt:
                self._call_the_roll(table, jobs)
            lateness = self._wake(table) if woken else None
            if table.changed:
                upkeep.settle(table, hub.bot_pace)
            # A refusal or a repeated id writes nothing, but must not rest on a stale cache either.
            if await copy.commit(table) if table.changed else (doubt or await copy.is_current()):
                if lateness is not None:
                    metrics.lateness.observe((lateness + self.shard.now() - table.now) / 1000)
                return self._show(table, jobs)
            doubt, roll_call = False, True
        hub.unsure.add(self)
        raise Refused("unavailable", "The room is too busy: send it again.")

    def _wake(self, table: Table) -> int | None:
        deadline = table.room.play and table.room.play.deadline
        if deadline and self._queue and self._queue[0].arrived <= deadline <= table.now:
            self._woken = True  # What arrived in time goes before the sand.
            return None
        return upkeep.wake(table)

    def _call_the_roll(self, table: Table, jobs: list[Job]) -> None:
        entering = [job for job in jobs if job.enters and not job.refused]
        tokens = {session.token for session in self.audience.players} | {job.token_hash for job in entering}
        here = {member.id for member in table.room.members if member.token and member.token in tokens}
        lease = self._hub.lease
        table.changed |= bool(entering) and self._copy.ageing
        for process in lease.dead(table.room.holders):
            if process != lease.process:
                upkeep.hold(table, process, None)
        upkeep.hold(table, lease.process, here if entering or self.audience else None)

    def _show(self, table: Table, jobs: list[Job]) -> None:
        self._hub.note_sharing(self, len(table.room.holders) > 1)
        sees_anew = any(job.enters and job.session.room for job in jobs)
        if sees_anew or (self._shown != self._copy.stamp and (self.audience or jobs)):
            # Past the version, after a failover that took the room back: `seq` never falls on a socket.
            seq = max(table.room.version, self.frames.scene.seq + 1 if self.frames else 0)
            self.frames, self._shown = Frames(scene_of(table, seq)), self._copy.stamp
