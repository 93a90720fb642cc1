"""Frames, as bytes and as messages."""

import json
import random
from typing import get_args

import msgpack
import pytest

from tablee.engines.prompts import Prompt, one_of
from tablee.protocol.codec import JSON, MSGPACK, BadFrame
from tablee.protocol.messages import (
    Ack,
    Act,
    Ask,
    ClientMessage,
    Configure,
    Error,
    Extend,
    Join,
    Kick,
    ViewChange,
    Welcome,
)
from tablee.protocol.view import Player

ACT = {"type": "act", "id": "a", "step": 1, "action": {}}
SENT = [
    (Join("Zoé"), {"type": "join", "name": "Zoé"}),
    (Act("a", 1.0, {"x": [None]}), {"type": "act", "id": "a", "step": 1.0, "action": {"x": [None]}}),
    (Configure("a", locked=False), {"type": "configure", "id": "a", "locked": False}),
    (Kick("a", 0), {"type": "kick", "id": "a", "seat": 0}),
    (Ask("a", None), {"type": "ask", "id": "a", "seat": None}),
    (Extend("a"), {"type": "extend", "id": "a"}),
    (Welcome(None, 5), {"type": "welcome", "token": None, "now": 5}),
    (Ack("a", 2), {"type": "ack", "id": "a", "seq": 2}),
    (Error("late", "No.", limit=0), {"type": "error", "code": "late", "message": "No.", "limit": 0}),
    (
        ViewChange(1, False, {"prompts": (Prompt("go", {"to": one_of([1])}),)}),
        {
            "type": "view",
            "seq": 1,
            "full": False,
            "set": {"prompts": [{"action": "go", "fields": {"to": {"one_of": [1]}}}]},
        },
    ),
]


def written(encoding, frame):
    compact = {"separators": (",", ":"), "ensure_ascii": False}
    return msgpack.packb(frame) if encoding.binary else json.dumps(frame, **compact).encode()


@pytest.fixture(params=[JSON, MSGPACK], ids=["json", "msgpack"])
def encoding(request):
    return request.param


@pytest.mark.parametrize(("message", "frame"), SENT)
def test_a_message_and_its_dict_are_the_same_bytes(encoding, message, frame):
    assert encoding.encode(message) == encoding.encode(frame) == written(encoding, frame)
    assert encoding.decode(encoding.encode(message)) == frame
    if isinstance(message, get_args(ClientMessage)):
        assert repr(encoding.parse(written(encoding, frame))) == repr(message)


def test_a_dict_may_hold_dataclasses(encoding):
    sent = encoding.encode({"players": (Player("p", "Zoé", False, True, False, 0),)})
    assert encoding.decode(sent)["players"][0]["name"] == "Zoé"


@pytest.mark.parametrize(
    "change",
    [
        {"type": "ack"},
        {"type": ["act"]},
        {"step": True},
        {"step": float("nan")},
        {"action": []},
        {"action": {"x": [float("inf")]}},
        {"action": {"x": [[[[[[[]]]]]]]}},
        {"type": "kick", "seat": "3"},
        {"type": "kick", "seat": 3.0},
        {"type": "extend", "seconds": 601},
        {"type": "configure", "locked": 1},
    ],
)
def test_a_bad_frame_is_refused_with_its_id(encoding, change):
    frame = written(encoding, ACT | change)
    with pytest.raises(BadFrame) as raised:
        encoding.parse(frame)
    assert raised.value.command_id == "a"


def test_an_id_that_could_not_be_sent_back_is_left_out():
    with pytest.raises(BadFrame) as raised:
        JSON.parse(b'{"type":"start","id":"\\ud800"}')
    assert raised.value.command_id is None


@pytest.mark.parametrize("value", [b"x", msgpack.ExtType(1, b""), msgpack.Timestamp(1), {1: 2}, {b"k": 1}])
def test_messagepack_may_hold_nothing_that_json_lacks(value):
    for change in ({"action": {"x": [value]}}, {"step": value}, {"type": "chat", "text": value}):
        with pytest.raises(BadFrame) as raised:
            MSGPACK.parse(msgpack.packb(ACT | change))
        assert raised.value.command_id == "a"


@pytest.mark.parametrize("value", ["18446744073709551616", "-9223372036854775809", "1e999", '"\\udc00"'])
def test_json_may_hold_nothing_that_messagepack_lacks(value):
    for fields in ('"step":%s,"action":{}', '"step":1,"action":{"x":%s}'):
        with pytest.raises(BadFrame) as raised:
            JSON.parse(f'{{"type":"act","id":"a",{fields % value}}}'.encode())
        assert raised.value.command_id == "a"


def test_arrays_that_announce_more_than_they_hold_are_refused_before_they_are_built(monkeypatch):
    monkeypatch.delattr(msgpack, "unpackb")
    with pytest.raises(BadFrame):
        MSGPACK.parse(b"\xdc\x3e\x00" * 1000 + bytes(13_000))


def test_a_damaged_frame_is_refused_or_can_be_sent_on(encoding):
    chance, parsed = random.Random(1), 0
    for _ in range(5000):
        frame = bytearray(written(encoding, chance.choice(SENT[:6])[1]))
        place = chance.randrange(len(frame))
        frame[place : place + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            message = encoding.parse(bytes(frame))
        except BadFrame as bad:
            JSON.encode(Error("bad_message", str(bad), bad.command_id))
        else:
            parsed += 1
            assert JSON.parse(JSON.encode(message)) == MSGPACK.parse(MSGPACK.encode(message)) == message
    assert parsed > 100
