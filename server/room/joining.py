"""Coming into a room with a name, a key or a token, and being online in it."""

from base64 import urlsafe_b64encode
from dataclasses import replace
from hashlib import sha256

from tablee.protocol.messages import Refused

from . import lobby, names, people, seating
from .events import Arrival, Given, Presence
from .model import Holder, Millis, Person, Room, Timer

PEOPLE = 64
"""The most that a room holds, on its seats and on its bench."""
CLAIM_LIFE_MS = 300_000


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
    message, person_id = arrival.message, given.new_id()
    carrier = None if message.via is None else room.bearer(hashed(message.via))
    if message.via is not None and not (carrier and carrier.admitted):
        raise Refused("bad_token", "`via` is not the token of somebody in this room.")
    person = Person(
        person_id,
        names.checked(room, message.name or ""),
        hashed(_token(arrival.key, person_id)),
        _key_hash(room, arrival),
        avatar=message.avatar,
        via=carrier.device if carrier else None,
    )
    owner = names.owner(room, person.name)
    if message.claim and isinstance(owner, Person) and owner.admitted:
        return _claim(room, person, owner, given.now)
    vouched_for = carrier is not None and room.hosts(carrier)
    if room.locked and not vouched_for:
        raise Refused(
            "locked", "The host has locked this room.", "name_taken" if isinstance(owner, Person) else None
        )
    person = replace(
        person,
        wins=room.former_wins.get(names.plain(person.name), 0),
        seatless=message.screen or not message.seat,
        screen=message.screen and not room.people,
        approved=vouched_for or not room.approve,
    )
    return _enter(room, person, may_wait=message.bench, now=given.now)


def _enter(room: Room, person: Person, may_wait: bool, now: Millis) -> Room:
    wants_seat = person.approved and not person.seatless
    full = len(room.seats) >= room.game.max_players and not room.options["teams"]
    if wants_seat and room.in_match and not may_wait:
        raise Refused("started", "The match has started.")
    if names.owner(room, person.name):
        raise names.taken()
    if wants_seat and full and not may_wait:
        raise Refused("room_full", "Every seat is taken.", limit=room.game.max_players)
    room = names.take_back_from_bots(_make_space(room), person.name).with_people(person)
    if not wants_seat or room.in_match or full:
        return room
    return lobby.to_lobby(lobby.seat_anywhere(room, person), now)


def _make_space(room: Room) -> Room:
    """In a full room, somebody who waited for approval and has gone offline makes way."""
    if sum(person.claims is None for person in room.people.values()) < PEOPLE:
        return room
    online = room.online
    if gone := next((p.id for p in room.people.values() if not p.approved and p.id not in online), None):
        return people.forget(room, gone)
    raise Refused("room_full", f"A room holds {PEOPLE} people at most.", "people", PEOPLE)


def _claim(room: Room, person: Person, owner: Person, now: Millis) -> Room:
    """A seat has one claim at a time. One whose author has gone offline gives way to a new one."""
    team = room.team_of(owner.id)
    for other in room.people.values():
        if other.claims in team and other.id in room.online:
            raise Refused("name_taken", "Somebody else is already asking for that place.", "claimed")
    for earlier in [other.id for other in room.people.values() if other.claims in team]:
        room = people.forget(room, earlier)
    room = room.with_people(replace(person, claims=owner.id, wants=owner.id))
    return room.with_timer(Timer("claim_expires", person.id), now + CLAIM_LIFE_MS)


def note_presence(room: Room, presence: Presence, now: Millis) -> Room:
    before, after = room.holders.get(presence.process), None
    if presence.people is not None:
        here = tuple(sorted(presence.people))
        since = before.since if before else now
        after = Holder(since, here, presence.crowd, presence.crowd_answered, presence.screen)
    if after == before:
        return room
    holders = {process: holder for process, holder in room.holders.items() if process != presence.process}
    return room._replace(holders={**holders, presence.process: after} if after else holders)
