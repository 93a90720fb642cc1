"""Sends each command to the Redis that holds its key: the only one, or a master of a cluster."""

import asyncio
from binascii import crc_hqx
from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha1
from typing import Any

from hiredis import ReplyError

from .connection import Argument, Connection, Unavailable
from .url import Address, Target, shown

__all__ = ["Redis", "Script", "Unavailable"]

_SLOTS = 16384
_TRIES = 40
_MIGRATION_PAUSE = 0.05


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.digest = sha1(source.encode(), usedforsecurity=False).hexdigest()


def slot(key: Argument) -> int:
    name = key if isinstance(key, bytes) else str(key).encode()
    tag, closed, _ = name.partition(b"{")[2].partition(b"}")
    return crc_hqx(tag if tag and closed else name, 0) % _SLOTS


class Redis:
    def __init__(self, target: Target) -> None:
        self.target = target
        self._connections: dict[Address, Connection] = {}
        self._opening: dict[Address, asyncio.Task[Connection]] = {}
        self._masters: list[tuple[int, Address]] = []
        """The first slot of each range, and who has it. Empty unless Redis is a cluster."""
        self._nodes: set[Address] = {target.address}
        self._mapping: asyncio.Task[None] | None = None

    @property
    def masters(self) -> set[Address]:
        return {address for _, address in self._masters} or {self.target.address}

    async def connect(self) -> None:
        """Finds out whether this is a cluster."""
        await self.ask(self.target.address, "PING")
        await self._map_from(self.target.address)

    def close(self) -> None:
        for task in filter(None, [*self._opening.values(), self._mapping]):
            task.cancel()
        for connection in self._connections.values():
            connection.close()

    def address_of(self, key: Argument) -> Address:
        if not self._masters:
            return self.target.address
        return self._masters[bisect(self._masters, slot(key), key=lambda first: first[0]) - 1][1]

    async def call(self, *command: Argument) -> Any:
        """A command whose first argument is its key."""
        return await self._send(command[min(1, len(command) - 1)], command, None)

    async def run(self, script: Script, keys: Sequence[Argument], args: Sequence[Argument] = ()) -> Any:
        return await self._send(keys[0], ("EVALSHA", script.digest, len(keys), *keys, *args), script)

    async def ask(self, address: Address, *command: Argument) -> Any:
        """A command for one server, such as INFO."""
        reply = await (await self._connection(address)).send(command)
        if isinstance(reply, ReplyError):
            raise Unavailable(f"Redis at {shown(address)} says: {reply}")
        return reply

    async def _send(self, key: Argument, command: tuple[Argument, ...], script: Script | None) -> Any:
        """Sends again only after a reply that says that the command has not run."""
        address, asking = self.address_of(key), False
        for _ in range(_TRIES):
            connection = self._connections.get(address)
            try:
                if connection is None or connection.closed:
                    connection = await self._connection(address)
                if asking:
                    connection.send(("ASKING",)).cancel()
                reply = await connection.send(command)
            except Unavailable:
                self._remap()
                raise
            if type(reply) is not ReplyError:
                return reply
            word, _, rest = str(reply).partition(" ")
            if word == "NOSCRIPT" and script:
                command = ("EVAL", script.source, *command[2:])
            elif word in ("MOVED", "ASK"):
                host, _, port = rest.split()[1].rpartition(":")
                address, asking = (host or address[0], int(port)), word == "ASK"
                if not asking:
                    self._remap()
            elif word == "TRYAGAIN":
                await asyncio.sleep(_MIGRATION_PAUSE)
                address, asking = self.address_of(key), False
            else:
                if word == "READONLY":  # After a failover, the same name leads to the new master.
                    connection.close()
                self._remap()
                break
        raise Unavailable(f"Redis at {shown(address)} says: {reply}")

    async def _connection(self, address: Address) -> Connection:
        if (known := self._connections.get(address)) and not known.closed:
            return known
        if address not in self._opening:
            self._opening[address] = task = asyncio.create_task(self._open(address))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(self._opening[address])

    async def _open(self, address: Address) -> Connection:
        try:
            self._connections[address] = await Connection.open(self.target, address)
            return self._connections[address]
        finally:
            del self._opening[address]

    def _remap(self) -> None:
        if self._masters and (self._mapping is None or self._mapping.done()):
            self._mapping = asyncio.create_task(self._map_from_all())

    async def _map_from_all(self) -> None:
        """All at once, so that a node that hangs does not delay the others' answer."""

        async def consult(node: Address) -> None:
            with suppress(Unavailable):
                await self._map_from(node)

        await asyncio.gather(*map(consult, self._nodes))

    async def _map_from(self, node: Address) -> None:
        ranges = await (await self._connection(node)).send(("CLUSTER", "SLOTS"))
        if isinstance(ranges, ReplyError) or not ranges:
            return

        def address(entry: list[Any]) -> Address:
            return entry[0].decode() if entry[0] not in (None, b"", b"?") else node[0], entry[1]

        self._masters = sorted((first, address(master)) for first, _, master, *_ in ranges)
        self._nodes = {self.target.address, *(address(e) for _, _, *entries in ranges for e in entries)}
