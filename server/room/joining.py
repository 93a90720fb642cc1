"""Coming into a room with a name, a key or a token, and being online in it."""

from base64 import urlsafe_b64encode
from dataclasses import replace
from hashlib import sha256

from tablee.protocol.messages import Join, Refused

from . import names, seating
from .events import Arrival, Given, Presence
from .model import Holder, Millis, Person, Room, Seat

PEOPLE = 40
"""The most that a room holds, with its bench and its bots."""


def hashed(secret: str) -> bytes:
    return sha256(secret.encode()).digest()[:16]


def _token(key: str, person_id: str) -> str:
    """It is made from the key, so that the same key gets the same token though only hashes are stored."""
    return urlsafe_b64encode(sha256(f"token:{person_id}:{key}".encode()).digest()[:18]).decode()


def _key_hash(room: Room, arrival: Arrival) -> bytes:
    return hashed(f"{room.code}:{arrival.key}")


def _returning(room: Room, arrival: Arrival) -> Person | None:
    if arrival.message.token is not None:
        return room.bearer(hashed(arrival.message.token))
    key = _key_hash(room, arrival)
    return next((person for person in room.people.values() if person.key == key), None)


def token_of(room: Room, arrival: Arrival) -> str:
    """Returns the token of somebody whom the room has just let in."""
    person = _returning(room, arrival)
    assert person
    return arrival.message.token or _token(arrival.key, person.id)


def join(room: Room, arrival: Arrival, given: Given) -> Room:
    if person := _returning(room, arrival):
        return seating.end_cover(room, person.id)
    if arrival.message.token is not None:
        raise Refused("bad_token", "This token is not, or no longer, one of this room's.")
    name, person_id = names.checked(arrival.message.name or ""), given.new_id()
    person = Person(person_id, name, hashed(_token(arrival.key, person_id)), _key_hash(room, arrival))
    return _admit(room, person, arrival.message, given.now)


def _admit(room: Room, person: Person, message: Join, now: Millis) -> Room:
    owner = next((n for n in names.namesakes(room, person.name) if isinstance(n, Person) or not n.left), None)
    claims = message.claim and isinstance(owner, Person) and room.seat_of(owner.id) is not None
    waits = claims or room.in_match or len(room.seats) >= room.game.max_players
    if room.locked and not claims:
        raise Refused("locked", "The host has locked this room.")
    if room.in_match and not (claims or message.bench):
        raise Refused("started", "The match has started.")
    if owner and not claims:
        raise Refused("name_taken", "Somebody in this room has that name.")
    if waits and not (claims or message.bench):
        raise Refused("room_full", "Every seat is taken.", limit=room.game.max_players)
    if len(room.seats) + len(room.bench) >= PEOPLE:
        raise Refused("room_full", f"A room holds {PEOPLE} people at most.", "people", PEOPLE)
    room = names.take_back_from_bots(room, person.name)
    if waits:
        return room.with_people(replace(person, wants=owner.id if owner else None))
    return seating.to_lobby(room.with_people(person).with_seat(len(room.seats), Seat((person.id,))), now)


def note_presence(room: Room, presence: Presence, now: Millis) -> Room:
    before = room.holders.get(presence.process)
    if (before and frozenset(before.people)) == presence.people:
        return room
    holders = {process: holder for process, holder in room.holders.items() if process != presence.process}
    if presence.people is not None:
        holders[presence.process] = Holder(before.since if before else now, tuple(sorted(presence.people)))
    return room._replace(holders=holders)
