"""One pipelined connection to one Redis.

All rooms share it, so commands that are ready together leave in one write. It never sends a command
twice. It exists because redis-py spends more CPU on a call than all the rest of a move
(docs/performance.md); hiredis does the parsing.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, Self, cast

import hiredis

from .url import Address, Target, shown

Argument = bytes | str | int

PATIENCE = 2.5
"""Seconds of silence, with a command unanswered, after which the link counts as dead."""
_TICK = 0.25


class Unavailable(Exception):
    """Redis did not confirm the command. It may or may not have run."""


class Connection(asyncio.Protocol):
    def __init__(self, address: Address) -> None:
        self.address = address
        self.closed = False
        self.on_push: Callable[[list[bytes]], None] | None = None
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader()
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._outbox: list[bytes] = []
        self._silent_ticks = 0

    @classmethod
    async def open(cls, target: Target, address: Address) -> Self:
        loop, connection = asyncio.get_running_loop(), cls(address)
        try:
            async with asyncio.timeout(PATIENCE):
                if isinstance(address, str):
                    await loop.create_unix_connection(lambda: connection, address)
                else:
                    await loop.create_connection(lambda: connection, *address, ssl=target.tls)
        except OSError as error:
            cause = error.strerror or str(error) or "no answer"
            raise Unavailable(f"Redis cannot be reached at {shown(address)}: {cause}") from None
        greetings: list[tuple[Argument, ...]] = []
        if target.password is not None:
            greetings.append(("AUTH", *filter(None, [target.username]), target.password))
        if target.database:
            greetings.append(("SELECT", target.database))
        for greeting in greetings:
            if isinstance(reply := await connection.send(greeting), hiredis.ReplyError):
                connection.close()
                raise Unavailable(f"Redis at {shown(address)} says: {reply}")
        return connection

    def send(self, command: tuple[Argument, ...]) -> asyncio.Future[Any]:
        """The reply, which may be a `ReplyError`."""
        if self.closed:
            raise Unavailable(f"The link to Redis at {shown(self.address)} was cut.")
        if not self._outbox:
            self._loop.call_soon(self._flush)
        self._outbox.append(hiredis.pack_command(command))  # type: ignore[arg-type]
        reply = self._loop.create_future()
        self._waiting.append(reply)
        return reply

    def close(self, cause: str = "was cut") -> None:
        if self.closed:
            return
        self.closed = True
        self._watchdog.cancel()
        self._transport.abort()
        while self._waiting:
            if not (reply := self._waiting.popleft()).done():
                reply.set_exception(Unavailable(f"The link to Redis at {shown(self.address)} {cause}."))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._watchdog = self._loop.call_later(_TICK, self._watch)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close()

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self._reader.feed(data)
        try:
            while (reply := self._reader.gets()) is not False:
                if self.on_push and isinstance(reply, list) and reply[0] != b"ssubscribe":
                    self.on_push(reply)
                elif not (waiting := self._waiting.popleft()).done():
                    waiting.set_result(reply)
        except (hiredis.ProtocolError, IndexError):
            self.close("does not speak its protocol")

    def _flush(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(b"".join(self._outbox))
        self._outbox.clear()

    def _watch(self) -> None:
        # Ticks are counted, not seconds: a process that was frozen must not blame Redis on waking.
        self._silent_ticks = self._silent_ticks + 1 if self._waiting else 0
        self._watchdog = self._loop.call_later(_TICK, self._watch)
        if self._silent_ticks * _TICK > PATIENCE:
            self.close("is silent")
