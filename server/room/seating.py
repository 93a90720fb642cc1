"""Who sits where: seats, bots and the bench."""

from dataclasses import replace

from tablee.protocol.messages import Aimed, Refused

from . import host, hourglass, names
from .events import Given
from .model import Bot, Millis, Person, PersonId, Room, Seat


def between_matches(room: Room) -> None:
    if room.in_match:
        raise Refused("started", "That must wait for the end of the match.")


def seat_at(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.seats):
        raise Refused("illegal", "There is no such seat.", "no_such_player")
    return room.seats[number]


def known(room: Room, occupant: str) -> str:
    """Returns this id if it is that of a person or a bot in the room."""
    if occupant not in room.people and room.seat_of(occupant) is None:
        raise Refused("illegal", "Nobody here has that id.", "no_such_player")
    return occupant


def target(room: Room, message: Aimed) -> str:
    """Returns the id of the person or the bot that a command names."""
    if message.player is not None:
        return known(room, message.player)
    if message.seat is None:
        raise Refused("bad_message", "Name a `seat` or a `player`.")
    return seat_at(room, message.seat).id


def to_lobby(room: Room, now: Millis) -> Room:
    """Takes the match off the table. After a finished one, those who sat it out are seated first."""
    finished = room.status == "over"
    if room.match:
        room = hourglass.turn(room, None, now)
    room = room._replace(seats=tuple(Seat(seat.people) if seat.people else seat for seat in room.seats))
    room = names.take_back_from_bots(room)
    return _take_turns(_fill_seats(end_rests(room))) if finished else _fill_seats(room)


def seat_those_waiting(room: Room, now: Millis) -> Room:
    """Seats the bench in the lobby, and after a match that left no host to lead the room back there."""
    no_match = room.match is None or (room.match.over and room.host is None)
    return to_lobby(room, now) if no_match and room.bench else room


def end_rests(room: Room) -> Room:
    return room.with_people(*(replace(guest, resting=False) for guest in room.bench))


def _waiting(room: Room) -> list[Person]:
    online = room.online
    return [g for g in room.bench if g.id in online and not g.resting and not names.claims(room, g)]


def _fill_seats(room: Room) -> Room:
    """Gives the people on the bench the free seats, and then those of the bots."""
    for guest in _waiting(room):
        free = len(room.seats) < room.game.max_players
        places = [len(room.seats)] if free else [n for n, seat in enumerate(room.seats) if not seat.people]
        if places:
            room = _seat(room, guest, places[-1])
    return room


def _take_turns(room: Room) -> Room:
    """Gives those still waiting the seats of the people who have played longest, the host aside."""
    seated = (room.people[person] for seat in room.seats for person in seat.people if person != room.host)
    longest = sorted((person for person in seated if person.streak), key=lambda person: -person.streak)
    for guest, person in zip(_waiting(room), longest, strict=False):
        room = _bench(_seat(room, guest, room.seats.index(Seat((person.id,)))), person.id)
    return room


def _seat(room: Room, guest: Person, number: int) -> Room:
    return room.with_people(replace(guest, resting=False, wants=None)).with_seat(number, Seat((guest.id,)))


def _bench(room: Room, person_id: PersonId) -> Room:
    """Puts somebody who has just lost their seat at the end of the bench."""
    others = {other: person for other, person in room.people.items() if other != person_id}
    return room._replace(people=others).with_people(replace(room.people[person_id], resting=True, streak=0))


def _forget(room: Room, person_id: PersonId) -> Room:
    people = {other: person for other, person in room.people.items() if other != person_id}
    return room._replace(
        people=people, done={other: ids for other, ids in room.done.items() if other in people}
    )


def _close_up(room: Room, number: int) -> Room:
    """Takes a seat away. The option `first` follows the person whom the host named."""
    first = room.options["first"]
    if first is not None and first >= number:
        room = room._replace(options={**room.options, "first": first - 1 if first > number else None})
    return room._replace(seats=room.seats[:number] + room.seats[number + 1 :])


def _free_seat(room: Room) -> int:
    between_matches(room)
    if len(room.seats) >= room.game.max_players:
        raise Refused("room_full", "Every seat is taken.", limit=room.game.max_players)
    return len(room.seats)


