"""Bots' moves: planned from the seat's view, stored with the room, and made when they are due."""

import secrets

from tablee.engines.chance import Chance
from tablee.engines.contract import Move

from . import flow
from .stored import BotMove
from .table import Running, Table

_USUAL_HOURGLASS = 30


def plan(table: Table, running: Running, pace: float) -> None:
    """A bot thinks again when its prompts or the people change, and when nobody is left to leave time to."""
    room, plans, prompts = table.room, running.play.plans, running.position.prompts
    for seat, member in enumerate(room.seats):
        if not (prompts[seat] and member.bot):
            plans.pop(seat, None)
            continue
        people = [other for other, sitter in enumerate(room.seats) if not sitter.bot]
        offered, alone = [p.action for p in prompts[seat]], not any(prompts[other] for other in people)
        before = plans.pop(seat, None)
        if before and (before.offered, before.people) == (offered, people):
            plans[seat] = before
            if before.alone == alone:
                continue
            before.alone = alone
        # A chance of its own: one drawn from the match's seed would hand the seed to the bot.
        chance = Chance(secrets.token_hex(16))
        if found := running.match.plan(running.position, seat, frozenset(people), chance):
            hurry = min(1, (room.options["hourglass"] or _USUAL_HOURGLASS) / _USUAL_HOURGLASS)
            due = table.now + round(1000 * found.seconds * pace * hurry)
            if seat not in plans or due < plans[seat].due:
                plans[seat] = BotMove(due, found.action, offered, people, alone)


def move_if_due(table: Table, running: Running) -> bool:
    """Makes the earliest move, unless the sand runs out before it. One that is refused is planned anew."""
    play = running.play
    if not play.plans:
        return False
    seat = min(play.plans, key=lambda seat: play.plans[seat].due)
    if play.plans[seat].due > min(table.now, play.deadline or table.now):
        return False
    table.changed = True
    flow.happen(table, running, Move(seat, play.plans.pop(seat).action))
    return True
