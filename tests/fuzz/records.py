"""Fuzzes the reading and replay of records, which may raise `BadRecord` and nothing else.

Not part of the tests. With atheris installed: python tests/fuzz/records.py -len_control=0 -max_total_time=120
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tablee"]):
    from tablee.protocol.narration import told, told_move
    from tablee.protocol.record import recorded
    from tablee.protocol.replay import BadRecord, match_of, read, replayed

KEPT = [file.read_bytes() for file in sorted((Path(__file__).parents[1] / "protocol/records").iterdir())]
ODD = [
    None,
    True,
    0,
    1,
    -1,
    2,
    40,
    84,
    2**64,
    0.5,
    1e308,
    "",
    "A",
    "\0",
    "\ud800",
    [],
    {},
    [[]],
    {"type": "pass"},
]


def spoil(value, source):
    """Replaces, drops or copies one part, however deep."""
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key = source.PickValueInList(list(keys))
    if value[key] and isinstance(value[key], dict | list) and source.ConsumeIntInRange(0, 5):
        spoil(value[key], source)
    elif not (way := source.ConsumeIntInRange(0, 3)):
        del value[key]
    else:
        other = value[source.PickValueInList(list(keys))]
        value[key] = json.loads(
            json.dumps([other, source.ConsumeUnicode(6), source.PickValueInList(ODD)][way - 1])
        )


def content_of(source):
    content = source.PickValueInList(KEPT)
    if source.ConsumeIntInRange(0, 3):
        record = json.loads(content)
        for _ in range(source.ConsumeIntInRange(1, 3)):
            spoil(record, source)
        return json.dumps(record).encode()
    cut = source.ConsumeIntInRange(0, len(content))
    return (
        content[:cut] + source.ConsumeBytes(24) + content[cut + source.ConsumeIntInRange(0, len(content)) :]
    )


def one(data):
    with suppress(BadRecord):
        record = read(content_of(atheris.FuzzedDataProvider(data)))
        # As a forger would, so that changed moves reach the rules.
        running = record.commitment
        for move in record.moves:
            move.hash = running = recorded(running, move.event()).hash
        for turn in replayed(record, match_of(record)):
            if turn.move.seat is not None:
                told_move(turn.move.action, turn.before.prompts[turn.move.seat])
            if turn.after.public.last != turn.before.public.last:
                told(turn.after.public.last)


if __name__ == "__main__":
    atheris.Setup(sys.argv, one)
    atheris.Fuzz()
