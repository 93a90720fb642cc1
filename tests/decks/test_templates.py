import csv
import io
from dataclasses import replace

import pytest

from tablee.engines.decks import TextCard
from tablee.engines.registry import built_in, games
from tablee.server.decks.template import template
from tests.decks.samples import read


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_template_reads_back_as_our_own_cards_with_no_warning(game, lang):
    reading = read(game.id, template(game, lang).content)
    assert (len(reading.cards), reading.warnings) == (3 if game.deck.columns else 1, [])
    if game.deck.columns:
        names = [column.name for column in game.deck.columns if column.kind != "picture"]
        ours = [{name: getattr(card, name) for name in names} for card in game.deck.builtin(lang)]
        assert all({**dict.fromkeys(ours[0], ""), **card} in ours for card in reading.cards)


def test_a_template_holds_no_cell_that_a_spreadsheet_would_run():
    texts = ["=1+1", "+33", "-2", "@A1", " =1", "\t=1", "a;=1", 'a,"=1', "Safe"]
    game = games()["vip"]
    game = replace(game, deck=replace(game.deck, builtin=lambda lang: list(map(TextCard, texts))))
    assert list(csv.reader(io.StringIO(template(game, "en").content.decode("utf-8-sig")))) == [
        ["text"],
        ["Safe"],
    ]
