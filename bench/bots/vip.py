"""Measures the VIP Lounge bot: `python -m bench.bots.vip FILE.csv`, or `--matches 400` for its play.

The file's columns are `lang,criteria,name,kind`. `criteria` holds card texts joined by " | ", and `kind` is
`fits`, `misses` or `invented`.
"""

import csv
from argparse import ArgumentParser
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from time import thread_time
from typing import cast

from tablee.engines.chance import Chance
from tablee.engines.contract import BotLevel, Seat
from tablee.engines.decks import Lang
from tablee.engines.match import Match, Position
from tablee.engines.prompts import Action
from tablee.engines.vip import GAME
from tablee.engines.vip.criteria import criteria, verdict
from tablee.protocol.suite.players import Bot, Player, played

GOALS = {"fits": "90% or more", "misses": "25% or less", "invented": "20% or less"}


def judge(file: Path, show: bool) -> None:
    reasons: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    seconds = []
    with file.open(encoding="utf-8-sig", newline="") as cases:
        for line, case in enumerate(csv.DictReader(cases), 2):
            lang, table = cast(Lang, case["lang"]), case["criteria"].split(" | ")
            if not criteria(lang).keys() >= set(table):
                raise SystemExit(f"Line {line} has a criterion that is not one of the built-in cards.")
            if line == 2:
                verdict("Molière", table, lang)  # Loading is not timed.
            start = thread_time()
            found = verdict(case["name"], table, lang)
            seconds.append(thread_time() - start)
            reasons[lang, case["kind"]][found.reason] += 1
            if show and found.accept != (case["kind"] == "fits"):
                print(*case.values(), found.reason, found.about, sep="; ")
    for (language, kind), counts in sorted(reasons.items()):
        accepted = (counts["fits"] + counts["unsure"]) / counts.total()
        print(f"{language} {kind}: accepts {accepted:.1%} of {counts.total()} (goal: {GOALS[kind]})", end=" ")
        print(dict(counts.most_common()))
    print(f"Verdict CPU: {median(seconds) * 1000:.2f} ms (median), {max(seconds) * 1000:.2f} ms (worst).")


def bluffer(match: Match, position: Position, seat: Seat, chance: Chance) -> Action | None:
    """Plays any card at every turn, and makes up a name when it must give one. It votes honestly."""
    if position.public.phase == "turn":
        return {"type": "play", "card": chance.pick(position.privates[seat].hand).id}
    if position.public.phase == "claim":
        return {"type": "claim", "name": "Gaston Brindlewick"}
    return Bot()(match, position, seat, chance)


def _matches() -> Iterator[Match]:
    return (Match(GAME, f"vip {number}", 4, GAME.options(), GAME.deck.builtin("en")) for number in count())


def _end(match: Match, player: Callable[[Seat], Player]) -> Position:
    return deque(played(match, [player(seat) for seat in match.deal.seats]), maxlen=1)[0].after


def team_win_rate(level: BotLevel, rival: BotLevel, matches: int) -> float:
    """The VIPs play at one level and the Dancers at the other, though no bot knows it. A tie counts half."""

    def share(match: Match) -> float:
        teams = [private.team for private in match.opening().privates]
        winners = _end(match, lambda seat: Bot(level=level if teams[seat] == "vip" else rival))
        return mean(teams[seat] == "vip" for seat in winners.public.result.winners)

    return mean(map(float, map(share, islice(_matches(), matches))))


def guest_record(guest: Player, level: BotLevel, matches: int) -> tuple[float, float]:
    """How often a guest among three bots wins (a tie counts half), and the cards that they are left with."""
    ends = [
        _end(match, lambda seat: Bot(frozenset({0}), level) if seat else guest).public
        for match in islice(_matches(), matches)
    ]
    wins = mean((0 in end.result.winners) * 2 / len(end.result.winners) for end in ends)
    return wins, mean(end.counts[0] for end in ends)


def play(matches: int) -> None:
    print(f"hard beats normal: {team_win_rate('hard', 'normal', matches):.0%}")
    print(f"normal beats easy: {team_win_rate('normal', 'easy', matches):.0%}")
    levels: tuple[BotLevel, ...] = ("easy", "normal", "hard")
    for level in levels:
        for name, guest in (("a steady bluffer", bluffer), ("a normal bot", Bot())):
            wins, cards = guest_record(guest, level, matches)
            print(f"among {level} bots, {name} wins {wins:.0%}, and is left with {cards:.1f} cards")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", help="the cases to judge")
    parser.add_argument("--show", action="store_true", help="print the cases that the bot gets wrong")
    parser.add_argument("--matches", type=int, default=400, help="with no file, how many for each figure")
    arguments = parser.parse_args()
    if arguments.file:
        judge(arguments.file, arguments.show)
    else:
        play(arguments.matches)


if __name__ == "__main__":
    main()
