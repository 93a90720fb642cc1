"""Fuzzes the parsing of clients' frames, which may raise `BadFrame` and nothing else.

Not part of the tests. With atheris installed: python tests/fuzz/frames.py -max_total_time=120
"""

import sys

import atheris

with atheris.instrument_imports(include=["tablee"]):
    from tablee.engines.prompts import Prompt, Refusal, checked, one_of, some_of, text
    from tablee.protocol.codec import JSON, MSGPACK, BadFrame
    from tablee.protocol.messages import Act, Configure, Error
    from tablee.protocol.options import BadOption, completed

from tablee.engines.registry import built_in

FIELDS = {"a": one_of([1, True, "x", {"to": None}]), "b": some_of("xyz", 2), "c": text(9, 2, "AE")}
PROMPTS = [Prompt(name, {name: kind}) for name, kind in FIELDS.items()]
FRAMES = [
    {"type": "join", "name": "Zoé", "key": "k", "bench": True},
    {"type": "chat", "id": "1", "text": "é"},
    {"type": "kick", "id": "1", "seat": 1},
    {"type": "configure", "id": "1", "game": "quiz", "options": {"hourglass": 1.5, "themes": ["arts"]}},
    {"type": "act", "id": "1", "step": 1, "action": {"type": "a", "a": {"to": None}}},
    {"type": "act", "id": "1", "step": "1", "action": {"type": "b", "b": ["x", "y"]}},
    {"type": "act", "id": "1", "step": 0.5, "action": {"type": "c", "c": "Écrevisse"}},
]


def one(data):
    # The decoders are compiled, and give the fuzzer no coverage to follow: it starts from a good frame.
    source = atheris.FuzzedDataProvider(data)
    encoding = source.PickValueInList([JSON, MSGPACK])
    frame = bytearray(encoding.encode(source.PickValueInList(FRAMES)))
    for _ in range(source.ConsumeIntInRange(1, 3)):
        cut = source.ConsumeIntInRange(0, len(frame))
        frame[cut : cut + source.ConsumeIntInRange(0, 9)] = source.ConsumeBytes(
            source.ConsumeIntInRange(0, 12)
        )
    try:
        message = encoding.parse(bytes(frame))
        kept = checked(PROMPTS, message.action) if isinstance(message, Act) else None
        if isinstance(message, Configure) and message.options:
            kept = [completed(game, message.options) for game in built_in() if game.deck.themes]
    except (BadFrame, BadOption) as bad:
        kept = Error("bad_message", str(bad), getattr(bad, "command_id", None))
    # Whatever is kept or answered goes to Redis and to clients of both encodings.
    for other in (JSON, MSGPACK):
        other.encode(kept.message if isinstance(kept, Refusal) else kept)


if __name__ == "__main__":
    atheris.Setup(sys.argv, one)
    atheris.Fuzz()
