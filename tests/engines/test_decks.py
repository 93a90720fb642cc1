"""Every built-in deck, in both languages."""

import re
from collections import Counter, deque
from collections.abc import Iterable
from statistics import mean
from typing import Any, get_args

import pytest

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang, Level, PictureCard
from tablee.engines.match import Match
from tablee.engines.quiz.deck import QuizCard
from tablee.engines.registry import built_in, games
from tablee.engines.text import folded, visible
from tablee.engines.vip.rules import CRITERIA
from tablee.protocol.suite.players import Bot, played

FEWEST = {"vip": 224, "timeline": 500, "quiz": 400, "bac": 200, "storyteller": 168}
LANGS = get_args(Lang)
CARDS_A_MATCH = {"vip": 38, "timeline": 40, "quiz": 8, "bac": 55}
"""What to allow for a match of four. It is above the mean, since some matches run long."""
MATCHES_AN_EVENING = 2
JUNIOR_EVENINGS = 3

every_game = pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
games_of_text = pytest.mark.parametrize("game", [games()[name] for name in CARDS_A_MATCH], ids=CARDS_A_MATCH)
both_languages = pytest.mark.parametrize("lang", LANGS)


def texts(game: AnyGame, card: Any) -> list[str]:
    if isinstance(card, PictureCard):
        return [card.alt]
    columns = [column for column in game.deck.columns if column.kind == "text" and column.required]
    return [getattr(card, column.name) for column in columns]


def repeated(things: Iterable[object]) -> list[object]:
    return [thing for thing, times in Counter(things).items() if times > 1]


def largest_deal(game: AnyGame) -> int:
    return max(map(game.deck.needed, range(game.min_players, game.max_players + 1)))


def junior_cards(game: AnyGame, lang: Lang) -> list[Any]:
    assert game.deck.levels
    levelled = zip(game.deck.builtin(lang), game.deck.levels(lang), strict=True)
    return [card for card, level in levelled if level == "junior"]


@every_game
@both_languages
def test_a_deck_lasts_for_many_evenings(game: AnyGame, lang: Lang) -> None:
    assert len(game.deck.builtin(lang)) >= max(largest_deal(game), FEWEST.get(game.id, 0))


@every_game
@both_languages
def test_no_card_comes_twice_even_with_other_accents_or_in_another_order(game: AnyGame, lang: Lang) -> None:
    cards = game.deck.builtin(lang)
    assert repeated(tuple(sorted(map(folded, texts(game, card)))) for card in cards) == []
    assert repeated(card.image for card in cards if isinstance(card, PictureCard)) == []


@every_game
@both_languages
def test_every_text_is_there_and_tidy(game: AnyGame, lang: Lang) -> None:
    written = [text for card in game.deck.builtin(lang) for text in texts(game, card)]
    assert [text for text in written if not text or visible(text) != re.sub(r"\s", " ", text)] == []


@every_game
def test_the_french_deck_is_not_the_english_one(game: AnyGame) -> None:
    english, french = ({tuple(texts(game, card)) for card in game.deck.builtin(lang)} for lang in LANGS)
    assert len(english & french) < len(french) / 20


@pytest.mark.parametrize("game", [game for game in built_in() if game.deck.themes], ids=lambda game: game.id)
@both_languages
def test_each_card_has_a_theme_and_any_theme_is_enough_for_a_full_table(game: AnyGame, lang: Lang) -> None:
    sizes = Counter(card.theme for card in game.deck.builtin(lang))
    assert set(sizes) == set(game.deck.themes)
    assert {theme: size for theme, size in sizes.items() if size < largest_deal(game)} == {}


@games_of_text
@both_languages
def test_each_card_has_a_level_and_any_level_deals_the_largest_table(game: AnyGame, lang: Lang) -> None:
    assert game.deck.levels
    sizes = Counter(game.deck.levels(lang))
    assert (set(sizes), sizes.total()) == (set(get_args(Level)), len(game.deck.builtin(lang)))
    assert {level: size for level, size in sizes.items() if size < largest_deal(game)} == {}


@games_of_text
@both_languages
def test_junior_cards_last_for_three_evenings(game: AnyGame, lang: Lang) -> None:
    matches = JUNIOR_EVENINGS * MATCHES_AN_EVENING
    each = CARDS_A_MATCH[game.id]
    # A match of VIP Lounge shuffles its whole pile, so even the last one needs a pile of unseen cards.
    last = CRITERIA if game.id == "vip" else each
    assert len(junior_cards(game, lang)) >= (matches - 1) * each + last


@games_of_text
def test_a_match_of_four_shows_no_more_cards_than_are_allowed_for_it(game: AnyGame) -> None:
    def shown(seed: str) -> int:
        match = Match(game, seed, 4, game.options("fr"), junior_cards(game, "fr"))
        (last,) = deque(played(match, [Bot()] * 4), maxlen=1)
        return len(set(game.used(match.deal, last.after.state)))

    assert mean(shown(f"evening {number}") for number in range(12)) <= CARDS_A_MATCH[game.id]


@pytest.mark.parametrize("game", [game for game in built_in() if game.deck.review], ids=lambda game: game.id)
@both_languages
def test_our_cards_pass_the_review_that_uploaded_ones_get(game: AnyGame, lang: Lang) -> None:
    assert game.deck.review
    assert [card for card in game.deck.builtin(lang) if game.deck.review(card)] == []


@both_languages
def test_no_title_tells_its_year_or_century(lang: Lang) -> None:
    hint = re.compile(r"[0-9]{3}|\bcentury\b|\bsiècle\b|\bBCE?\b|J\.-C\.|\b[0-9]0s\b|années [0-9]")
    cards = games()["timeline"].deck.builtin(lang)
    assert [card.text for card in cards if hint.search(card.text) or card.year == 0] == []


@both_languages
def test_no_question_has_a_tie(lang: Lang) -> None:
    cards = games()["quiz"].deck.builtin(lang)
    assert [card for card in cards if len({card.a_value, card.b_value, card.c_value}) < 3] == []


@both_languages
def test_only_years_go_without_a_unit(lang: Lang) -> None:
    cards: Iterable[QuizCard] = games()["quiz"].deck.builtin(lang)
    assert [card for card in cards if not card.unit and not re.match("Year |Année ", card.text)] == []


@both_languages
def test_less_than_a_sixth_of_the_questions_are_about_years(lang: Lang) -> None:
    deck = games()["quiz"].deck
    assert deck.levels
    about_years = [not card.unit for card in deck.builtin(lang)]
    assert mean(about_years) < 1 / 6
    levelled = list(zip(about_years, deck.levels(lang), strict=True))
    assert mean(year for year, level in levelled if level == "junior") < 1 / 6


@pytest.mark.parametrize("game", ["timeline", "quiz"])
def test_french_punctuation_cannot_be_left_alone_on_a_line(game: str) -> None:
    written = [text for card in games()[game].deck.builtin("fr") for text in texts(games()[game], card)]
    assert [text for text in written if re.search("« | [»!?;]| : ", text)] == []
