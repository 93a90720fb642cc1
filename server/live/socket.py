"""One websocket, as uvicorn hands it over after the upgrade request (its `ws` setting).

It goes round ASGI because a task, a queue and a coroutine for each send cost more CPU and memory than
all the rest. `websockets` does the handshake and reads the frames. No compression is offered: it would
triple the memory of a socket.
"""

import asyncio
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast
from urllib.parse import unquote, urlsplit

from websockets.datastructures import Headers
from websockets.exceptions import PayloadTooBig
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from tablee.protocol.codec import ENCODINGS, FRAME_BYTES, JSON
from tablee.protocol.messages import Error

from .session import Session

if TYPE_CHECKING:
    from .door import Door

LONGEST_FRAME = 256 * 1024
"""A frame over `FRAME_BYTES` is refused. One over this is not even read: the socket closes."""
_BUFFER = 32 * 1024
_PATH = re.compile(r"/ws/([^/?]+)/?(\?.*)?")
_BY_NAME = {encoding.subprotocol: encoding for encoding in ENCODINGS.values()}

# In rounds of the door, of five seconds each.
_PING_AFTER = 6
_DEAD_AFTER = 9
_CLOSED_AFTER = 2


def _choose(_: ServerProtocol, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return next((name for name in offered if name in _BY_NAME), None)


class Socket(asyncio.Protocol):
    __slots__ = ("_door", "_pieces", "_quiet", "_transport", "_wire", "open", "session", "writable")

    def __init__(self, door: "Door", **_: object) -> None:
        self.session: Session | None = None
        self.open = False
        self.writable = True
        self._door = door
        self._wire = ServerProtocol(select_subprotocol=_choose)
        self._pieces: tuple[bool, bytearray] | None = None
        self._quiet = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(_BUFFER)
        self._door.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._finish()
        self._door.remove(self)

    def data_received(self, data: bytes) -> None:
        wire = self._wire
        if self.open and self.writable:  # A peer that sends but never reads is as good as dead.
            self._quiet = 0
        wire.receive_data(data)
        for event in wire.events_received():
            if isinstance(event, Frame):
                self._receive(event)
            elif isinstance(event, Request):
                self._shake_hands(event)
        if isinstance(wire.parser_exc, PayloadTooBig) and self.session:
            self.session.tell(Error("bad_message", f"A frame may have {FRAME_BYTES} bytes at most."))
        self._flush(wire)

    def pause_writing(self) -> None:
        self.writable = False

    def resume_writing(self) -> None:
        self.writable = True
        if self.session:
            self.session.catch_up()

    def listen(self, listening: bool) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading() if listening else self._transport.pause_reading()

    def send(self, frame: bytes) -> None:
        if self.open and not self._transport.is_closing():
            self._transport.write(frame)

    def close(self, code: int, reason: str = "") -> None:
        if self.open and self._wire.state is State.OPEN:
            self._wire.send_close(code, reason)
            self._flush(self._wire)
            self.listen(True)

    def abort(self) -> None:
        self._transport.abort()

    @property
    def needs_ping(self) -> bool:
        return self._quiet == _PING_AFTER - 1

    def round(self) -> None:
        """Pings a silent peer, and drops a dead one."""
        self._quiet += 1
        if self._quiet >= (_DEAD_AFTER if self.open else _CLOSED_AFTER):
            self.abort()
        elif self.session:
            if self._quiet == _PING_AFTER:
                self._wire.send_ping(b"")
                self._flush(self._wire)
            self.session.round()

    def _shake_hands(self, request: Request) -> None:
        wire, path = self._wire, _PATH.fullmatch(request.path)
        if path is None:
            response = wire.reject(404, "Websockets are at /ws/CODE.\n")
        elif not self._allowed(request.headers):
            response = wire.reject(403, "This origin is not allowed.\n")
        else:
            response = wire.accept(request)
        wire.send_response(response)
        self._flush(wire)
        if path and response.status_code == 101:
            # A fresh one, since the first keeps the request's headers for as long as it lives.
            self._wire, self.open = ServerProtocol(state=State.OPEN, max_size=LONGEST_FRAME), True
            peer = (self._transport.get_extra_info("peername") or [""])[0]
            address = self._door.limits.proxies.client(peer, request.headers.get_all("X-Forwarded-For"))
            encoding = _BY_NAME.get(wire.subprotocol or "", JSON)
            self.session = Session(self, self._door, encoding, unquote(path[1]), address)
            self.session.begin()

    def _allowed(self, headers: Headers) -> bool:
        origins = self._door.origins
        return "*" in origins or all(
            origin in origins or urlsplit(origin).netloc in headers.get_all("Host")
            for origin in headers.get_all("Origin")
        )

    def _receive(self, frame: Frame) -> None:
        if self.session is None or frame.opcode >= Opcode.CLOSE:
            return
        if frame.fin and self._pieces is None:
            self.session.receive(bytes(frame.data), frame.opcode is Opcode.BINARY)
            return
        self._pieces = binary, pieces = self._pieces or (frame.opcode is Opcode.BINARY, bytearray())
        pieces += frame.data
        if frame.fin:
            self._pieces = None
            self.session.receive(bytes(pieces), binary)

    def _flush(self, wire: ServerProtocol) -> None:
        for data in wire.data_to_send():
            if self._transport.is_closing():
                break
            if not data:
                # Only our half, and what still comes is read and dropped: a reset could lose the last frames.
                self._transport.write_eof()
            elif self.writable or wire.state is not State.OPEN:
                self._transport.write(data)
        if self.open and self._wire.state is not State.OPEN:
            self._finish()

    def _finish(self) -> None:
        session, self.session, self.open, self._quiet = self.session, None, False, 0
        if session:
            session.end()
