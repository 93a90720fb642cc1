"""The HTTP routes of uploaded decks."""

import asyncio
import re
from contextlib import suppress
from typing import BinaryIO, get_args

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang
from tablee.engines.registry import games
from tablee.protocol.decks import DeckRead, DeckSummary

from ..decks import limits
from ..decks.findings import BadDeck, Reading
from ..decks.readers import Busy, Readers
from ..decks.template import template
from ..store.decks import PICTURES_PATH, DeckStore
from .errors import HttpError, as_json
from .limits import UPLOADS, Limits

BUSY_RETRY_MS = 10_000
LINGER_SECONDS = 3
LINGER_SILENCE_SECONDS = 0.5


class DeckRoutes:
    def __init__(self, store: DeckStore, limits: Limits) -> None:
        self._store = store
        self._limits = limits
        self._readers = Readers()
        self.routes = [
            Route("/api/decks", self.upload, methods=["POST"]),
            Route("/api/decks/template", blank),
            Route("/api/decks/{id}", self.describe),
            Route(PICTURES_PATH + "/{album}/{name}", self.picture),
        ]

    async def upload(self, request: Request) -> Response:
        game = _game(request)
        self._limits.spend(UPLOADS, self._limits.address(request))
        try:
            if request.headers.get("content-type", "").startswith("multipart/"):
                raise BadDeck("format", "Send the file itself as the body, not as a form.")
            if re.fullmatch("[0-9]{1,20}", declared := request.headers.get("content-length", "")):
                limits.check_size(game.deck, int(declared))
            async with self._readers.received(game, request.stream()) as file:
                reading = await _read_while_wanted(request, self._readers, game, file)
            deck_id, cards = await self._store.put(game, reading)
        except BadDeck as refused:
            if refused.reason == "bytes":
                await _linger(request)
            status, code = (413, "too_large") if refused.too_large else (422, "bad_deck")
            raise HttpError(
                status, code, str(refused), reason=refused.reason, limit=refused.limit, row=refused.row
            ) from None
        except Busy:
            message = "The server is reading too many decks. Try again in a moment."
            raise HttpError(503, "unavailable", message, reason="busy", retry_ms=BUSY_RETRY_MS) from None
        except ClientDisconnect:
            raise HttpError(400, "bad_deck", "The upload was cut short.", reason="stalled") from None
        count = len(cards)
        return as_json(DeckRead(deck_id, game.id, count, _seats(game, count), cards, reading.warnings), 201)

    async def describe(self, request: Request) -> Response:
        deck_id = request.path_params["id"]
        label = await self._store.label(deck_id)
        if label is None or label.game not in games():
            raise HttpError(404, "no_deck", "No deck has this id. It may have expired.")
        return as_json(
            DeckSummary(deck_id, label.game, label.count, _seats(games()[label.game], label.count))
        )

    async def picture(self, request: Request) -> Response:
        content = await self._store.picture(request.path_params["album"], request.path_params["name"])
        if content is None:
            raise HttpError(404, "not_found", "There is no such picture. Its deck may have expired.")
        headers = {"cache-control": "private, max-age=2592000, immutable", "x-robots-tag": "noindex"}
        return Response(content, media_type="image/webp", headers=headers)


async def _linger(request: Request) -> None:
    """Closing on a client that is still sending would show it a broken pipe in place of our answer."""
    if request.headers.get("connection", "").lower() != "close" or "expect" in request.headers:
        return
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while (await asyncio.wait_for(request.receive(), LINGER_SILENCE_SECONDS)).get("more_body"):
                pass


async def _read_while_wanted(request: Request, readers: Readers, game: AnyGame, file: BinaryIO) -> Reading:
    """A deck whose id nobody would learn must not take a reader's time, or room in Redis."""
    reading = asyncio.create_task(readers.read(game, file))
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((reading, gone), return_when=asyncio.FIRST_COMPLETED)
        if not reading.done():
            raise ClientDisconnect
        return reading.result()
    finally:
        reading.cancel()
        gone.cancel()
        await asyncio.gather(reading, gone, return_exceptions=True)


async def blank(request: Request) -> Response:
    game = _game(request)
    asked = request.query_params.get("lang", "en")
    lang: Lang | None = next((lang for lang in get_args(Lang) if lang == asked), None)
    if lang is None:
        raise HttpError(422, "bad_option", f"lang is one of: {', '.join(get_args(Lang))}.")
    file = template(game, lang)
    name = re.sub("[^A-Za-z0-9.-]", "_", f"tablee-{game.id}-{lang}.{file.extension}")
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(file.content, media_type=file.media_type, headers=headers)


def _game(request: Request) -> AnyGame:
    game = games().get(request.query_params.get("game", ""))
    if game is None:
        raise HttpError(422, "bad_game", f"game is one of: {', '.join(games())}.")
    return game


def _seats(game: AnyGame, count: int) -> int:
    """Fewer players may need more cards, so this counts up from the fewest."""
    for players in range(game.min_players, game.max_players + 1):
        if count < game.deck.needed(players) and not game.deck.topped_up:
            return players - 1 if players > game.min_players else 0
    return game.max_players
