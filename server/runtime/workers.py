"""Several server processes on one listening socket. One that dies is replaced.

A worker reads its settings on its standard input, where no other user sees the Redis password, and stops
when that closes: so none outlives a supervisor that was killed.
"""

import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable

import msgspec
from prometheus_client import multiprocess

from . import logs
from .errors import CannotStart
from .metrics import SHARED_FOLDER
from .settings import Settings

log = logging.getLogger("tablee.server.workers")


def supervise(settings: Settings, listener: socket.socket, announce: Callable[[], None]) -> None:
    with tempfile.TemporaryDirectory(prefix="tablee-metrics-") as folder:
        workers = [_spawn(settings, listener, folder) for _ in range(settings.workers)]
        try:
            for worker in workers:
                if failure := _first_word(worker):
                    raise CannotStart(failure)
            announce()
            while True:
                time.sleep(0.5)
                for place, worker in enumerate(workers):
                    if worker.poll() is not None:
                        log.error("A worker stopped, and is replaced.", extra={"status": worker.returncode})
                        multiprocess.mark_process_dead(worker.pid, folder)  # type: ignore[no-untyped-call]
                        workers[place] = _spawn(settings, listener, folder)
        finally:
            listener.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.wait()


def _spawn(settings: Settings, listener: socket.socket, metrics_folder: str) -> subprocess.Popen[bytes]:
    worker = subprocess.Popen(
        [sys.executable, "-m", __name__, str(listener.fileno())],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=[listener.fileno()],
        env={**os.environ, SHARED_FOLDER: metrics_folder},
        start_new_session=True,
    )
    assert worker.stdin
    worker.stdin.write(msgspec.json.encode(settings) + b"\n")
    worker.stdin.flush()
    return worker


def _first_word(worker: subprocess.Popen[bytes]) -> str:
    """Empty when it is serving; otherwise why not."""
    assert worker.stdout
    return (worker.stdout.readline().decode() or "A worker did not start.").strip()


def _work() -> None:
    from ..cli.serve import process

    def follow_supervisor() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    settings = msgspec.json.decode(sys.stdin.buffer.readline(), type=Settings)
    logs.configure(settings.log_format)
    threading.Thread(target=follow_supervisor, daemon=True).start()
    try:
        process.run(settings, socket.socket(fileno=int(sys.argv[1])), lambda: print(flush=True))
    except CannotStart as error:
        print(error, flush=True)
        sys.exit(1)


if __name__ == "__main__":
    _work()
