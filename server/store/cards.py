"""The cards of matches. A built-in deck is frozen under its hash, so that editing it harms no match."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, get_args

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang
from tablee.protocol.values import pack, unpack

from ..room.events import LoadedCards
from ..room.model import CardList
from ..room.setup import WantedCards, listed_cards
from .decks import DeckStore
from .redis.client import Redis

FORMAT = 1
_LIFE_SECONDS = 90 * 24 * 3600


def _key(digest: str) -> str:
    return f"tablee:cards:{FORMAT}:{digest}"


class CardStore:
    def __init__(self, redis: Redis, decks: DeckStore) -> None:
        self._redis = redis
        self._decks = decks
        self._digests: dict[tuple[str, Lang], str] = {}
        self._frozen: dict[str, Sequence[Any]] = {}

    async def load(self, wanted: WantedCards) -> LoadedCards:
        uploaded = None if wanted.deck_id is None else await self._decks.cards(wanted.game, wanted.deck_id)
        return LoadedCards(uploaded, wanted.lang and await self._freeze(wanted.game, wanted.lang))

    async def of_match(self, game: AnyGame, listed: CardList) -> Sequence[Any] | None:
        """Returns the cards that a match was dealt from, or None if they are no longer stored."""
        ours = () if listed.builtin is None else await self._thaw(game, listed.builtin)
        own = () if listed.upload is None else await self._decks.cards(game, listed.upload)
        return None if ours is None or own is None else listed_cards(listed, own, ours)

    def _digest(self, game: AnyGame, lang: Lang) -> str:
        if (game.id, lang) not in self._digests:
            cards = game.deck.builtin(lang)
            self._digests[game.id, lang] = digest = sha256(pack((game.id, cards))).hexdigest()[:32]
            self._frozen[digest] = cards
        return self._digests[game.id, lang]

    async def _freeze(self, game: AnyGame, lang: Lang) -> str:
        digest = self._digest(game, lang)
        if not await self._redis.call("EXPIRE", _key(digest), _LIFE_SECONDS):
            await self._redis.call("SET", _key(digest), pack(self._frozen[digest]), "EX", _LIFE_SECONDS)
        return digest

    async def _thaw(self, game: AnyGame, digest: str) -> Sequence[Any] | None:
        if digest not in self._frozen and all(self._digest(game, lang) != digest for lang in get_args(Lang)):
            if (data := await self._redis.call("GETEX", _key(digest), "EX", _LIFE_SECONDS)) is None:
                return None
            list_of: Any = list
            self._frozen[digest] = unpack(data, list_of[game.deck.card])
        return self._frozen[digest]
