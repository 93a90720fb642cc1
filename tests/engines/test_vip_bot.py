"""The VIP Lounge bot: whom it names, when it bluffs or accuses, and how it votes."""

from collections import Counter
from dataclasses import replace

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Options
from tablee.engines.decks import Card, TextCard
from tablee.engines.match import Match
from tablee.engines.vip import GAME
from tablee.engines.vip.bot import approves
from tablee.engines.vip.deck import builtin
from tablee.engines.vip.knowledge import recognised
from tablee.protocol.suite import win_rate
from tablee.protocol.suite.players import bot_among, played

WOMAN, MAN, EUROPE = "Is a woman", "Is a man", "Was born in Europe"
TWENTIETH, ANCIENT = "Was born in the 20th century", "Was born before 1800"
NORTH = "Was born north of the equator"


def cards(*texts: str) -> list[Card]:
    return [Card(text, text) for text in texts]


def plans(table: list[str], hand: list[str], phase: str = "turn") -> list[dict]:
    """What the bot in seat 1 does, over 30 matches, after seat 0 has played."""
    found = []
    for seed in map(str, range(30)):
        match = Match(GAME, seed, 4, Options(first=0), [TextCard(text) for text in table + hand + [""] * 34])
        state = match.opening().state
        now = replace(
            state.round,
            table=tuple(range(len(table))),
            acts=("play", None, None, None),
            claimant=0 if phase == "turn" else 1,
        )
        held = tuple(range(len(table), len(table) + len(hand)))
        position = match.position(replace(state, phase=phase, round=now, hands=((), held, (), ())), 0)
        found.append(match.plan(position, 1, frozenset({0}), Chance(seed)).action)
        if "card" in found[-1]:
            found[-1]["card"] = match.deal.cards[match.deal.number(found[-1]["card"], held)].text
    return found


def test_it_plays_the_criterion_that_leaves_it_somebody_to_name():
    assert {plan.get("card") for plan in plans([MAN], [WOMAN, NORTH])} == {NORTH}


def test_with_nobody_in_mind_it_sometimes_bluffs_and_never_accuses_an_easy_table():
    moves = Counter(plan["type"] for plan in plans([WOMAN, TWENTIETH], [MAN, ANCIENT]))
    assert moves.keys() == {"play", "pass"}
    assert moves["play"] < 22


def test_it_accuses_when_nobody_could_fit():
    assert sum(plan["type"] == "accuse" for plan in plans([WOMAN, MAN], [EUROPE])) >= 24


def test_it_names_somebody_who_fits_and_not_always_the_same():
    named = [recognised(plan["name"], "en") for plan in plans([MAN, TWENTIETH], [], "claim")]
    assert all("woman" not in person.facts and person.born > 1900 for person in named)
    assert all(person.famous for person in named)
    assert len({person.name for person in named}) > 8


@pytest.mark.parametrize(
    ("name", "criterion", "up"),
    [
        ("Marie Curie", WOMAN, True),
        ("Marie Curie", MAN, False),
        ("  EINSTEIN !", WOMAN, False),
        ("leonard de vinci", TWENTIETH, False),
        ("Louis XIV", TWENTIETH, False),
        ("Marie Curie", "Has been seen in shorts", True),
        ("Marie Curie", "Comes from a country that uses the euro today", True),
        ("Mozart", "Has an L in their name", True),
        ("Mozart", "Has no S in their name", True),
        ("Mozart", "Has an H in their name", False),
        ("Marie Curie", "Is our aunt’s favourite", True),
    ],
)
def test_its_thumb_is_down_only_when_somebody_that_it_knows_clearly_misses(name, criterion, up):
    assert approves(name, cards(criterion), "en") is up


def test_it_judges_french_criteria_too():
    assert approves("Édith Piaf", cards("Est une femme", "A vu le jour en France"), "fr")
    assert not approves("jacques brel", cards("Est un homme", "A vu le jour en France"), "fr")


@pytest.mark.parametrize("name", ["Hedy Lamarr", "Louis XV", "李雷"])
def test_a_name_that_it_does_not_know_gets_the_benefit_of_the_doubt(name):
    assert approves(name, cards(WOMAN, TWENTIETH), "en")


def test_what_is_not_a_name_at_all_gets_none():
    assert not approves("???", cards(WOMAN), "en")


def moves_of_bots(deck, players: int) -> Counter:
    matches = (Match(GAME, str(seed), players, Options(), deck) for seed in range(3))
    turns = (turn for match in matches for turn in played(match, [bot_among(frozenset())] * players))
    return Counter(turn.event.type for turn in turns if isinstance(turn.event, Move))


@pytest.mark.parametrize("deck", [builtin("en"), [TextCard(f"Ours {n}") for n in range(80)]])
def test_a_table_of_bots_makes_every_kind_of_move_with_our_deck_or_an_uploaded_one(deck):
    moves = moves_of_bots(deck, 8)
    assert moves.keys() == {"play", "pass", "accuse", "claim", "thumb"}
    assert moves["play"] > moves["pass"] + moves["accuse"]


def test_it_beats_random_players():
    rate = win_rate(GAME, players=4, matches=40)
    assert rate.bot > rate.random + 0.25
