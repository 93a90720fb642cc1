"""A room as Redis holds it. A change here needs a default, or a new `FORMAT` and a migration."""

from itertools import chain
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct, field

from tablee.protocol.messages import Emoji
from tablee.protocol.view import Status

FORMAT = 1

_members = attrgetter("members")


class Member(Struct, omit_defaults=True):
    """A person or a bot, seated or on the bench. `token` and `key` are hashes, and a bot has neither."""

    id: str
    name: str
    token: bytes | None = None
    key: bytes | None = None
    done: bytes = b""
    """Short hashes of the ids of their last commands."""
    wins: int = 0
    streak: int = 0
    """Matches played since they last sat out."""
    covered: bool = False
    left: bool = False
    """A bot that still bears the name of the person who left this seat."""
    resting: bool = False
    """On the bench until the next match has been played, even if a seat is free."""
    wants: str | None = None
    """On the bench: the id of the member whose seat they ask for."""

    @property
    def bot(self) -> bool:
        return self.token is None or self.covered


class Holder(Struct):
    """A server process that has sockets in the room, and whose they are."""

    since: int
    members: list[str]


class BotMove(Struct):
    """`offered` names the prompts that it had, and `people` their seats. `alone`: none had a prompt."""

    due: int
    action: dict[str, Any]
    offered: list[str]
    people: list[int]
    alone: bool


class Play(Struct, omit_defaults=True):
    """What changes during a match. `state` is the game's own, and `hash` that of the last move."""

    hash: str
    state: msgspec.Raw = field(default_factory=msgspec.Raw)
    draws: int = 0
    moves: int = 0
    over: bool = False
    sand: int | None = None
    deadline: int | None = None
    paused_at: int | None = None
    unattended: int = 0
    """Deadlines that have passed in a row with no move by a person."""
    ready: list[int] = []
    """The seats that have sent `next`."""
    plans: dict[int, BotMove] = {}


class Room(Struct, omit_defaults=True):
    """The part that each commit writes."""

    format: int
    game: str
    options: dict[str, Any]
    created: int
    version: int = 0
    step: int = 0
    seats: list[Member] = []
    bench: list[Member] = []
    host: str | None = None
    host_away: int | None = None
    locked: bool = False
    hide_code: bool = False
    holders: dict[str, Holder] = {}
    matches: int = 0
    recorded: tuple[int, int] | None = None
    """The number of the last finished match, and how many moves it had."""
    play: Play | None = None

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "over" if self.play.over else "playing" if self.play.paused_at is None else "paused"

    @property
    def in_match(self) -> bool:
        return self.play is not None and not self.play.over

    @property
    def members(self) -> list[Member]:
        return self.seats + self.bench

    def online(self) -> set[str]:
        return set(chain.from_iterable(map(_members, self.holders.values())))

    def seat_of(self, member_id: str | None) -> int | None:
        for seat, member in enumerate(self.seats):
            if member.id == member_id:
                return seat
        return None

    def bearer(self, token: bytes | None) -> Member | None:
        if token is not None:
            for member in self.members:
                if member.token == token:
                    return member
        return None


class CardList(Struct):
    """A match's cards: an uploaded deck, then the `picked` ones (None: all) of a frozen built-in deck."""

    upload: str | None
    builtin: str | None
    picked: list[int] | None


class Dealt(Struct):
    """What stays the same through a match."""

    rules: int
    seed: str
    options: dict[str, Any]
    cards: CardList
    seen: list[int]


class Line(Struct):
    n: int
    player: str
    name: str
    text: str
    command: str


class Gesture(Struct):
    n: int
    player: str
    name: str
    emoji: Emoji
    command: str


class Talk(Struct, frozen=True):
    lines: tuple[Line, ...] = ()
    gestures: tuple[Gesture, ...] = ()


Seen = dict[str, list[int]]
"""By game, the fingerprints of the cards that the room has played with."""


class UnknownFormat(Exception):
    """The room is for a later release, or one with more games: another process may serve it."""


class _Stamped(Struct):
    format: int


encode = msgspec.msgpack.Encoder().encode
_decode_room = msgspec.msgpack.Decoder(Room).decode


def decode_room(data: bytes) -> Room:
    if (found := msgspec.msgpack.decode(data, type=_Stamped).format) != FORMAT:
        raise UnknownFormat(f"The room has format {found}, and this release reads {FORMAT}.")
    return _decode_room(data)
