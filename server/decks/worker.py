"""A process that reads one deck from its standard input, within a bounded time and memory."""

import os
import resource
import signal
import sys
from contextlib import suppress

from tablee.engines.registry import games

from . import limits
from .findings import Refused
from .frames import Batch, Done, Frame, Refusal, framed
from .reading import read

BATCH = 250


def main(game: str, seconds: int) -> None:
    # The server keeps the time too, but may have been killed.
    signal.alarm(seconds + 5)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.nice(5)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # macOS takes no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (limits.READER_MEMORY, limits.READER_MEMORY))
    # Libraries that print must not spoil the frames.
    output, sys.stdout = sys.stdout.buffer, sys.stderr

    def send(frame: Frame) -> None:
        output.write(framed(frame))
        output.flush()

    try:
        reading = read(sys.stdin.buffer, games()[game].deck)
    except MemoryError:
        message = f"Reading the file goes over the limit of {limits.READER_MEMORY // limits.MB} MB of memory."
        send(Refusal("memory", message, None, limits.READER_MEMORY, True))
    except Refused as refused:
        send(Refusal(*refused.args))
    else:
        for start in range(0, len(reading.cards), BATCH):
            send(Batch(cards=reading.cards[start : start + BATCH]))
        for name, picture in reading.pictures.items():
            send(Batch(pictures={name: picture}))
        send(Done(reading.warnings))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
