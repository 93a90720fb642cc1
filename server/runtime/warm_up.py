"""Bots play a few moves of each game before the first player comes.

Cards and what bots know are read at their first use, which would otherwise stall every room of a process
that has just taken over from another.
"""

from typing import get_args

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, SandOut
from tablee.engines.decks import Lang
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.registry import built_in

_MOVES = 10


def rehearse() -> None:
    for game in built_in():
        for lang in get_args(Lang):
            _play(Match(game, "rehearsal", game.min_players, game.options(lang), game.deck.builtin(lang)))


def _play(match: Match) -> None:
    position, chance = match.opening(), Chance("rehearsal")
    for _ in range(_MOVES):
        plans = ((seat, match.plan(position, seat, frozenset(), chance)) for seat in match.deal.seats)
        outcome = match.after(position, next((Move(s, plan.action) for s, plan in plans if plan), SandOut()))
        if not isinstance(outcome, Refusal):
            position = outcome[0]
