"""A room whose crowd answers every question, beside one with as many idle watchers, in turns of a round."""

from argparse import Namespace
from contextlib import ExitStack
from math import ceil
from statistics import median
from typing import Any

from ..contenders import MATCH, PLAYERS, ROUND, Sample, Stand
from ..processes import Driver, say
from ..usage import cpu_seconds
from ..wording import Section, Target, figure, middle, table

_TARGET_CROWD = 2000
_WINDOW_SECONDS = 5
_MOST_TIMES_SLOWER = 2
_MOVES_A_SECOND = 4
_LONGEST_SECONDS = 120
_VOTES = PLAYERS - 1


def _round(stand: Stand, audience: Driver, number: int, answers: bool) -> Sample:
    """Plays one round. All votes but the last, which closes the question, are made as the crowd answers."""
    match, place = divmod(number, MATCH // ROUND)
    end, cpu = match * MATCH + (place + 1) * ROUND, _cpu(stand)

    def play(until: int, rate: float) -> dict[str, Any]:
        return stand.driver.order("play", rate=rate, seconds=_LONGEST_SECONDS, until=until, trace=True)

    opening = play(end - _VOTES, _MOVES_A_SECOND)
    voting = play(end - 1, (_VOTES - 1) / _WINDOW_SECONDS)
    sample: Sample = {"acks": audience.order("answered")} if answers else {}
    closing = play(end, _MOVES_A_SECOND)
    if answers:
        sample["scored"] = audience.order("scored", since=closing["sent"][0]["at"], newMatch=place == 0)
    else:
        audience.order("watched", sent=closing["sent"])
    times = opening["times"] + voting["times"] + closing["times"]
    return sample | {"times": times, "votes": voting["times"], "cpu_ms": 1000 * (_cpu(stand) - cpu)}


def _cpu(stand: Stand) -> float:
    return sum(cpu_seconds(pid) for pid in (stand.pid, stand.redis_pid) if pid)


def measure(settings: Namespace) -> dict[str, Any]:
    rounds: dict[str, list[Sample]] = {"watch": [], "crowd": []}
    with ExitStack() as stack:
        sides = {}
        for side in rounds:
            say(f"{side}: {settings.crowd} people ...")
            stand = Stand(stack, "tablee")
            sides[side] = stand, (audience := Driver(stack, "tablee", stand.url))
            code = stand.driver.order("open", rooms=1)["code"]
            audience.order(side, code=code, count=settings.crowd, windowMs=1000 * _WINDOW_SECONDS)
        for number in range(settings.questions):
            say(f"{number + 1}/{settings.questions} watchers and crowd ...")
            for side, (stand, audience) in sides.items():
                rounds[side].append(_round(stand, audience, number, answers=side == "crowd"))
        memory = {side: stand.memory() for side, (stand, _) in sides.items()}
    return {"count": settings.crowd, "rounds": rounds, "memory": memory}


def _p50_p99(rounds: list[Sample], key: str) -> tuple[float, float]:
    times = sorted(time for one in rounds for time in one[key])
    return median(times), times[ceil(0.99 * len(times)) - 1]


def report(results: dict[str, Any]) -> Section:
    count, rounds, crowd = results["count"], results["rounds"], results["rounds"]["crowd"]
    heads = ["before", "p50 ms", "p99 ms", "votes' p50", "votes' p99", "CPU ms for a round", "server MB"]
    rows = [
        [
            label,
            *map(figure, (*_p50_p99(rounds[side], "times"), *_p50_p99(rounds[side], "votes"))),
            figure(middle(rounds[side], "cpu_ms")),
            figure(results["memory"][side]["memory_mb"]),
        ]
        for side, label in (("watch", f"{count:,} idle watchers"), ("crowd", f"a crowd of {count:,}"))
    ]
    acks, scored = [one["acks"] for one in crowd], [one["scored"] for one in crowd]
    text = (
        f"From a move to the last seat's view, over {sum(len(one['times']) for one in crowd)} moves on each "
        f"side. The votes are those made while the crowd answers.\n\n{table(heads, rows)}\n\n"
        f"For the median question, an answer is acknowledged in {figure(middle(acks, 'p50'))} ms "
        f"(p99 {figure(middle(acks, 'p99'))} ms), and the last of the crowd has their score "
        f"{figure(middle(scored, 'ms'))} ms after the closing vote."
    )
    ours, theirs = (_p50_p99(rounds[side], "times")[1] for side in ("crowd", "watch"))
    checked, due, enough = sum(one["count"] for one in scored), count * len(crowd), count >= _TARGET_CROWD
    targets = [
        Target(
            f"Answers scored, of a crowd of {count:,} that answers within {_WINDOW_SECONDS} s",
            f"all, in a crowd of {_TARGET_CROWD:,}",
            f"{checked:,} of {due:,}",
            checked == due if enough else None,
        ),
        Target(
            "The seats' p99 meanwhile, ms",
            f"at most {_MOST_TIMES_SLOWER}× that with {_TARGET_CROWD:,} idle watchers",
            f"{ours / theirs:.3f}× ({figure(ours)} against {figure(theirs)})",
            ours <= _MOST_TIMES_SLOWER * theirs if enough else None,
        ),
    ]
    return Section("A crowd", text, targets)
