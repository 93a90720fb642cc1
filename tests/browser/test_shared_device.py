"""Several people on one device: adding them, the curtain over their hands, and what the browser saves."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.screens import button, in_phase, menu, put_away, token_of
from tests.party import Party


async def add(within, *names):
    await within.get_by_text("Add somebody with no phone").click()
    for name in names:
        await within.get_by_label("Their name").fill(name)
        await button(within, "Add").click()
        await expect(within.get_by_role("group", name=name, exact=True)).to_be_visible()


async def tokens_of(page):
    saved = await page.evaluate("JSON.parse(localStorage['tablee.rooms']).rooms[0][1].companions")
    return [await token_of(page), *saved]


async def look(page, name):
    await page.get_by_role("button", name=f"I am {name}").click()
    await page.get_by_text(f"For {name} only").wait_for()


async def until_the_vote(party):
    await party.agree(lambda view: view["phase"] == "tell")
    teller = party[party[0].view["teller"]]
    card = teller.view["hand"][0]["id"]
    await teller.act({"type": "tell", "card": card, "clue": "A clue"})
    others = [person for person in party if person is not teller]
    for person in others:
        await person.act({"type": "offer", "cards": [(await person.phase("offer"))["hand"][0]["id"]]})
    await party.agree(lambda view: view["phase"] == "vote")
    return others, card


async def round_by_socket(party):
    others, card = await until_the_vote(party)
    for person in others:
        await person.act({"type": "vote", "card": card})
    await party.agree(lambda view: view["phase"] == "reveal")
    await asyncio.gather(*(person.act({"type": "next"}) for person in party))
    await party.agree(lambda view: view["phase"] == "tell")


async def test_five_people_on_two_phones_play_storyteller_to_its_end(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=0, hourglass=None, reveal=60)
        first = await screens.seated(party.code, "Ana")
        await add(first, "Bob", "Cleo")
        await first.get_by_label("Their name").fill("bob")
        await button(first, "Add").click()
        await expect(first.locator("details [role=alert]")).to_contain_text("name")
        await screens.check(first, "shared-device-lobby")
        second = await screens.seated(party.code, "Dan")
        await add(await menu(second), "Eve")
        await second.keyboard.press("Escape")
        names, phones = ["Ana", "Bob", "Cleo", "Dan", "Eve"], [first] * 3 + [second] * 2
        for token in [*await tokens_of(first), *await tokens_of(second)]:
            party.people.append(await party.returner(token))
        await party.start()

        async def hands_in(page):
            html = await page.content()
            hands = [person.view["hand"] for person in party]
            return [
                name for name, hand in zip(names, hands, strict=True) if any(c["image"] in html for c in hand)
            ]

        async def move(seat, clue=None):
            page = phones[seat]
            await look(page, names[seat])
            assert await hands_in(page) == ([] if party[seat].view["phase"] == "vote" else [names[seat]])
            await page.locator("main li button[aria-pressed]").first.dispatch_event("click")
            if clue:
                await expect(page.locator("main form input")).to_have_value("")
                await page.locator("main form input").fill(clue)
            await page.locator("main form .primary:enabled").dispatch_event("click")
            await page.get_by_text(f"For {names[seat]} only").wait_for(state="detached")
            assert await hands_in(page) == []

        async def each_in_turn(phase):
            await party.agree(lambda view: view["phase"] == phase)
            for seat in party[0].view["waiting"]:
                await move(seat)

        # Anybody may give the first clue. Ana thinks better of it, and her draft is not left for Bob.
        await expect(first.get_by_role("button", name="I am")).to_have_count(3)
        assert await hands_in(first) == []
        await screens.check(first, "shared-device-curtain")
        await look(first, "Ana")
        await screens.check(first, "shared-device-looking")
        await first.reload()
        await expect(first.get_by_role("button", name="I am")).to_have_count(3)
        assert await hands_in(first) == []
        await look(first, "Ana")
        await first.locator("main form input").fill("Her secret")
        await button(first, "Hide").click()
        await move(1, "A clue")
        await each_in_turn("offer")
        await each_in_turn("vote")

        for page in (first, second):
            await button(page, "Next round").click()
        await expect(first.get_by_role("heading", name="Pass the device to Cleo")).to_be_visible()
        await party.agree(lambda view: view["phase"] == "tell")
        async with put_away(first, second):
            while party[0].view["pile"] > 5:
                await round_by_socket(party)
            await until_the_vote(party)
        await each_in_turn("vote")
        for page in (first, second):
            await expect(page.get_by_role("region", name="Final standings")).to_contain_text("Eve")

        # Ana leaves. The phone goes on with the two others.
        sheet = await menu(first)
        await button(sheet, "Leave the room").click()
        await button(sheet, "Yes").click()
        await first.get_by_role("button", name="Back to your").click()
        await first.locator("main[data-status]").wait_for()
        assert await tokens_of(first) == [party[1].token, party[2].token]


async def test_the_seat_and_the_settings_that_the_last_release_saved_still_open(screens, server):
    async with Party([server.url]) as party:
        await (await party.open("timeline", people=2, hourglass=None)).start()
        places = {
            party.code: {"key": "k" * 22, "token": party[1].token, "hidden": False, "at": 1790000000000}
        }
        saved = {"places": json.dumps(places), "name": "Zoé", "lang": "fr", "theme": "dark", "sound": "off"}
        stored = [{"name": f"tablee.{key}", "value": value} for key, value in saved.items()]
        page = await screens.phone(
            storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]}
        )
        await page.goto(f"{server.url}/r/{party.code}")
        await in_phase(page, "turn")
        await expect(page.locator("li.you")).to_contain_text("Player 1")
        await expect(page.locator("html[lang=fr][data-theme=dark]")).to_be_attached()
        assert await page.evaluate("[localStorage['tablee.name'], localStorage['tablee.sound']]") == [
            "Zoé",
            "off",
        ]
