"""`create_app` inside another site: the example of the docs, and a site that forgets the lifespan."""

import asyncio
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tablee.engines.chance import Chance
from tablee.engines.prompts import Prompt, any_filling
from tablee.server.app import create_app
from tests.party import Raw, get, raw_socket
from tests.processes import MountedServer, Process, RedisServer, eventually, free_port

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "site.py"


class Example(Process):
    def __init__(self, redis, log):
        self.redis, self.log, self.root = redis, log, f"http://127.0.0.1:{(port := free_port())}"
        self.url = f"{self.root}/games"
        env = {**os.environ, "REDIS_URL": redis.url, "SITE_PASSWORD": "sésame", "PORT": str(port)}
        with log.open("w") as output:
            self.process = subprocess.Popen([sys.executable, EXAMPLE], env=env, stdout=output, stderr=output)
        eventually(lambda: "Uvicorn running" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()


@contextlib.contextmanager
def running_example(folder):
    with RedisServer(folder) as redis, Example(redis, folder / "site.log") as started:
        yield started


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_example(tmp_path_factory.mktemp("site")) as started:
        yield started


@contextlib.contextmanager
def logged_in(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as http:
        assert http.post(site.root, data={"password": "sésame"}).headers["location"] == "/games/"
        yield http


@pytest.fixture
def member(site):
    with logged_in(site) as http:
        yield http


def socket_of(member, code, **settings):
    cookie = {"Cookie": f"session={member.cookies['session']}"}
    return raw_socket(str(member.base_url).rstrip("/"), code, additional_headers=cookie, **settings)


def new_room(member):
    body = {"game": "storyteller", "options": {"reveal": 0, "first": 0}}
    return member.post("api/rooms", json=body).json()["code"]


@pytest.mark.parametrize("headers", [{}, {"Cookie": "session=made-up"}])
async def test_without_the_login_pages_routes_and_sockets_are_refused(site, member, headers):
    code = new_room(member)
    for path in ("", f"r/{code}", f"api/rooms/{code}", "api/games", "metrics"):
        assert member.get(path).status_code == 200
        response = await get(f"{site.url}/{path}", headers=headers)
        assert (response.status_code, response.json()["error"]["code"]) == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"):
        await raw_socket(site.url, code, additional_headers=headers)
    wrong = member.post(site.root, data={"password": "sesame"})
    assert (wrong.status_code, "set-cookie" in wrong.headers) == (403, False)


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", "http://["])
async def test_a_page_of_another_site_cannot_use_the_login(site, member, origin):
    code, body = new_room(member), '{"game":"quiz"}'
    with pytest.raises(InvalidStatus, match="403"):
        await socket_of(member, code, origin=origin)
    # A browser sends such a request, with its cookies, without asking the server first.
    assert member.post("api/rooms", content=body, headers={"Origin": origin}).status_code == 403
    assert member.post("api/rooms", content=body, headers={"Origin": site.root}).status_code == 201
    async with socket_of(member, code, origin=site.root) as socket:
        assert (await Raw(socket).answer({"type": "watch"}))["type"] == "welcome"


@pytest.mark.parametrize("path", ["", "/", "/r/BBBBBB", "/r/BBBBBB/table/"])
def test_the_page_finds_its_files_under_the_mount(site, member, path):
    page = member.get(site.url + path, follow_redirects=True)
    base = urljoin(str(page.url), re.search(r'<base href="([^"]+)"', page.text)[1])
    assert base == f"{site.url}/"
    script = urljoin(base, re.search(r'src="([^"]+\.js)"', page.text)[1])
    assert "javascript" in member.get(script).headers["content-type"]


async def play(raw, name):
    """Answers each prompt at random, and returns the last view."""
    view, chance, moves, acting = {}, Chance(name), 0, False
    while view.get("phase") != "over":
        frame = await raw.next("view", "ack", "error")
        assert frame["type"] != "error", frame
        view |= frame.get("set", {})
        acting &= frame.get("id") != str(moves)
        if view.get("prompts") and not acting:
            action, moves, acting = any_filling(Prompt(**view["prompts"][0]), chance), moves + 1, True
            await raw.send({"type": "act", "id": str(moves), "step": view["step"], "action": action})
    return view


async def test_a_whole_match_is_played_and_the_site_stops_cleanly(tmp_path):
    with running_example(tmp_path) as site, logged_in(site) as member:
        code, names = new_room(member), ["Ana", "Bob", "Zoé"]
        async with contextlib.AsyncExitStack() as stack:
            seats = [Raw(await stack.enter_async_context(socket_of(member, code))) for _ in names]
            for raw, name in zip(seats, names, strict=True):
                assert (await raw.answer({"type": "join", "name": name}))["token"]
            await seats[0].send({"type": "start", "id": "start"})
            views = await asyncio.gather(*map(play, seats, names))
            record = member.get(f"api/rooms/{code}/record")
            assert [view["result"] for view in views] == [record.json()["result"]] * 3
            picture = re.search(r'"image": "/([^"]+)"', json.dumps(views[0]))[1]
            assert member.get(picture).text.startswith("<svg")

            assert site.redis.client.zcard("tablee:processes") == 1
            assert await asyncio.to_thread(site.stop, signal.SIGINT) == 0
            with pytest.raises(ConnectionClosed) as closed:
                await seats[0].next("nothing")
        assert closed.value.rcvd.code == 1012
        assert site.redis.client.zcard("tablee:processes") == 0
        assert not re.search("Traceback|ERROR|Warning", site.log.read_text()), site.log.read_text()


async def test_a_site_that_forgets_the_lifespan_is_told_what_to_do(redis_url):
    advice = "async with app.router.lifespan_context(app)"
    with MountedServer(redis_url, patches={"tests.mounted.RUNS_LIFESPAN": False}) as server:
        for path in ("", "api/games", "healthz"):
            response = await get(f"{server.url}/{path}")
            assert (response.status_code, advice in response.json()["error"]["message"]) == (503, True)
        with pytest.raises(InvalidStatus):
            await raw_socket(server.url, "BBBBBB")
    assert (server.log.count(advice), "Traceback" in server.log) == (4, False)


async def test_an_app_that_has_stopped_says_that_it_cannot_start_again(redis_url):
    app = create_app(redis_url=redis_url)
    async with app.router.lifespan_context(app):
        pass
    with pytest.raises(RuntimeError, match="Call create_app again"):
        async with app.router.lifespan_context(app):
            pass
