"""The hourglass: turning it, pausing it, and making it longer. Its deadline is the timer `SAND`."""

from tablee.engines.contract import REVEAL, Waiting
from tablee.protocol.messages import Refused
from tablee.protocol.options import LONGEST_HOURGLASS

from .model import SAND, Match, Millis, Room

_MATCH_TIMERS = ("sand", "bot_thinks", "bot_moves")


def match_in_play(room: Room) -> Match:
    if room.match is None or room.match.over:
        raise Refused("illegal", "No match is being played.", "no_match")
    return room.match


def restart(room: Room, match: Match | None, deadline: Millis | None) -> Room:
    """Returns the room with this match and this deadline. The bots forget what they had planned."""
    timers = {timer: due for timer, due in room.timers.items() if timer.name not in _MATCH_TIMERS}
    if match and match.bot_turns:
        match = match._replace(bot_turns={})
    return room._replace(match=match, timers=timers if deadline is None else {**timers, SAND: deadline})


def turn(room: Room, match: Match | None, now: Millis) -> Room:
    """Begins a new step, with a full hourglass if the match waits for somebody."""
    # The step follows the clock, so that it does not repeat even when a failover takes the room back.
    room = room._replace(step=max(room.step + 1, now - room.created))
    sand = match and _sand(room, match)
    match = match and match._replace(sand=sand, ready=())
    return restart(room, match, None if sand is None else now + sand)


def _sand(room: Room, match: Match) -> Millis | None:
    status, hourglass = match.position.status, room.options["hourglass"]
    if not isinstance(status, Waiting):
        return None
    if status.phase == REVEAL:
        return round(1000 * float(room.options["reveal"]))
    return None if hourglass is None else round(1000 * float(hourglass) * status.hourglasses)


def turn_again(room: Room, now: Millis) -> Room:
    """Gives the players a full hourglass, at the same step."""
    match = match_in_play(room)
    return restart(room, match, now + (match.sand or 0))


def pause(room: Room, now: Millis) -> Room:
    match = match_in_play(room)
    if match.paused:
        raise Refused("paused", "The match is paused already.")
    left = room.timers[SAND] - now if SAND in room.timers else None
    return restart(room, match._replace(paused=True, sand_left=left), None)


def resume(room: Room, now: Millis) -> Room:
    match = match_in_play(room)
    if not match.paused:
        raise Refused("illegal", "The match is not paused.", "not_paused")
    deadline = None if match.sand_left is None else now + match.sand_left
    return restart(room, match._replace(paused=False, sand_left=None, unattended=0), deadline)


def extend(room: Room, seconds: int) -> Room:
    """Makes every hourglass longer, the one that is running included."""
    hourglass, match = room.options["hourglass"], room.match
    if hourglass is None:
        raise Refused("illegal", "This room plays without an hourglass.", "no_hourglass")
    if hourglass >= LONGEST_HOURGLASS:
        raise Refused("illegal", "The hourglass cannot be longer.", "longest_hourglass", LONGEST_HOURGLASS)
    longer = min(LONGEST_HOURGLASS, hourglass + seconds)
    added, room = (
        round(1000 * (longer - hourglass)),
        room._replace(options={**room.options, "hourglass": longer}),
    )
    if match is None or match.sand is None:
        return room
    left = None if match.sand_left is None else match.sand_left + added
    room = room._replace(match=match._replace(sand=match.sand + added, sand_left=left))
    return room.with_timer(SAND, room.timers[SAND] + added) if SAND in room.timers else room
