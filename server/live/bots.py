"""Lets bots think, after the commit and off the event loop, so that a slow or broken one holds nobody up."""

import asyncio
import logging
import secrets

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Plan
from tablee.engines.prompts import Refusal, any_filling

from ..room.events import BotPlanned
from ..room.model import Match, Room
from ..runtime import metrics
from .bot_threads import run_for_game

THINKING_SECONDS = 2

log = logging.getLogger(__name__)


async def think(room: Room, seat: int, pace: float) -> BotPlanned:
    """Returns a bot's plan. If the bot fails or takes too long, it is a legal move drawn at random."""
    match = room.match
    assert match
    # The bot gets a chance of its own, because one drawn from the match's seed would hand it that seed.
    chance = Chance(secrets.token_hex(16))
    try:
        async with asyncio.timeout(THINKING_SECONDS):
            plan = await run_for_game(room.game_id, _plan, match, seat, chance)
    except Exception:
        log.exception("A bot failed, and plays at random.", extra={"room": room.code})
        metrics.room_faults.inc()
        plan = Plan(any_filling(chance.pick(match.position.prompts[seat]), chance), 1)
    action, seconds = (plan.action, plan.seconds * pace) if plan else (None, 0)
    return BotPlanned(seat, room.step, match.bot_turns[seat], action, seconds)


def _plan(match: Match, seat: int, chance: Chance) -> Plan | None:
    plan = match.engine.plan(match.position, seat, frozenset(match.bot_turns[seat].people), chance)
    if plan is None:
        return None
    if isinstance(outcome := match.engine.after(match.position, Move(seat, plan.action)), Refusal):
        raise ValueError(f"The bot chose an illegal move: {outcome.message}")
    _, move = outcome
    assert isinstance(move, Move)
    return Plan(move.action, float(plan.seconds))
