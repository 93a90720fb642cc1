"""What the host can do, and a room with more people than seats."""

import re

from playwright.async_api import expect

from tests.browser.screens import button, fits, in_phase, menu, put_away, sit_down, token_of
from tests.party import Party


async def manage(page, name, *steps):
    await button(page, f"Manage {name}").click()
    for step in steps:
        await button(page.get_by_role("listitem").filter(has=button(page, f"Manage {name}")), step).click()


async def test_the_host_keeps_a_match_going_whoever_comes_and_goes(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=0, hourglass=300, first=1)
        host = await screens.seated(party.code, "Host")
        away, witness = await screens.seated(party.code, "Away"), await party.watcher()
        await button(host, "Add a bot").click()
        await button(host, "Deal the cards").click()
        deadline = (await witness.phase("tell"))["deadline"]

        await button(await menu(host), "Hourglass +15 s").click()
        await witness.until(lambda view: view["deadline"] > deadline)
        await screens.check(host, "menu")
        await button(host, "Pause").click()
        await expect(away.get_by_role("heading", level=1)).to_have_text("The match is paused")
        await expect(away.get_by_role("timer")).to_have_count(0)
        await screens.check(away, "paused")
        await button(away, "Resume").click()
        await expect(host.get_by_role("timer")).to_be_visible()

        late = await screens.seated(party.code, "Late")
        await late.get_by_role("button", name="Ask to take over from").click()
        await screens.check(late, "bench")
        await button(host, "Hand it over").click()
        await expect(late.get_by_role("list", name="Your hand").locator("img")).to_have_count(7)

        await away.goto("about:blank")
        await button(host, "Let a bot cover").click()
        await in_phase(host, "offer")
        await away.goto(f"{server.url}/r/{party.code}")
        await witness.until(lambda view: not view["players"][1]["covered"])
        await button(host, "Around the table").click()
        await manage(host, "Away", "Let a bot cover")
        await witness.until(lambda view: view["players"][1]["covered"])
        await button(away, "Take my seat back").click()
        await witness.until(lambda view: not view["players"][1]["covered"])

        await manage(host, "Late", "Remove")
        await screens.check(host, "people")
        await button(host.get_by_role("dialog"), "Yes").click()
        await expect(late.get_by_text("The host removed you from this room.")).to_be_visible()
        await host.keyboard.press("Escape")

        await (await menu(host)).get_by_label("Lock the room").check()
        await host.get_by_label("Hide the code").check()
        await witness.until(lambda view: view["room"]["hide_code"])
        await button(late, "Sit down").click()
        await expect(late.get_by_text("The host has locked this room.")).to_be_visible()
        await button(late, "Just watch").click()
        await in_phase(late, "offer")

        await button(host, "End the match").click()
        await button(host.get_by_role("dialog"), "Yes").click()
        await expect(host.locator("main[data-status=lobby]")).to_be_visible()
        await host.reload()
        await expect(host.get_by_text("The code is hidden.")).to_be_visible()
        assert party.code not in host.url + await host.locator("body").inner_text()
        await expect(host.get_by_role("img", name="QR code")).to_have_count(0)

        await host.get_by_label("Game", exact=True).select_option(label="Chronology")
        await host.get_by_label("Inventions").uncheck()
        view = await witness.until(lambda view: view["room"]["options"].get("themes"))
        assert view["room"]["game"] == "timeline"
        assert "inventions" not in view["room"]["options"]["themes"]
        await manage(host, "Away", "Make host")
        await expect(button(away, "Deal the cards")).to_be_enabled()
        await button(await menu(host), "Leave the room").click()
        await button(host.get_by_role("dialog"), "Yes").click()
        await expect(host.get_by_role("heading", level=1)).to_have_text("Pull up a chair")
        await witness.until(lambda view: "Host" not in [player["name"] for player in view["players"]])


async def test_sixteen_long_names_fit_a_phone_and_a_television(screens, server):
    async with Party([server.url]) as party:
        await party.open("quiz", people=0, hourglass=None, reveal=0)
        names = [f"{'W' * 22}{n:02}" for n in range(17)]
        host = await screens.phone()
        await host.goto(f"{server.url}/r/{party.code}")
        await sit_down(host, names[0])
        party.people += [await party.joiner(name) for name in names[1:16]]
        await party.joiner(names[16], bench=True)
        await party[0].command("chat", text="W" * 500)
        tv = await screens.shared(party.code, dark=True)

        async def look(name):
            await screens.check(host, f"sixteen-{name}")
            await screens.check(tv, f"sixteen-{name}-tv")
            assert await fits(tv), name

        await expect(host.get_by_role("list", name="On the bench")).to_contain_text(names[16])
        await look("lobby")
        await button(host, "Deal the cards").click()
        await in_phase(host, "roll")
        await in_phase(tv, "roll")
        await look("match")
        await party.agree(lambda view: view["phase"] == "roll")
        # This socket keeps the host online, and so in their role.
        await party.returner(await token_of(host))
        async with put_away(host, tv):
            await party.play()
        await expect(host.get_by_role("region", name="Final standings")).to_be_visible()
        await expect(tv.get_by_role("region", name="Final standings")).to_be_visible()
        await look("over")

        await button(host, "Change game or players").click()
        await expect(host.get_by_role("list", name="Players")).to_contain_text(names[16])
        await expect(host.get_by_role("main")).to_contain_text(re.compile(r"1 win\b"))
        await host.get_by_label("Game", exact=True).select_option(label="VIP Lounge")
        await expect(host.get_by_text("8 players too many for this game.")).to_be_visible()
        await expect(button(host, "Deal the cards")).to_be_disabled()
        await manage(host, names[16], "Sit out")
        await expect(host.get_by_text("7 players too many for this game.")).to_be_visible()
        await expect(host.get_by_role("list", name="On the bench")).to_contain_text(names[16])
