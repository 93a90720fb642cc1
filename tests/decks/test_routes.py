"""Uploading a deck to a real server, and playing with it."""

import asyncio
import json
import urllib.error
import urllib.request

import pytest

from tablee.engines.registry import games
from tablee.server.decks import limits
from tests.decks.samples import QUIZ_HEADER, album, events, upload, uploaded, zipped
from tests.party import Party, get, request

CALM = {"hourglass": None, "reveal": 0}


def lines(count):
    return "\n".join(f"Ours {n}" for n in range(count))


def questions(count):
    return QUIZ_HEADER + "".join(f"\nOurs {n};x;1,5;y;7;z;{1000 + n}" for n in range(count))


def texts_in(thing):
    """Of every card, however deep in the views."""
    if isinstance(thing, dict):
        own = (
            [thing["text"]] if isinstance(thing.get("text"), str) and thing.get("kind") != "examiner" else []
        )
        return own + texts_in(list(thing.values()))
    return [text for part in thing for text in texts_in(part)] if isinstance(thing, list) else []


async def test_an_upload_answers_with_the_cards_and_its_id_never_gives_them_back(server):
    deck = await uploaded(
        server.url, "timeline", "texte;année\r\nExpo 1889;1889\r\n<b>x</b>;-52".encode("cp1252")
    )
    assert deck["cards"] == [{"text": "Expo 1889", "year": 1889}, {"text": "<b>x</b>", "year": -52}]
    assert [(warning["reason"], warning["row"]) for warning in deck["warnings"]] == [("year_in_title", 2)]
    described = await get(f"{server.url}/api/decks/{deck['id']}")
    assert described.json() == {
        "id": deck["id"],
        "game": "timeline",
        "count": 2,
        "seats": 0,
        "name": "",
        "enough_for": [],
    }


async def test_a_refusal_has_its_row_and_cause(server):
    response = await upload(server.url, "timeline", "text;year\nA;1804\nB;14/07/89")
    error = response.json()["error"]
    assert (response.status_code, error["code"], error["reason"], error["row"]) == (
        422,
        "bad_deck",
        "year_ambiguous",
        3,
    )
    assert error["message"].startswith("Row 3: “14/07/89” does not say which century.")


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("POST", "decks", 422, "bad_game"),
        ("POST", "decks?game=chess", 422, "bad_game"),
        ("GET", "decks/template?game=vip&lang=de", 422, "bad_option"),
        ("GET", f"decks/{'0' * 32}", 404, "no_deck"),
        ("GET", "pictures/sizes/total", 404, "not_found"),
    ],
)
async def test_a_wrong_address_is_a_clear_error(server, method, path, status, code):
    response = await request(method, f"{server.url}/api/{path}")
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


async def test_a_form_is_not_read_as_a_list(server):
    response = await request("POST", f"{server.url}/api/decks?game=vip", files={"file": b"Card"})
    assert (response.status_code, response.json()["error"]["reason"]) == (422, "format")


async def test_a_template_is_a_download_that_can_be_uploaded(server):
    response = await get(f"{server.url}/api/decks/template?game=quiz&lang=fr")
    assert response.headers["content-disposition"] == 'attachment; filename="tablee-quiz-fr.csv"'
    assert (await uploaded(server.url, "quiz", response.content))["count"] == 3


@pytest.mark.parametrize(("game", "limit"), [("vip", limits.TABLE_BYTES), ("storyteller", limits.ZIP_BYTES)])
async def test_a_file_that_is_too_large_is_refused_before_it_is_sent(server, game, limit):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"POST /api/decks?game={game} HTTP/1.1\r\nHost: x\r\nContent-Length: {limit + 1}\r\n\r\n".encode()
    )
    answer = await reader.readuntil(b"}}")
    writer.close()
    assert answer.startswith(b"HTTP/1.1 413")
    error = json.loads(answer.partition(b"\r\n\r\n")[2])["error"]
    assert (error["limit"], str(limit) in error["message"]) == (limit, True)


