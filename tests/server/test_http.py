import random
import re
from pathlib import Path

import pytest

import tablee.server
from tablee.engines.registry import games
from tablee.server.room.codes import LENGTH, LETTERS, new_code
from tests.party import Party, get, request
from tests.protocol.conformance import check


async def test_the_games_are_listed_with_their_player_counts(server):
    body = (await get(f"{server.url}/api/games")).json()
    check("Games", body)
    assert {game["id"]: (game["min_players"], game["max_players"]) for game in body["games"]} == {
        "vip": (3, 8),
        "timeline": (2, 8),
        "storyteller": (3, 12),
        "quiz": (2, 16),
        "bac": (2, 4),
    }


async def test_a_room_is_created_and_found_in_any_letter_case(pair):
    created = await request("POST", f"{pair[0]}/api/rooms", json={"game": "quiz"})
    code = created.json()["code"]
    found = await get(f"{pair[1]}/api/rooms/{code.lower()}")
    assert (created.status_code, found.json()) == (201, {"code": code, "game": "quiz", "status": "lobby"})


async def test_a_rooms_summary_says_what_a_newcomer_would_find(pair):
    async with Party(pair) as party:
        await party.open("bac", people=3)
        await party[0].command("add_bot")
        plain = {"code": party.code, "game": "bac", "status": "lobby"}
        assert (await party.get()).json() == plain
        await party.joiner("Fourth", bench=True)
        assert (await party.get()).json() == {**plain, "full": True}
        await party[0].command("configure", options={"teams": True, "head_start": 20}, hide_code=True)
        assert (await party.get()).json() == {**plain, "crowd": True, "hide_code": True}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"game":"chess"}', 422),
        ('{"game":"bac","options":{"hourglass":null}}', 422),
        ('{"game":"quiz","options":{"hourglass":601}}', 422),
        ('{"game":"quiz","options":{"hourglass":true}}', 422),
        ('{"game":"quiz","options":{"seed":"mine"}}', 422),
        ('{"game":"quiz","options":{"deck":"unknown"}}', 422),
        ('{"game":"quiz","options":{"first":16}}', 422),
        ("[", 422),
        pytest.param('{"game":"quiz","x":' + "[" * 9000, 422, id="deep"),
        pytest.param(" " * 100_000, 413, id="large"),
    ],
)
async def test_a_bad_room_is_refused(server, body, status):
    response = await request("POST", f"{server.url}/api/rooms", content=body)
    assert response.status_code == status
    check("Failure", response.json())


@pytest.mark.parametrize(
    "path", ["api/rooms/BBBBBB", "api/rooms/x/record", "api/none", "%2e%2e/cli.py", "a%00b"]
)
async def test_what_does_not_exist_is_a_404_in_json(server, path):
    response = await get(f"{server.url}/{path}")
    assert response.status_code == 404
    check("Failure", response.json())


@pytest.mark.parametrize(("path", "base"), [("", "./"), ("r/BBBBBB", "../"), ("r/BBBBBB/table", "../../")])
async def test_the_page_finds_its_root_and_has_a_strict_policy(server, path, base):
    response = await get(f"{server.url}/{path}")
    assert f'<base href="{base}"' in response.text
    policy = response.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


async def test_a_page_on_another_origin_may_call_the_api(server):
    asking = {"Origin": "https://games.example", "Access-Control-Request-Method": "POST"}
    response = await request("OPTIONS", f"{server.url}/api/rooms", headers=asking)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, "*")


def test_codes_have_no_vowel_and_over_twenty_bits():
    codes = [new_code(random) for _ in range(2000)]
    assert len(LETTERS) ** LENGTH >= 2**24
    assert len(set(codes)) > 1990
    assert not re.search("[AEIOUY]|FCK|KKK|WTF", " ".join(codes))


def test_no_line_of_the_server_names_a_game():
    named = re.compile(rf"\b({'|'.join(games())})\b", re.IGNORECASE)
    sources = list(Path(tablee.server.__file__).parent.rglob("*.py"))
    assert len(sources) > 30
    assert [path.name for path in sources if named.search(path.read_text())] == []
