"""What the figures were measured on."""

import json
import os
import platform
import re
import subprocess
from pathlib import Path

import psutil

from .processes import HERE, NODE, REDIS


def _version(program: str | None) -> str:
    said = subprocess.run([program, "--version"], capture_output=True, text=True).stdout if program else ""
    found = re.search(r"\d+(\.\d+)+", said)
    return found[0] if found else "unknown"


def described() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    peers = json.loads((HERE / "package.json").read_text())["dependencies"]
    return (
        f"{len(os.sched_getaffinity(0))} cores ({model[1] if model else platform.machine()}) and "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, shared by servers and load. "
        f"Python {platform.python_version()}, Redis {_version(REDIS)}, Node {_version(NODE)}, "
        f"boardgame.io {peers['boardgame.io']}, Colyseus {peers['@colyseus/core']}."
    )
