"""A scene as websocket frames. What several sockets are sent is worked out, and encoded, once."""

from itertools import compress
from operator import ne
from struct import pack
from typing import Any

from tablee.protocol.codec import Encoding
from tablee.protocol.messages import Chat, Reaction, ViewChange

from ..room.scene import Scene, Values
from ..room.stored import Talk


def framed(encoding: Encoding, message: object) -> bytes:
    """By hand, so that many sockets can be given the same bytes."""
    payload = encoding.encode(message)
    first, length = 0x82 if encoding.binary else 0x81, len(payload)
    if length < 126:
        return pack("!BB", first, length) + payload
    if length < 65536:
        return pack("!BBH", first, 126, length) + payload
    return pack("!BBQ", first, 127, length) + payload


def _changed(keys: tuple[str, ...], before: Values | None, after: Values) -> dict[str, Any]:
    pairs = zip(keys, after, strict=True)
    return dict(pairs if before is None else compress(pairs, map(ne, before, after)))


class Frames:
    __slots__ = ("_public", "_shared", "_talk", "scene")

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._public: dict[int | None, dict[str, Any]] = {}
        self._shared: dict[tuple[int | None, Encoding], bytes] = {}
        self._talk: dict[tuple[int, Encoding], tuple[Talk | None, bytes]] = {}
        """What was heard is kept too, so that no other object takes its `id`."""

    def view(self, encoding: Encoding, token: bytes | None, before: Scene | None) -> bytes:
        """From the last scene that this socket was sent. Empty when nothing that it sees has changed."""
        scene = self.scene
        if before is not None and before.keys is not scene.keys:
            before = None
        since, had = (before.seq, before.private[token]) if before else (None, None)
        mine = scene.private[token]
        common = token is None or had == mine
        if common and (frame := self._shared.get((since, encoding))) is not None:
            return frame
        if (keys := self._public.get(since)) is None:
            keys = self._public[since] = _changed(
                scene.keys.public, before.public if before else None, scene.public
            )
        if had != mine:
            keys = keys | _changed(scene.keys.private, had, mine)
        frame = framed(encoding, ViewChange(scene.seq, before is None, keys)) if keys else b""
        if common:
            self._shared[since, encoding] = frame
        return frame

    def talk(self, encoding: Encoding, heard: Talk | None) -> bytes:
        """What has been said since. A newcomer gets the lines that are kept, and no old reaction."""
        key, talk = (id(heard), encoding), self.scene.talk
        if key not in self._talk:
            # Compared whole, not by number: a failover may have taken lines back.
            lines = [line for line in talk.lines if heard is None or line not in heard.lines]
            gestures = [g for g in talk.gestures if heard is not None and g not in heard.gestures]
            messages = [
                *(Chat(self._seat(line.player), line.text, line.n, line.name, line.player) for line in lines),
                *(Reaction(self._seat(g.player), g.emoji, g.name) for g in gestures),
            ]
            self._talk[key] = heard, b"".join(framed(encoding, message) for message in messages)
        return self._talk[key][1]

    def _seat(self, member_id: str) -> int | None:
        return next((seat for seat, p in enumerate(self.scene.players) if p.id == member_id), None)
