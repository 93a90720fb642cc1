"""One connection's conversation: what it asks of its room, and what it is sent, in order."""

import secrets
from typing import TYPE_CHECKING

from tablee.protocol.codec import BadFrame, Encoding
from tablee.protocol.messages import (
    KICKED,
    Ack,
    ClientMessage,
    Error,
    Join,
    Ping,
    Pong,
    React,
    Refused,
    Say,
    Watch,
    Welcome,
)

from ..http import limits
from ..room.codes import no_room, read_code
from ..room.scene import Scene
from ..room.stored import Talk
from ..runtime import metrics
from .frames import Frames, framed

if TYPE_CHECKING:
    from .door import Door
    from .room import LiveRoom
    from .socket import Socket

TRY_LATER = 1013
_SILENT = 1008
_JOIN_WITHIN = 3
"""Rounds of the door."""
_THINK_AGAIN = 60
"""More rounds, for somebody who must find another name or wait for a seat."""
_PENDING = 64
"""With so many commands unanswered, the socket is not read."""
_BACKLOG = 256
"""With so many answers that the peer does not read, the socket is closed."""


class Session:
    __slots__ = (
        "_admitted",
        "_backlog",
        "_door",
        "_encoding",
        "_heard",
        "_messages",
        "_pending",
        "_seen",
        "_seq",
        "_socket",
        "_spare_key",
        "_talk",
        "_waited",
        "address",
        "code",
        "leaving",
        "room",
        "token",
    )

    def __init__(self, socket: "Socket", door: "Door", encoding: Encoding, code: str, address: str) -> None:
        self.code = read_code(code)
        self.address = address
        self.room: LiveRoom | None = None
        self.token: bytes | None = None
        """Its hash. None for a watcher."""
        self.leaving: str | None = None
        """The id of its `leave`: once that is stored, this goes on as a watcher."""
        self._socket = socket
        self._door = door
        self._encoding = encoding
        self._seen: Scene | None = None
        self._heard: Talk | None = None
        self._backlog: list[str | bytes] = []
        """Frames, and the ids to acknowledge."""
        self._spare_key = ""
        self._admitted = False
        self._pending = self._waited = self._seq = 0
        self._messages = self._talk = 0.0

    @property
    def open(self) -> bool:
        return self._socket.open

    def spare_key(self) -> str:
        """So that a `join` without a key, sent again here after `unavailable`, leaves no ghost either."""
        self._spare_key = self._spare_key or secrets.token_urlsafe(16)
        return self._spare_key

    def begin(self) -> None:
        try:
            self._door.limits.opened(self.address)
            self._admitted = True
        except Refused as refused:
            self.tell(refused.frame())
            self._socket.close(TRY_LATER, refused.message)

    def end(self) -> None:
        if self._admitted:
            self._door.limits.closed(self.address)
        if self.room:
            self.room.detach(self)

    def round(self) -> None:
        self._waited = 0 if self.room else self._waited + 1
        if self._waited >= _JOIN_WITHIN:
            self.tell(Error("not_joined", "Send `join` or `watch` within ten seconds of connecting."))
            self._socket.close(_SILENT, "No join in time.")

    def receive(self, data: bytes, binary: bool) -> None:
        if self._door.draining:
            return
        message: ClientMessage | None = None
        try:
            if binary != self._encoding.binary:
                raise BadFrame(f"{self._encoding.subprotocol} has {'text' if binary else 'binary'} frames.")
            message = self._encoding.parse(data)
            self._count(message)
            self._pass_on(message)
        except BadFrame as bad:
            error = Error("bad_message", str(bad), bad.command_id)
            try:
                self._count(None)
            except Refused as refused:
                error = refused.frame(bad.command_id)
            self.tell(error)
        except Refused as refused:
            self.tell(refused.frame(getattr(message, "id", None)))

    def _count(self, message: ClientMessage | None) -> None:
        if self._door.limits.enabled:
            self._messages = limits.MESSAGES.spent(self._messages)
            if isinstance(message, Say | React):
                self._talk = limits.TALK.spent(self._talk)

    def _pass_on(self, message: ClientMessage) -> None:
        if isinstance(message, Join | Watch):
            self._waited = 0
            if isinstance(message, Join) and message.name is None and message.token is None:
                raise Refused("bad_message", "`join` takes a `name` or a `token`.")
            if self.code is None:
                raise no_room()
        elif not self._pending:  # Otherwise it waits its turn, and is answered after what came before.
            if isinstance(message, Ping):
                self.pong(message)
                return
            if self.room is None:
                raise Refused("not_joined", "Send `join` first.")
        assert self.code
        self._pending += 1
        if self._pending == _PENDING:
            self._socket.listen(False)
        (self.room or self._door.hub.room(self.code)).submit(self, message)

    def answered(self) -> None:
        if self._pending == _PENDING:
            self._socket.listen(True)
        self._pending -= 1

    def turn_away(self, refused: Refused) -> None:
        """Past the limit on guesses, a wrong code and a wrong token get the same answer."""
        try:
            if refused.code == "no_room":
                self._door.limits.spend(limits.GUESSES, self.address)
            elif refused.code == "bad_token":
                self.may_guess()
            elif refused.code != "rate_limited":
                self._waited = -_THINK_AGAIN
        except Refused as limited:
            refused = limited
        self.tell(refused.frame())

    def may_guess(self) -> None:
        self._door.limits.check(limits.GUESSES, self.address)

    def welcome(self, token: str | None, now: int) -> None:
        self._seen = self._heard = self.leaving = None
        self._socket.send(framed(self._encoding, Welcome(token, now)))
        self.catch_up()

    def pong(self, ping: Ping) -> None:
        self.tell(Pong(ping.id, self._door.hub.shards.of(self.code or "").now()))

    def acknowledge(self, command_id: str) -> None:
        self._queue(command_id)

    def tell(self, message: Error | Pong) -> None:
        if isinstance(message, Error):
            metrics.errors.labels(message.code).inc()
        self._queue(framed(self._encoding, message))

    def _queue(self, answer: str | bytes) -> None:
        if len(self._backlog) >= _BACKLOG:
            self._socket.close(TRY_LATER, "You do not read what is sent.")
        elif self.open:
            self._backlog.append(answer)
            self.catch_up()

    def catch_up(self) -> None:
        """Sends the newest view, then the answers that waited for it. A slow peer skips the views between."""
        socket, frames = self._socket, self.room.frames if self.room else None
        if frames and frames.scene is self._seen and not self._backlog:
            return
        kicked = frames is not None and self.token not in frames.scene.private
        if kicked and self.leaving and self.room:
            self.room.attach(self, None)
            self._seen, kicked = None, False
        if socket.writable:
            data = self._news(frames) if frames and not kicked else b""
            for answer in self._backlog:
                data += (
                    answer if isinstance(answer, bytes) else framed(self._encoding, Ack(answer, self._seq))
                )
            self._backlog.clear()
            if data:
                socket.send(data)
        if kicked:
            socket.close(KICKED, "You were removed from the room.")

    def _news(self, frames: Frames) -> bytes:
        scene = frames.scene
        if data := frames.view(self._encoding, self.token, self._seen):
            self._seq = scene.seq
        self._seen = scene
        if scene.talk is not self._heard:
            data += frames.talk(self._encoding, self._heard)
            self._heard = scene.talk
        return data
