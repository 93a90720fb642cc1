"""A TCP relay in front of a real server, which can spoil what one connection is told."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

Spoil = Callable[[int, bytes], Awaitable[bytes]]
"""Takes a websocket's number, counted from 0, and bytes from the server. Gives those to pass on."""


@asynccontextmanager
async def relay(url: str, spoil: Spoil) -> AsyncIterator[str]:
    server, websockets, tasks = urlsplit(url), [], []

    async def carry(client_reader: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        tasks.append(asyncio.current_task())
        reader, writer = await asyncio.open_connection(server.hostname, server.port)

        async def up() -> None:
            while data := await client_reader.read(65536):
                if data.startswith(b"GET /ws/"):
                    websockets.append(client)
                writer.write(data)
            writer.close()

        async def down() -> None:
            while data := await reader.read(65536):
                client.write(await spoil(websockets.index(client), data) if client in websockets else data)
            client.close()

        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(up(), down())
        writer.close()
        client.close()

    async with await asyncio.start_server(carry, "127.0.0.1", 0) as listener:
        try:
            yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
