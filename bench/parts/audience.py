"""One room before a crowd. The watchers have a driver of their own, so as not to delay the players' one."""

from argparse import Namespace
from contextlib import ExitStack
from typing import Any

from ..contenders import Stand
from ..processes import Driver
from ..wording import Section, Target, figure, table

_TARGET_WATCHERS = 2000
_MOVES_A_SECOND = 4


def measure(settings: Namespace) -> dict[str, Any]:
    with ExitStack() as stack:
        stand = Stand(stack, "tablee")
        crowd = Driver(stack, "tablee", stand.url)
        code = stand.driver.order("open", rooms=1)["code"]
        alone = stand.play(rate=_MOVES_A_SECOND, seconds=settings.seconds)
        crowd.order("watch", code=code, count=settings.watchers)
        watched = stand.play(rate=_MOVES_A_SECOND, seconds=settings.hold_seconds, trace=True)
        waits = crowd.order("watched", sent=watched.pop("sent"))
    return {"watchers": settings.watchers, "alone": alone, "watched": watched, "waits": waits}


def report(results: dict[str, Any]) -> Section:
    count, alone, watched, waits = (results[key] for key in ("watchers", "alone", "watched", "waits"))
    times = {
        "the last player, with nobody watching": (alone["p50_ms"], alone["p99_ms"]),
        f"the last player, before {count:,} watchers": (watched["p50_ms"], watched["p99_ms"]),
        "a watcher": (waits["each"]["p50"], waits["each"]["p99"]),
        "the last watcher": (waits["last"]["p50"], waits["last"]["p99"]),
    }
    rows = [[who, *map(figure, pair)] for who, pair in times.items()]
    each_us = (watched["cpu_us"] - alone["cpu_us"]) / count
    text = (
        f"{table(['from a move to the view of', 'p50 ms', 'p99 ms'], rows)}\n\n"
        f"{watched['moves']} moves. Each watcher adds {figure(each_us)} µs of CPU to a move."
    )
    target = Target(
        f"Players served first, before {count:,} watchers",
        f"the players' p99 under the p50 of {_TARGET_WATCHERS:,} watchers",
        f"{figure(watched['p99_ms'])} ms against {figure(waits['each']['p50'])} ms",
        watched["p99_ms"] < waits["each"]["p50"] if count >= _TARGET_WATCHERS else None,
    )
    return Section("An audience", text, [target])
