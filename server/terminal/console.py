"""The terminal's side of a seat: prints what comes, and sends what is typed."""

import asyncio
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.patch_stdout import patch_stdout

from tablee.protocol.client import Client, Frame, View
from tablee.protocol.messages import Refused
from tablee.protocol.narration import printable

from .news import names, news, prompts_in
from .typed import Mistyped, action_of

HELP = """\
A move is typed as shown after ▶. Its first word may be left out, so Enter alone goes on to the next round.
/view  everything again      /say TEXT  chat        /resume  after a pause     /back  from a bot's cover
/quit  keep your seat        /leave     give it up
The host:  /start   /bot   /pause   /end   /kick SEAT   /game ID   /set OPTION VALUE"""

_PLAIN = {"bot": "add_bot", **{name: name for name in ("start", "pause", "resume", "end", "back", "leave")}}


def say(lines: Iterable[str]) -> None:
    """Every line passes here, so that nothing that others wrote can drive the terminal."""
    if text := "".join(f"{printable(line)}\n" for line in lines):
        print(text, end="", flush=True)


class Console:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._shown: View = {}
        self._answering: View | None = None
        self._lines_of_chat = 0
        client.on_frame = self._print

    async def run(self) -> None:
        """Until the person quits. Raises `Disconnected` when the room is lost for good."""
        with patch_stdout():
            tasks = (
                asyncio.create_task(self._read()),
                asyncio.create_task(self._client.until(lambda _: False)),
            )
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    def _print(self, frame: Frame) -> None:
        if frame["type"] == "view":
            say(news(self._shown, self._client.view))
            self._shown = self._client.view
        elif frame["type"] == "chat" and frame["n"] > self._lines_of_chat:
            self._lines_of_chat = frame["n"]
            say([f"<{frame['name']}> {frame['text']}"])

    def _invitation(self) -> str:
        view, seconds = self._client.view, self._client.seconds_left()
        sand = "" if seconds is None else f"{seconds:.0f} s "
        waited = "" if view["prompts"] else names(view, view["waiting"])[:40]
        return printable(f"{sand}waiting for {waited} > " if waited else f"{sand}> ")

    def _typing(self, buffer: Buffer) -> None:
        """A line answers the view in which it was begun: card 2 of the next round is another card."""
        if not buffer.text:
            self._answering = None
        elif self._answering is None and self._client.view["prompts"]:
            self._answering = self._client.view

    async def _read(self) -> None:
        session: PromptSession[str] = PromptSession(self._invitation, refresh_interval=1)
        session.default_buffer.on_text_changed += self._typing
        while True:
            self._answering = None
            try:
                line = (await session.prompt_async()).strip()
            except (EOFError, KeyboardInterrupt):
                return
            if line == "/quit":
                return
            try:
                await (self._command(line) if line.startswith("/") else self._move(line))
            except Mistyped as mistake:
                say([f"✗ {mistake}"])
            except Refused as refused:
                say([f"✗ {refused.message}"])

    async def _move(self, line: str) -> None:
        view = self._answering or self._client.view
        if line or view["prompts"]:
            await self._client.act(action_of(line, prompts_in(view)), step=view["step"])

    async def _command(self, line: str) -> None:
        match line[1:].split(maxsplit=1):
            case [name] if name in _PLAIN:
                await self._client.command(_PLAIN[name])
            case ["view"]:
                say(news({}, self._client.view))
            case ["say", text]:
                await self._client.command("chat", text=text)
            case ["game", game]:
                await self._client.command("configure", game=game)
            case ["kick", seat]:
                await self._client.command("kick", seat=_literal(seat))
            case ["set", setting] if " " in setting:
                option, value = setting.split(maxsplit=1)
                await self._client.command("configure", options={option: _literal(value)})
            case _:
                say(HELP.splitlines())


def _literal(word: str) -> Any:
    try:
        return msgspec.json.decode(
            word, type=bool | float | Annotated[int, msgspec.Meta(ge=0, lt=1 << 32)] | None
        )
    except ValueError:
        return word
