"""The commands that move people and bots between the seats and the bench."""

from dataclasses import replace

from tablee.engines.contract import BotLevel
from tablee.protocol.messages import Refused

from . import lobby, names
from .events import Given
from .model import COVER, Bot, Millis, Person, PersonId, Room, Seat


def seat_at(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.seats):
        raise Refused("illegal", "There is no such seat.", "no_such_player")
    return room.seats[number]


def _full(room: Room) -> Refused:
    return Refused("room_full", "Every seat is taken.", limit=room.game.max_players)


def new_seat(room: Room) -> int:
    lobby.between_matches(room)
    if len(room.seats) >= room.game.max_players:
        raise _full(room)
    return len(room.seats)


def add_bot(room: Room, level: BotLevel, given: Given) -> Room:
    bot = Bot(given.new_id(), names.for_a_bot(room), level=level)
    return lobby.to_lobby(room.with_seat(new_seat(room), Seat(bot=bot)), given.now)


def join_team(room: Room, person: Person, number: int | None, now: Millis) -> Room:
    """Moves somebody to a seat, or with None to one of their own. A bot that had the seat gives it up."""
    lobby.between_matches(room)
    if not person.admitted:
        raise Refused("illegal", "That person has not been let in.", "not_admitted")
    before = room.seat_of(person.id)
    if number is None:
        number = (
            before if before is not None and len(room.seats[before].people) == 1 else lobby.free_seat(room)
        )
        if number is None:
            raise _full(room)
    elif seat_at(room, number).people and number != before and not room.options["teams"]:
        raise Refused("illegal", "Seats are shared only with the option `teams`.", "no_teams")
    if number != before:
        room = lobby.unseat(lobby.seat_in(room, person, number), person.id, before)
    return lobby.to_lobby(room, now)


def sit_out(room: Room, person: Person, by_choice: bool, now: Millis) -> Room:
    """Sends somebody to the bench for one match or, if it is their own choice, until they take a seat."""
    lobby.between_matches(room)
    # They count as seatless while the others are seated, so that they do not get a seat straight back.
    room = lobby.unseat(room, person.id, room.seat_of(person.id))
    room = lobby.to_lobby(room.with_people(replace(person, seatless=True)), now)
    return lobby.to_end_of_bench(room, replace(person, seatless=by_choice or person.seatless))


def cover(room: Room, occupant: str) -> Room:
    number = room.seat_of(occupant)
    if not room.in_match or number is None or occupant not in room.people:
        raise Refused("illegal", "A bot covers a seated person, during a match.", "not_seated")
    return room.with_seat(number, replace(room.seats[number], bot=COVER))


def end_cover(room: Room, person_id: PersonId) -> Room:
    number = room.seat_of(person_id)
    if number is None or room.seats[number].bot is None:
        return room
    return room.with_seat(number, Seat(room.seats[number].people))
