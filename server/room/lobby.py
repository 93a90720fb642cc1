"""What the room does by itself between matches: who is seated, in which team, and who rests."""

from dataclasses import replace

from tablee.protocol.messages import Refused

from . import hourglass, names
from .model import Millis, Person, PersonId, Room, Seat


def between_matches(room: Room) -> None:
    if room.in_match:
        raise Refused("started", "That must wait for the end of the match.")


def to_lobby(room: Room, now: Millis) -> Room:
    """Takes the match off the table. After a finished one, those who sat it out are seated first."""
    finished = room.status == "over"
    if room.match:
        room = hourglass.turn(room, None, now)
    room = room._replace(seats=tuple(Seat(seat.people) if seat.people else seat for seat in room.seats))
    room = _fit_teams(names.take_back_from_bots(room))
    return follow_first(_take_turns(_fill_seats(end_rests(room))) if finished else _fill_seats(room))


def seat_those_waiting(room: Room, now: Millis) -> Room:
    return to_lobby(room, now) if room.match is None and room.bench else room


def seated_next(room: Room) -> set[PersonId]:
    """Returns who has a seat once the current match has been played, if nothing else changes."""
    if room.in_match:
        seated = (room.people[person] for seat in room.seats for person in seat.people)
        room = room.with_people(*(replace(person, streak=person.streak + 1) for person in seated))
    seats = _take_turns(_fill_seats(end_rests(room))).seats if room.match else room.seats
    return {person for seat in seats for person in seat.people}


def follow_first(room: Room) -> Room:
    """Keeps the option `first` on the person whom the host named, whichever seat they have now."""
    number = room.options["first"]
    if number is None or room.first is None:
        return room._replace(
            first=room.seats[number].id if number is not None and number < len(room.seats) else None
        )
    now_in = room.seat_of(room.first)
    return room._replace(
        options={**room.options, "first": now_in}, first=None if now_in is None else room.first
    )


def end_rests(room: Room) -> Room:
    return room.with_people(*(replace(guest, resting=False) for guest in room.bench))


def seat_in(room: Room, person: Person, number: int) -> Room:
    """Adds somebody to the people of a seat. It may be a new seat, or that of a bot, which then goes."""
    seat = room.seats[number] if number < len(room.seats) and room.seats[number].people else Seat()
    room = room.with_people(replace(person, resting=False, seatless=False, wants=None, approved=True))
    return room.with_seat(number, replace(seat, people=(*seat.people, person.id)))


def unseat(room: Room, occupant: str, number: int | None) -> Room:
    """Takes a person or a bot out of a seat, and the seat away if nobody is left in it."""
    if number is None:
        return room
    seat = room.seats[number]
    if others := tuple(person for person in seat.people if person != occupant):
        return room.with_seat(number, replace(seat, people=others))
    return room._replace(seats=room.seats[:number] + room.seats[number + 1 :])


def to_end_of_bench(room: Room, person: Person) -> Room:
    """Makes somebody who has just lost their seat rest for a match."""
    others = {other: one for other, one in room.people.items() if other != person.id}
    return room._replace(people=others).with_people(replace(person, resting=True, streak=0))


def free_seat(room: Room) -> int | None:
    """Returns the number of a new seat, or else that of the last bot."""
    if len(room.seats) < room.game.max_players:
        return len(room.seats)
    return max((number for number, seat in enumerate(room.seats) if not seat.people), default=None)


def seat_anywhere(room: Room, person: Person) -> Room:
    """Gives somebody a free seat, or else a place in the smallest team if the room plays in teams."""
    number = free_seat(room)
    if number is None and room.options["teams"]:
        number = min(range(len(room.seats)), key=lambda number: len(room.seats[number].people))
    return room if number is None else seat_in(room, person, number)


def _fit_teams(room: Room) -> Room:
    """With teams, the seats that a game has no place for join the others. Without, shared seats split up."""
    if room.options["teams"]:
        seats = list(room.seats)
        while len(seats) > room.game.max_players:
            seats.remove(max(reversed(seats), key=lambda seat: not seat.people))
    else:
        seats = [replace(seat, people=seat.people[:1]) for seat in room.seats]
    moved = [p for seat in room.seats for p in seat.people if not any(p in kept.people for kept in seats)]
    room = room._replace(seats=tuple(seats))
    for person in moved:
        room = seat_anywhere(room, room.people[person])
    return room


def _waiting(room: Room) -> list[Person]:
    online = room.online
    return [g for g in room.bench if g.id in online and g.admitted and not (g.resting or g.seatless)]


def _fill_seats(room: Room) -> Room:
    for guest in _waiting(room):
        room = seat_anywhere(room, guest)
    return room


def _take_turns(room: Room) -> Room:
    """Gives those still waiting the seats of the people who have played longest, the host aside."""
    seated = (room.people[person] for seat in room.seats for person in seat.people if person != room.host)
    longest = sorted((person for person in seated if person.streak), key=lambda person: -person.streak)
    for guest, person in zip(_waiting(room), longest, strict=False):
        number = room.seat_of(person.id) or 0
        room = to_end_of_bench(unseat(seat_in(room, guest, number), person.id, number), person)
    return room
