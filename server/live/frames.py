"""A scene as websocket frames. What several sockets are sent is worked out, and encoded, once."""

from struct import pack

from tablee.protocol.codec import Encoding
from tablee.protocol.messages import Chat, Reaction, ViewChange

from ..room.scene import Keys, Scene
from ..room.stored import Gesture, Line


def framed(encoding: Encoding, message: object) -> bytes:
    """By hand, so that many sockets can be given the same bytes."""
    payload = encoding.encode(message)
    first, length = 0x82 if encoding.binary else 0x81, len(payload)
    if length < 126:
        return pack("!BB", first, length) + payload
    if length < 65536:
        return pack("!BBH", first, 126, length) + payload
    return pack("!BBQ", first, 127, length) + payload


def _changed(before: Keys, after: Keys) -> Keys:
    return {key: value for key, value in after.items() if value is not before[key] and value != before[key]}


class Frames:
    __slots__ = ("_public", "_shared", "scene")

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._public: dict[int, Keys] = {}
        self._shared: dict[tuple[int | None, Encoding], bytes] = {}

    def view(self, encoding: Encoding, token: bytes | None, before: Scene | None) -> bytes:
        """From the last scene that this socket was sent. Empty when nothing that it sees has changed."""
        scene, mine = self.scene, self.scene.private[token]
        if before is None or before.game != scene.game:
            public, since, common = scene.public, None, token is None
        else:
            since = before.seq
            if since not in self._public:
                self._public[since] = _changed(before.public, scene.public)
            public, mine = self._public[since], _changed(before.private[token], mine)
            common = not mine
        if common and (since, encoding) in self._shared:
            return self._shared[since, encoding]
        keys = public | mine
        frame = framed(encoding, ViewChange(scene.seq, since is None, keys)) if keys else b""
        if common:
            self._shared[since, encoding] = frame
        return frame

    def line(self, encoding: Encoding, line: Line) -> bytes:
        return framed(encoding, Chat(self._seat(line.player), line.text, line.n, line.name, line.player))

    def gesture(self, encoding: Encoding, gesture: Gesture) -> bytes:
        return framed(encoding, Reaction(self._seat(gesture.player), gesture.emoji, gesture.name))

    def _seat(self, member_id: str) -> int | None:
        return next((seat for seat, p in enumerate(self.scene.public["players"]) if p.id == member_id), None)
