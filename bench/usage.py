"""What a process, with its children, takes from the machine."""

import ctypes
import os
import time
from contextlib import suppress

import psutil

_LIBC = ctypes.CDLL(None)


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def _own_cpu(pid: int) -> float:
    """The scheduler's count in nanoseconds, over all threads. /proc only has hundredths of a second."""
    clock = ctypes.c_int()
    if failure := _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(failure, os.strerror(failure))
    return time.clock_gettime(clock.value)


def cpu_seconds(pid: int) -> float:
    """User and system time. Children that have ended count too: Redis forks to rewrite its log."""
    total = 0.0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess, OSError):
            times = process.cpu_times()
            total += _own_cpu(process.pid) + times.children_user + times.children_system
    return total


def resident_mb(pid: int) -> float:
    return float(sum(process.memory_info().rss for process in _family(pid))) / 1e6
