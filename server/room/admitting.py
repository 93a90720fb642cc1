"""Giving out a seat that has secrets: requests, claims, and the approval of newcomers.

One rule holds throughout. While one of a seat's people is online, only they can let somebody into it.
"""

from dataclasses import replace

from tablee.protocol.messages import Refused

from . import evening, host, lobby, people, seating
from .model import Millis, Person, PersonId, Room, Seat, Timer

ASK_AGAIN_MS = 20_000
LONE_CLAIM_MS = 30_000


def _in_use() -> Refused:
    return Refused(
        "illegal", "Only the people who are playing in that seat can agree to that.", "seat_in_use"
    )


def _check_may_give(room: Room, sender: Person, team: tuple[PersonId, ...]) -> None:
    if sender.id not in team:
        host.check_rights(room, sender)
        if not room.online.isdisjoint(team):
            raise _in_use()


def ask(room: Room, guest: Person, number: int | None, now: Millis) -> Room:
    """Notes that somebody on the bench asks for a seat. The host need not ask anybody for a bot's."""
    if room.seat_of(guest.id) is not None:
        raise Refused("illegal", "You have a seat already.", "not_on_bench")
    if number is None:
        return room.with_people(replace(guest, wants=None))
    seat = seating.seat_at(room, number)
    if seat.people and not room.options["teams"]:
        raise Refused("illegal", "Somebody is playing in that seat.", "seat_in_use")
    if room.hosts(guest) and not seat.people:
        return _seat(room, guest, number, now)
    if due := room.timers.get(Timer("may_ask_again", guest.id)):
        raise Refused("illegal", "You were told no a moment ago.", "declined", retry_ms=max(0, due - now))
    return room.with_people(replace(guest, wants=seat.id))


def _seat(room: Room, guest: Person, number: int, now: Millis) -> Room:
    room = lobby.seat_in(room, guest, number)
    return room if room.in_match else lobby.to_lobby(room, now)


def admit(room: Room, sender: Person, guest: Person, now: Millis) -> Room:
    if guest.claims:
        _check_may_give(room, sender, room.team_of(guest.claims))
        if guest.claims != sender.id and guest.claims in room.online:
            raise _in_use()
        return grant_claim(room, guest)
    if not guest.approved:
        host.check_rights(room, sender)
        return room.with_people(replace(guest, approved=True))
    number = _asked_for(room, guest)
    if (team := room.seats[number].people) and sender.id not in team:
        raise Refused("illegal", "Only one of that seat's people can agree to share it.", "not_your_seat")
    if team and not room.options["teams"]:
        raise Refused("illegal", "Seats are shared only with the option `teams`.", "no_teams")
    _check_may_give(room, sender, team)
    return _seat(room, guest, number, now)


def _asked_for(room: Room, guest: Person) -> int:
    if (number := room.seat_of(guest.wants)) is None:
        raise Refused("illegal", "That person is not asking for anything.", "not_asking")
    return number


def decline(room: Room, sender: Person, guest: Person, now: Millis) -> Room:
    """Says no to a request. Somebody who was not admitted is sent away."""
    team = room.team_of(guest.claims) if guest.claims else ()
    if guest.admitted:
        team = room.seats[_asked_for(room, guest)].people
    if sender.id not in team:
        host.check_rights(room, sender)
    if not guest.admitted:
        return people.forget(room, guest.id)
    return room.with_people(replace(guest, wants=None)).with_timer(
        Timer("may_ask_again", guest.id), now + ASK_AGAIN_MS
    )


def sit_in(room: Room, sender: Person, guest: Person, number: int | None, now: Millis) -> Room:
    """Seats somebody from the bench in a new seat, or in place of a bot or of people who are offline."""
    if room.seat_of(guest.id) is not None:
        raise Refused("illegal", "That person is not on the bench.", "not_on_bench")
    team = () if number is None else seating.seat_at(room, number).people
    if guest.claims:
        if number != room.seat_of(guest.claims):
            raise Refused("name_taken", "That person asks for the seat that has their name.")
        return admit(room, sender, guest, now)
    if number is None:
        return _seat(room, guest, seating.new_seat(room), now)
    if not room.online.isdisjoint(team):
        raise _in_use()
    for person_id in team:
        room = lobby.to_end_of_bench(room, room.people[person_id])
    return _seat(room.with_seat(number, Seat()), guest, number, now)


def grant_claim(room: Room, claimant: Person) -> Room:
    """Gives somebody all that the person they claim to be had, and makes that person's token void."""
    old, new = room.people[claimant.claims or ""], claimant.id

    def renamed(person_id: str | None) -> str | None:
        return new if person_id == old.id else person_id

    heir = replace(old, id=new, name=claimant.name, token=claimant.token, key=claimant.key, via=claimant.via)
    room = people.forget(room, new).with_people(replace(heir, via=None) if heir.via == old.id else heir)
    room = room.with_people(
        *(replace(p, via=renamed(p.via), wants=renamed(p.wants)) for p in room.people.values())
    )
    seats = tuple(
        Seat(tuple(renamed(p) or p for p in s.people)) if old.id in s.people else s for s in room.seats
    )
    room = host.give_role(room, new) if old.id == room.host else room
    pot = tuple(replace(given, person=new) if given.person == old.id else given for given in room.pot)
    room = evening.with_new_id(room, old.id, new)
    return people.forget(room._replace(seats=seats, first=renamed(room.first), pot=pot), old.id)


def watch_over_claims(room: Room, now: Millis) -> Room:
    """A claim to be the host is granted after a wait, if all that time nobody is online to judge it."""
    for person in room.people.values():
        if person.claims:
            online, timer = room.online, Timer("claim_granted", person.id)
            judges = any(other.admitted and other.id in online for other in room.people.values())
            alone = person.claims == room.host and person.id in online and not judges
            room = room.with_timer(timer, room.timers.get(timer, now + LONE_CLAIM_MS) if alone else None)
    return room


def replace_absent_host(room: Room, now: Millis) -> Room:
    """Passes the role on. If the new host was asking for a bot's seat, they now have it."""
    if not host.heir_is_online(room):
        return room
    room = host.pass_role(room)
    heir = room.people[room.host or ""]
    number = room.seat_of(heir.wants)
    return room if number is None or room.seats[number].people else _seat(room, heir, number, now)