def add_bot(room: Room, given: Given) -> Room:
    bot = Bot(given.new_id(), names.for_a_bot(room))
    return to_lobby(room.with_seat(_free_seat(room), Seat(bot=bot)), given.now)


def remove(room: Room, occupant: str, now: Millis) -> Room:
    """Removes somebody who leaves or is kicked. In a match, a bot goes on in their seat."""
    number, person = room.seat_of(occupant), room.people.get(occupant)
    if number is None:
        return _forget(room, occupant)
    if occupant == room.host:
        room = host.pass_role(room)
    if not room.in_match:
        return to_lobby(_forget(_close_up(room, number), occupant), now)
    if person is None:
        raise Refused("illegal", "A bot cannot leave a match.", "is_a_bot")
    return _forget(
        room.with_seat(number, Seat(bot=Bot(person.id, person.name, person.wins, left=True))), occupant
    )


def sit_out(room: Room, occupant: str, now: Millis) -> Room:
    between_matches(room)
    number = room.seat_of(occupant)
    if number is None or occupant not in room.people:
        raise Refused("illegal", "Only a seated person can sit out.", "not_seated")
    if occupant == room.host:
        raise Refused("illegal", "The host needs a seat: pass the role on first.", "is_host")
    # They are out of the room while the others are seated, so that they do not get a seat straight back.
    lobby = to_lobby(_forget(_close_up(room, number), occupant), now)
    return _bench(lobby.with_people(room.people[occupant])._replace(done=room.done), occupant)


def sit_in(room: Room, guest_id: str, number: int | None, now: Millis) -> Room:
    """Seats somebody from the bench in a new seat, or in that of a bot or of an offline person."""
    if room.seat_of(guest_id) is not None:
        raise Refused("illegal", "That person is not on the bench.", "not_on_bench")
    guest, seat = room.people[guest_id], None if number is None else seat_at(room, number)
    sitter = room.people[seat.people[0]] if seat and seat.people else None
    theirs = sitter is not None and names.alike(sitter.name, guest.name)
    if not theirs and names.claims(room, guest):
        raise Refused("name_taken", "That person asks for the seat that has their name.")
    if seat and not seat.bot and seat.id in room.online:
        raise Refused("illegal", "Somebody is playing in that seat.", "seat_in_use")
    if sitter and theirs:
        guest = replace(guest, wins=sitter.wins, streak=sitter.streak)
    room = _seat(room, guest, _free_seat(room) if number is None else number)
    if sitter:
        room = host.give_role(room, guest.id) if sitter.id == room.host else room
        room = _forget(room, sitter.id) if theirs else _bench(room, sitter.id)
    return room if room.in_match or theirs else to_lobby(room, now)


def ask(room: Room, guest: Person, number: int | None, now: Millis) -> Room:
    """Notes that somebody on the bench asks for a bot's seat, or no longer does."""
    if room.seat_of(guest.id) is not None:
        raise Refused("illegal", "You have a seat already.", "not_on_bench")
    if number is not None and not seat_at(room, number).bot:
        raise Refused("illegal", "Somebody is playing in that seat.", "seat_in_use")
    if number is not None and room.host is None:  # Only bots are left, so there is nobody to ask.
        return sit_in(room, guest.id, number, now)
    return room.with_people(replace(guest, wants=None if number is None else room.seats[number].id))


def replace_absent_host(room: Room, now: Millis) -> Room:
    """Passes the role on. If only the bench is online, one of its people sits down to take it."""
    absent = room.host
    if not host.heir_is_online(room) and (guest := host.stand_in(room)):
        room = sit_in(room, guest.id, room.seat_of(guest.wants if room.in_match else absent), now)
    return host.pass_role(room) if room.host == absent and host.heir_is_online(room) else room


def cover(room: Room, occupant: str) -> Room:
    number, person = room.seat_of(occupant), room.people.get(occupant)
    if not room.in_match or number is None or person is None:
        raise Refused("illegal", "A bot covers a seated person, during a match.", "not_seated")
    return room.with_seat(number, replace(room.seats[number], bot=Bot(person.id, person.name)))


def end_cover(room: Room, person_id: PersonId) -> Room:
    number = room.seat_of(person_id)
    if number is None or room.seats[number].bot is None:
        return room
    return room.with_seat(number, Seat(room.seats[number].people))
