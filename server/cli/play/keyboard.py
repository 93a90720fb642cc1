"""Reads typed lines, from a pipe or with an editor that keeps them whole while output scrolls by."""

import asyncio
import sys
import threading
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout


def lines(prefix: Callable[[], str], on_edit: Callable[[str], None]) -> AsyncGenerator[str, None]:
    return _edited(prefix, on_edit) if sys.stdin.isatty() and sys.stdout.isatty() else _piped()


async def _edited(prefix: Callable[[], str], on_edit: Callable[[str], None]) -> AsyncGenerator[str, None]:
    session: PromptSession[str] = PromptSession(prefix, refresh_interval=1)
    session.default_buffer.on_text_changed += lambda buffer: on_edit(buffer.text)
    with patch_stdout(), suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async()


async def _piped() -> AsyncGenerator[str, None]:
    loop, queue = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        # Not `sys.stdin`: at exit, Python waits for its lock, which a blocked read holds.
        with suppress(RuntimeError), open(0, errors="replace", closefd=False) as pipe:
            for line in pipe:
                loop.call_soon_threadsafe(queue.put_nowait, line)
            loop.call_soon_threadsafe(queue.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await queue.get()) is not None:
        yield line
