"""Who may give which command, once, and where it goes."""

from hashlib import blake2b
from typing import assert_never

from tablee.protocol import messages as m
from tablee.protocol.messages import Refused

from . import flow, seating, setup, talk
from .stored import Member, Room
from .table import Table

REMEMBERED_IDS = 12
_ID_BYTES = 8

HostCommand = (
    m.Start
    | m.Configure
    | m.AddBot
    | m.Kick
    | m.Cover
    | m.SitOut
    | m.MakeHost
    | m.SitIn
    | m.Pause
    | m.Extend
    | m.End
)


async def obey(
    table: Table, member: Member, command: m.AnyCommand, arrived: int, library: setup.Library
) -> None:
    """Raises `Refused`, having changed nothing."""
    mark = blake2b(command.id.encode(), digest_size=_ID_BYTES).digest()
    if mark in member.done:
        return
    match command:
        case m.Act():
            flow.act(table, member, command, arrived)
        case m.Say():
            talk.say(table, member, command)
        case m.React():
            talk.react(table, member, command)
        case m.Resume():
            flow.resume(table)
        case m.Leave():
            seating.remove(table, member)
        case m.Ask():
            seating.ask(table, member, command.seat)
        case m.Back():
            member.covered = False
        case _:
            if member.id != table.room.host:
                raise Refused("not_host", "Only the host can do that.")
            await _obey_host(table, command, library)
    if not isinstance(command, m.Say | m.React):  # Talk must not push a move's id out.
        member.done = (member.done + mark)[-REMEMBERED_IDS * _ID_BYTES :]
        table.changed = True


async def _obey_host(table: Table, command: HostCommand, library: setup.Library) -> None:
    room = table.room
    match command:
        case m.Start():
            await setup.start(table, library)
        case m.Configure():
            await setup.configure(table, command, library)
        case m.AddBot():
            seating.add_bot(table)
        case m.Kick():
            seating.remove(table, _aimed_at(room, command))
        case m.Cover():
            seating.cover(table, _aimed_at(room, command))
        case m.SitOut():
            seating.sit_out(table, _aimed_at(room, command))
        case m.SitIn():
            seating.sit_in(table, _with_id(room, command.player), command.seat)
        case m.MakeHost():
            heir = _aimed_at(room, command)
            if heir.token is None or heir not in room.seats:
                raise Refused("illegal", "The host is a seated person.", "not_seated")
            room.host, room.host_away = heir.id, None
        case m.Pause():
            flow.pause(table)
        case m.Extend():
            flow.extend(table, command.seconds)
        case m.End():
            seating.to_lobby(table)
        case _:
            assert_never(command)


def _aimed_at(room: Room, command: m.Aimed) -> Member:
    if command.player is not None:
        return _with_id(room, command.player)
    if command.seat is None:
        raise Refused("bad_message", "Name a `seat` or a `player`.")
    return seating.at(room, command.seat)


def _with_id(room: Room, member_id: str) -> Member:
    for member in room.members:
        if member.id == member_id:
            return member
    raise Refused("illegal", "Nobody here has that id.", "no_such_player")
