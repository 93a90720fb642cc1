"""The host's role, which never stays long with somebody who is gone."""

from tablee.protocol.messages import Refused

from . import names
from .model import HOST_AWAY, Millis, Person, PersonId, Room

AWAY_MS = 30_000
RETURN_MS = 3000
"""When everybody was away, the host gets this long to come back with the others."""


def give_role(room: Room, heir: str) -> Room:
    if heir not in room.people or room.seat_of(heir) is None:
        raise Refused("illegal", "The host is a seated person.", "not_seated")
    return _with_host(room, heir)


def _with_host(room: Room, heir: PersonId | None) -> Room:
    return room._replace(host=heir, host_away_since=None).with_timer(HOST_AWAY, None)


def _heirs(room: Room) -> list[PersonId]:
    """Returns the other seated people, clockwise from the host."""
    number = room.seat_of(room.host)
    clockwise = room.seats if number is None else room.seats[number + 1 :] + room.seats[:number]
    return [person for seat in clockwise for person in seat.people]


def pass_role(room: Room) -> Room:
    """Gives the role to the next seated person, and to one who is online if there is any."""
    online = room.online
    return _with_host(room, min(_heirs(room), key=lambda person: person not in online, default=None))


def heir_is_online(room: Room) -> bool:
    return not room.online.isdisjoint(_heirs(room))


def stand_in(room: Room) -> Person | None:
    """Returns somebody on the bench who could sit down. In a match, they must have asked for a bot's seat."""
    online, bots = room.online, [seat.id for seat in room.seats if seat.bot]
    able = (guest for guest in room.bench if guest.id in online and not names.claims(room, guest))
    return next((guest for guest in able if not room.in_match or guest.wants in bots), None)


def watch_over_role(room: Room, now: Millis) -> Room:
    """Fills the role if it is empty, and runs the timer while the host is away and another could take it."""
    if room.host is None:
        room = pass_role(room)
        if room.host is None:
            return room._replace(locked=False)  # Nobody could ever unlock it.
    if room.host in room.online:
        return room if room.host_away_since is None else _with_host(room, room.host)
    since = room.host_away_since or now
    due = room.timers.get(HOST_AWAY, max(since + AWAY_MS, now + RETURN_MS))
    able = heir_is_online(room) or stand_in(room)
    return room._replace(host_away_since=since).with_timer(HOST_AWAY, due if able else None)
