"""Prints what the server sends, and sends what is typed."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing
from typing import Any

from tablee.protocol.client import Client, Frame, View
from tablee.protocol.messages import Refused
from tablee.protocol.narration import printable
from tablee.protocol.values import Invalid, from_json
from tablee.protocol.view import prompts_of

from .keyboard import lines
from .news import names, news
from .typed import Mistyped, action_of

HELP = """\
Type a move as shown after ▶. Its first word may be left out when there is no
doubt, so Enter alone goes on to the next round.
  /view      everything again        /resume  after a pause
  /say TEXT  chat                    /back    from the bot that covers you
  /quit      keep your seat          /leave   give it up
The host: /start /bot /pause /end /kick SEAT /game ID /set OPTION VALUE"""

_PLAIN = {"bot": "add_bot", **{name: name for name in ("start", "pause", "resume", "end", "back", "leave")}}


def say(told: Iterable[str]) -> None:
    """Prints lines, escaped so that nothing that others wrote can drive the terminal."""
    if text := "".join(f"{printable(line)}\n" for line in told):
        print(text, end="", flush=True)


class Console:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._shown: View = {}
        self._begun_at: int | None = None
        self._heard: set[tuple[int, str]] = set()
        client.on_frame = self._print

    async def run(self) -> None:
        """Runs until the person quits. Raises `Disconnected` when the room is lost for good."""
        tasks = asyncio.create_task(self._read()), asyncio.create_task(self._client.until(lambda _: False))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    def _print(self, frame: Frame) -> None:
        if frame["type"] == "view":
            say(news(self._shown, self._client.view))
            self._shown = self._client.view
        elif frame["type"] == "chat" and (frame["n"], frame["text"]) not in self._heard:
            self._heard.add((frame["n"], frame["text"]))
            say([f"<{frame['name']}> {frame['text']}"])

    def _input_prefix(self) -> str:
        view, seconds = self._client.view, self._client.seconds_left()
        sand = "" if seconds is None else f"{seconds:.0f} s "
        waited = "" if view["prompts"] else names(view, view["waiting"])[:40]
        return printable(f"{sand}waiting for {waited} > " if waited else f"{sand}> ")

    def _edited(self, text: str) -> None:
        if not text:
            self._begun_at = None
        elif self._begun_at is None:
            self._begun_at = self._client.view["step"]

    async def _read(self) -> None:
        async with aclosing(lines(self._input_prefix, self._edited)) as typed:
            async for line in typed:
                if (line := line.strip()) == "/quit":
                    return
                try:
                    await (self._command(line) if line.startswith("/") else self._move(line))
                except Mistyped as mistake:
                    say([f"✗ {mistake}"])
                except Refused as refused:
                    say([f"✗ {refused.message}"])
                self._begun_at = None

    async def _move(self, line: str) -> None:
        view = self._client.view
        if self._begun_at not in (None, view["step"]):  # Card 2 of the next round is another card.
            raise Mistyped("The game went on while you typed, so nothing was sent.")
        if line or view["prompts"]:
            await self._client.act(action_of(line, prompts_of(view)))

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
    """Reads a number, `true`, `false` or `null`, and leaves any other word as text."""
    try:
        return from_json(word, bool | int | float | None)
    except Invalid:
        return word
