"""Games that go wrong in one way each, as a package of somebody else's could bring them."""

import time
from dataclasses import replace
from pathlib import Path

from tablee.engines.contract import Move, Plan
from tablee.engines.prompts import Refusal
from tablee.engines.quiz import GAME as QUIZ
from tablee.engines.timeline import GAME as TIMELINE


def _throw_on_c(deal, state, event, chance):
    if not isinstance(event, Move) or event.action.get("answer") == "C":
        raise ZeroDivisionError
    return QUIZ.apply(deal, state, event, chance)


def _sleep(sight, chance):
    time.sleep(60)


def _refuse_first_gap(deal, state, event, chance):
    if isinstance(event, Move) and event.action["gap"] == 0:
        return Refusal("Not there.")
    return TIMELINE.apply(deal, state, event, chance)


def _placing_in(gap):
    return lambda sight, chance: Plan({**TIMELINE.bot(sight, chance).action, "gap": gap}, 0)


broken = replace(QUIZ, id="broken", apply=_throw_on_c)
throws = replace(TIMELINE, id="throws", bot=lambda sight, chance: 1 / 0)
sleeps = replace(TIMELINE, id="sleeps", bot=_sleep)
misfills = replace(TIMELINE, id="misfills", bot=_placing_in(99))
insists = replace(TIMELINE, id="insists", bot=_placing_in(0), apply=_refuse_first_gap)


def installed(folder):
    """Returns the environment of a server that has these games."""
    (info := folder / "faulty-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: faulty\nVersion: 1\n")
    lines = [f"{game.id} = faulty:{game.id}" for game in (broken, throws, sleeps, misfills, insists)]
    (info / "entry_points.txt").write_text("\n".join(["[tablee.games]", *lines]))
    (folder / "faulty.py").write_text(Path(__file__).read_text())
    return {"PYTHONPATH": str(folder)}
