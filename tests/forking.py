"""Starts a server in a tenth of the time, by forking a process that has already imported and warmed it up."""

import multiprocessing
import os
import pkgutil
import subprocess
import sys
from contextlib import suppress
from multiprocessing.reduction import DupFd

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["pytest", "tests.preloaded"])


class Forked:
    """Runs `main(arguments)`, where `main` is a dotted name. It is handled as a `subprocess.Popen` is."""

    def __init__(self, main, arguments, stderr, patches):
        reading, writing = os.pipe()
        files = _Inherited(writing), _Inherited(stderr.fileno())
        self._process = _CONTEXT.Process(target=_run, args=(main, arguments, files, patches))
        self._process.start()
        os.close(writing)
        self.pid, self.stdout = self._process.pid, os.fdopen(reading)

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.pid, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


class _Inherited:
    """A file descriptor that is handed to the child when its arguments are."""

    def __init__(self, descriptor):
        self.descriptor = descriptor

    def __getstate__(self):
        return DupFd(self.descriptor)

    def __setstate__(self, state):
        self.descriptor = state.detach()


def _run(main, arguments, files, patches):
    for number, file in enumerate(files, 1):
        os.dup2(file.descriptor, number)
    os.environ.setdefault("TABLEE_LOG_FORMAT", "json")  # Its default was chosen before stderr was a file.
    for name, value in patches.items():
        owner, _, attribute = name.rpartition(".")
        found = pkgutil.resolve_name(owner)
        assert hasattr(found, attribute), name
        setattr(found, attribute, value)
    sys.exit(pkgutil.resolve_name(main)(arguments))
