"""Measures the Storyteller bot. `python -m tests.engines.storyteller_trials` prints its figures."""

from pathlib import Path
from statistics import mean

from bench.bots.storyteller import found, read
from tablee.engines.decks import PictureCard
from tablee.engines.match import Match
from tablee.engines.storyteller import GAME
from tablee.engines.storyteller.deck import builtin
from tablee.engines.storyteller.lore import lore
from tablee.engines.storyteller.rules import StorytellerOptions
from tablee.protocol.suite import level_win_rate
from tablee.protocol.suite.players import at_random, bot_among, played
from tablee.protocol.suite.strength import WinRate

UPLOADED = [PictureCard(f"/decks/ours/{number}.webp", f"Picture {number}") for number in range(84)]
TABLE_TALK = read(Path(__file__).parent / "storyteller_clues.csv")
"""Model-written clues of the kinds heard at a table: film titles, sayings, single words."""


def stock(lang):
    return [(image, clue) for image, known in lore(lang).items() for clue in known.clues]


def win_rate_with_real_clues(players, matches, level="normal"):
    """Against players who offer and vote at random, but whose clue suits their picture when they have one."""
    clues = dict(TABLE_TALK["en"])

    def talker(match, position, seat, chance):
        known = [picture for picture in position.privates[seat].hand if picture.image in clues]
        if position.public.phase != "tell" or not known:
            return at_random(match, position, seat, chance)
        picture = chance.pick(known)
        return {"type": "tell", "card": picture.id, "clue": clues[picture.image]}

    bot_wins = other_wins = 0
    for number in range(matches):
        match = Match(GAME, f"strength {number}", players, StorytellerOptions(), builtin("en"))
        seat = number % players
        table = [talker] * players
        table[seat] = bot_among(frozenset(match.deal.seats) - {seat}, level)
        *_, last = played(match, table)
        bot_wins += seat in last.after.status.winners
        other_wins += len(set(last.after.status.winners) - {seat})
    return WinRate(bot_wins / matches, other_wins / matches / (players - 1))


if __name__ == "__main__":
    for lang in ("en", "fr"):
        for level in ("easy", "normal", "hard"):
            rate = mean(found(stock(lang), lang, 5, level, from_a_bot=True))
            print(f"{lang}, {level}: finds {rate:.0%} of pictures from a bot's clue")
    for level in ("easy", "normal", "hard"):
        rate = win_rate_with_real_clues(4, 200, level)
        print(f"{level} among three random players: wins {rate.bot:.0%}, each of them {rate.random:.0%}")
    for level, rival in (("hard", "normal"), ("normal", "easy")):
        print(f"two {level} against two {rival}: {level_win_rate(GAME, level, rival, 4, 200):.0%}")
