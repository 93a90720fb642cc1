"""Coming into a room: with a name, a key or a token."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from tablee.protocol.messages import Join, Refused

from . import names, seating
from .stored import Member
from .table import Table

PEOPLE = 40
"""In a room, on the bench too."""


def hashed(secret: str) -> bytes:
    return sha256(secret.encode()).digest()[:16]


def _token(key: str, member_id: str) -> str:
    """Made from the key, so that the same key gets the same token though only hashes are stored."""
    return urlsafe_b64encode(sha256(f"token:{member_id}:{key}".encode()).digest()[:18]).decode()


def join(table: Table, message: Join, key: str) -> str:
    """Their token. `key` is the message's, or one that stands in for it."""
    room = table.room
    if message.token is not None:
        member, token = room.bearer(hashed(message.token)), message.token
        if member is None:
            raise Refused("bad_token", "This token is not, or no longer, one of this room's.")
    else:
        key_hash = hashed(f"{table.code}:{key}")
        member = next((known for known in room.members if known.key == key_hash), None)
        if member is None:
            member = Member(secrets.token_hex(4), names.checked(message.name or ""), key=key_hash)
            member.token = hashed(_token(key, member.id))
            _admit(table, member, message)
            table.changed = True
        token = _token(key, member.id)
    if member.covered:
        member.covered, table.changed = False, True
    return token


def _admit(table: Table, member: Member, message: Join) -> None:
    room, namesakes = table.room, names.namesakes(table.room, member.name)
    owner = next((other for other in namesakes if not other.left), None)
    claims = message.claim and owner is not None and owner.token is not None and owner in room.seats
    waits = claims or room.in_match or len(room.seats) >= table.game.max_players
    if room.locked and not claims:
        raise Refused("locked", "The host has locked this room.")
    if room.in_match and not (claims or message.bench):
        raise Refused("started", "The match has started.")
    if owner and not claims:
        raise Refused("name_taken", "Somebody in this room has that name.")
    if waits and not (claims or message.bench):
        raise Refused("room_full", "Every seat is taken.", limit=table.game.max_players)
    if len(room.members) >= PEOPLE:
        raise Refused("room_full", f"A room holds {PEOPLE} people at most.", "people", PEOPLE)
    for other in namesakes:
        if other.left:
            other.name, other.left = names.for_a_bot(room), False
    if waits:
        member.wants = owner.id if owner else None
        room.bench.append(member)
    else:
        room.seats.append(member)
        seating.to_lobby(table)
