"""Measures the Storyteller bot: `python -m bench.bots.storyteller FILE.csv`.

The file's columns are `lang,image,clue`. `image` is a built-in picture's name, or its path.
"""

import csv
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import get_args

from tablee.engines.chance import Chance
from tablee.engines.contract import BotLevel, Sight
from tablee.engines.decks import Lang, Picture
from tablee.engines.match import Match
from tablee.engines.storyteller import GAME, views
from tablee.engines.storyteller.bot import plan
from tablee.engines.storyteller.rules import StorytellerOptions

IMAGES = [card.image for card in GAME.deck.builtin("en")]
_BLANK = Match(GAME, "blank", 5, StorytellerOptions(), GAME.deck.builtin("en")).opening()

Case = tuple[str, str]
"""A picture's path, and a clue for it."""


def path(name: str) -> str:
    return f"/pictures/{Path(name).stem}.svg"


def choice(
    phase: str,
    clue: str | None,
    images: Sequence[str],
    lang: Lang,
    chance: Chance,
    level: BotLevel = "normal",
    from_a_bot: bool = False,
) -> str:
    """The picture that the bot offers, or votes for, among these."""
    pictures = tuple(Picture(image, image, "") for image in images)
    public = replace(_BLANK.public, phase=phase, teller=0, clue=clue, table=pictures)
    private = replace(_BLANK.privates[1], hand=pictures)
    prompts, people = views.prompts(public, private, 1), frozenset(() if from_a_bot else {0})
    planned = plan(Sight(StorytellerOptions(lang), 1, public, private, prompts, people, level), chance)
    assert planned is not None
    return str(planned.action["cards"][0] if phase == "offer" else planned.action["card"])


def found(
    cases: Sequence[Case], lang: Lang, tables: int, level: BotLevel = "normal", from_a_bot: bool = False
) -> list[float]:
    """For each case, how often the bot votes for its picture among three others drawn at random."""
    chance = Chance("tables")

    def finds(image: str, clue: str) -> bool:
        table = {image}
        while len(table) < 4:
            table.add(chance.pick(IMAGES))
        return choice("vote", clue, sorted(table), lang, chance, level, from_a_bot) == image

    return [sum(finds(*case) for _ in range(tables)) / tables for case in cases]


def read(file: Path) -> dict[Lang, list[Case]]:
    cases: dict[Lang, list[Case]] = {"en": [], "fr": []}
    with file.open(encoding="utf-8-sig", newline="") as lines:
        for line, row in enumerate(csv.DictReader(lines), 2):
            if (
                row.get("lang") not in cases
                or path(row.get("image") or "") not in IMAGES
                or not row.get("clue")
            ):
                raise SystemExit(f"Line {line} needs a `lang` (en or fr), a built-in `image` and a `clue`.")
            cases["en" if row["lang"] == "en" else "fr"].append((path(row["image"]), row["clue"]))
    return {lang: some for lang, some in cases.items() if some}


def _milliseconds(clue: str, lang: Lang) -> float:
    start = perf_counter()
    choice("vote", clue, IMAGES[:4], lang, Chance("timed"))
    return (perf_counter() - start) * 1000


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tables", type=int, default=20, help="tables of four for each clue")
    parser.add_argument("--show", action="store_true", help="print the clues that `normal` mostly misses")
    arguments = parser.parse_args()
    print(f"The first vote, which loads what the bot knows, takes {_milliseconds('cat', 'en'):.0f} ms.")
    for lang, cases in read(arguments.file).items():
        rates = {level: found(cases, lang, arguments.tables, level) for level in get_args(BotLevel)}
        levels = ", ".join(f"{level} {mean(rate):.1%}" for level, rate in rates.items())
        print(f"{lang}: of {len(cases)} clues, finds the picture among four: {levels} (goal: 72% or more)")
        times = [_milliseconds(clue, lang) for _, clue in cases]
        print(f"{lang}: a vote takes {median(times):.2f} ms (median), {max(times):.2f} ms (worst)")
        for case, rate in zip(cases, rates["normal"], strict=True):
            if arguments.show and rate < 0.5:
                print(*case, f"{rate:.0%}", sep="; ")


if __name__ == "__main__":
    main()
