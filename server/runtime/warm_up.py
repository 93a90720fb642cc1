"""Does before the first player comes what is slow the first time, so that it stalls no room.

Cards and what bots know are read, and pydantic's validators are built, at their first use.
"""

from typing import get_args

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, SandOut
from tablee.engines.decks import Lang
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.registry import built_in
from tablee.protocol.codec import JSON
from tablee.protocol.options import completed
from tablee.protocol.values import convert, to_plain

_MOVES = 10


def warm_up() -> None:
    JSON.parse(b'{"type": "act", "id": "a", "step": 0, "action": {}}')
    for game in built_in():
        completed(game, {})
        for lang in get_args(Lang):
            _play(Match(game, "warm-up", game.min_players, game.options(lang), game.deck.builtin(lang)))


def _play(match: Match) -> None:
    position, chance = match.opening(), Chance("warm-up")
    convert(to_plain(position.state), match.game.state_type)
    for _ in range(_MOVES):
        plans = ((seat, match.plan(position, seat, frozenset(), chance)) for seat in match.deal.seats)
        outcome = match.after(position, next((Move(s, plan.action) for s, plan in plans if plan), SandOut()))
        if not isinstance(outcome, Refusal):
            position = outcome[0]
