"""Uploaded decks, in Redis.

A deck is one hash, so that it expires whole, but it is written and read a small field at a time. It is kept
under a digest of its id: pictures' addresses hold the digest, and so do not give the id away. All keys
share one hash tag, which lets a script keep the ledger of sizes exact on a cluster too.
"""

import hashlib
import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.engines.contract import AnyGame
from tablee.protocol.decks import UploadedCard
from tablee.protocol.values import pack, unpack

from ..decks import limits
from ..decks.findings import Reading
from .redis.client import Redis, Script, Unavailable

FORMAT = 1
LIFE = 180 * 24 * 3600
WRITING_LIFE = 600
"""What a process that dies while storing a deck leaves behind goes away after this long."""
PICTURES_PATH = "/api/pictures"

_CARDS_IN_A_PART = 100
_FIELD_OVERHEAD = 200
_ID = re.compile("[0-9a-f]{32}")
_LEDGER = ("tablee:{decks}:expiries", "tablee:{decks}:sizes")

_PROLONG = """
local function prolong(seconds)
  local at = redis.call('TIME')[1] + seconds
  redis.call('EXPIREAT', KEYS[1], at)
  redis.call('ZADD', KEYS[2], at, KEYS[1])
  for ledger = 2, 3 do
    if redis.call('TTL', KEYS[ledger]) < seconds + 5 then redis.call('EXPIREAT', KEYS[ledger], at + 5) end
  end
end
"""
_RESERVE = Script(
    _PROLONG
    + """
local size, capacity = tonumber(ARGV[1]), tonumber(ARGV[2])
local info = redis.pcall('INFO', 'memory')
local memory = type(info) == 'string' and tonumber(string.match(info, 'maxmemory:(%d+)')) or 0
if memory > 0 then capacity = math.min(capacity, math.floor(memory / 4)) end
local past = '(' .. redis.call('TIME')[1]
for _, gone in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, past, 'LIMIT', 0, 500)) do
  redis.call('HINCRBY', KEYS[3], 'total', 0 - (redis.call('HGET', KEYS[3], gone) or 0))
  redis.call('HDEL', KEYS[3], gone)
  redis.call('ZREM', KEYS[2], gone)
end
if (redis.call('HGET', KEYS[3], 'total') or 0) + size > capacity then return {0, capacity} end
redis.call('HSET', KEYS[3], KEYS[1], ARGV[1])
redis.call('HINCRBY', KEYS[3], 'total', ARGV[1])
redis.call('HSET', KEYS[1], 'format', ARGV[3])
prolong(ARGV[4])
return {1, capacity}
"""
)
# Counting the fields catches any that a failover has lost on the way.
_ADD = Script("""
if redis.call('HLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
return redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
""")
_USE = Script(
    _PROLONG
    + """
local format, label = unpack(redis.call('HMGET', KEYS[1], 'format', 'label'))
if format ~= ARGV[1] or not label then return false end
prolong(ARGV[2])
return label
"""
)


@dataclass(slots=True)
class Label:
    """It is written last, so a deck that has one is whole."""

    game: str
    count: int
    parts: int


def _digest(deck_id: str) -> str:
    return hashlib.sha256(deck_id.encode()).hexdigest()[:32]


def _key(digest: str) -> str:
    return f"tablee:{{decks}}:{digest}"


class DeckStore:
    def __init__(self, redis: Redis, megabytes: float) -> None:
        """Decks never take more than `megabytes`, nor more than a quarter of Redis's `maxmemory`."""
        self.redis = redis
        self.capacity = int(megabytes * limits.MB)

    async def put(self, game: AnyGame, reading: Reading) -> tuple[str, list[UploadedCard]]:
        """Returns the new deck's id, and its cards with their pictures' addresses."""
        deck_id = secrets.token_hex(16)
        digest = _digest(deck_id)
        cards = reading.cards
        if reading.pictures:
            cards = [{**card, "image": f"{PICTURES_PATH}/{digest}/{card['image']}"} for card in cards]
        fields = dict(_fields(game, cards, reading.pictures))
        size = sum(len(value) + _FIELD_OVERHEAD for value in fields.values())
        keys = (_key(digest), *_LEDGER)
        fits, capacity = await self.redis.run(_RESERVE, keys, (size, self.capacity, FORMAT, WRITING_LIFE))
        if not fits:
            message = (
                f"With this deck, the server's decks would be over the limit of {capacity / limits.MB:g} MB."
            )
            raise limits.too_large("shelf_full", message, capacity)
        for written, field in enumerate(fields.items(), 1):
            if not await self.redis.run(_ADD, keys[:1], (written, *field)):
                break
        if await self.label(deck_id) is None:
            raise Unavailable("Redis lost a deck while it was being stored.")
        return deck_id, cards

    async def label(self, deck_id: str) -> Label | None:
        """Returns what a deck is, if it exists. Like any use of a deck, this renews its life."""
        if not _ID.fullmatch(deck_id):
            return None
        found = await self.redis.run(_USE, (_key(_digest(deck_id)), *_LEDGER), (FORMAT, LIFE))
        return unpack(found, Label) if found else None

    async def cards(self, game: AnyGame, deck_id: str) -> Sequence[Any] | None:
        """Returns None when the deck is unknown, or is another game's."""
        label = await self.label(deck_id)
        if label is None or label.game != game.id:
            return None
        cards: list[Any] = []
        for part in range(label.parts):
            stored = await self.redis.call("HGET", _key(_digest(deck_id)), f"cards:{part}")
            if stored is None:
                return None
            cards += (game.deck.card(**card) for card in unpack(stored, list[dict[str, Any]]))
        return cards

    async def picture(self, digest: str, name: str) -> bytes | None:
        if not _ID.fullmatch(digest):
            return None
        found: bytes | None = await self.redis.call("HGET", _key(digest), f"picture:{name}")
        return found


def _fields(
    game: AnyGame, cards: list[UploadedCard], pictures: dict[str, bytes]
) -> Iterator[tuple[str, bytes]]:
    starts = range(0, len(cards), _CARDS_IN_A_PART)
    for part, start in enumerate(starts):
        yield f"cards:{part}", pack(cards[start : start + _CARDS_IN_A_PART])
    for name, picture in pictures.items():
        yield f"picture:{name}", picture
    yield "label", pack(Label(game.id, len(cards), len(starts)))
