"""One process with thousands of rooms, beside one with a tenth as many."""

from argparse import Namespace
from contextlib import ExitStack
from typing import Any

from ..contenders import PLAYERS, ROUND, Sample, Stand
from ..processes import Failed, say
from ..wording import Section, Target, figure, ranged, ratio_target, table

_TARGET_ROOMS = 3000
_GAP_SECONDS = 5
_HOURGLASS = 3
_DOZING_SHARE = 30
_P99_MS = 50
_LATE_MS = 100


def measure(settings: Namespace) -> dict[str, Any]:
    rooms = {"few": settings.many_rooms // 10, "many": settings.many_rooms}
    rate, dozing = settings.many_rooms / _GAP_SECONDS, max(1, settings.many_rooms // _DOZING_SHARE)
    growth: dict[str, list[Sample]] = {size: [] for size in rooms}
    with ExitStack() as stack:
        stands = {size: Stand(stack, "tablee") for size in rooms}
        for size, stand in stands.items():
            say(f"opening {rooms[size]} rooms ...")
            stand.driver.order("open", rooms=rooms[size])
            stand.driver.order("advance", least=0, most=ROUND - 1)
        say("idle ...")
        idle = {size: stand.idle(settings.seconds) for size, stand in stands.items()}
        for repeat in range(settings.growth_repeats):
            say(f"{repeat + 1}/{settings.growth_repeats} few and many rooms ...")
            for size, stand in stands.items():
                growth[size].append(stand.play(rate=rate, seconds=settings.seconds, jitter=0))
        say("many rooms, with hourglasses running out ...")
        stands["many"].driver.order("doze", rooms=dozing, hourglass=_HOURGLASS)
        held = stands["many"].play(rate=rate, seconds=settings.hold_seconds, jitter=0)
    if "lateness" not in held:
        raise Failed(f"No hourglass ran out: --hold-seconds must be above {2 * _HOURGLASS}.")
    return {"rooms": rooms, "rate": rate, "dozing": dozing, "idle": idle, "growth": growth, "held": held}


def report(results: dict[str, Any]) -> Section:
    rooms, idle, growth, held = (results[key] for key in ("rooms", "idle", "growth", "held"))
    few, many, late = rooms["few"], rooms["many"], held["lateness"]
    asked = {size: idle[size]["redis_commands"] for size in rooms}
    enough, load = many >= _TARGET_ROOMS, f"{many:,} rooms, a move in each every {_GAP_SECONDS} s"
    targets = [
        Target(
            f"p99 to the last view, {load}",
            f"under {_P99_MS} ms at {_TARGET_ROOMS:,} rooms",
            f"{figure(held['p99_ms'])} ms",
            held["p99_ms"] < _P99_MS if enough else None,
        ),
        Target(
            "Hourglass lateness at the last seat, meanwhile",
            f"all under {_LATE_MS} ms at {_TARGET_ROOMS:,} rooms",
            f"p50 {late['p50']} ms, p99 {late['p99']} ms, max {late['max']} ms",
            late["max"] < _LATE_MS if enough else None,
        ),
        ratio_target(
            f"CPU for a move at {many:,} rooms, µs",
            1,
            f"that at {few:,}",
            "cpu_us",
            growth["many"],
            growth["few"],
        ),
        Target(
            f"Redis commands a second, {many:,} idle rooms",
            f"no polling: within a tenth of those for {few:,}",
            f"{figure(asked['many'])} against {figure(asked['few'])}",
            asked["many"] <= 1.1 * asked["few"],
        ),
    ]
    heads = ["rooms", "CPU µs for a move", "p50 ms", "p99 ms", "server MB", "Redis MB", "idle, % of a core"]
    keys = ("cpu_us", "p50_ms", "p99_ms", "memory_mb", "redis_mb")
    rows = [
        [f"{count:,}", *(ranged(growth[size], key) for key in keys), figure(idle[size]["cpu_percent"])]
        for size, count in rooms.items()
    ]
    text = (
        f"Two servers take turns at {results['rate']:g} moves a second.\n\n{table(heads, rows)}\n\n"
        f"Then the larger takes {results['dozing']} more rooms whose hourglasses run out, for "
        f"{PLAYERS * (many + results['dozing']):,} sockets in all: {held['moves']:,} moves at "
        f"{figure(held['rate'])} a second, p50 {figure(held['p50_ms'])} ms, p99 {figure(held['p99_ms'])} ms, "
        f"and {late['count']:,} hourglasses. The driver's own timers were "
        f"{figure(held['driver_lag_p99_ms'])} ms late at p99."
    )
    return Section("Many rooms", text, targets)
