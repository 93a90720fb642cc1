"""The Chronology bot knows dates roughly: it beats chance, and loses to somebody who knows them better."""

from bisect import bisect
from statistics import mean, median

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Options
from tablee.engines.decks import Card
from tablee.engines.match import Match
from tablee.engines.timeline import GAME
from tablee.engines.timeline.bot import belief
from tablee.engines.timeline.deck import TimelineCard, builtin
from tablee.protocol.suite import level_win_rate

UNKNOWN = [TimelineCard(f"Family story {'i' * n}", 1900 + n) for n in range(40)]


def duel(seed: str, cards, skill: float | None, lang="en"):
    """The bot, in seat 0, meets a player who is right with this chance, or who plays at random."""
    match, chance = Match(GAME, seed, 2, Options(lang=lang), cards), Chance(seed, "players")
    years = {card.text: card.year for card in cards}
    position, rights = match.opening(), []
    while not (view := position.public).result:
        card = view.hands[view.placer][0]
        gap = bisect([dated.year for dated in view.line], years[card.text])
        if skill is None:
            gap = chance.below(len(view.line) + 1)
        elif not chance.happens(skill):
            gap = 0 if gap else len(view.line)
        plan = match.plan(position, 0, frozenset({1}), chance)
        action = plan.action if plan else {"type": "place", "card": card.id, "gap": gap}
        position, _ = match.after(position, Move(view.placer, action))
        if plan:
            rights.append(position.public.last.right)
    return view.result.winners, rights


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_it_beats_a_random_player_and_still_makes_mistakes(lang):
    duels = [duel(str(seed), builtin(lang)[::4], None, lang) for seed in range(25)]
    assert mean(winners == (0,) for winners, _ in duels) > 0.85
    assert 0.6 < mean(right for _, rights in duels for right in rights) < 0.85


def test_a_player_who_is_right_five_times_in_six_usually_beats_it():
    assert mean(duel(str(seed), builtin("en")[::4], 5 / 6)[0] == (1,) for seed in range(50)) > 0.6


def test_with_cards_that_it_has_never_seen_it_guesses():
    assert mean(right for seed in range(30) for right in duel(str(seed), UNKNOWN, 1)[1]) < 0.35


def test_it_reads_a_year_in_a_title_as_anybody_would():
    assert belief(Card("k", "Expo 1889"), 0, "en").mean == 1889
    assert belief(Card("k", "Apollo 111"), 0, "en") is None


def test_it_keeps_its_mistakes_through_a_match_and_shares_them_with_no_other_bot():
    text = builtin("en")[0].text
    held = belief(Card("k", text), 0, "en")
    assert belief(Card("k", text), 0, "en") == held
    assert belief(Card("k", text), 1, "en") != held
    assert belief(Card("p", text), 0, "en") != held


def test_it_is_vaguer_about_the_distant_past():
    def error(years: range) -> float:
        cards = [card for card in builtin("en") if card.year in years]
        return median(abs(belief(Card(c.text, c.text), 0, "en").mean - c.year) for c in cards)

    assert 1 < error(range(1950, 2030)) < error(range(1700, 1900)) < error(range(-3000, 1500))


def test_it_leaves_the_table_time_to_see_the_last_card():
    match = Match(GAME, "s", 2, Options(first=0), builtin("en"))
    opening = match.opening()
    pauses = [match.plan(opening, 0, frozenset({1}), Chance(str(seed))).seconds for seed in range(20)]
    assert 3 <= min(pauses) < max(pauses) < 7


@pytest.mark.parametrize(("level", "rival"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(level, rival):
    assert level_win_rate(GAME, level, rival, players=2, matches=40) > 0.65
