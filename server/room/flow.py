"""A match in a room: moves, the hourglass, pauses and the reveal."""

from typing import Any

from msgspec import Raw

from tablee.engines.contract import REVEAL, Event, Move, Over, SandOut, Seat, Waiting
from tablee.engines.match import Match, Position
from tablee.engines.prompts import Refusal
from tablee.protocol.messages import Act, Refused
from tablee.protocol.options import LONGEST_HOURGLASS
from tablee.protocol.record import recorded

from . import ending
from .stored import Dealt, Member, Play, encode
from .table import Running, Table, move_field

UNATTENDED = 8
"""So many deadlines in a row with no move by a person, and the room pauses itself."""


def begin(table: Table, match: Match, dealt: Dealt) -> None:
    position = match.opening()
    table.room.matches += 1
    table.room.play = play = Play(match.commitment)
    table.running = Running(match, dealt, play, position)
    table.write("dealt", dealt)
    _enter(table, table.running, position, turned=True)


def in_reveal(running: Running) -> bool:
    status = running.position.status
    return isinstance(status, Waiting) and status.phase == REVEAL


def act(table: Table, member: Member, command: Act, arrived: int) -> None:
    room, running = table.room, table.running
    if running and running.play.paused_at is not None:
        raise Refused("paused", "The match is paused.")
    if command.step != room.step:
        raise Refused("stale", "The game has moved on since that step.")
    if running is None or running.play.over:
        raise Refused("illegal", "No match is being played.", "no_match")
    play, seat = running.play, room.seat_of(member.id)
    if play.deadline is not None and arrived > play.deadline:
        raise Refused("late", "The sand had run out.")
    if seat is None:
        raise Refused("illegal", "You have no seat in this match.", "not_seated")
    if in_reveal(running):
        if command.action.get("type") != "next" or seat in play.ready or member.covered:
            raise Refused("illegal", "Only `next` can be sent now, once.", "not_offered")
        play.ready.append(seat)
    elif refusal := happen(table, running, Move(seat, command.action)):
        raise Refused("illegal", refusal.message, refusal.reason)
    play.unattended, member.covered = 0, False


def happen(table: Table, running: Running, event: Event) -> Refusal | None:
    """The one way for people's moves, bots' moves and the sand."""
    before, play = running.position, running.play
    outcome = running.match.after(before, event)
    if isinstance(outcome, Refusal):
        return outcome
    position, event = outcome
    move = recorded(play.hash, event)
    table.write(move_field(table.room.matches, play.moves), (move.seat, move.action))
    play.hash = move.hash
    play.moves += 1
    table.moves_made += move.seat is not None
    table.changed = True
    _enter(table, running, position, turned=move.seat is None or position.status != before.status)
    return None


def _enter(table: Table, running: Running, position: Position, turned: bool) -> None:
    play, status = running.play, position.status
    running.position = position
    play.state, play.draws = Raw(encode(position.state)), position.draws
    if not turned:
        return
    table.next_step()
    play.ready, play.plans = [], {}
    play.sand = None if isinstance(status, Over) else _sand(table.room.options, status)
    play.deadline = None if play.sand is None else table.now + play.sand
    if isinstance(status, Over):
        ending.finish(table, running, status)
    elif play.sand == 0:
        _end_phase(table, running)


def _sand(options: dict[str, Any], status: Waiting) -> int | None:
    if status.phase == REVEAL:
        return round(1000 * float(options["reveal"]))
    hourglass = options["hourglass"]
    return None if hourglass is None else round(1000 * float(hourglass) * status.hourglasses)


def _end_phase(table: Table, running: Running) -> None:
    if refusal := happen(table, running, SandOut()):
        raise RuntimeError(f"The rules refused to let the sand run out: {refusal.message}")


def sand_out(table: Table, running: Running) -> None:
    play = running.play
    play.unattended += not in_reveal(running)
    _end_phase(table, running)
    if play.unattended >= UNATTENDED and not play.over:
        play.paused_at = table.now


def end_reveal_if_all_are_ready(table: Table, running: Running) -> None:
    if running.play.ready and running.play.paused_at is None:
        online = table.room.online()
        present = [seat for seat, m in enumerate(table.room.seats) if m.id in online and not m.bot]
        if present and all(seat in running.play.ready for seat in present):
            _end_phase(table, running)


def owes_next(running: Running, seat: Seat, member: Member) -> bool:
    return not member.bot and seat not in running.play.ready


def renew(table: Table, play: Play) -> None:
    """The sand ran out during an outage of ours: it is turned again, at the same step."""
    play.deadline, play.plans = table.now + (play.sand or 0), {}
    table.changed = True


def _playing(table: Table) -> Play:
    if table.room.play is None or table.room.play.over:
        raise Refused("illegal", "No match is being played.", "no_match")
    return table.room.play


def pause(table: Table) -> None:
    play = _playing(table)
    if play.paused_at is not None:
        raise Refused("paused", "The match is paused already.")
    play.paused_at = table.now


def resume(table: Table) -> None:
    play = _playing(table)
    if play.paused_at is None:
        raise Refused("illegal", "The match is not paused.", "not_paused")
    if play.deadline is not None:
        play.deadline += table.now - play.paused_at
    play.paused_at, play.unattended, play.plans = None, 0, {}


def extend(table: Table, seconds: int) -> None:
    room = table.room
    if room.options["hourglass"] is None:
        raise Refused("illegal", "This room plays without an hourglass.", "no_hourglass")
    if room.options["hourglass"] >= LONGEST_HOURGLASS:
        raise Refused("illegal", "The hourglass cannot be longer.", "longest_hourglass", LONGEST_HOURGLASS)
    longer = min(LONGEST_HOURGLASS, room.options["hourglass"] + seconds)
    added, room.options = (
        round(1000 * (longer - room.options["hourglass"])),
        {**room.options, "hourglass": longer},
    )
    if (play := room.play) and play.deadline is not None and play.sand is not None:
        play.deadline += added
        play.sand += added
