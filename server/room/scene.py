"""What may be seen of a room at one commit. Nothing else ever reaches a socket.

Keys and values are kept apart, as tuples, so that scenes are built and compared at the speed of C.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from typing import Any

from tablee.engines.contract import AnyGame
from tablee.engines.prompts import Prompt
from tablee.protocol.options import shown
from tablee.protocol.view import Guest, Player, RoomInfo

from . import ending, flow
from .stored import Talk
from .table import Running, Table

Values = tuple[Any, ...]

_NEXT = (Prompt("next"),)
_OF_THE_ROOM = ("players", "bench", "room", "step", "deadline", "sand", "waiting", "commitment", "result")
_OF_A_PLACE = ("you", "me", "prompts")


@dataclass(frozen=True, slots=True, eq=False)
class Keys:
    public: tuple[str, ...]
    private: tuple[str, ...]


@dataclass(slots=True, eq=False)
class Scene:
    """A view is `public`, with the `private` values of its token's hash. A watcher's token is None."""

    seq: int
    keys: Keys
    public: Values
    private: dict[bytes | None, Values]
    talk: Talk

    @property
    def players(self) -> list[Player]:
        players: list[Player] = self.public[0]
        return players


_LOBBY = Keys((*_OF_THE_ROOM, "phase", "last"), _OF_A_PLACE)


@cache
def _layout(game: AnyGame) -> tuple[Keys, Callable[[Any], Values], Callable[[Any], Values]]:
    public = [field.name for field in fields(game.public_type) if field.name not in _OF_THE_ROOM]
    private = [field.name for field in fields(game.private_type)]
    return Keys((*_OF_THE_ROOM, *public), (*_OF_A_PLACE, *private)), _getter(public), _getter(private)


def _getter(names: list[str]) -> Callable[[Any], Values]:
    """`attrgetter` gives a tuple only for two names or more."""
    return attrgetter(*names) if len(names) > 1 else lambda view: tuple([getattr(view, n) for n in names])


def scene_of(table: Table, seq: int) -> Scene:
    room, running = table.room, table.running
    public: Values
    if running is None:
        keys, public = _LOBBY, (*_people(table), room.step, None, None, (), None, None, None, None)
        seated: list[Values] = [((),)] * len(room.seats)
    else:
        keys, public_of, private_of = _layout(running.match.game)
        play, position, prompts = running.play, running.position, _prompts(table, running)
        public = (
            *_people(table),
            room.step,
            play.deadline if play.paused_at is None else None,
            play.sand,
            [seat for seat, offered in enumerate(prompts) if offered],
            running.match.commitment,
            ending.result(running) if play.over else None,
            *public_of(position.public),
        )
        if play.paused_at is not None:
            prompts = ((),) * len(prompts)
        seated = [(prompts[seat], *private_of(own)) for seat, own in enumerate(position.privates)]
    unseated = ((), *(None,) * (len(keys.private) - len(_OF_A_PLACE)))
    private: dict[bytes | None, Values] = {None: (None, None, *unseated)}
    for seat, member in enumerate(room.seats):
        if member.token is not None:
            private[member.token] = (seat, member.id, *seated[seat])
    for guest in room.bench:
        private[guest.token] = (None, guest.id, *unseated)
    return Scene(seq, keys, public, private, table.talk)


def _prompts(table: Table, running: Running) -> tuple[tuple[Prompt, ...], ...]:
    if not flow.in_reveal(running):
        return running.position.prompts
    return tuple(_NEXT if flow.owes_next(running, *place) else () for place in enumerate(table.room.seats))


def _people(table: Table) -> tuple[list[Player], list[Guest], RoomInfo]:
    room, online, status = table.room, table.room.online(), table.room.status
    return (
        [
            Player(m.id, m.name, m.bot, m.token is None or m.id in online, m.covered, m.wins)
            for m in room.seats
        ],
        [Guest(g.id, g.name, g.id in online, g.wins, room.seat_of(g.wants)) for g in room.bench],
        RoomInfo(
            code=table.code,
            game=room.game,
            options=shown(room.options),
            host=room.seat_of(room.host),
            status=status,
            locked=room.locked,
            hide_code=room.hide_code,
            own_deck=room.options["deck"] is not None,
            idle=status == "paused" and room.play is not None and room.play.unattended >= flow.UNATTENDED,
        ),
    )
