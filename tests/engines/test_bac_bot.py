"""The Exam's bot, and the subjects and words that it plays with."""

from collections import deque
from dataclasses import replace

import pytest

from bench.bots.bac_levels import winner
from tablee.engines.bac import GAME, board
from tablee.engines.bac.lexicon import all_words, lists, words_for
from tablee.engines.bac.state import BacAnswer, BacOptions, Turn
from tablee.engines.bac.words import LONGEST, SHORTEST
from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Plan
from tablee.engines.decks import TextCard
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.text import folded, initial
from tablee.protocol.suite import win_rate
from tablee.protocol.suite.players import bot_among, played

DECK = GAME.deck.builtin("en")
DEFENCE = {"defender": 1, "given": True}
UPLOADED = [TextCard(f"Grandma's mystery {number}") for number in range(40)]


def card(text: str) -> int:
    return DECK.index(TextCard(text))


def plans(
    seat, inkwells, phase, turn, *, people=(), cards=DECK, spoken=False, level="normal", **state
) -> list[Plan]:
    """What the bot would do here, on twenty turns. Every plan must be legal."""
    match = Match(GAME, "s", len(inkwells), BacOptions(spoken=spoken), cards)
    laid = replace(match.opening().state, phase=phase, inkwells=tuple(map(tuple, inkwells)), **state)
    found = []
    for number in range(1, 21):
        position = match.position(replace(laid, turn=Turn(number, 0, **turn)), 0)
        plan = match.plan(position, seat, frozenset(people), Chance(str(number)), level)
        assert not isinstance(match.after(position, Move(seat, plan.action)), Refusal)
        found.append(plan)
    return found


def chosen(found: list[Plan], field: str) -> list:
    return [plan.action[field] for plan in found if field in plan.action]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_there_are_200_different_subjects_each_with_words_for_most_letters(lang):
    subjects = [card.text for card in GAME.deck.builtin(lang)]
    assert len(set(map(folded, subjects))) == len(subjects) >= 200
    assert [s for s in subjects if len(set(words_for(lang, s)) & set(board.LETTERS)) < 15] == []


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_known_word_can_be_played(lang):
    words = {word for more in (False, True) for words in lists(lang, more).values() for word in words}
    assert [w for w in words if not SHORTEST <= len(w) <= LONGEST] == []
    assert set(all_words(lang)) >= set(board.LETTERS)


def test_it_answers_with_a_word_of_the_subject_and_goes_for_its_line():
    words = chosen(plans(1, ["", "PLC", ""], "race", {"subject": card("A bird")}), "word")
    assert set(words) <= set(lists("en")["birds"])
    assert sum(initial(word) == "R" for word in words) >= 15


def test_it_never_repeats_a_word():
    race = {"subject": card("A bird"), "refused": (BacAnswer("1-1", 2, "RAVEN"),)}
    words = chosen(plans(1, ["", "PLC", ""], "race", race, used=("Robin",)), "word")
    assert not {"robin", "raven"} & set(words)


def test_it_leaves_people_14_seconds_to_answer_first_and_hurries_once_they_have_passed():
    race = {"subject": card("A country")}
    assert min(plan.seconds for plan in plans(1, ["", "", ""], "race", race, people=[2])) >= 14
    passed = plans(1, ["", "", ""], "race", race | {"passed": (2,)}, people=[0, 2])
    assert max(plan.seconds for plan in passed) <= 7


def test_it_takes_a_winning_free_move():
    assert chosen(plans(0, ["PLC", ""], "move", {"mover": 0}), "move") == [{"from": "C", "to": "R"}] * 20


def test_it_keeps_its_examiner_card_for_a_rival_who_is_close():
    hands = ((-1, 0, 1), (2,), (3,))
    examiner = Match(GAME, "s", 3, BacOptions(), DECK).deal.id(-1)
    assert examiner not in chosen(plans(0, ["", "A", ""], "choose", {}, hands=hands), "card")
    assert set(chosen(plans(0, ["", "PLC", ""], "choose", {}, hands=hands), "card")) == {examiner}


def test_it_blocks_a_rivals_winning_letter_with_the_examiner():
    assert set(chosen(plans(0, ["A", "PLC"], "examiner", {"spin": 1}), "to")) == {"R"}


