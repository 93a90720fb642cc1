"""An exported deck is read back unchanged, and its texts stay text in a spreadsheet."""

import csv
import io
import json
import random
import re

import pytest
from PIL import Image

from tablee.engines.registry import games
from tablee.server.decks.export import export
from tests.decks.samples import read, saved, unzipped, zipped

PIECES = [
    *"=+-@#'\"\\,;|:*_ \t\n",
    *(
        "007",
        "1.",
        "1e3",
        "2,5",
        "1/2",
        "14 mai",
        "•",
        "a) ",
        "Total",
        "text",
        "année",
        "TRUE",
        "#N/A",
        "---",
    ),
    *(
        "sep=;",
        "<b>",
        "&amp;",
        "```",
        "{",
        "Paris",
        "é",
        "e\u0301",
        "李",
        "👨‍👩‍👧",
        "\u00a0",
        "\ufeff",
        "\u200b",
    ),
]


def text(rng):
    return "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 3, 8])))


def value(rng):
    return rng.choice(
        [rng.randint(-(10**6), 10**6), round(rng.uniform(-99, 99), 3), 1.5 * 10 ** rng.randint(-20, 20)]
    )


def card(game, rng, pictures):
    if game == "timeline":
        month = rng.choice([None, rng.randint(1, 12)])
        day = month and rng.choice([None, rng.randint(1, 28)])
        year = rng.choice([rng.randint(1, 2020), -rng.randint(1, 3000), -(10**9)])
        return {
            "text": text(rng),
            "year": year,
            "month": month,
            "day": day,
            "image": rng.choice([None, *pictures]),
        }
    if game == "quiz":
        things = {key: make(rng) for x in "abc" for key, make in ((x, text), (f"{x}_value", value))}
        return {"text": text(rng), **things, "unit": rng.choice([None, text(rng)])}
    return {"image": rng.choice(pictures), "alt": text(rng)} if game == "storyteller" else {"text": text(rng)}


def random_deck(game, rng):
    """Any deck that an editor can save."""
    count = rng.randint(1, 3) if game == "storyteller" or (game == "timeline" and rng.random() < 0.2) else 0
    pictures = {
        f"{n}.png": saved(Image.frombytes("RGB", (9, 7), rng.randbytes(189)), "PNG") for n in range(count)
    }
    cards = [card(game, rng, list(pictures)) for _ in range(rng.choice([1, 2, 3, 12]))]
    found = read(game, zipped({"cards.json": json.dumps({"cards": cards}), **pictures}), draft=True)
    sound = [row.cells for row in found.rows if not row.problem]
    return sound and read(game, zipped({"cards.json": json.dumps({"cards": sound}), **pictures}))


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["bac", "timeline", "quiz", "storyteller"])
def test_any_deck_comes_back_the_same_and_none_of_its_texts_can_run(game, lang):
    rng = random.Random(f"{game} {lang}")
    decks = [deck for _ in range(60) if (deck := random_deck(game, rng))]
    assert len(decks) > 40
    for deck in decks:
        file = export(games()[game], deck.cards, deck.pictures, lang)
        again = read(game, file.content)
        assert (again.cards, again.pictures) == (deck.cards, deck.pictures)
        assert file.extension == ("zip" if deck.pictures else "csv")
        table = (unzipped(file.content)["cards.csv"] if deck.pictures else file.content).decode("utf-8-sig")
        for delimiter in ",;":
            for cell in (cell for row in csv.reader(io.StringIO(table), delimiter=delimiter) for cell in row):
                assert not re.match(r"\s*([=+@]|-(?![0-9]))", cell), table


def test_what_a_spreadsheet_would_turn_into_a_number_gets_an_apostrophe_and_the_rest_none():
    changed, left = (
        ["007", "-5", "1e3", "3/4", "May 1", "50 %", "TRUE", "=A1"],
        ["Apollo 11", "'Allo", "7 nains"],
    )
    file = export(games()["vip"], [{"text": text} for text in changed + left], {}, "en")
    cells = [row[0] for row in csv.reader(io.StringIO(file.content.decode("utf-8-sig")))]
    assert cells == ["text", *(f"'{text}" for text in changed), *left]


def test_a_lone_card_with_many_commas_comes_back_whole():
    cards = [{"text": "Tall, dark, rich, famous, and late"}]
    assert read("vip", export(games()["vip"], cards, {}, "en").content).cards == cards


def test_a_stored_cards_address_names_its_picture():
    deck = read("storyteller", zipped({"Chat.png": saved(Image.new("RGB", (2000, 900), "red"), "PNG")}))
    stored = [{**card, "image": f"/api/pictures/0123/{card['image']}"} for card in deck.cards]
    again = read("storyteller", export(games()["storyteller"], stored, deck.pictures, "fr").content)
    assert (again.cards, again.pictures) == (deck.cards, deck.pictures)
