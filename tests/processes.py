"""Real Redis and server processes for the tests."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import redis

from tablee.server.runtime import redis_program as program
from tests.forking import Forked

TABLEE = _OURS = str(Path(sys.executable).with_name("tablee"))
LONG_RUN = bool(os.environ.get("LONG_RUN"))
"""`make soak` sets it, for the tests that have a longer form."""
redis_program = cache(program.find)


def free_port():
    """Below the ports that the system gives to outgoing connections, so that a restart finds it free."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 10_000
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def eventually(check, seconds=60):
    """For what announces itself by no event: asks until the answer is true, and returns it."""
    until = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < until, f"{check} never came true"
        time.sleep(0.02)
    return answer


class Process:
    process: subprocess.Popen

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self, with_signal=signal.SIGTERM):
        self.thaw()
        self.process.send_signal(with_signal)
        try:
            return self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
            raise


class RedisServer(Process):
    """`settings` are Redis's own, with `_` for `-`."""

    def __init__(self, folder, **settings):
        self.folder, self.port = Path(folder), free_port()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.url = f"redis://127.0.0.1:{self.port}"
        self.settings = {"bind": "127.0.0.1", "port": self.port, "save": "", "logfile": "log", **settings}
        no_retry = redis.retry.Retry(redis.backoff.NoBackoff(), 0)
        self.client = redis.Redis(
            "127.0.0.1", self.port, password=settings.get("requirepass"), retry=no_retry
        )
        self.start()

    def start(self):
        flags = [str(word) for k, v in self.settings.items() for word in (f"--{k.replace('_', '-')}", v)]
        self.process = subprocess.Popen([redis_program(), *flags], cwd=self.folder)
        eventually(self._answers)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with contextlib.suppress(redis.ConnectionError):
            return self.client.ping()


class Server(Process):
    """`tablee serve`, with limits off and quick bots unless `flags` say otherwise.

    It is forked, which is quick, unless it has an `env`: `env={}` runs the command as a user does.
    `patches` maps dotted names to the values that they take in a forked server.
    """

    main = "tablee.server.cli.main:main"

    def __init__(self, redis_url, *flags, env=None, wait=True, patches=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env, self._patches = None if env is None else {**os.environ, **env}, patches or {}
        self.command = [
            TABLEE,
            "serve",
            "--port",
            str(self.port),
            "--rate-limit",
            "off",
            "--bot-pace",
            "0.02",
        ]
        self.command += [*(["--redis-url", redis_url] if redis_url else []), *map(str, flags)]
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.start(wait)

    def start(self, wait=True):
        if self.env is None and self.command[0] == _OURS:
            self.process = Forked(self.main, self.command[1:], self._log, self._patches)
        else:
            assert not self._patches
            self.process = subprocess.Popen(
                self.command, stdout=subprocess.PIPE, stderr=self._log, text=True, env=self.env
            )
        if wait:
            self.wait_until_served()

    def wait_until_served(self):
        assert re.search(r"http://\S+", self.process.stdout.readline()), self.log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()


class MountedServer(Server):
    """The same, as `create_app` under a path of another site. Its sockets use the other transport."""

    main = "tests.mounted:main"

    def __init__(self, redis_url, *flags, wait=True, patches=None):
        super().__init__(redis_url, *flags, wait=wait, patches=patches)
        self.url += "/club/games"
