"""Claims, the bench, and what each screen is told when people come and go."""

from playwright.async_api import expect

from tests.browser.screens import button, in_phase, menu, sit_down
from tests.party import Party

CLAIM = "That is me: ask the host for my seat"


async def claim(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await button(page, CLAIM).click()


async def test_a_claim_in_a_locked_room_can_be_cancelled_refused_or_granted_by_its_owner(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=1)
        old, new = await screens.seated(party.code, "Zoé"), await screens.phone()
        await party[0].command("chat", text="A secret")
        await party[0].command("configure", locked=True)
        await new.goto(f"{server.url}/r/{party.code}")
        await claim(new, "Zoé")
        await expect(new.get_by_text("Zoé is still connected on another device.")).to_be_visible()
        await expect(new.get_by_role("log")).to_have_text("In a locked room, only its people read the chat.")
        await expect(new.get_by_label("Your message")).to_have_count(0)
        await button(new, "Never mind").click()
        await expect(new.get_by_label("Your name")).to_have_value("Zoé")

        await claim(new, "Zoé")
        await expect(old.get_by_text("says that they are you")).to_be_visible()
        await screens.check(old, "claim-own-device")
        await button(old, "That is not me").click()
        await expect(new.get_by_text("You were not let in.")).to_be_visible()

        await claim(new, "Zoé")
        await button(old, "That is me: move there").click()
        await expect(new.get_by_role("list", name="Players")).to_contain_text("Zoé you")
        await expect(old.get_by_text("Your place has moved to another device.")).to_be_visible()


async def test_a_host_who_is_alone_is_told_of_the_wait_for_their_place(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=1)
        await party[0].close()
        page = await screens.phone()
        await page.goto(f"{server.url}/r/{party.code}")
        await claim(page, "Player 0")
        await expect(page.get_by_text("in 30 seconds the place is yours again")).to_be_visible()
        await party.returner(party[0].token)
        await expect(page.get_by_text("Player 0 is still connected on another device.")).to_be_visible()


async def test_the_bench_promises_only_what_will_happen(screens, server):
    async with Party([server.url]) as party:
        await party.open("bac", people=4, hourglass=600, first=0)
        page = await screens.phone()
        await page.goto(f"{server.url}/r/{party.code}")
        await expect(page.get_by_text("Every seat is taken.")).to_be_visible()
        await expect(button(page, "Play along in the crowd")).to_be_visible()
        await party.start()
        await party[0].command("cover", seat=1)
        # The host keeps their seat, so only three of those who wait get one.
        ahead = [await party.joiner(f"Ahead {n}", bench=True) for n in range(3)]
        await sit_down(page, "Late")
        await expect(page.get_by_text("You are on the bench, with no seat for now.")).to_be_visible()
        await expect(page.get_by_role("button", name="Ask to take over")).to_have_count(0)
        await ahead[0].command("leave")
        await expect(page.get_by_text("you have a seat in the next match")).to_be_visible()

        await party[0].command("kick", seat=2)
        await button(page, "Ask to take over from Player 2").click()
        view = await party[0].until(lambda view: view["bench"][-1]["wants"] == 2)
        await party[0].command("decline", player=view["bench"][-1]["id"])
        await expect(page.get_by_text("You can ask again in a moment.")).to_be_visible()

        await party[0].command("end")
        await expect(page.get_by_text("The host ended the match.")).to_be_visible()


async def test_the_podium_stays_until_each_dismisses_it(screens, server):
    async with Party([server.url]) as party:
        await party.open("quiz", people=2, hourglass=None, reveal=0)
        await party.start()
        await party.play()
        host, guest = [await screens.picked_up(person) for person in party]
        tv = await screens.shared(party.code)
        await in_phase(tv, "over")
        await party.joiner("Late")
        await expect(button(guest, "Back to the lobby")).to_be_visible()
        await button(host, "Change game or players").click()
        await expect(host.get_by_role("list", name="Players")).to_contain_text("Late")
        for page in (guest, tv):
            await expect(page.get_by_role("region", name="Final standings")).to_be_visible()
        await button(guest, "Back to the lobby").click()
        await expect(guest.get_by_role("list", name="Players")).to_contain_text("Late")
        await party[0].command("configure", game="timeline")
        await expect(tv.locator("main[data-status=lobby]")).to_be_visible()


async def test_a_hidden_code_is_in_no_address_bar(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=1)
        await party[0].command("configure", hide_code=True)
        page, addresses = await screens.phone(), []
        await page.goto(f"{server.url}/r/{party.code}")
        await expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == f"{server.url}/"
        page.on("framenavigated", lambda frame: addresses.append(frame.url))
        await sit_down(page, "Ana")
        async with page.expect_popup() as opened:
            await button(page, "Shared screen").click()
        tv = await opened.value
        await expect(tv.locator("html.shared main[data-status=lobby]")).to_be_visible()
        first_address = await tv.evaluate("performance.getEntriesByType('navigation')[0].name")
        await page.get_by_role("link", name="Tablée").click()
        await page.get_by_text("Back to your room").click()
        await expect(page.locator("main[data-status=lobby]")).to_be_visible()
        assert {*addresses, first_address, tv.url} == {f"{server.url}/"}


async def test_a_host_who_switches_to_french_is_offered_french_cards(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=0)
        host, witness = await screens.seated(party.code, "Host"), await party.watcher()
        await expect(host.get_by_text("The cards are in another language.")).to_have_count(0)
        await (await menu(host)).get_by_label("Screen language").select_option(label="Français")
        await host.keyboard.press("Escape")
        await button(host, "Jouer avec les cartes en français").click()
        await witness.until(lambda view: view["room"]["options"]["lang"] == "fr")
        await expect(button(host, "Jouer avec les cartes en français")).to_have_count(0)
