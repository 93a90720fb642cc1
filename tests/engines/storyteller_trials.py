"""Measures the Storyteller bot. `python -m tests.engines.storyteller_trials` prints its figures."""

import csv
from dataclasses import replace
from pathlib import Path
from statistics import mean

from tablee.engines.chance import Chance
from tablee.engines.contract import Sight
from tablee.engines.decks import Picture, PictureCard
from tablee.engines.match import Match
from tablee.engines.storyteller import GAME, views
from tablee.engines.storyteller.deck import builtin
from tablee.engines.storyteller.lore import stock_clues
from tablee.engines.storyteller.rules import StorytellerOptions
from tablee.protocol.suite import win_rate
from tablee.protocol.suite.players import at_random, bot_among, played
from tablee.protocol.suite.strength import WinRate

IMAGES = list(stock_clues("en"))
UPLOADED = [PictureCard(f"/decks/ours/{number}.webp", f"Picture {number}") for number in range(84)]
BLANK = Match(GAME, "blank", 5, StorytellerOptions(), UPLOADED).opening()


def path(name):
    return f"/pictures/{name}.svg"


def choice(phase, clue, images, lang, chance):
    """The picture that the bot offers, or votes for, among these."""
    pictures = tuple(Picture(image, image, "") for image in images)
    public = replace(BLANK.public, phase=phase, teller=0, clue=clue, table=pictures)
    private = replace(BLANK.privates[1], hand=pictures)
    prompts = views.prompts(public, private, 1)
    action = GAME.bot(
        Sight(StorytellerOptions(lang), 1, public, private, prompts, frozenset({0})), chance
    ).action
    return action["cards"][0] if phase == "offer" else action["card"]


def found(clues, lang, tables):
    """How often the bot votes for a clue's picture, among three others drawn at random."""
    chance = Chance("tables")

    def finds(image, clue):
        table = {image}
        while len(table) < 4:
            table.add(chance.pick(IMAGES))
        return choice("vote", clue, sorted(table), lang, chance) == image

    return mean(finds(image, clue) for image, clue in clues for _ in range(tables))


def table_talk(lang):
    """Model-written clues of the kinds heard at a table: film titles, sayings, single words."""
    lines = (Path(__file__).parent / "storyteller_clues.csv").read_text("utf-8").splitlines()
    return [(path(row["picture"]), row[lang]) for row in csv.DictReader(lines)]


def stock(lang):
    return [(image, clue) for image, clues in stock_clues(lang).items() for clue in clues]


def win_rate_with_real_clues(players, matches):
    """Against players who offer and vote at random, but whose clue suits their picture when they have one."""
    clues = dict(table_talk("en"))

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
        table[seat] = bot_among(frozenset(match.deal.seats) - {seat})
        *_, last = played(match, table)
        bot_wins += seat in last.after.status.winners
        other_wins += len(set(last.after.status.winners) - {seat})
    return WinRate(bot_wins / matches, other_wins / matches / (players - 1))


def win_rate_of_one_random_player(players, matches):
    """At a table of bots, which can understand each other's clues."""
    bot_wins = random_wins = 0
    for number in range(matches):
        match = Match(GAME, f"strength {number}", players, StorytellerOptions(), builtin("en"))
        seat = number % players
        table = [bot_among(frozenset({seat}))] * players
        table[seat] = at_random
        *_, last = played(match, table)
        random_wins += seat in last.after.status.winners
        bot_wins += len(set(last.after.status.winners) - {seat})
    return WinRate(bot_wins / matches / (players - 1), random_wins / matches)


if __name__ == "__main__":
    for lang in ("en", "fr"):
        talk, own = found(table_talk(lang), lang, tables=50), found(stock(lang), lang, tables=5)
        print(f"{lang}: finds {talk:.0%} of pictures from table talk, {own:.0%} from a bot's clue")
    for players in (3, 4, 6):
        rates = {"real": win_rate_with_real_clues(players, 500), "gibberish": win_rate(GAME, players, 500)}
        lone = win_rate_of_one_random_player(players, 500)
        print(
            f"{players} players, one of them random: each bot wins {lone.bot:.0%}, that one {lone.random:.0%}"
        )
        for clues, rate in rates.items():
            print(
                f"{players} players, {clues} clues: wins {rate.bot:.0%}, each other player {rate.random:.0%}"
            )
