"""One match of each game, kept as text, so that a change of rule shows as a diff.

After a change made on purpose: `REWRITE=1 pytest tests/engines/test_suite_playthroughs.py`.
"""

import os
from dataclasses import MISSING, fields, replace
from pathlib import Path

import pytest

from tablee.engines.chance import Chance
from tablee.protocol.suite import playthrough
from tests.engines.profiles import PROFILES

FOLDER = Path(__file__).parent / "playthroughs"
PLAYERS = {"bac": 3, "quiz": 4, "storyteller": 4, "timeline": 3, "vip": 5}


def numbered_cards(card):
    """A deck that stays the same when the built-in cards are edited."""
    chance = Chance("numbered cards")

    def value(field, number):
        return f"{field.name} {number}" if field.type is str else chance.below(2000)

    required = [field for field in fields(card) if field.default is MISSING]
    return [card(*(value(field, number) for field in required)) for number in range(120)]


@pytest.mark.parametrize("game", PROFILES)
def test_the_match_goes_as_recorded(game):
    profile = replace(PROFILES[game], cards=numbered_cards(PROFILES[game].game.deck.card))
    text, file = playthrough(profile, PLAYERS[game]), FOLDER / f"{game}.txt"
    if os.environ.get("REWRITE"):
        file.write_text(text, "utf-8")
    assert text.splitlines() == file.read_text("utf-8").splitlines()
