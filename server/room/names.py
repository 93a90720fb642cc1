"""The names of people and of bots."""

import unicodedata
from dataclasses import replace
from itertools import count

from tablee.engines.text import trimmed, visible
from tablee.protocol.messages import NAME_LENGTH, Refused

from .model import Bot, Person, Room, Seat

_BOTS = ("Bip", "Tic", "Tac", "Boulon", "Pixel", "Rouage", "Ressort", "Zinc", "Volt", "Bobine", "Piston")


def checked(typed: str) -> str:
    name = trimmed(typed)
    if not 0 < len(name) <= NAME_LENGTH or any(unicodedata.category(c) in ("Cc", "Zl", "Zp") for c in name):
        message = f"A name has 1 to {NAME_LENGTH} characters on one line, and one at least can be seen."
        raise Refused("bad_message", message, "name", NAME_LENGTH)
    return name


def alike(one: str, other: str) -> bool:
    """Returns whether two names differ only by case, or by what cannot be seen."""
    return _plain(one) == _plain(other)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible(name)).casefold())


def namesakes(room: Room, name: str) -> list[Person | Bot]:
    """Returns those who have this name, the seated ones first."""
    return [one for one in (*map(room.occupant, room.seats), *room.bench) if alike(one.name, name)]


def claims(room: Room, guest: Person) -> bool:
    """Returns whether somebody on the bench says that a seat is theirs, which is for the host to judge."""
    return len(namesakes(room, guest.name)) > 1


def for_a_bot(room: Room) -> str:
    names = (name if n == 1 else f"{name} {n}" for n in count(1) for name in _BOTS)
    return next(name for name in names if not namesakes(room, name))


def take_back_from_bots(room: Room, name: str | None = None) -> Room:
    """Renames the bots that still bear the name of somebody who left: all, or the one with this name."""
    for number, seat in enumerate(room.seats):
        if seat.bot and seat.bot.left and (name is None or alike(seat.bot.name, name)):
            room = room.with_seat(number, Seat(bot=replace(seat.bot, name=for_a_bot(room), left=False)))
    return room
