"""The board of The Exam."""

import pytest

from tablee.engines.bac import board


def square(number: int) -> set[str]:
    return {letter for letter in board.LETTERS if board.SQUARE[letter] == number}


def test_the_board_has_25_letters_in_three_squares_round_the_centre():
    assert "".join(board.LETTERS) == "ABCDEFGHIJKLMNOPQRSTUVXYZ"
    assert [square(n) for n in range(4)] == [{"O"}, set("PLRXSNVU"), set("BKCYFQGZ"), set("ADTEHIJM")]


def test_the_board_has_48_links_round_the_squares_and_along_the_spokes():
    rounds = ["ADTEHIJMA", "BKCYFQGZB", "PLRXSNVUP"]
    spokes = ["ABPO", "DKLO", "TCRO", "EYXO", "HFSO", "IQNO", "JGVO", "MZUO"]
    links = {frozenset(path[n : n + 2]) for path in rounds + spokes for n in range(len(path) - 1)}
    assert len(links) == 48
    assert links == board.LINKS


@pytest.mark.parametrize(("players", "lines"), [(2, 8), (3, 20), (4, 32)])
def test_there_are_8_20_and_32_winning_lines(players, lines):
    assert len(set(map(frozenset, board.winning_lines(players)))) == lines


@pytest.mark.parametrize(
    ("letters", "wins_with"),
    [
        ("PLR", [2, 3, 4]),
        ("XUO", [2, 3, 4]),
        ("BKC", [3, 4]),
        ("KLO", [3, 4]),
        ("ADT", [4]),
        ("ABP", [4]),
        ("DTE", []),
        ("LOX", []),
        ("BOF", []),
        ("PL", []),
    ],
)
def test_a_line_is_three_neighbours_on_one_straight_within_the_winning_area(letters, wins_with):
    assert [players for players in (2, 3, 4) if board.winning_line(tuple(letters), players)] == wins_with
