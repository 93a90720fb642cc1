"""The host's role, which never stays long with somebody who is gone."""

from . import names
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


def heir_is_online(room: Room) -> bool:
    return not room.online().isdisjoint(member.id for member in _heirs(room))


def stand_in(room: Room) -> Member | None:
    """Somebody on the bench who could sit down: in a match, only in the bot's seat that they ask for."""
    online, bots = room.online(), [member.id for member in room.seats if member.bot]
    able = (guest for guest in room.bench if guest.id in online and not names.claims(room, guest))
    return next((guest for guest in able if not room.in_match or guest.wants in bots), None)


def due(room: Room) -> int | None:
    """When the role will pass, if nothing changes."""
    if room.host_away is not None and (heir_is_online(room) or stand_in(room)):
        return room.host_away + AWAY_MS
    return None


def before_arrival(table: Table) -> None:
    room = table.room
    if room.host_away is not None and due(room) is None:
        room.host_away = max(room.host_away, table.now - AWAY_MS + _RETURN_MS)


def settle(table: Table) -> None:
    room = table.room
    if room.host is None:
        hand_on(room)
        room.locked &= room.host is not None  # Nobody could ever unlock it.
    if room.host is None or room.host in room.online():
        room.host_away = None
    elif room.host_away is None:
        room.host_away = table.now
