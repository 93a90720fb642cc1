"""Finds a Redis program on this machine, or fetches one."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .errors import CannotStart

OLDEST = 7
"""The first version with sharded channels, and with scripts that are refused whole when memory is full."""

_PACKAGE = "valkey-server"


def find() -> str:
    """Returns the path of a recent enough Redis or Valkey."""
    for name in ("valkey-server", "redis-server"):
        if (path := shutil.which(name)) and _version(path) >= OLDEST:
            return path
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tablee" / _PACKAGE
    program = home / "bin" / _PACKAGE
    if not program.exists():
        _fetch(home)
    return str(program)


def _version(path: str) -> int:
    found = re.search(r"v=(\d+)", subprocess.run([path, "--version"], capture_output=True, text=True).stdout)
    return int(found[1]) if found else 0


def _fetch(home: Path) -> None:
    print(
        f"No Redis {OLDEST}+ here: fetching {_PACKAGE} from conda-forge into {home}, once.", file=sys.stderr
    )
    # The installer runs in a process of its own, so that it does not stay in the server's memory.
    done = subprocess.run([sys.executable, "-m", __name__, str(home)], capture_output=True, text=True)
    if not (home / "bin" / _PACKAGE).exists():
        cause = (done.stderr.strip().splitlines() or ["unknown cause"])[-1].strip()
        raise CannotStart(f"{_PACKAGE} could not be fetched ({cause}). Install Redis, or give --redis-url.")


async def _install(home: Path) -> None:
    """Installs in a scratch folder and renames it, so that an interrupted download leaves nothing behind."""
    from rattler import VirtualPackage, install, solve

    home.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        records = await solve(["conda-forge"], [_PACKAGE], virtual_packages=VirtualPackage.detect())
        await install(records, target_prefix=Path(scratch, "prefix"), show_progress=False)
        Path(scratch, "prefix").rename(home)


if __name__ == "__main__":
    asyncio.run(_install(Path(sys.argv[1])))
