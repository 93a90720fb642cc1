"""One room's connections, and what they have been told."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter

from tablee.protocol.client import Client, Frame, View

from .agreement import Agreement
from .plan import Plan
from .tally import DISAGREEMENT, Meter


@dataclass(eq=False)
class Screen:
    """A player's connection, or a watcher's."""

    name: str
    client: Client
    seq: int = -1
    public: View = field(default_factory=dict)
    viewed_at: float = 0
    away: bool = False
    """It was dropped on purpose, and has had no view since."""
    unseen: deque[tuple[int, float]] = field(default_factory=deque)
    """For a watcher, the moves on their way: the `seq` before each, and when it was made."""

    def shows(self, seq: int, public: View) -> bool:
        # A commit that changes nothing for a connection need not be sent to it.
        return self.seq >= seq or self.public == public


class Room:
    def __init__(self, plan: Plan, meter: Meter, game: str, code: str) -> None:
        self.code = code
        self.players: list[Screen] = []
        self.watchers: list[Screen] = []
        self.seq = -1
        self.public: View = {}
        """The newest that any connection has had."""
        self._plan = plan
        self._meter = meter
        self._agreement = Agreement(game)
        self._changed = asyncio.Event()

    async def seat(self, name: str) -> None:
        await self._screen(name, self.players).client.join(name)

    async def watch(self, name: str) -> None:
        await self._screen(name, self.watchers).client.watch()

    async def close(self) -> None:
        await asyncio.gather(*(screen.client.close() for screen in self.players + self.watchers))

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            self._changed.clear()
            await self._changed.wait()

    def drop(self, screen: Screen) -> None:
        screen.away = True
        screen.client.drop()
        self._meter.tally.drops += 1

    def is_current(self, screen: Screen) -> bool:
        return not screen.away and screen.shows(self.seq, self.public)

    def ms_left(self) -> float | None:
        """Of the hourglass: below zero once it is overdue."""
        if (deadline := self.public.get("deadline")) is None:
            return None
        # Each client's idea of the server's clock is behind by the time that its `welcome` took.
        return float(deadline) - max(screen.client.now() for screen in self.players)

    def _screen(self, name: str, among: list[Screen]) -> Screen:
        # Neighbours go to different servers, as they would behind a load balancer.
        urls, turn = self._plan.urls, len(among) % len(self._plan.urls)
        screen = Screen(name, Client(urls[turn:] + urls[:turn], self.code, encoding=self._plan.encoding))
        screen.client.on_frame = partial(self._hear, screen)
        among.append(screen)
        return screen

    def _hear(self, screen: Screen, frame: Frame) -> None:
        if frame["type"] == "view":
            self._see(screen, frame["seq"])
        elif frame["type"] == "error":
            self._meter.tally.error(frame["code"], f"{frame['message']} (room {self.code})")
        elif frame["type"] == "welcome" and screen.public:
            self._meter.tally.rejoins += 1

    def _see(self, screen: Screen, seq: int) -> None:
        tally, public = self._meter.tally, self._agreement.public(screen.client.view)
        screen.seq, screen.public, screen.viewed_at, screen.away = seq, public, perf_counter(), False
        while screen.unseen and screen.unseen[0][0] < seq:
            tally.watched.record(1000 * (screen.viewed_at - screen.unseen.popleft()[1]))
        differences = self._agreement.differences(seq, public)
        tally.compared += differences is not None
        if differences:
            where = f"room {self.code}, seq {seq}"
            tally.error(DISAGREEMENT, f"{screen.name} was told another {', '.join(differences)} ({where})")
        # Less, when Redis lost writes: the room goes on from what is stored.
        if seq > self.seq or all(player.seq < self.seq for player in self.players):
            self.seq, self.public = seq, public
        self._changed.set()
