"""Whether a move costs more as its match's record grows."""

from argparse import Namespace
from contextlib import ExitStack
from typing import Any

from ..contenders import MATCH, ROUND, Sample, Stand
from ..processes import say
from ..wording import Section, ranged, ratio_target, table

# The first round has no outcome to show and the last has a result, so neither is like the others.
_ROUNDS = {"early": 2, "late": 7}
_LONGEST_SECONDS = 120


def measure(settings: Namespace) -> dict[str, Any]:
    runs: dict[str, list[Sample]] = {when: [] for when in _ROUNDS}
    with ExitStack() as stack:
        stand = Stand(stack, "tablee")
        stand.driver.order("open", rooms=settings.rooms)
        for match in range(settings.growth_repeats):
            say(f"{match + 1}/{settings.growth_repeats} early and late ...")
            for when, number in _ROUNDS.items():
                start = match * MATCH + (number - 1) * ROUND
                stand.driver.order("advance", least=start, most=start)
                pace = {"rate": settings.rate, "seconds": _LONGEST_SECONDS, "until": start + ROUND}
                runs[when].append(stand.play(**pace, jitter=0))
    return {"rooms": settings.rooms, "runs": runs}


def report(results: dict[str, Any]) -> Section:
    runs = results["runs"]
    rows = [
        [f"round {n} of 8", ranged(runs[w], "cpu_us"), ranged(runs[w], "bytes")] for w, n in _ROUNDS.items()
    ]
    measure = "CPU for a move late in a match, µs"
    return Section(
        "Early and late in a match",
        table([f"{results['rooms']} rooms", "CPU µs for a move", "bytes for a move"], rows),
        [ratio_target(measure, 1, "that early in it", "cpu_us", runs["late"], runs["early"])],
    )