def test_a_client_that_sends_everything_before_it_listens_gets_the_refusal_too(server):
    with pytest.raises(urllib.error.HTTPError) as caught:
        urllib.request.urlopen(f"{server.url}/api/decks?game=vip", b"x" * (limits.TABLE_BYTES + 1))
    assert (caught.value.code, json.load(caught.value)["error"]["reason"]) == (413, "bytes")


async def test_a_body_of_unstated_length_is_stopped_at_the_limit(server):
    async def body():
        for _ in range(limits.TABLE_BYTES // limits.MB + 1):
            yield b"x" * limits.MB

    response = await request("POST", f"{server.url}/api/decks?game=vip", content=body())
    assert (response.status_code, response.json()["error"]["reason"]) == (413, "bytes")


async def test_the_flag_caps_the_shelf(serve):
    response = await upload(serve("--deck-megabytes", "0.001").url, "vip", lines(200))
    error = response.json()["error"]
    assert (response.status_code, error["reason"], error["limit"]) == (413, "shelf_full", 1000)


@pytest.mark.parametrize(
    ("game", "people", "content"),
    [("vip", 4, lines(60)), ("bac", 3, lines(40)), ("quiz", 2, questions(12))],
    ids=["vip", "bac", "quiz"],
)
async def test_a_match_shows_only_the_uploaded_cards(server, game, people, content):
    deck = await uploaded(server.url, game, content)
    async with Party([server.url]) as party:
        await party.open(game, people, deck=deck["id"], reveal=0)
        await party.start()
        await party.play(until=lambda view: view["last"])
        shown = texts_in([person.views for person in party])
    assert shown
    assert set(shown) <= {card["text"] for card in deck["cards"]}


async def test_a_deck_is_played_to_the_end_then_in_another_room_on_another_process(server, serve):
    deck = await uploaded(server.url, "timeline", events(13))
    years = {card["text"]: card["year"] for card in deck["cards"]}
    assert deck["seats"] == 2
    for url in (server.url, serve().url):
        async with Party([url]) as party:
            await party.open("timeline", 2, **CALM)
            await party[0].command("configure", options={"deck": deck["id"]})
            await party.start()
            await party.play()
            line = party[0].view["line"]
            assert [card["year"] for card in line] == [years[card["text"]] for card in line]
            assert deck["id"] not in json.dumps(party[1].frames) + (await party.get("/record")).text


async def test_too_few_cards_are_topped_up_with_ours(server):
    deck = await uploaded(server.url, "timeline", events(12))
    async with Party([server.url]) as party:
        await party.open("timeline", 2, deck=deck["id"], **CALM)
        await party.start()
        dealt = set(texts_in(party[0].view))
    own, ours = (
        {card["text"] for card in deck["cards"]},
        {c.text for c in games()["timeline"].deck.builtin("en")},
    )
    assert len(dealt) == 13
    assert dealt <= own | ours
    assert dealt & ours


async def test_a_large_deck_mixed_with_ours_gives_cards_of_both(server):
    deck = await uploaded(server.url, "timeline", events(550))
    async with Party([server.url]) as party:
        await party.open("timeline", 8, deck=deck["id"], mix=True, **CALM)
        await party.start()
        assert {text.startswith("Our event") for text in texts_in(party[0].view)} == {True, False}


async def test_with_few_pictures_ours_fill_the_pile(server):
    deck = await uploaded(server.url, "storyteller", zipped(album(60)))
    own = {card["image"] for card in deck["cards"]}
    async with Party([server.url]) as party:
        await party.open("storyteller", 6, deck=deck["id"], **CALM)
        await party.start()
        hands = [card["image"] for person in party for card in person.view["hand"]]
        assert len(hands) + party[0].view["pile"] == 84
        assert deck["id"] not in json.dumps(party[1].frames)
        await party.play()
        seen = {card["image"] for person in party for view in person.views for card in view.get("hand") or ()}
    assert (len(own), len(seen & own), len(seen - own)) == (60, 60, 24)

    picture = await get(server.url + min(own))
    assert (picture.headers["content-type"], picture.content[8:12]) == ("image/webp", b"WEBP")
    for part in min(own).split("/")[-2:]:
        assert (await get(f"{server.url}/api/decks/{part}")).status_code == 404
