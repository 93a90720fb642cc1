"""Each game's short match, and the awards that its feats earn."""

from collections import Counter

import pytest

from tablee.engines.registry import built_in
from tablee.server.room.change import MoveMade
from tests.room.table import Table


def moves(table, kind):
    made = (effect for effect in table.effects if isinstance(effect, MoveMade))
    return Counter(move.seat for move in made if move.action["type"] == kind)


def test_a_short_vip_lounge_has_five_rounds():
    view = Table("vip", 4, length="short").start().play().view
    assert (view["round"], view["rounds"]) == (5, 5)


@pytest.mark.parametrize("people", [2, 8])
def test_a_short_chronology_deals_three_cards_each(people):
    assert {len(hand) for hand in Table("timeline", people, length="short").start().view["hands"]} == {3}


@pytest.mark.parametrize(("people", "times"), [(3, 2), (4, 1), (6, 1), (7, 1)])
def test_in_a_short_storyteller_each_tells_once_or_twice_at_a_table_of_three(people, times):
    table = Table("storyteller", people, length="short").start().play()
    assert (moves(table, "tell"), table.view["rounds"]) == (
        dict.fromkeys(range(people), times),
        people * times,
    )


@pytest.mark.parametrize(
    ("people", "reads", "tokens"), [(2, 3, 3), (3, 2, 4), (4, 1, 3), (5, 1, 4), (8, 1, 7)]
)
def test_in_a_short_three_stakes_each_side_has_a_token_for_each_of_its_bets(people, reads, tokens):
    table = Table("quiz", people, length="short").start()
    assert table[0].view["tokens"] == list(range(1, tokens + 1))
    assert moves(table.play(), "roll") == dict.fromkeys(range(people), reads)


def test_a_short_exam_starts_with_an_inkwell_each_and_is_won_by_a_line_outside_the_red_square():
    table = Table("bac", 2, length="short").start()
    assert table.view["inkwells"] == [["A"], ["H"]]
    assert not set(table.play().view["result"]["line"]) <= set("PLRXSNVUO")


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
def test_a_match_ends_with_awards_of_its_own_and_something_for_everybody(game):
    table = Table(game.id, 4).start().play()
    awards = table.view["evening"]["matches"][0]["awards"]
    assert {award["player"] for award in awards} == {person.id for person in table}
    assert len({award["award"] for award in awards} - {"good_company"}) >= 2
