"""Compares what the players of one match were told with its stored record."""

import json
from collections import defaultdict
from itertools import pairwise

from tablee.protocol import replay
from tablee.protocol.values import to_plain


def _keys(position, seat):
    shown = {**to_plain(position.public), **to_plain(position.privates[seat])}
    return {key: value for key, value in shown.items() if key != "result"}


def check_match(content, acknowledged, views):
    """`acknowledged` has each person's moves, and `views` all that they saw, by seat."""
    record = replay.read(content)
    steps = list(replay.replayed(record, replay.match_of(record)))
    positions = [steps[0].before, *(step.after for step in steps)]
    for seat, moves in acknowledged.items():
        stored = [move.action for move in record.moves if move.seat == seat]
        assert stored == moves, (
            f"Seat {seat} had {len(moves)} moves acknowledged, and {len(stored)} are stored."
        )
    deadlines = defaultdict(set)
    for seat, seen in views.items():
        keys, allowed = (
            list(_keys(positions[0], seat)),
            [json.dumps(_keys(p, seat), sort_keys=True) for p in positions],
        )
        index = 0
        for view in seen:
            # So no secret opened early, nothing was shown that was not stored, and nothing went backwards.
            shown = json.dumps({key: view[key] for key in keys}, sort_keys=True)
            assert shown in allowed[index:], (
                f"Seat {seat} saw what the record does not hold, after move {index}."
            )
            index = allowed.index(shown, index)
            if view["deadline"] and allowed.count(shown) == 1:
                deadlines[index].add((view["deadline"], view["sand"]))
    for (_, before), (step, after) in pairwise((s, deadlines[n]) for n, s in enumerate([None, *steps])):
        if before and after and step.move.seat is None and step.before.status.phase != "reveal":
            turned = min(deadline - sand for deadline, sand in after)
            assert turned >= max(before)[0], f"The sand of move {step.number} ran out early, or twice."
    return record
