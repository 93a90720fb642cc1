"""Dated cards that have pictures."""

import io
import json

import pytest
from PIL import Image

from tablee.engines.registry import games
from tablee.server.decks import limits
from tablee.server.decks.findings import BadDeck
from tests.decks.samples import photo, read, refusal, saved, warned, workbook, zipped


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
def test_photos_alone_are_dated_by_their_metadata_which_is_then_dropped(kind):
    files = {
        "2019-07-14 La_plage.jpg": photo("blue", "2019:07:14", kind),
        "Scan.jpg": photo("red", None, kind),
    }
    reading = read("timeline", zipped(files))
    ((name, picture),) = reading.pictures.items()
    assert reading.cards == [{"text": "La plage", "year": 2019, "month": 7, "day": 14, "image": name}]
    assert [(w.reason, w.about) for w in reading.warnings] == [
        ("photo_dates", None),
        ("photo_undated", "Scan.jpg"),
    ]
    assert b"2019" not in picture


def test_a_date_may_be_in_xmp_and_zeros_are_none():
    xmp = saved(Image.new("RGB", (8, 8)), xmp=b'<d photoshop:DateCreated="1998-07-12T21:00:00"/>')
    reading = read("timeline", zipped({"Finale.jpg": xmp, "Zeros.jpg": photo("red", "0000:00:00")}))
    assert [(card["text"], card["year"], card["day"]) for card in reading.cards] == [("Finale", 1998, 12)]


def test_photos_that_have_no_date_at_all_are_refused():
    assert refusal("timeline", zipped({"Scan.jpg": photo("red")})).reason == "photo_undated"


def test_a_cameras_names_do_not_give_the_order_away():
    files = {f"IMG_{n:04}.jpg": photo((20 * n, 0, 0), f"{2000 + n}:01:02") for n in range(10)}
    numbers = [int(card["text"].removeprefix("Photo ")) for card in read("timeline", zipped(files)).cards]
    assert numbers != sorted(numbers) == list(range(1, 11))


ROWS = [("Mer", 1961, "mer.JPG"), ("Neige", 1970, "Neige"), ("Sans", 1980, ""), ("Perdue", 1990, "x.jpg")]
PHOTOS = {
    "Nous/photos/Mer.jpg": photo("blue", "2020:01:02"),
    "Nous/Neige.png": photo("white"),
    "z.jpg": photo("red"),
}


@pytest.mark.parametrize(
    ("name", "table"),
    [
        (
            "Nous/dates.csv",
            "\n".join(";".join(map(str, row)) for row in [("titre", "année", "photo"), *ROWS]),
        ),
        ("dates.xlsx", workbook(("text", "year", "Fichier"), *ROWS)),
        ("cards.json", json.dumps({"cards": [{"text": t, "year": y, "image": i} for t, y, i in ROWS]})),
    ],
    ids=["csv", "xlsx", "json"],
)
def test_a_table_in_a_zip_names_its_pictures(name, table):
    reading = read("timeline", zipped({name: table, "Lisez-moi.txt": "Bonjour", **PHOTOS}))
    sea, snow, bare = reading.cards
    assert (sea["year"], bare) == (1961, {"text": "Sans", "year": 1980})
    assert reading.pictures.keys() == {sea["image"], snow["image"]}
    assert Image.open(io.BytesIO(reading.pictures[sea["image"]])).getpixel((4, 4))[2] > 200
    assert [(w.reason, w.about) for w in reading.warnings] == [
        ("picture_missing", "x.jpg"),
        ("unused_picture", "z.jpg"),
    ]


def test_a_table_that_comes_without_its_pictures_gives_cards_without_them():
    reading = read("timeline", "text;year;image\nMer;1961;mer.jpg\nNeige;1970;neige.jpg")
    assert (reading.cards[0], warned(reading)) == (
        {"text": "Mer", "year": 1961},
        [("pictures_not_sent", None)],
    )


def test_two_tables_are_one_too_many():
    refused = refusal("timeline", zipped({"a.csv": "A;1804", "b.csv": "B;1805"}))
    assert (refused.reason, refused.about) == ("tables", "a.csv, b.csv")


def test_json_gives_a_picture_its_text():
    cards = json.dumps({"cards": [{"image": "z.jpg", "alt": "Tout rouge"}]})
    assert (
        read("storyteller", zipped({"cards.json": cards, "z.jpg": photo("red")})).cards[0]["alt"]
        == "Tout rouge"
    )


def test_only_a_zip_of_pictures_may_be_larger_than_a_table():
    deck = games()["timeline"].deck
    limits.check_size(deck, limits.TABLE_BYTES + 1, may_hold_pictures=True)
    with pytest.raises(BadDeck):
        limits.check_size(deck, limits.TABLE_BYTES + 1, may_hold_pictures=False)
    large = b"x" * (limits.TABLE_BYTES + 1)
    assert (
        refusal("timeline", large).limit == refusal("timeline", zipped({"a.csv": large})).limit == 20_000_000
    )
