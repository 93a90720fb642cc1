"""What may be seen of a room at one commit. Nothing else ever reaches a socket."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from tablee.engines.chance import commitment
from tablee.engines.contract import AnyGame
from tablee.engines.prompts import Prompt
from tablee.protocol.options import shown
from tablee.protocol.view import Guest, Player, RoomInfo

from . import ending, flow
from .stored import Talk
from .table import Table

Keys = dict[str, Any]

_NEXT = (Prompt("next"),)
_NO_MATCH: Keys = {
    "phase": None,
    "deadline": None,
    "sand": None,
    "waiting": (),
    "commitment": None,
    "last": None,
    "result": None,
}


@dataclass(slots=True, eq=False)
class Scene:
    """A view is `public`, with the `private` keys of its token's hash. A watcher's token is None.

    Scenes with the same `game` have the same keys. It is None in the lobby.
    """

    seq: int
    game: str | None
    public: Keys
    private: dict[bytes | None, Keys]
    talk: Talk


@cache
def _names(game: AnyGame) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return tuple(f.name for f in fields(game.public_type)), tuple(f.name for f in fields(game.private_type))


def scene_of(table: Table, seq: int) -> Scene:
    room, running, online = table.room, table.running, table.room.online()
    status = room.status
    idle = running is not None and status == "paused" and running.play.unattended >= flow.UNATTENDED
    public: Keys = {
        "room": RoomInfo(
            table.code,
            room.game,
            shown(room.options),
            room.seat_of(room.host),
            status,
            room.locked,
            room.hide_code,
            room.options["deck"] is not None,
            idle,
        ),
        "players": [
            Player(m.id, m.name, m.bot, m.token is None or m.id in online, m.covered, m.wins)
            for m in room.seats
        ],
        "bench": [Guest(g.id, g.name, g.id in online, g.wins, room.seat_of(g.wants)) for g in room.bench],
        "step": room.step,
        **_NO_MATCH,
    }
    seated: list[Keys] = [{"you": seat, "me": m.id, "prompts": ()} for seat, m in enumerate(room.seats)]
    unseated: Keys = {"you": None, "me": None, "prompts": ()}
    if running:
        play, position = running.play, running.position
        public_names, private_names = _names(running.match.game)
        prompts = position.prompts
        if flow.in_reveal(running):
            prompts = tuple(
                _NEXT if flow.owes_next(running, *place) else () for place in enumerate(room.seats)
            )
        for name in public_names:
            public[name] = getattr(position.public, name)
        public["deadline"] = None if status == "paused" else play.deadline
        public["sand"] = play.sand
        public["waiting"] = [seat for seat, offered in enumerate(prompts) if offered]
        public["commitment"] = commitment(running.dealt.seed)
        public["result"] = ending.result(running) if play.over else None
        for keys, own, offered in zip(seated, position.privates, prompts, strict=True):
            keys["prompts"] = () if status == "paused" else offered
            for name in private_names:
                keys[name] = getattr(own, name)
        unseated.update(dict.fromkeys(private_names))
    private: dict[bytes | None, Keys] = {None: unseated}
    for member, keys in zip(room.seats, seated, strict=True):
        if member.token is not None:
            private[member.token] = keys
    for guest in room.bench:
        private[guest.token] = {**unseated, "me": guest.id}
    return Scene(seq, room.game if running else None, public, private, table.talk)
