"""The room's side of bots: asking them for a move, keeping their plans, and making the moves when due.

The thinking itself happens after the commit, in `live/bots.py`, and comes back as `BotPlanned`.
"""

from dataclasses import replace

from tablee.engines.contract import Move
from tablee.engines.prompts import Refusal

from . import hourglass, playing
from .change import BotAsked, Change
from .events import BotPlanned
from .model import BotTurn, Millis, Room, Timer

ASK_AGAIN_MS = 3000
"""If no plan has come by then, the process that was asked has died, and any other one takes over."""
_USUAL_HOURGLASS = 30


def ask_those_awaited(room: Room, now: Millis) -> Room | Change:
    """Asks each bot that has a prompt, unless it has already been asked in the same situation."""
    match = room.match
    if match is None or match.paused or not (match.bot_turns or any(seat.bot for seat in room.seats)):
        return room
    prompts, asked = match.position.prompts, []
    people = tuple(number for number, seat in enumerate(room.seats) if seat.bot is None)
    alone = not any(prompts[number] for number in people)
    for number, seat in enumerate(room.seats):
        before = match.bot_turns.get(number)
        turn = BotTurn(tuple(prompt.action for prompt in prompts[number]), people, alone, match.moves)
        if before and (before.offered, before.people) != (turn.offered, people):
            room, before = _forget(room, number), None
        if not (seat.bot and turn.offered):
            continue
        thinking = Timer("bot_thinks", number) in room.timers
        declined_earlier = before and not (before.action or thinking) and before.moves != match.moves
        # A bot that was leaving people the time to move need not once they have, so it thinks again.
        if before is None or before.alone != alone or declined_earlier:
            room = _with_turn(room, number, replace(turn, action=before.action if before else None))
            room = room.with_timer(Timer("bot_thinks", number), now + ASK_AGAIN_MS)
            asked.append(BotAsked(number))
    return Change(room, tuple(asked))


def ask_again(room: Room, seat: int, now: Millis) -> Change:
    return Change(room.with_timer(Timer("bot_thinks", seat), now + ASK_AGAIN_MS), (BotAsked(seat),))


def keep_plan(room: Room, plan: BotPlanned, now: Millis) -> Room:
    """Sets the time of a bot's move. A plan for a situation that has passed is dropped."""
    thinks, moves = Timer("bot_thinks", plan.seat), Timer("bot_moves", plan.seat)
    turn = room.match and room.match.bot_turns.get(plan.seat)
    if thinks not in room.timers or (plan.step, plan.turn) != (room.step, turn):
        return room
    room = room.with_timer(thinks, None)
    hurry = min(1, (room.options["hourglass"] or _USUAL_HOURGLASS) / _USUAL_HOURGLASS)
    due = now + round(1000 * plan.seconds * hurry)
    if plan.action is None or room.timers.get(moves, due) < due:
        return room
    return _with_turn(room, plan.seat, replace(plan.turn, action=plan.action)).with_timer(moves, due)


def move(room: Room, seat: int, now: Millis) -> Room | Change:
    """Makes a bot's planned move. If the rules now refuse it, the bot is asked for another."""
    action = hourglass.match_in_play(room).bot_turns[seat].action
    room = _forget(room, seat)
    assert room.match and action
    outcome = playing.play(room, room.match, Move(seat, action), now)
    return room if isinstance(outcome, Refusal) else outcome


def _forget(room: Room, seat: int) -> Room:
    room = room.with_timer(Timer("bot_thinks", seat), None).with_timer(Timer("bot_moves", seat), None)
    return _with_turn(room, seat, None)


def _with_turn(room: Room, seat: int, turn: BotTurn | None) -> Room:
    assert room.match
    others = {number: other for number, other in room.match.bot_turns.items() if number != seat}
    return room._replace(match=room.match._replace(bot_turns={**others, seat: turn} if turn else others))
