"""The Three Stakes bot knows values roughly, stakes by its confidence, and leaves a partner the move."""

from statistics import mean

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Options, SandOut
from tablee.engines.match import Match
from tablee.engines.quiz import GAME, rules
from tablee.engines.quiz.bot import stake
from tablee.engines.quiz.deck import QuizCard, builtin
from tablee.protocol.suite import level_win_rate

UNKNOWN = [QuizCard(f"Our holiday {n}", "Ana", 1, "Bo", 20, "Cy", 300) for n in range(12)]


def duel(seed: str, cards, skill: float, lang="en"):
    """The bot, in seat 0, meets a player who is right with this chance and stakes at random."""
    match, chance = Match(GAME, seed, 2, Options(lang=lang), cards), Chance(seed, "players")
    position = match.opening()
    while not (view := position.public).result:
        event = SandOut()
        if plan := match.plan(position, 0, frozenset({1}), chance):
            event = Move(0, plan.action)
        elif view.phase == "bet":
            right = rules.right_answer(rules.values(match.deal, position.state.question), view.target)
            answer = right if chance.happens(skill) else "B" if right == "A" else "A"
            token = chance.pick(position.privates[1].tokens)
            event = Move(1, {"type": "bet", "answer": answer, "stake": token})
        position, _ = match.after(position, event)
    return view


def bets(views) -> list[tuple[int, bool]]:
    """The bot's stakes, and whether each was won."""
    rounds = (zip(view.result.stakes[0], view.hits[0], strict=True) for view in views)
    return [(token, hit) for match in rounds for token, hit in match if token]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_it_beats_a_random_player_and_is_right_more_often_on_its_high_tokens(lang):
    views = [duel(str(seed), builtin(lang)[seed::12], 1 / 3, lang) for seed in range(60)]
    high, low = (mean(hit for token, hit in bets(views) if token in half) for half in ((4, 5, 6), (1, 2, 3)))
    assert mean(view.result.winners == (0,) for view in views) > 0.7
    assert low + 0.1 < high < 0.9


def test_a_player_who_is_right_five_times_in_six_usually_beats_it():
    views = [duel(str(seed), builtin("en")[seed::12], 5 / 6) for seed in range(60)]
    assert mean(view.result.winners == (1,) for view in views) > 0.55


def test_with_cards_that_it_has_never_seen_it_guesses():
    assert 0.23 < mean(hit for _, hit in bets(duel(str(seed), UNKNOWN, 1) for seed in range(40))) < 0.43


def test_the_surer_it_is_the_higher_its_token():
    assert [stake((2, 5, 7), confidence) for confidence in (0, 0.3, 0.5, 0.7, 1)] == [2, 2, 5, 7, 7]


@pytest.mark.parametrize(("bot", "partner"), [(0, 1), (1, 0)])
def test_it_never_throws_or_bets_for_a_person_who_is_its_partner(bot, partner):
    match, chance = Match(GAME, "s", 10, Options(first=0), builtin("en")), Chance("s", "bots")
    others = frozenset(range(2, 10))
    position, left_to_the_person = match.opening(), []
    while not position.public.result:
        if position.prompts[bot]:
            assert match.plan(position, bot, frozenset({partner}), chance) is None
            left_to_the_person.append(match.plan(position, bot, others, chance).action["type"])
        position, _ = match.after(position, SandOut())
    assert sorted(left_to_the_person) == ["bet"] * 8 + ["roll"] * 2


def test_it_takes_the_time_to_read_the_question():
    match = Match(GAME, "s", 2, Options(first=1), builtin("en"))
    asked, _ = match.after(match.opening(), SandOut())
    pauses = [match.plan(asked, 0, frozenset({1}), Chance(str(seed))).seconds for seed in range(20)]
    assert 3 <= min(pauses) < max(pauses) <= 9


@pytest.mark.parametrize(("level", "rival"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(level, rival):
    assert level_win_rate(GAME, level, rival, players=2, matches=40) > 0.65
