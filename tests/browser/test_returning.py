"""Sleeping phones, closed tabs, wrong clocks and home networks."""

import json
import re
import sys

import msgpack
import pytest
from playwright.async_api import expect

from tests.browser.relay import Relay
from tests.browser.screens import button, in_phase, menu, sit_down
from tests.party import Party, metric, soon
from tests.processes import Server

SHOW = """hidden => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture(autouse=True)
def cuts_are_logged(screens):
    screens.expected.append("WebSocket connection")


async def hand(page):
    cards = page.get_by_role("list", name="Your hand").locator("img")
    await expect(cards).to_have_count(7)
    return await cards.evaluate_all("cards => cards.map(card => card.alt)")


def frames_of(page):
    """Every frame that the page sends and gets from now on."""
    sent, received = [], []

    def listen(socket):
        socket.on("framesent", lambda frame: sent.append(msgpack.unpackb(frame)))
        socket.on("framereceived", lambda frame: received.append(msgpack.unpackb(frame)))

    page.on("websocket", listen)
    return sent, received


class Hurried(Server):
    """Looks at its sockets ten times as often, so that 90 s of silence pass in 9."""

    def start(self, wait=True):
        hurry = "from tablee.server.live import admission; admission.SWEEP_SECONDS /= 10"
        self.command[:1] = [sys.executable, "-c", f"{hurry}; from tablee.server.cli.main import main; main()"]
        super().start(wait)


async def test_a_tab_that_runs_no_script_stays_online(screens, server, redis_url):
    with Hurried(redis_url) as hurried:
        async with Relay(hurried.port) as relay, Party([server.url]) as party:
            await party.open(people=1)
            page = await screens.phone()
            sent, _ = frames_of(page)
            await page.goto(f"{relay.url}/r/{party.code}")
            await sit_down(page, "Ana")
            await party[0].until(lambda view: len(view["players"]) == 2)
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Debugger.enable")
            await devtools.send("Debugger.pause")
            before = list(sent)
            for _ in range(relay.pings.qsize() + 3):
                await relay.pings.get()
            assert sent == before
            assert all(view["players"][-1]["online"] for view in party[0].views)
            await devtools.send("Debugger.disable")
            await page.close()


async def test_a_phone_that_wakes_with_a_dead_socket_is_back_in_its_seat(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=2, hourglass=300)
        page = await screens.phone()
        sent, received = frames_of(page)
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)
        await page.goto(f"{relay.url}/r/{party.code}")
        await sit_down(page, "Ana")
        await party.start()
        cards, deadline = await hand(page), party[0].view["deadline"]

        await page.evaluate(SHOW, True)
        relay.silence()
        await party[0].command("chat", text="Still there?")
        await page.evaluate(SHOW, False)
        await page.clock.run_for(4500)  # No more of the page's time passes: its heartbeat is 10 s.
        await expect(page.get_by_role("log")).to_contain_text("Still there?")
        assert [frame["type"] for frame in sent if frame["type"] != "ping"] == ["join", "join"]
        assert [frame for frame in received if frame.get("full")][-1]["set"]["deadline"] == deadline
        assert await hand(page) == cards

        sockets = await metric(server.url, "tablee_sockets")
        relay.drop_silent()

        async def dropped():
            return await metric(server.url, "tablee_sockets") < sockets

        await soon(dropped)
        await party[0].command("extend")
        assert all(view["players"][-1]["online"] for view in party[0].views)


async def test_a_move_whose_answer_is_lost_goes_again_with_its_id(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=2, hourglass=None)
        page = await screens.phone()
        sent, _ = frames_of(page)
        await page.goto(f"{relay.url}/r/{party.code}")
        await sit_down(page, "Ana")
        await party.start()
        await page.locator("main button[aria-pressed]").first.click()
        await page.get_by_label("Your clue").fill("Once")
        relay.deafen()
        await button(page, "Give the clue").click()
        await party[0].phase("offer")
        relay.cut()
        await in_phase(page, "offer")
        await page.get_by_label("Your message").fill("After")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("log")).to_contain_text("After")
        first, *again = [frame for frame in sent if frame["type"] == "act"]
        assert again and all(frame == first for frame in again)
        await expect(page.get_by_role("alert")).to_have_text("")


async def test_the_shared_screen_stays_awake_and_comes_back_by_itself(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=3, hourglass=None, reveal=0)
        with_lock, without = await screens.tv(), await screens.tv("fr")
        await with_lock.add_init_script(
            """window.locks = [];
            const request = WakeLock.prototype.request;
            WakeLock.prototype.request = function (kind) {
              locks.push(kind);
              return request.call(this, kind);
            }"""
        )
        await with_lock.goto(f"{server.url}/r/{party.code}/table")
        await without.goto(f"{relay.url}/r/{party.code}/table")
        await party.start()
        await in_phase(with_lock, "tell")
        await expect(without.get_by_text("indice").first).to_be_visible()
        assert not await without.evaluate("'wakeLock' in navigator")
        await expect(without.locator("video")).to_have_js_property("paused", False)
        await expect(without.locator("video")).to_have_js_property("videoWidth", 2)
        for hidden in (True, False, True, False):
            await with_lock.evaluate(SHOW, hidden)
            await without.evaluate(SHOW, hidden)
        assert await with_lock.evaluate("locks") == ["screen"] * 3
        await with_lock.close()

        relay.down = True
        relay.cut()
        await expect(without.get_by_text("Connexion perdue")).to_be_visible()
        await party.play()
        relay.down = False
        await expect(without.get_by_role("region", name="Classement final")).to_be_visible()
        await expect(without.get_by_text("Connexion perdue")).to_have_count(0)


async def test_the_door_says_when_the_server_is_away_and_seats_you_once_it_is_back(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=1)
        page = await screens.phone()
        await page.clock.install()
        await page.goto(f"{relay.url}/r/{party.code}")
        await page.get_by_label("Your name").fill("Ana")
        await page.wait_for_load_state("networkidle")
        relay.down = True
        await page.keyboard.press("Enter")
        await page.clock.run_for(3000)
        await expect(page.get_by_text("The server does not answer yet.")).to_be_visible()
        relay.down = False
        await page.evaluate(SHOW, False)
        await expect(page.get_by_role("list", name="Players")).to_contain_text("Ana")


async def test_the_hourglass_is_the_servers_whatever_the_phones_clock_says(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=1, first=0)
        pages = []
        for name, error in (("Fast", 120), ("Slow", -120)):
            pages.append(page := await screens.phone())
            await page.clock.set_system_time(party[0].now() / 1000 + error)
            await page.goto(f"{server.url}/r/{party.code}")
            await sit_down(page, name)
        await party.start()
        await party[0].move()
        for page in pages:
            await in_phase(page, "offer")
        # Against the server's own count, once some sand has run: the page never shows more than 30.
        for page in pages:

            async def agrees(page=page):
                shown, left = int(await page.get_by_role("timer").inner_text()), party[0].seconds_left()
                assert party[0].view["phase"] == "offer"
                return 0 < left < 28 and abs(shown - left) < 1.5

            await soon(agrees)
        assert party[0].view["sand"] == 30_000


async def test_plain_http_under_a_path_is_enough_to_join_play_and_share(screens, server):
    async with Relay(server.port, "/jeux") as relay:
        page = await screens.phone()
        sent, _ = frames_of(page)
        await page.goto(f"{relay.url}/")
        assert await page.evaluate("[crypto.randomUUID, crypto.subtle, navigator.clipboard]") == [None] * 3
        await button(page.get_by_role("region", name="Storyteller"), "Play with friends").click()
        await sit_down(page, "Ana")
        assert re.fullmatch(f"{relay.url}/r/[A-Z]+", page.url)

        await button(page, "Copy the link").click()
        await expect(page.get_by_text("Copied")).to_be_visible()
        await page.get_by_label("Your message").focus()
        await page.keyboard.press("ControlOrMeta+V")
        await expect(page.get_by_label("Your message")).to_have_value(page.url)

        for players in (2, 3):
            await button(page, "Add a bot").click()
            await expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(
                players
            )
            await page.reload()
        await button(page, "Deal the cards").click()
        await page.locator("main button[aria-pressed]").first.click()
        await page.get_by_label("Your clue").fill("Home")
        await page.keyboard.press("Enter")
        await in_phase(page, "reveal")
        await screens.check(page, "under-a-path")
        ids = [frame["id"] for frame in sent if "id" in frame]
        assert len(set(ids)) == len(ids) >= 4
        assert relay.strays == []


async def test_a_seat_is_found_again_by_its_code_its_link_or_the_host_but_not_its_name(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=0, hourglass=None)
        host = await screens.seated(party.code, "Host")
        first = await screens.seated(party.code, "Zoé")
        await party.joiner("Third")
        await button(host, "Deal the cards").click()
        cards = await hand(first)

        again = await first.context.new_page()
        await first.close()
        await again.goto(server.url)
        await again.get_by_label("Room code").fill(f" {party.code.lower()} ")
        await again.keyboard.press("Enter")
        assert await hand(again) == cards

        await (await menu(again)).get_by_text("Move to another device").click()
        link = await again.get_by_role("textbox", name="Private link to your seat").input_value()
        await screens.check(again, "menu-seat-link")
        address, token = link.split("#seat=")
        assert address == f"{server.url}/r/{party.code}"
        await again.context.close()
        tablet = await screens.phone()
        await tablet.goto(link.replace(server.url, relay.url))
        assert await hand(tablet) == cards
        assert tablet.url == f"{relay.url}/r/{party.code}"
        assert not any(token.encode() in request for request in relay.requests)
        await tablet.context.close()

        stranger = await screens.phone()
        _, received = frames_of(stranger)
        await stranger.goto(f"{server.url}/r/{party.code}")
        await stranger.get_by_label("Your name").fill("Zoé")
        await button(stranger, "Sit down").click()
        await button(stranger, "That is me: ask the host for my seat").click()
        await expect(stranger.get_by_text("You have asked the host for the seat of Zoé.")).to_be_visible()
        assert "/pictures/" not in json.dumps(received)
        await expect(host.get_by_text("Somebody says that they are Zoé")).to_be_visible()
        await screens.check(host, "claim")
        await button(host, "Hand it over").click()
        assert await hand(stranger) == cards

        void = await screens.phone()
        await void.goto(link)
        await expect(void.get_by_text("That seat is no longer yours.")).to_be_visible()
