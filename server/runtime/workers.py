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

from prometheus_client import multiprocess

from . import logs
from .errors import CannotStart
from .metrics import SHARED_FOLDER
from .settings import Settings

log = logging.getLogger(__name__)


def supervise(module: str, settings: Settings, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Keeps the workers running until a signal comes. Each runs `module`, which calls `work`."""
    with tempfile.TemporaryDirectory(prefix="tablee-metrics-") as folder:
        workers = [_spawn(module, settings, listener, folder) for _ in range(settings.workers)]
        try:
            for worker in workers:
                if failure := _startup_error(worker):
                    raise CannotStart(failure)
            announce()
            while True:
                time.sleep(0.5)
                for place, worker in enumerate(workers):
                    if worker.poll() is not None:
                        log.error("A worker stopped, and is replaced.", extra={"status": worker.returncode})
                        multiprocess.mark_process_dead(worker.pid, folder)  # type: ignore[no-untyped-call]
                        workers[place] = _spawn(module, settings, listener, folder)
        finally:
            listener.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.wait()


def _spawn(
    module: str, settings: Settings, listener: socket.socket, metrics_folder: str
) -> subprocess.Popen[bytes]:
    worker = subprocess.Popen(
        [sys.executable, "-m", module, str(listener.fileno())],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=[listener.fileno()],
        env={**os.environ, SHARED_FOLDER: metrics_folder},
        start_new_session=True,
    )
    assert worker.stdin
    worker.stdin.write(settings.model_dump_json().encode() + b"\n")
    worker.stdin.flush()
    return worker


def _startup_error(worker: subprocess.Popen[bytes]) -> str:
    """Waits for a worker to start, and returns why it could not, if it could not."""
    assert worker.stdout
    return (worker.stdout.readline().decode() or "A worker did not start.").strip()


def work(serve: Callable[[Settings, socket.socket, Callable[[], None]], None]) -> None:
    """Is the whole life of a worker."""

    def follow_supervisor() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    settings = Settings.model_validate_json(sys.stdin.buffer.readline())
    logs.configure(settings.log_format)
    threading.Thread(target=follow_supervisor, daemon=True).start()
    try:
        serve(settings, socket.socket(fileno=int(sys.argv[1])), lambda: print(flush=True))
    except CannotStart as error:
        print(error, flush=True)
        sys.exit(1)
