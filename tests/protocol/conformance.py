"""Checks frames, merged views and HTTP bodies against the published schemas.

The schemas are closed here, so that a key which the reference does not describe fails too.
"""

from functools import cache

import jsonschema_rs

from tablee.engines.registry import games
from tablee.protocol.reference.schemas import (
    CLIENT_MESSAGES,
    SERVER_MESSAGES,
    all_schemas,
    name_of,
    prefix_of,
    standalone,
    tag_of,
)

FROM_SERVER = {tag_of(message): name_of(message) for message in SERVER_MESSAGES}
FROM_CLIENT = {tag_of(message): name_of(message) for message in CLIENT_MESSAGES}


@cache
def _closed_schemas():
    return {
        name: {**schema, "additionalProperties": False} if "properties" in schema else schema
        for name, schema in all_schemas(games().values()).items()
    }


@cache
def _validator(name):
    return jsonschema_rs.Draft202012Validator(standalone(name, _closed_schemas()))


def check(name, value):
    """`name` is that of a schema: `MatchRecord`, `Failure`, `QuizAction`…"""
    if not _validator(name).is_valid(value):
        error = next(_validator(name).iter_errors(value))
        raise AssertionError(f"Not a {name}, at {error.instance_path}: {error.message[:500]}")


def check_sent(frame):
    """A frame from a client."""
    assert frame.get("type") in FROM_CLIENT, f"No client's message has the type of {frame}"
    check(FROM_CLIENT[frame["type"]], frame)


def check_view(view):
    """A whole view. That of a game which only the server has installed is checked for the room's keys."""
    game = games().get(view["room"]["game"])
    if game is None:
        check("RoomView", {key: view[key] for key in view.keys() & _closed_schemas()["RoomView"]["required"]})
        return
    check("RoomView" if view["phase"] is None else f"{prefix_of(game)}View", view)
    check(f"{prefix_of(game)}Options", view["room"]["options"])
    assert "deck" not in view["room"]["options"], "A view shows the deck's id."


class Conformance:
    """Give it each decoded frame that one client receives: `Client(..., on_frame=Conformance())`."""

    def __init__(self):
        self.view = None
        self.seq = None
        self.frames = 0

    def __call__(self, frame):
        assert frame.get("type") in FROM_SERVER, f"No server's message has the type of {frame}"
        check(FROM_SERVER[frame["type"]], frame)
        self.frames += 1
        if frame["type"] == "welcome":
            self.view = self.seq = None
        elif frame["type"] == "view":
            assert frame["full"] or self.view is not None, "The first view after `welcome` is not full."
            assert self.seq is None or frame["seq"] > self.seq, "`seq` did not grow."
            self.view = frame["set"] if frame["full"] else {**self.view, **frame["set"]}
            self.seq = frame["seq"]
            check_view(self.view)
        elif frame["type"] == "ack":
            assert self.seq is not None and frame["seq"] <= self.seq, "An `ack` came before its view."
