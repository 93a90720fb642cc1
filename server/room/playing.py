"""A match in play: people's moves, the sand running out, and the reveal between rounds."""

from tablee.engines.contract import Event, Move, Over, SandOut
from tablee.engines.prompts import Refusal
from tablee.protocol.messages import Act, Refused
from tablee.protocol.record import recorded

from . import ending, hourglass, seating
from .change import Change, MoveMade
from .model import SAND, Match, Millis, Person, Room

UNATTENDED = 8
"""After so many deadlines in a row with no move by a person, the room pauses itself."""


def act(room: Room, sender: Person, message: Act, arrived: Millis, now: Millis) -> Room | Change:
    if room.match and room.match.paused:
        raise Refused("paused", "The match is paused.")
    if message.step != room.step:
        raise Refused("stale", "The game has moved on since that step.")
    match, seat = hourglass.match_in_play(room), room.seat_of(sender.id)
    if arrived > room.timers.get(SAND, arrived):
        raise Refused("late", "The sand had run out.")
    if seat is None:
        raise Refused("illegal", "You have no seat in this match.", "not_seated")
    if match.unattended:
        match = match._replace(unattended=0)
    if match.in_reveal:
        if message.action.get("type") != "next" or not owes_next(room, match, seat):
            raise Refused("illegal", "Only `next` can be sent now, once.", "not_offered")
        return room._replace(match=match._replace(ready=(*match.ready, seat)))
    if room.seats[seat].bot:
        room = seating.end_cover(room, sender.id)
    outcome = play(room, match, Move(seat, message.action), now)
    if isinstance(outcome, Refusal):
        raise Refused("illegal", outcome.message, outcome.reason)
    return outcome


def play(room: Room, match: Match, event: Event, now: Millis) -> Change | Refusal:
    """Hands an event to the game's rules. People's moves, bots' moves and the sand all come through here."""
    outcome = match.engine.after(match.position, event)
    if isinstance(outcome, Refusal):
        return outcome
    position, move = outcome[0], recorded(match.hash, outcome[1])
    after = match._replace(position=position, hash=move.hash, moves=match.moves + 1)
    change = Change(
        room._replace(match=after), (MoveMade(room.matches, match.moves, move.seat, move.action),)
    )
    if move.seat is not None and position.status == match.position.status:
        return change
    return change.then(lambda room: begin_step(room, after, now))


def begin_step(room: Room, match: Match, now: Millis) -> Room | Change:
    room = hourglass.turn(room, match, now)
    assert room.match
    if isinstance(status := match.position.status, Over):
        return ending.finish(room, room.match, status)
    return _end_phase(room, room.match, now) if room.match.sand == 0 else room


def _end_phase(room: Room, match: Match, now: Millis) -> Change:
    outcome = play(room, match, SandOut(), now)
    if isinstance(outcome, Refusal):
        raise RuntimeError(f"The rules refused to let the sand run out: {outcome.message}")
    return outcome


def sand_out(room: Room, now: Millis) -> Change:
    match = hourglass.match_in_play(room)
    unattended = match.unattended + (not match.in_reveal)
    change = _end_phase(room, match._replace(unattended=unattended), now)
    if unattended >= UNATTENDED and change.room.in_match:
        return change.then(lambda room: hourglass.pause(room, now))
    return change


def owes_next(room: Room, match: Match, seat: int) -> bool:
    return room.seats[seat].bot is None and seat not in match.ready


def end_reveal_if_all_are_ready(room: Room, now: Millis) -> Room | Change:
    match = room.match
    if match is None or not match.ready or match.paused:
        return room
    online = room.online
    present = {n for n, seat in enumerate(room.seats) if not seat.bot and online.intersection(seat.people)}
    return _end_phase(room, match, now) if present and present.issubset(match.ready) else room
