"""How well a game's bot plays."""

from collections import deque
from dataclasses import dataclass

from tablee.engines.contract import AnyGame, Options, Over
from tablee.engines.match import Match

from .players import at_random, bot_among, played


@dataclass(frozen=True, slots=True)
class WinRate:
    """The share of matches won by the bot, and by one random player on average. A shared win counts."""

    bot: float
    random: float


def win_rate(game: AnyGame, players: int, matches: int, options: Options | None = None) -> WinRate:
    """One bot, in each seat in turn, against random players, over seeded matches with no timeout."""
    options = options or game.options()
    cards = game.deck.builtin(options.lang)
    bot_wins = other_wins = 0
    for number in range(matches):
        match, seat = Match(game, f"strength {number}", players, options, cards), number % players
        bot = bot_among(frozenset(match.deal.seats) - {seat})
        table = [bot if other == seat else at_random for other in match.deal.seats]
        (last,) = deque(played(match, table), maxlen=1)
        assert isinstance(last.after.status, Over)
        bot_wins += seat in last.after.status.winners
        other_wins += len(set(last.after.status.winners) - {seat})
    return WinRate(bot_wins / matches, other_wins / matches / max(1, players - 1))
