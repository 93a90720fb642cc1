"""The host's role, which needs no seat, and never stays long with somebody who is gone."""

from dataclasses import replace

from tablee.protocol.messages import Refused

from .model import HOST_AWAY, Millis, Person, PersonId, Room

AWAY_MS = 30_000
RETURN_MS = 3000
"""When everybody was away, the host gets this long to come back with the others."""


def check_rights(room: Room, person: Person) -> None:
    if not room.hosts(person):
        raise Refused("not_host", "Only the host can do that.")


def give_role(room: Room, heir: str) -> Room:
    if heir not in room.people or not room.people[heir].admitted:
        raise Refused("illegal", "The host is a person who has been let in.", "not_seated")
    return _with_host(room, heir)


def _with_host(room: Room, heir: PersonId | None) -> Room:
    return room._replace(host=heir, host_away_since=None).with_timer(HOST_AWAY, None)


def _heirs(room: Room) -> list[Person]:
    """Returns who could take the role: the seated people, clockwise from the host, and then the bench."""
    number = room.seat_of(room.host) or 0
    seated = [
        room.people[person] for seat in room.seats[number:] + room.seats[:number] for person in seat.people
    ]
    return [person for person in seated + room.bench if person.admitted and person.id != room.host]


def pass_role(room: Room) -> Room:
    """Gives the role to the next person, and if it can to one who is online, on a phone of their own."""
    online = room.online
    heir = min(_heirs(room), key=lambda p: (p.screen, p.id not in online, p.via is not None), default=None)
    return _with_host(room, heir.id if heir else None)


def heir_is_online(room: Room) -> bool:
    return not room.online.isdisjoint(heir.id for heir in _heirs(room) if not heir.screen)


def watch_over_role(room: Room, now: Millis) -> Room:
    """Fills the role if it is empty, and runs the timer while the host is away and another could take it."""
    if room.host is None and not _heirs(room):  # Nobody is left to unlock the room, or to approve anybody.
        room = room.with_people(*(replace(person, approved=True) for person in room.people.values()))
        room = room._replace(locked=False, approve=False)
    if room.host is None or (room.people[room.host].screen and heir_is_online(room)):
        room = pass_role(room)
    if room.host is None or room.host in room.online:
        return room if room.host_away_since is None else _with_host(room, room.host)
    since = room.host_away_since or now
    due = room.timers.get(HOST_AWAY, max(since + AWAY_MS, now + RETURN_MS))
    return room._replace(host_away_since=since).with_timer(HOST_AWAY, due if heir_is_online(room) else None)
