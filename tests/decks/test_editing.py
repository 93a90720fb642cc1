"""A deck's name and key: reading it back, replacing it and deleting it."""

import json

import pytest

from tests.decks.samples import events, photo, unzipped, upload, zipped
from tests.party import Party, get, refusal, request
from tests.protocol.conformance import check


@pytest.fixture
async def deck(server):
    made = await request(
        "POST", f"{server.url}/api/decks", params={"game": "timeline", "name": " Noël "}, content=events(20)
    )
    check("DeckRead", made.json())
    return made.json()


async def keyed(method, server, deck, path="", key=None, **settings):
    headers = {"Authorization": f"Bearer {deck['key'] if key is None else key}".strip()}
    return await request(method, f"{server.url}/api/decks/{deck['id']}{path}", headers=headers, **settings)


async def test_only_the_key_gives_the_answers_and_is_itself_given_once(server, deck):
    assert (await keyed("GET", server, deck, "/cards")).json() == deck | {"key": None}
    for key in ("", "wrong", deck["id"]):
        for method, path in [("GET", "/cards"), ("GET", "/export"), ("PUT", ""), ("DELETE", "")]:
            assert (await keyed(method, server, deck, path, key)).status_code == 403
    summary = (await get(f"{server.url}/api/decks/{deck['id']}")).json()
    assert summary == {
        "id": deck["id"],
        "game": "timeline",
        "count": 20,
        "seats": 3,
        "name": "Noël",
        "enough_for": [2, 3],
    }


async def test_an_export_is_in_the_language_asked_for_and_brings_its_photos_back(server, deck):
    table = await keyed("GET", server, deck, "/export", params={"lang": "fr"})
    assert table.content.decode("utf-8-sig").startswith('texte;année\r\n"Our event 00000";-7000\r\n')
    assert table.headers["content-disposition"] == 'attachment; filename="tablee-timeline.csv"'
    assert (await keyed("GET", server, deck, "/export", params={"lang": "xx"})).status_code == 422

    made = (await upload(server.url, "timeline", zipped({"=Noël.jpg": photo("red", "2019:12:24")}))).json()
    exported = (await keyed("GET", server, made, "/export")).content
    assert (await get(server.url + made["cards"][0]["image"])).content in unzipped(exported).values()
    (card,) = (await upload(server.url, "timeline", exported)).json()["cards"]
    assert card.pop("image") and card == {"text": "=Noël", "year": 2019, "month": 12, "day": 24}


async def test_a_match_under_way_keeps_its_cards_through_an_edit_and_a_deletion(server, serve, deck):
    async with Party([server.url]) as party:
        await party.open("timeline", 2, hourglass=None)
        await party[1].command("contribute", deck=deck["id"])
        hands = (await party.start())[0].view["hands"]
        assert not any(secret in json.dumps(party[0].frames) for secret in (deck["id"], deck["key"]))
        edited = await keyed(
            "PUT", server, deck, content=events(30).replace("Our", "New"), params={"name": "Fête"}
        )
        assert [edited.json()[key] for key in ("id", "count", "name")] == [deck["id"], 30, "Fête"]
        assert (await party.returner(party[0].token, serve().url)).view["hands"] == hands
        await party[0].command("end")
        hands = (await party.start())[0].view["hands"]
        assert hands[0][0]["text"].startswith("New")
        assert (await keyed("DELETE", server, deck)).status_code == 204
        assert (await party.returner(party[0].token, serve().url)).view["hands"] == hands
        assert (await keyed("GET", server, deck, "/cards")).status_code == 404
        await party[0].command("end")
        assert (await refusal(party[0].command("contribute", deck=deck["id"]))).reason == "no_deck"


async def test_a_bad_file_or_name_leaves_the_deck_as_it_was(server, deck):
    for settings in [
        {"content": b"\0\1\2"},
        *({"content": events(5), "params": {"name": n}} for n in ("x" * 81, "a\nb")),
    ]:
        assert (await keyed("PUT", server, deck, **settings)).status_code == 422
    assert (await keyed("GET", server, deck, "/cards")).json() == deck | {"key": None}


async def test_a_draft_has_the_row_at_fault_and_follows_the_columns_that_it_is_given(server):
    async def draft(content, **params):
        answer = await request(
            "POST", f"{server.url}/api/decks/read", params={"game": "timeline", **params}, content=content
        )
        check("DeckDraft", answer.json())
        return answer.json()["rows"]

    assert ["problem" in row for row in await draft("text;year\nOne;1900\nTwo;soon\n")] == [False, True]
    assert (await draft("text;year;end\nOne;1900;1950\n", columns="text,,year"))[0]["cells"]["year"] == "1950"


async def test_a_few_questions_are_enough_for_the_tables_that_need_no_more(server):
    rows = "text;a;a_value;b;b_value;c;c_value\n" + "".join(f"Question {n};A;1;B;2;C;3\n" for n in range(7))
    made = (await request("POST", f"{server.url}/api/decks", params={"game": "quiz"}, content=rows)).json()
    assert (made["seats"], made["enough_for"]) == (14, [6, 7, 11, 12, 13, 14])
