"""Who sits where: seats, bots and the bench."""

import secrets

from tablee.engines.contract import Seat
from tablee.protocol.messages import Refused

from . import ending, host, names
from .stored import Member, Room
from .table import Table


def between_matches(room: Room) -> None:
    if room.in_match:
        raise Refused("started", "That must wait for the end of the match.")


def to_lobby(table: Table) -> None:
    """After a finished match, those who sat it out are seated first."""
    room, finished = table.room, table.room.status == "over"
    ending.clear(table)
    for member in room.seats:
        member.covered = False
        if member.left:
            member.name, member.left = names.for_a_bot(room), False
    if finished:
        for guest in room.bench:
            guest.resting = False
    fill_seats(table)
    if finished:
        _take_turns(room)


def _waiting(room: Room) -> list[Member]:
    online = room.online()
    return [g for g in room.bench if g.id in online and not g.resting and not names.claims(room, g)]


def fill_seats(table: Table) -> None:
    """In the lobby, people on the bench take the free seats, then the bots'."""
    room = table.room
    for guest in _waiting(room):
        if len(room.seats) >= table.game.max_players:
            bot = next((member for member in reversed(room.seats) if member.token is None), None)
            if bot is None:
                return
            _seat(room, guest, room.seats.index(bot))
        else:
            _seat(room, guest, None)


def _take_turns(room: Room) -> None:
    """Those who have played longest make room, the host aside."""
    others = (member for member in room.seats if member.id != room.host and member.streak)
    for guest, member in zip(_waiting(room), sorted(others, key=lambda m: -m.streak), strict=False):
        _seat(room, guest, room.seats.index(member))
        _bench(room, member)


def _seat(room: Room, guest: Member, seat: Seat | None) -> None:
    room.bench.remove(guest)
    guest.resting, guest.wants = False, None
    if seat is None:
        room.seats.append(guest)
    else:
        room.seats[seat] = guest


def _bench(room: Room, member: Member) -> None:
    member.resting, member.covered, member.streak = True, False, 0
    room.bench.append(member)


def _close_up(room: Room, seat: Seat) -> None:
    del room.seats[seat]
    first = room.options["first"]
    if first is not None and first >= seat:  # The option follows the person whom the host named.
        room.options = {**room.options, "first": first - 1 if first > seat else None}


def _free_seat(table: Table) -> None:
    between_matches(table.room)
    if len(table.room.seats) >= table.game.max_players:
        raise Refused("room_full", "Every seat is taken.", limit=table.game.max_players)


def add_bot(table: Table) -> None:
    _free_seat(table)
    table.room.seats.append(Member(secrets.token_hex(4), names.for_a_bot(table.room)))
    to_lobby(table)


def remove(table: Table, member: Member) -> None:
    """They leave, or are kicked. In a match, a bot goes on in their seat."""
    room, seat = table.room, table.room.seat_of(member.id)
    if seat is None:
        room.bench.remove(member)
        return
    if room.in_match and member.token is None:
        raise Refused("illegal", "A bot cannot leave a match.", "is_a_bot")
    if member.id == room.host:
        host.hand_on(room)
    if room.in_match:
        member.token = member.key = None
        member.left, member.covered, member.done = True, False, b""
    else:
        _close_up(room, seat)
        to_lobby(table)


def sit_out(table: Table, member: Member) -> None:
    room, seat = table.room, table.room.seat_of(member.id)
    between_matches(room)
    if seat is None or member.token is None:
        raise Refused("illegal", "Only a seated person can sit out.", "not_seated")
    if member.id == room.host:
        raise Refused("illegal", "The host needs a seat: pass the role on first.", "is_host")
    _close_up(room, seat)
    to_lobby(table)
    _bench(room, member)


def sit_in(table: Table, guest: Member, seat: Seat | None) -> None:
    room = table.room
    if guest not in room.bench:
        raise Refused("illegal", "That person is not on the bench.", "not_on_bench")
    sitter = None if seat is None else at(room, seat)
    theirs = sitter is not None and names.alike(sitter.name, guest.name)
    if not theirs and names.claims(room, guest):
        raise Refused("name_taken", "That person asks for the seat that has their name.")
    if sitter is None:
        _free_seat(table)
    elif not (sitter.bot or sitter.id not in room.online()):
        raise Refused("illegal", "Somebody is playing in that seat.", "seat_in_use")
    _seat(room, guest, seat)
    if sitter and sitter.id == room.host:
        room.host = guest.id
    if sitter and theirs:
        guest.wins, guest.streak = sitter.wins, sitter.streak
    elif sitter and sitter.token:
        _bench(room, sitter)
    if not (room.in_match or theirs):
        to_lobby(table)


def ask(table: Table, guest: Member, seat: Seat | None) -> None:
    room = table.room
    if guest not in room.bench:
        raise Refused("illegal", "You have a seat already.", "not_on_bench")
    if seat is not None and not at(room, seat).bot:
        raise Refused("illegal", "Somebody is playing in that seat.", "seat_in_use")
    if seat is not None and room.host is None:  # Only bots are left, so there is nobody to ask.
        sit_in(table, guest, seat)
    else:
        guest.wants = None if seat is None else room.seats[seat].id


def replace_absent_host(table: Table) -> None:
    """If only the bench is there, one of its people sits down to take the role."""
    room, absent = table.room, table.room.host
    if not host.heir_is_online(room) and (guest := host.stand_in(room)):
        sit_in(table, guest, room.seat_of(guest.wants if room.in_match else absent))
    if room.host == absent:
        host.hand_on(room)
    room.host_away, table.changed = None, True


def cover(table: Table, member: Member) -> None:
    if not table.room.in_match or member.token is None or member not in table.room.seats:
        raise Refused("illegal", "A bot covers a seated person, during a match.", "not_seated")
    member.covered = True


def at(room: Room, seat: Seat) -> Member:
    if not 0 <= seat < len(room.seats):
        raise Refused("illegal", "There is no such seat.", "no_such_player")
    return room.seats[seat]
