"""A process that plays its share of the rooms, and sends its parent a tally each second."""

import asyncio
import gc
import signal
from multiprocessing.connection import Connection
from time import perf_counter, process_time

import uvloop

from .driver import RoomDriver
from .plan import LoadPlan
from .tally import Meter

_TICK = 0.05
_OPENING_AT_ONCE = 8


def work(plan: LoadPlan, process: int, parent: Connection) -> None:
    # Ctrl-C reaches every process. The parent passes it on, as SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A full collection over thousands of sockets would be measured as the server's delay.
    gc.set_threshold(50_000, 20, 100)
    uvloop.run(Worker(plan, process, parent).run())


class Worker:
    def __init__(self, plan: LoadPlan, process: int, parent: Connection) -> None:
        self._plan = plan
        self._parent = parent
        self._meter = Meter()
        opening = asyncio.Semaphore(_OPENING_AT_ONCE)
        self._drivers = [RoomDriver(plan, self._meter, number, opening) for number in plan.share(process)]
        self._began = self._reported = perf_counter()
        self._cpu = process_time()
        self._second = 0
        self._interrupted = False

    async def run(self) -> None:
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self._interrupt)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(driver.play()) for driver in self._drivers]
            while not self._interrupted and perf_counter() < self._began + self._plan.seconds:
                await self._tick()
            played = perf_counter() - self._began
            for driver in self._drivers:
                driver.stop_moving()
            while not all(driver.settled for driver in self._drivers):
                await self._tick()
            for driver, task in zip(self._drivers, playing, strict=True):
                driver.count_unplayed()
                task.cancel()
        self._report()
        self._parent.send(played)
        await asyncio.gather(*(driver.close() for driver in self._drivers))

    def _interrupt(self) -> None:
        self._interrupted = True

    async def _tick(self) -> None:
        wake = perf_counter() + _TICK
        await asyncio.sleep(_TICK)
        self._meter.tally.lag.record(1000 * (perf_counter() - wake))
        if perf_counter() >= self._began + self._second + 1:
            self._report()

    def _report(self) -> None:
        for driver in self._drivers:
            driver.check()
        now, cpu, tally = perf_counter(), process_time(), self._meter.take()
        tally.busy = (cpu - self._cpu) / max(now - self._reported, _TICK)
        self._parent.send((self._second, tally))
        self._second, self._reported, self._cpu = int(now - self._began), now, cpu
