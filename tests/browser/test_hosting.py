"""The ways to play, a host with no seat, bots' levels, and keeping order."""

from playwright.async_api import expect

from tests.browser.screens import button, menu, sit_down
from tests.party import Party


async def test_each_way_to_play_is_one_tap_and_outlasts_a_change_of_game(screens, server):
    async with Party([server.url]) as party:
        await party.open("quiz", people=0)
        host, witness = await screens.seated(party.code, "Host"), await party.watcher()
        await button(host, "In one room").click()
        await host.get_by_label("Game", exact=True).select_option(label="Storyteller")
        await witness.until(lambda view: view["room"]["options"].get("clue") == "spoken")
        await expect(host.get_by_text("Words are said aloud")).to_be_visible()
        await host.get_by_label("Game", exact=True).select_option(label="The Exam")
        await witness.until(lambda view: view["room"]["options"].get("spoken"))
        await button(host, "Add a bot").click()
        await expect(host.get_by_text("Bots cannot hear.")).to_be_visible()

        await button(host, "A class").click()
        room = (await witness.until(lambda view: len(view["players"]) == 3))["room"]
        assert (room["host"], room["chat"], room["filter"]) == (None, "off", True)
        assert (room["options"]["head_start"], room["options"]["spoken"]) == (20, False)
        await expect(button(host, "Deal the cards")).to_be_enabled()
        link = await host.get_by_role("textbox", name="Invitation link").input_value()
        assert link == f"{server.url}/r/{party.code}?crowd"

        # A pupil who types the code is led to the crowd, like one who follows the link.
        pupil = await screens.phone("fr")
        await pupil.goto(f"{server.url}/r/{party.code}")
        await pupil.get_by_label("Votre nom").fill("Léa")
        await screens.check(pupil, "door-crowd-fr")
        await button(pupil, "Jouer dans le public").click()
        await expect(host.get_by_text("1 person in the crowd")).to_be_visible()
        await screens.check(host, "way-class")

        await button(host, "A stream").click()
        await witness.until(lambda view: view["room"]["chat"] == "reactions")
        await button(host, "Far apart").click()
        view = await witness.until(lambda view: view["room"]["chat"] == "on")
        assert [player["name"] for player in view["players"]] == ["Host"]
        assert not (view["room"]["options"]["head_start"] or view["room"]["approve"])


async def test_the_host_sits_out_and_back_in_and_chooses_the_bots_level_once(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=0)
        host, witness = await screens.seated(party.code, "Host"), await party.watcher()
        await button(await menu(host), "Host without playing").click()
        await button(host, "Add a bot").click()
        view = await witness.until(lambda view: [player["bot"] for player in view["players"]] == [True])
        await button(host, f"Manage {view['players'][0]['name']}").click()
        await host.get_by_label("Level", exact=True).select_option(label="Hard")
        await expect(host.get_by_text("hard bot")).to_be_visible()
        await button(host, "Add a bot").click()
        await button(host, "Take a seat").click()
        view = await witness.until(lambda view: view["room"]["host"] is not None)
        assert [player["level"] for player in view["players"]] == ["hard", "hard", None]


async def test_the_host_keeps_order(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=0)
        host, tv = await screens.seated(party.code, "Host"), await screens.shared(party.code)
        witness = await party.watcher()
        await (await menu(host)).get_by_text("Keeping order").click()
        await host.get_by_label("Newcomers wait for my approval").check()
        await host.get_by_label("Filter rude names and words").check()
        await witness.until(lambda view: view["room"]["filter"])
        await screens.check(host, "order")
        await host.keyboard.press("Escape")

        guest = await screens.phone()
        await guest.goto(f"{server.url}/r/{party.code}")
        await guest.get_by_label("Your name").fill("Asshole")
        await guest.keyboard.press("Enter")
        await expect(guest.get_by_text("This room asks for another name.")).to_be_visible()
        await sit_down(guest, "xX_Tom_Xx")
        await expect(guest.get_by_text("The host has been asked to let you in.")).to_be_visible()
        await button(host, "Let them in").click()

        async def say(text):
            await guest.get_by_label("Your message").fill(text)
            await guest.keyboard.press("Enter")
            await expect(host.get_by_role("log")).to_contain_text(text)

        await say("Unasked")
        await button(guest, "Bravo").click()
        await expect(tv.locator(".bubbles")).to_have_text("xX_Tom_Xx 👏")
        await button(tv, "Settings and credits").click()
        await tv.get_by_label("Show the chat on this screen").check()
        await tv.keyboard.press("Escape")
        await say("Asked")
        await expect(tv.locator(".bubbles")).to_contain_text("Asked")

        await button(host, "Manage xX_Tom_Xx").click()
        await host.get_by_label("New name").fill("Tom")
        await screens.check(host, "manage")
        await button(host, "Rename").click()
        await button(host, "Manage Tom").click()
        await button(host, "Mute").click()
        await expect(guest.get_by_role("log")).to_contain_text("The host has muted you.")
        await expect(guest.get_by_label("Your message")).to_have_count(0)

        await (await menu(host)).get_by_text("Keeping order").click()
        await host.get_by_role("combobox", name="Chat").select_option(label="Reactions only")
        await host.keyboard.press("Escape")
        await expect(host.get_by_label("Your message")).to_have_count(0)
        await expect(button(host, "Bravo")).to_be_visible()
