"""The VIP Lounge bot: whom it names, when it bluffs or accuses, and how it votes."""

from collections import Counter
from dataclasses import replace

import pytest

from bench.bots.vip import bluffer, guest_record, team_win_rate
from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Options, Verdict
from tablee.engines.decks import TextCard
from tablee.engines.match import Match
from tablee.engines.vip import GAME
from tablee.engines.vip.deck import builtin
from tablee.engines.vip.people import household_names
from tablee.protocol.suite import win_rate
from tablee.protocol.suite.players import bot_among, played

WOMAN, MAN, EUROPE = "Is a woman", "Is a man", "Was born in Europe"
TWENTIETH, ANCIENT = "Was born in the 20th century", "Was born before 1800"
NORTH = "Was born north of the equator"


def named(claims: list[dict]) -> list:
    by_name = {person.name: person for person in household_names("en")}
    return [by_name[claim["name"]] for claim in claims]


def plans(table: list[str], hand: list[str], phase="turn", level="normal", notes=()) -> list[dict]:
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
        found.append(match.plan(position, 1, frozenset({0}), Chance(seed), level, notes).action)
        if "card" in found[-1]:
            found[-1]["card"] = match.deal.cards[match.deal.number(found[-1]["card"], held)].text
    return found


def test_it_plays_the_criterion_that_leaves_it_somebody_to_name():
    assert {plan.get("card") for plan in plans([MAN], [WOMAN, NORTH], notes=("1 0 stood",))} == {NORTH}


def test_with_nobody_in_mind_it_sometimes_bluffs_and_seldom_accuses_an_easy_table():
    moves = Counter(plan["type"] for plan in plans([WOMAN, TWENTIETH], [MAN, ANCIENT]))
    assert 0 < moves["play"] < 22
    assert moves["accuse"] < 5


def test_it_accuses_when_nobody_could_fit():
    assert sum(plan["type"] == "accuse" for plan in plans([WOMAN, MAN], [EUROPE])) >= 24


def test_it_names_somebody_who_fits_and_not_always_the_same():
    people = named(plans([MAN, TWENTIETH], [], "claim"))
    assert all("woman" not in person.facts and person.born > 1900 for person in people)
    assert len({person.name for person in people}) > 8


def accusations(claims: str, level: str = "normal") -> int:
    """Of 30 chances, when seat 0 has played on an easy table and its claims so far went like this."""
    notes = tuple(f"{number} 0 {outcome}" for number, outcome in enumerate(claims.split(), 1))
    return sum(plan["type"] == "accuse" for plan in plans([MAN], [NORTH], level=level, notes=notes))


def test_it_accuses_more_readily_whoever_has_been_caught_and_forgives_an_honest_claim():
    assert accusations("") < 5 < accusations("fell") < accusations("fell fell fell")
    assert accusations("fell stood") < 5
    assert accusations("fell", "easy") == 0


def test_it_does_not_blame_one_seat_for_the_bluffs_of_another():
    found = plans([MAN], [NORTH], level="hard", notes=("1 2 fell", "2 2 fell", "3 2 fell"))
    assert {plan["type"] for plan in found} == {"play"}


def test_an_easy_bot_names_people_whom_a_child_knows():
    assert all("kids" in person.facts for person in named(plans([MAN], [], "claim", "easy")))


def test_its_thumb_comes_with_a_sealed_reason():
    match = Match(GAME, "s", 3, Options(first=0), builtin("en"))
    state = match.opening().state
    now = replace(state.round, claimant=0, accuser=1, claim="Gaston Brindlewick")
    plan = match.plan(
        match.position(replace(state, phase="thumbs", round=now), 0), 2, frozenset(), Chance("s")
    )
    assert plan.action == plan.ruling.refuse == {"type": "thumb", "up": False}
    assert (plan.ruling.verdict, plan.ruling.sealed) == (Verdict(False, "unknown"), True)


def test_a_steady_bluffer_is_accused_and_loses():
    wins, cards_left = guest_record(bluffer, "normal", matches=8)
    assert wins < 0.2
    assert cards_left > 12


@pytest.mark.parametrize(("level", "rival"), [("hard", "normal"), ("normal", "easy")])
def test_a_team_of_one_level_beats_a_team_of_the_level_below(level, rival):
    assert team_win_rate(level, rival, matches=12) >= 0.65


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
