"""The commands about one person: their name and avatar, muting them, and their leaving."""

from dataclasses import replace

from tablee.protocol.messages import Aimed, Profile, Refused

from . import host, lobby, names, seating
from .model import Bot, Millis, Person, PersonId, Room, Seat

_FORMER_PEOPLE = 64


def target(room: Room, message: Aimed) -> str:
    """Returns the id of the person or the bot that a command names."""
    if message.player is None:
        if message.seat is None:
            raise Refused("bad_message", "Name a `seat` or a `player`.")
        return seating.seat_at(room, message.seat).id
    return message.player if room.seat_of(message.player) is not None else named(room, message.player).id


def named(room: Room, person_id: str) -> Person:
    if person_id not in room.people:
        raise Refused("illegal", "No person here has that id.", "no_such_player")
    return room.people[person_id]


def self_or_by_host(room: Room, sender: Person, person_id: str | None) -> Person:
    """Returns whom a command is about. Only the host may name somebody else."""
    if person_id is None or person_id == sender.id:
        return sender
    host.check_rights(room, sender)
    return named(room, person_id)


def change_profile(room: Room, sender: Person, message: Profile) -> Room:
    person = self_or_by_host(room, sender, message.player)
    if sender.muted and not room.hosts(sender):
        raise Refused("illegal", "The host has muted you.", "muted")
    name = person.name if message.name is None else names.checked(room, message.name)
    if name != person.name and names.owner(room, name) not in (None, person):
        raise names.taken()
    room = room.with_people(replace(person, name=name, avatar=message.avatar or person.avatar))
    return names.take_back_from_bots(room, name)


def mute(room: Room, person: Person, on: bool) -> Room:
    return room.with_people(replace(person, muted=on))


def kick(room: Room, occupant: str, now: Millis) -> Room:
    """Removes somebody with all who play on their device, since it holds their tokens too."""
    for person_id in [person.id for person in room.people.values() if person.via == occupant]:
        room = leave(room, person_id, now)
    return leave(room, occupant, now)


def leave(room: Room, occupant: str, now: Millis) -> Room:
    """Removes a person or a bot. In a match, a bot goes on in a seat that has nobody left."""
    number, person = room.seat_of(occupant), room.people.get(occupant)
    if person is None and room.in_match:
        raise Refused("illegal", "A bot cannot leave a match.", "is_a_bot")
    if occupant == room.host:
        room = host.pass_role(room)
    if person and person.wins:
        former = [*room.former_wins.items(), (names.plain(person.name), person.wins)]
        room = room._replace(former_wins=dict(former[-_FORMER_PEOPLE:]))
    if person and number is not None and room.in_match and room.seats[number].people == (occupant,):
        return forget(room.with_seat(number, Seat(bot=Bot(person.id, person.name, left=True))), occupant)
    room = forget(lobby.unseat(room, occupant, number), occupant)
    return room if number is None or room.in_match else lobby.to_lobby(room, now)


def forget(room: Room, person_id: PersonId) -> Room:
    """Removes somebody who has no seat, and the claim on their place. Their device goes to the next on it."""
    gone = {person_id, *(person.id for person in room.people.values() if person.claims == person_id)}
    room = room._replace(
        people={other: person for other, person in room.people.items() if other not in gone},
        done={other: ids for other, ids in room.done.items() if other not in gone},
        pot=tuple(given for given in room.pot if given.person not in gone),
        timers={timer: due for timer, due in room.timers.items() if timer.about not in gone},
    )
    carried = [person for person in room.people.values() if person.via == person_id]
    return room.with_people(*(replace(p, via=carried[0].id if n else None) for n, p in enumerate(carried)))
