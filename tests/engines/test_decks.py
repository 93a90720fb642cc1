"""Every built-in deck, in both languages."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, get_args

import pytest

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang, PictureCard
from tablee.engines.quiz.deck import QuizCard
from tablee.engines.registry import built_in, games
from tablee.engines.text import folded, visible

FEWEST = {"vip": 224, "timeline": 500, "quiz": 400, "bac": 200, "storyteller": 168}
LANGS = get_args(Lang)

every_game = pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
both_languages = pytest.mark.parametrize("lang", LANGS)


def texts(game: AnyGame, card: Any) -> list[str]:
    if isinstance(card, PictureCard):
        return [card.alt]
    columns = [column for column in game.deck.columns if column.kind == "text" and column.required]
    return [getattr(card, column.name) for column in columns]


def repeated(things: Iterable[object]) -> list[object]:
    return [thing for thing, times in Counter(things).items() if times > 1]


@every_game
@both_languages
def test_a_deck_lasts_for_many_evenings(game: AnyGame, lang: Lang) -> None:
    needed = max(map(game.deck.needed, range(game.min_players, game.max_players + 1)))
    assert len(game.deck.builtin(lang)) >= max(needed, FEWEST.get(game.id, 0))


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
    needed = max(map(game.deck.needed, range(game.min_players, game.max_players + 1)))
    assert set(sizes) == set(game.deck.themes)
    assert {theme: size for theme, size in sizes.items() if size < needed} == {}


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


@pytest.mark.parametrize("game", ["timeline", "quiz"])
def test_french_punctuation_cannot_be_left_alone_on_a_line(game: str) -> None:
    written = [text for card in games()[game].deck.builtin("fr") for text in texts(games()[game], card)]
    assert [text for text in written if re.search("« | [»!?;]| : ", text)] == []
