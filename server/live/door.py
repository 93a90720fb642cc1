"""Every websocket of this process: counted, looked at in turn, and seen out when the process stops."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import cycle

from ..http.limits import Limits
from ..runtime import metrics
from .garbage import Garbage
from .hub import Hub
from .socket import Socket

_ROUND_SECONDS = 5
_GROUPS = 25
"""A round goes through the sockets in groups, so that their pings do not all leave at once."""
_FEWEST_PINGS = 20
_RESTARTING = 1012
_DRAIN_SECONDS = 4


class Door:
    def __init__(self, hub: Hub, limits: Limits, origins: tuple[str, ...]) -> None:
        self.hub = hub
        self.limits = limits
        self.origins = origins
        self.draining = False
        self.protocol = partial(Socket, self)
        self._groups: list[set[Socket]] = [set() for _ in range(_GROUPS)]
        self._for_arrivals, self._for_rounds = cycle(self._groups), cycle(self._groups)
        self._empty = asyncio.Event()
        self._garbage = Garbage()

    def start(self) -> None:
        self._garbage.take_over()
        self._look_at_a_group()

    def _look_at_a_group(self) -> None:
        asyncio.get_running_loop().call_later(_ROUND_SECONDS / _GROUPS, self._look_at_a_group)
        group = next(self._for_rounds)
        pings = max(_FEWEST_PINGS, len(group) // 4)
        for socket in tuple(group):
            # A crowd that fell silent together is pinged over four rounds.
            if not socket.needs_ping or (pings := pings - 1) >= 0:
                socket.round()
        self._garbage.collect_newest()
        if group is self._groups[0]:
            self.limits.prune()
            self._garbage.collect_if_doubled()

    def add(self, socket: Socket) -> None:
        next(self._for_arrivals).add(socket)
        metrics.sockets.inc()

    def remove(self, socket: Socket) -> None:
        for group in self._groups:
            group.discard(socket)
        metrics.sockets.dec()
        if not self.draining:
            self._garbage.socket_closed(sum(map(len, self._groups)))
        elif not any(self._groups):
            self._empty.set()

    async def drain(self) -> None:
        """Answers what has been received, then sends each client to another process."""
        self.draining = True
        self.hub.timers.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.hub.idle()
        sockets = [socket for group in self._groups for socket in group]
        for socket in sockets:
            socket.close(_RESTARTING, "The server is restarting.")
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.hub.idle()
                if any(self._groups):
                    await asyncio.wait_for(self._empty.wait(), 1)
        for socket in sockets:
            socket.abort()
        await self.hub.stop()
