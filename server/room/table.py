"""A room in a process's hands: what is stored of it, its match, and what the next commit must write."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec

from tablee.engines.contract import AnyGame
from tablee.engines.match import Match, Position
from tablee.engines.registry import games
from tablee.protocol.options import for_rules

from .stored import Dealt, Play, Room, Talk, encode


def move_field(match: int, index: int) -> str:
    return f"{match}:{index}"


@cache
def _state_decoder(game: AnyGame) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(game.state_type)


@dataclass(slots=True)
class Running:
    """A match, over or not. `play` is the room's."""

    match: Match
    dealt: Dealt
    play: Play
    position: Position


def match_of(game: AnyGame, dealt: Dealt, players: int, cards: Any) -> Match:
    return Match(game, dealt.seed, players, for_rules(game, dealt.options), cards, dealt.seen)


def resumed(match: Match, dealt: Dealt, play: Play) -> Running:
    state = _state_decoder(match.game).decode(play.state)
    return Running(match, dealt, play, match.position(state, play.draws))


@dataclass(slots=True)
class Table:
    """`now` is the time of the commit being prepared. If that fails, the table is thrown away."""

    code: str
    room: Room
    running: Running | None = None
    talk: Talk = field(default_factory=Talk)
    seen: bytes | None = None
    now: int = 0
    changed: bool = False
    written: dict[str, bytes] = field(default_factory=dict)
    erased: list[str] = field(default_factory=list)
    moves_made: int = 0

    @property
    def game(self) -> AnyGame:
        return games()[self.room.game]

    def write(self, name: str, value: object) -> bytes:
        """One of the parts that are stored beside the room."""
        self.written[name] = data = encode(value)
        return data

    def erase_moves(self, match: int, count: int) -> None:
        self.erased += [move_field(match, index) for index in range(count)]

    def next_step(self) -> None:
        # Drawn from the clock, so that it does not repeat even when a failover takes the room back.
        self.room.step = max(self.room.step + 1, self.now - self.room.created)

    def committed(self) -> None:
        self.changed, self.written, self.erased, self.moves_made = False, {}, [], 0
