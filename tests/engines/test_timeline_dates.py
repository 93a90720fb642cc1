"""Chronology's dates, to the month and to the day."""

import pytest

from tablee.engines.contract import Move, Options
from tablee.engines.match import Match
from tablee.engines.timeline import GAME
from tablee.engines.timeline.dates import fits
from tablee.engines.timeline.deck import TimelineCard
from tablee.protocol.values import to_plain

LINE = [(1789, 5, 5), (1789,), (1789, 7, 14), (1790, 7)]


@pytest.mark.parametrize(
    ("date", "gaps"),
    [
        ((1789, 6, 20), [1, 2]),
        ((1789, 7), [1, 2, 3]),
        ((1789,), [0, 1, 2, 3]),
        ((1789, 5, 4), [0]),
        ((1789, 8, 4), [3]),
        ((1790, 7, 14), [3, 4]),
    ],
)
def test_a_card_must_agree_with_every_card_of_the_line_as_finely_as_both_are_dated(date, gaps):
    assert [gap for gap in range(5) if fits(date, LINE, gap)] == gaps


def test_a_day_decides_the_move_and_is_as_secret_as_the_year():
    cards = [TimelineCard(f"Day {day}", 1789, month=7, day=day, image=f"/{day}") for day in range(1, 21)]
    match = Match(GAME, "seed", 2, Options(first=0), cards)
    position = match.opening()
    held, (first,) = position.public.hands[0][0], position.public.line
    assert to_plain(held).keys() == {"id", "text", "image"}
    assert position.prompts[0][0].fields["gap"]["labels"][0] == f"≤ 1789-07-{first.day:02}"
    lasts = [
        match.after(position, Move(0, {"type": "place", "card": held.id, "gap": gap}))[0].public.last
        for gap in (0, 1)
    ]
    day = lasts[0].card.day
    assert (held.text, [last.right for last in lasts]) == (f"Day {day}", [day < first.day, day > first.day])


def test_a_card_dated_to_the_year_is_written_as_it_always_was():
    assert to_plain(TimelineCard("It", 1789)) == {"text": "It", "year": 1789, "theme": ""}
