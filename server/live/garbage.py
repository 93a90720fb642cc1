"""When the collector may go through every object.

With thousands of rooms that stalls the loop for a good part of a second, and Python would do it every few
seconds under load. Rooms and moves make no cycles, but the libraries under a connection do. So it runs
when enough sockets have closed to be worth it, and once an hour for the rest.
"""

import gc
import time

_FEWEST_CLOSED = 300
_HOUR = 3600
_NEVER = 2**30


class Garbage:
    def __init__(self) -> None:
        self._closed = 0
        self._collected_at = time.monotonic()

    def take_over(self) -> None:
        gc.freeze()
        gc.set_threshold(2000, 10, _NEVER)

    def socket_closed(self, still_open: int) -> None:
        self._closed += 1
        if self._closed > max(_FEWEST_CLOSED, still_open):
            self._collect()

    def collect_if_old(self) -> None:
        if time.monotonic() > self._collected_at + _HOUR:
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._closed, self._collected_at = 0, time.monotonic()
