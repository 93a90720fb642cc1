from typing import Any

from tablee.server.cli.load.plan import LoadPlan


def plan(url: str = "http://127.0.0.1", **changes: Any) -> LoadPlan:
    """One room of three, as fast as it goes."""
    usual = {"tables": (("storyteller", 3),), "rooms": 1, "seconds": 2, "ramp": 0, "think": 0, "rate": None}
    usual |= {"drop": 0, "idle": 0, "hourglass": 30, "watchers": 0, "stall": 60, "encoding": "json"}
    return LoadPlan(**{"urls": (url,), "processes": 1, "crowd": 0, **usual, **changes})
