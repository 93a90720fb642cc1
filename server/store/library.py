"""The cards of matches. A built-in deck is frozen under its hash, so that editing it harms no match."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, get_args

import msgspec

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang

from ..room.stored import FORMAT, CardList, encode
from .decks import Shelf
from .redis.client import Redis
from .rooms import DAY

_LIFE = 90 * DAY


class CardsGone(Exception):
    pass


def _key(digest: str) -> str:
    return f"tablee:cards:{FORMAT}:{digest}"


class Library:
    def __init__(self, redis: Redis, shelf: Shelf) -> None:
        self._redis = redis
        self._shelf = shelf
        self._digests: dict[tuple[str, Lang], str] = {}
        self._frozen: dict[str, Sequence[Any]] = {}

    async def uploaded(self, game: AnyGame, deck_id: str) -> Sequence[Any] | None:
        return await self._shelf.cards(game, deck_id)

    async def freeze(self, game: AnyGame, lang: Lang) -> str:
        digest = self._digest(game, lang)
        if not await self._redis.call("EXPIRE", _key(digest), _LIFE):
            await self._redis.call("SET", _key(digest), encode(self._frozen[digest]), "EX", _LIFE)
        return digest

    async def cards(self, game: AnyGame, listed: CardList) -> Sequence[Any]:
        ours = () if listed.builtin is None else await self._thaw(game, listed.builtin)
        if listed.picked is not None:
            ours = [ours[number] for number in listed.picked]
        if listed.upload is None:
            return ours
        own = await self.uploaded(game, listed.upload)
        if own is None:
            raise CardsGone
        return [*own, *ours] if ours else own

    def _digest(self, game: AnyGame, lang: Lang) -> str:
        if (game.id, lang) not in self._digests:
            cards = game.deck.builtin(lang)
            self._digests[game.id, lang] = digest = sha256(encode((game.id, cards))).hexdigest()[:32]
            self._frozen[digest] = cards
        return self._digests[game.id, lang]

    async def _thaw(self, game: AnyGame, digest: str) -> Sequence[Any]:
        if digest not in self._frozen and all(self._digest(game, lang) != digest for lang in get_args(Lang)):
            data = await self._redis.call("GETEX", _key(digest), "EX", _LIFE)
            if data is None:
                raise CardsGone
            cards: Any = list
            self._frozen[digest] = msgspec.msgpack.decode(data, type=cards[game.deck.card])
        return self._frozen[digest]
