"""How often each level of The Exam's bot beats the one below, in matches for two.

The suite's `level_win_rate` lets a seat drawn at random move next. This game is a race, so here the
bot with the shorter pause does, as in a room.
"""

from tablee.engines.bac import GAME
from tablee.engines.chance import Chance
from tablee.engines.contract import BotLevel, Move, Over
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.protocol.suite import level_win_rate

MATCHES = 400
DUELS: list[tuple[BotLevel, BotLevel]] = [("hard", "normal"), ("normal", "easy")]


def winner(seed: str, levels: tuple[BotLevel, BotLevel]) -> int:
    match, chance = Match(GAME, seed, 2, GAME.options(), GAME.deck.builtin("en")), Chance(seed, "bots")
    position = match.opening()
    while not isinstance(position.status, Over):
        plans = {seat: match.plan(position, seat, frozenset(), chance, levels[seat]) for seat in (0, 1)}
        _, seat, action = min((plan.seconds, seat, plan.action) for seat, plan in plans.items() if plan)
        outcome = match.after(position, Move(seat, action))
        assert not isinstance(outcome, Refusal)
        position = outcome[0]
    return position.status.winners[0]


if __name__ == "__main__":
    for level, rival in DUELS:
        seatings = (level, rival), (rival, level)
        wins = sum(winner(f"race {n}", seatings[n % 2]) == n % 2 for n in range(MATCHES))
        untimed = level_win_rate(GAME, level, rival, 2, MATCHES)
        print(f"{level} beats {rival}: {wins / MATCHES:.0%} with their pauses, {untimed:.0%} without")
