"""What a connection needs of its websocket. `direct_transport.py` and `asgi_transport.py` each provide it."""

from collections.abc import Sequence
from typing import Protocol

LONGEST_FRAME = 256 * 1024
"""A frame over `FRAME_BYTES` is refused. One over this size closes the socket."""
WRITE_BUFFER = 32 * 1024
"""With so many bytes that the peer has not taken, a transport is no longer writable."""


class Transport(Protocol):
    open: bool
    writable: bool

    def send(self, messages: Sequence[bytes]) -> None:
        """Sends encoded messages, one frame for each, without waiting."""

    def set_reading(self, reading: bool) -> None: ...

    def close(self, code: int, reason: str) -> None:
        """Closes the websocket, after what has been sent."""

    def abort(self) -> None: ...

    def sweep(self, may_ping: bool) -> bool:
        """Is called every five seconds, to find silent and dead peers. Returns whether it sent a ping."""
