"""When the cycle collector runs.

Left to itself under load, it goes through every room's state every few seconds, and with thousands of rooms
each pass stalls the loop for a good part of a second. Rooms and moves make no cycles, but the libraries under
a connection do. So the newest objects are looked at often, while they are few, and the rest only when many
sockets have closed or memory has doubled.
"""

import gc
import sys

_FEWEST_CLOSED = 300


class Garbage:
    def __init__(self) -> None:
        self._closed = 0
        self._blocks = sys.getallocatedblocks()

    def take_over(self) -> None:
        gc.disable()
        self._collect()
        gc.freeze()

    def socket_closed(self, still_open: int) -> None:
        self._closed += 1
        if self._closed > max(_FEWEST_CLOSED, still_open):
            self._collect()

    def collect_newest(self) -> None:
        gc.collect(0)

    def collect_if_doubled(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks:
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._closed, self._blocks = 0, sys.getallocatedblocks()
