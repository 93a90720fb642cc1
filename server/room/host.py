"""The host's role, which never stays long with somebody who is gone."""

from .stored import Member, Room
from .table import Table

AWAY_MS = 30_000
_RETURN_MS = 3000
"""When everybody was away, the host gets this long to come back with the others."""


def _heirs(room: Room) -> list[Member]:
    """The other seated people, clockwise from the host."""
    seat = room.seat_of(room.host)
    clockwise = room.seats if seat is None else room.seats[seat + 1 :] + room.seats[:seat]
    return [member for member in clockwise if member.token]


def hand_on(room: Room) -> None:
    online = room.online()
    heirs = sorted(_heirs(room), key=lambda member: member.id not in online)
    room.host, room.host_away = heirs[0].id if heirs else None, None


def due(room: Room) -> int | None:
    """When the role will pass, if nothing changes."""
    if room.host_away is None:
        return None
    online = room.online()
    return room.host_away + AWAY_MS if any(member.id in online for member in _heirs(room)) else None


def pass_if_due(table: Table) -> None:
    if (when := due(table.room)) is not None and when <= table.now:
        hand_on(table.room)
        table.changed = True


def before_arrival(table: Table) -> None:
    room = table.room
    if room.host_away is not None and due(room) is None:
        room.host_away = max(room.host_away, table.now - AWAY_MS + _RETURN_MS)


def settle(table: Table) -> None:
    room = table.room
    if room.host is None:
        hand_on(room)
    if room.host is None or room.host in room.online():
        room.host_away = None
    elif room.host_away is None:
        room.host_away = table.now
