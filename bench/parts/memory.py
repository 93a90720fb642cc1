"""A fresh server's resident memory at 600 sockets, and what one more adds, with its share of a room."""

from argparse import Namespace
from contextlib import ExitStack
from typing import Any

from ..contenders import CONTENDERS, PLAYERS, ROUND, Sample, Stand
from ..wording import Section, Target, figure, ratio_target, table

_ROOMS = 100
_MOST_MB = 80
_FURTHER_KB = 35


def _weigh(name: str, settings: Namespace) -> Sample:
    further_rooms = settings.further_rooms
    with ExitStack() as stack:
        stand, weights = Stand(stack, name, settings.release), []
        for rooms in (_ROOMS, further_rooms):
            stand.driver.order("open", rooms=rooms)
            stand.driver.order("advance", least=ROUND, most=ROUND)
            weights.append(stand.memory())
    small, large = weights
    added = {key: 1000 * (large[key] - small[key]) / (PLAYERS * further_rooms) for key in small}
    return {**small, "further_kb": added["memory_mb"], "redis_further_kb": added["redis_mb"]}


def measure(settings: Namespace) -> dict[str, Any]:
    names = [name for name in settings.servers if name in ("tablee", "release", "boardgame", "colyseus")]
    servers = {name: _weigh(name, settings) for name in names}
    return {"further_sockets": PLAYERS * settings.further_rooms, "servers": servers}


def report(results: dict[str, Any]) -> Section:
    servers, sockets, targets = results["servers"], PLAYERS * _ROOMS, []
    if ours := servers.get("tablee"):
        measure, megabytes = f"Server memory at {sockets} sockets, MB", ours["memory_mb"]
        targets.append(Target(measure, f"at most {_MOST_MB}", figure(megabytes), megabytes <= _MOST_MB))
        for name in sorted(servers.keys() - {"tablee", "release"}):
            whose = f"that of {CONTENDERS[name].label}"
            targets.append(ratio_target(measure, 0.5, whose, "memory_mb", [ours], [servers[name]]))
        each = ours["further_kb"]
        target = f"under {_FURTHER_KB} kB"
        targets.append(Target("Each further socket", target, f"{figure(each)} kB", each < _FURTHER_KB))
    columns = {
        f"MB at {sockets} sockets": "memory_mb",
        "Redis's MB": "redis_mb",
        "kB for each further socket": "further_kb",
        "Redis's kB": "redis_further_kb",
    }
    rows = [
        [CONTENDERS[name].label, *(figure(sample[key]) if sample[key] else "" for key in columns.values())]
        for name, sample in servers.items()
    ]
    text = (
        f"Resident memory of a fresh server after one round in each room, then with "
        f"{results['further_sockets']:,} more sockets. One run."
    )
    return Section("Memory", f"{text}\n\n{table(['server', *columns], rows)}", targets)
