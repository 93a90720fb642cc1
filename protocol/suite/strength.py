"""How well a game's bot plays."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from tablee.engines.contract import AnyGame, BotLevel, Options, Over, Seat
from tablee.engines.match import Match

from .players import Bot, Player, at_random, played


@dataclass(frozen=True, slots=True)
class WinRate:
    """The share of matches won by the bot, and by one random player on average. A shared win counts."""

    bot: float
    random: float


def win_rate(
    game: AnyGame, players: int, matches: int, options: Options | None = None, level: BotLevel = "normal"
) -> WinRate:
    """One bot, in each seat in turn, against random players, over seeded matches with no timeout."""
    options = options or game.options()
    cards = game.deck.builtin(options.lang)
    bot_wins = other_wins = 0
    for number in range(matches):
        match, seat = Match(game, f"strength {number}", players, options, cards), number % players
        bot = Bot(frozenset(match.deal.seats) - {seat}, level)
        winners = _winners(match, [bot if other == seat else at_random for other in match.deal.seats])
        bot_wins += seat in winners
        other_wins += len(set(winners) - {seat})
    return WinRate(bot_wins / matches, other_wins / matches / max(1, players - 1))


def level_win_rate(
    game: AnyGame,
    level: BotLevel,
    rival: BotLevel,
    players: int,
    matches: int,
    options: Options | None = None,
) -> float:
    """The share of seeded matches that bots of `level` win against bots of `rival`. Equals get 0.5.

    The two levels sit alternately, and swap seats from one match to the next. A shared win is split.
    """
    options = options or game.options()
    cards = game.deck.builtin(options.lang)
    wins = 0.0
    for number in range(matches):
        match = Match(game, f"levels {number}", players, options, cards)
        ours = range(number % 2, players, 2)
        winners = _winners(match, [Bot(level=level if seat in ours else rival) for seat in match.deal.seats])
        wins += sum(seat in ours for seat in winners) / len(winners) if winners else 0.5
    return wins / matches


def _winners(match: Match, table: Sequence[Player]) -> tuple[Seat, ...]:
    (last,) = deque(played(match, table), maxlen=1)
    assert isinstance(last.after.status, Over)
    return last.after.status.winners
