"""Receives uploads, and has each one read by a process of its own."""

import asyncio
import json
import logging
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, BinaryIO, Literal, overload

from tablee.engines.contract import AnyGame
from tablee.protocol.decks import DeckDraft
from tablee.protocol.values import unpack

from . import archive, limits
from .columns import takes_pictures
from .findings import BadDeck, Reading, refusal

log = logging.getLogger(__name__)

UPLOADS = 64
DISK_BYTES = 2 * limits.ZIP_BYTES
SILENCE_SECONDS = 60
UPLOAD_SECONDS = 3600
QUEUE_SECONDS = 300


class Busy(Exception):
    """This process can take no more uploads for now."""


class Readers:
    def __init__(self) -> None:
        self.uploads = 0
        self.on_disk = 0
        # Two queues, so that a pasted list does not wait for somebody's holiday photos.
        self.tables = asyncio.Semaphore(2)
        self.albums = asyncio.Semaphore(2)

    @asynccontextmanager
    async def received(self, game: AnyGame, body: AsyncIterator[bytes]) -> AsyncIterator[BinaryIO]:
        """Writes the body to a file that has no name, and so cannot be left behind."""
        if self.uploads >= UPLOADS:
            raise Busy
        size, start = 0, b""
        self.uploads += 1
        try:
            with _busy_if_the_system_refuses():
                file = tempfile.TemporaryFile()  # noqa: SIM115
            try:
                async for chunk in _with_timeouts(body):
                    size += len(chunk)
                    self.on_disk += len(chunk)
                    start += chunk[: 64 - len(start)]
                    limits.check_size(game.deck, size, archive.may_hold_pictures(start))
                    if self.on_disk > DISK_BYTES and size > limits.TABLE_BYTES:
                        raise Busy
                    with _busy_if_the_system_refuses():
                        await asyncio.to_thread(_append, file, chunk)
                yield file
            finally:
                # Freeing a large file takes the system a while.
                with suppress(OSError):
                    await asyncio.to_thread(file.close)
        finally:
            self.uploads -= 1
            self.on_disk -= size

    @overload
    async def read(
        self,
        game: AnyGame,
        file: BinaryIO,
        *,
        draft: Literal[False] = False,
        columns: Sequence[str | None] | None = None,
        sheet: str | None = None,
    ) -> Reading: ...
    @overload
    async def read(
        self,
        game: AnyGame,
        file: BinaryIO,
        *,
        draft: Literal[True],
        columns: Sequence[str | None] | None = None,
        sheet: str | None = None,
    ) -> DeckDraft: ...
    async def read(
        self,
        game: AnyGame,
        file: BinaryIO,
        *,
        draft: bool = False,
        columns: Sequence[str | None] | None = None,
        sheet: str | None = None,
    ) -> Reading | DeckDraft:
        """Does what `reading.read` does, in a process of its own."""
        is_album = takes_pictures(game.deck) and archive.may_hold_pictures(os.pread(file.fileno(), 64, 0))
        queue = self.albums if is_album else self.tables
        seconds = limits.PICTURES_SECONDS if is_album else limits.TABLE_SECONDS
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await queue.acquire()
        except TimeoutError:
            raise Busy from None
        try:
            return await _read_in_subprocess(
                game, file, seconds, {"draft": draft, "columns": columns, "sheet": sheet}
            )
        finally:
            queue.release()


def _append(file: BinaryIO, chunk: bytes) -> None:
    file.write(chunk)
    file.flush()


@contextmanager
def _busy_if_the_system_refuses() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.warning("An upload could not be taken: %s", error)
        raise Busy from None


async def _with_timeouts(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    loop = asyncio.get_running_loop()
    end = loop.time() + UPLOAD_SECONDS
    while True:
        try:
            async with asyncio.timeout_at(min(end, loop.time() + SILENCE_SECONDS)):
                chunk = await anext(body)
        except StopAsyncIteration:
            return
        except TimeoutError:
            raise refusal("stalled") from None
        yield chunk


async def _read_in_subprocess(
    game: AnyGame, file: BinaryIO, seconds: int, asked: dict[str, Any]
) -> Reading | DeckDraft:
    command = ("-P", "-Wignore", "-m", f"{__package__}.worker", game.id, str(seconds), json.dumps(asked))
    with _busy_if_the_system_refuses():
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdin=file, stdout=asyncio.subprocess.PIPE
        )
    assert process.stdout
    try:
        async with asyncio.timeout(seconds):
            return await (_collect_draft if asked["draft"] else _collect)(process.stdout)
    except TimeoutError:
        raise limits.over("seconds", seconds) from None
    except asyncio.IncompleteReadError:
        log.warning("The process that read a deck for %s ended without an answer.", game.id)
        raise refusal("damaged") from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def _pieces(stream: asyncio.StreamReader, kind: type) -> AsyncIterator[Any]:
    while True:
        size = int.from_bytes(await stream.readexactly(4))
        piece = unpack(await stream.readexactly(size), kind | tuple[Any, ...] | None)
        if piece is None:
            return
        if isinstance(piece, tuple):
            raise BadDeck(*piece)
        yield piece


async def _collect(stream: asyncio.StreamReader) -> Reading:
    reading = Reading()
    async for piece in _pieces(stream, Reading):
        reading.cards += piece.cards
        reading.pictures |= piece.pictures
        reading.warnings += piece.warnings
    return reading


async def _collect_draft(stream: asyncio.StreamReader) -> DeckDraft:
    pieces: list[DeckDraft] = [piece async for piece in _pieces(stream, DeckDraft)]
    # The last piece has all but the rows.
    pieces[-1].rows = [row for piece in pieces for row in piece.rows]
    return pieces[-1]