def test_it_defends_with_the_subject_that_has_the_letter():
    hands = ((), (card("A cheese"), card("A musical instrument")), ())
    found = plans(1, ["", "X", ""], "defend", {"defender": 1}, examiner="X", hands=hands)
    words = [plan.action["word"] for plan in found if plan.action["type"] != "give_up"]
    assert (set(words), len(words) >= 10) == ({"xylophone"}, True)


def test_it_gives_up_a_defence_when_it_has_no_word():
    found = plans(1, ["", "X", ""], "defend", {"subject": card("A cheese")} | DEFENCE, examiner="X")
    assert {plan.action["type"] for plan in found} == {"give_up"}


@pytest.mark.parametrize(("word", "reason"), [("Treecreeper", "fits"), ("Armchair", "off_subject")])
def test_it_rules_with_a_reason_that_the_sender_may_appeal(word, reason):
    race = {"subject": card("A bird"), "answers": (BacAnswer("1-1", 1, word),)}
    plan = plans(0, ["", "", ""], "race", race)[0]
    assert (plan.ruling.verdict.reason, plan.ruling.parties) == (reason, (1,))
    assert plan.action == (plan.ruling.accept if reason == "fits" else plan.ruling.refuse)
    assert (plan.ruling.accept["accept"], plan.ruling.refuse["accept"]) == (True, False)


def test_an_easy_bot_is_slow_never_guesses_and_challenges_nobody():
    race = plans(1, ["", "", ""], "race", {"subject": card("A country")}, people=[2], level="easy")
    assert min(plan.seconds for plan in race if "word" in plan.action) >= 23
    assert not chosen(plans(1, ["", "", ""], "race", {"subject": 0}, cards=UPLOADED, level="easy"), "word")
    assert not set(chosen(plans(0, ["A", "PLC"], "examiner", {"spin": 1}, level="easy"), "to")) & set("PL")


def test_a_hard_bot_stands_in_the_way_of_a_rival_about_to_win():
    def moves(level):
        return [
            move["to"] for move in chosen(plans(0, ["X", "PLC"], "move", {"mover": 0}, level=level), "move")
        ]

    assert set(moves("hard")) == {"R"}
    assert set(moves("normal")) != {"R"}


@pytest.mark.parametrize("levels", [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(levels):
    assert sum(winner(str(seed), levels) == 0 for seed in range(10)) >= 7


def test_it_knows_an_uploaded_subject_by_its_likeness_to_one_of_ours():
    assert words_for("en", "BIRDS") == words_for("en", "A bird")
    assert words_for("fr", "Poissons") == words_for("fr", "Un poisson")


def test_with_a_subject_that_it_cannot_place_it_sometimes_guesses():
    found = plans(1, ["", "", ""], "race", {"subject": 0}, cards=UPLOADED)
    assert {plan.action["type"] for plan in found} == {"answer", "pass"}


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("cards", [GAME.deck.builtin("fr"), UPLOADED], ids=["ours", "uploaded"])
def test_a_match_of_bots_alone_ends(players, cards):
    for seed in range(4):
        match = Match(GAME, str(seed), players, BacOptions(lang="fr"), cards)
        (last,) = deque(played(match, [bot_among(frozenset())] * players), maxlen=1)
        assert last.after.public.result
        assert last.after.public.turn < 150


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_clearly_beats_random_players(players):
    assert win_rate(GAME, players, matches=12).bot > 0.8


def test_aloud_it_writes_its_own_words_and_leaves_a_buzz_to_the_people():
    race = {"subject": card("A bird")}
    assert {plan.action["type"] for plan in plans(1, ["", "", ""], "race", race, spoken=True)} == {"show"}
    defences = plans(1, ["", "L", ""], "defend", race | DEFENCE, examiner="L", spoken=True)
    assert {plan.action["type"] for plan in defences} - {"give_up"} == {"show"}
    plan = plans(0, ["", "", ""], "race", race | {"answers": (BacAnswer("1-1", 2, "T"),)}, spoken=True)[0]
    assert (plan.action["accept"], plan.ruling.verdict, plan.ruling.parties) == (True, None, (2,))
