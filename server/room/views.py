"""What may be seen of a room. Sockets are sent nothing that is not in its `Views`.

The keys are declared in `protocol/view.py`, and a game's own in its `Public` and `Private` classes.
"""

from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from typing import Any

from tablee.engines.contract import AnyGame
from tablee.engines.prompts import Prompt
from tablee.protocol.options import shown
from tablee.protocol.view import Guest, Player, RoomInfo

from . import ending, playing
from .model import SAND, Match, Room, Talk

Keys = dict[str, Any]

_ROSTER = attrgetter(*set(Room._fields) - {"version", "step", "timers", "done", "talk", "match"})
"""Gets the fields of a room that a move does not change."""
_NEXT = (Prompt("next"),)
_NO_MATCH: Keys = {
    "waiting": (),
    **dict.fromkeys(["deadline", "sand", "commitment", "result", "phase", "last"]),
}


@dataclass(slots=True, eq=False)
class Views:
    """Somebody's view is `public`, with what `private` has for the hash of their token (None to watch)."""

    public: Keys
    private: dict[bytes | None, Keys]
    talk: Talk
    layout: str | None
    """The game whose keys the views have, or None in the lobby."""
    roster: tuple[object, ...]
    """All that the keys about people were made from."""


def views_of(room: Room, previous: Views | None = None) -> Views:
    """Returns the views of a room. `previous` spares the work on what has not changed since."""
    match = room.match
    idle = match is not None and match.paused and match.unattended >= playing.UNATTENDED
    roster = (_ROSTER(room), room.status, idle)
    if previous and previous.roster == roster:
        public = {key: previous.public[key] for key in ("players", "bench", "room")}
    else:
        public = _people_keys(room, idle)
    public["step"] = room.step
    unseated: Keys = {"you": None, "me": None, "prompts": ()}
    if match is None:
        public |= _NO_MATCH
        by_seat = [unseated] * len(room.seats)
    else:
        prompts, own = _prompts(room, match), _game_keys(room.game)[1]
        public |= _match_keys(room, match, prompts)
        unseated |= dict.fromkeys(own)
        by_seat = [
            {"prompts": () if match.paused else offered, **{name: getattr(view, name) for name in own}}
            for offered, view in zip(prompts, match.position.privates, strict=True)
        ]
    private: dict[bytes | None, Keys] = {None: unseated}
    for number, seat in enumerate(room.seats):
        for person in seat.people:
            private[room.people[person].token] = {**by_seat[number], "you": number, "me": person}
    for guest in public["bench"]:
        private[room.people[guest.id].token] = {**unseated, "me": guest.id}
    return Views(public, private, room.talk, match and room.game_id, roster)


@cache
def _game_keys(game: AnyGame) -> tuple[list[str], list[str]]:
    """Returns the names of a game's public keys, and of its private ones."""
    return [f.name for f in fields(game.public_type)], [f.name for f in fields(game.private_type)]


def _prompts(room: Room, match: Match) -> tuple[tuple[Prompt, ...], ...]:
    if not match.in_reveal:
        return match.position.prompts
    return tuple(_NEXT if playing.owes_next(room, match, seat) else () for seat in range(len(room.seats)))


def _match_keys(room: Room, match: Match, prompts: tuple[tuple[Prompt, ...], ...]) -> Keys:
    shown_by_game = match.position.public
    return {
        **{name: getattr(shown_by_game, name) for name in _game_keys(room.game)[0]},
        "deadline": room.timers.get(SAND),
        "sand": match.sand,
        "waiting": tuple(seat for seat, offered in enumerate(prompts) if offered),
        "commitment": match.engine.commitment,
        "result": ending.result(match) if match.over else None,
    }


def _people_keys(room: Room, idle: bool) -> Keys:
    online, players = room.online, []
    for seat in room.seats:
        one, here = room.occupant(seat), not seat.people or not online.isdisjoint(seat.people)
        players.append(Player(one.id, one.name, seat.bot is not None, here, seat.covered, one.wins))
    return {
        "players": tuple(players),
        "bench": tuple(
            Guest(g.id, g.name, g.id in online, g.wins, room.seat_of(g.wants)) for g in room.bench
        ),
        "room": RoomInfo(
            code=room.code,
            game=room.game_id,
            options=shown(room.options),
            host=room.seat_of(room.host),
            status=room.status,
            locked=room.locked,
            hide_code=room.hide_code,
            own_deck=room.options["deck"] is not None,
            idle=idle,
        ),
    }
