"""From the home page to a seat."""

import gzip
import re

from playwright.async_api import expect

from tests.browser.screens import button, menu, sit_down
from tests.party import Party, get, request, soon

FIRST_LOAD_BYTES = 150_000
# The cards' pictures and vignettes do not count.
PICTURES = re.compile("/pictures/|/figures/")


async def test_each_game_can_be_tried_in_one_tap_on_a_light_first_load(screens, server):
    for game in (await get(f"{server.url}/api/games")).json()["games"]:
        page, fetched = await screens.phone(), set()
        page.on("request", lambda sent, fetched=fetched: sent.method == "GET" and fetched.add(sent.url))
        await page.goto(server.url)
        await button(page.get_by_role("region", name=game["names"]["en"]), "Try with bots").click()
        await expect(page.locator("main[data-status=playing] h1")).to_be_visible()
        await expect(page.get_by_role("list", name="Players").first).to_contain_text("bot")
        await page.evaluate("document.fonts.ready")
        bodies = [(await get(url)).content for url in fetched if not PICTURES.search(url)]
        size = sum(len(gzip.compress(body, 5)) for body in bodies)
        print(f"{game['id']}: {size} bytes gzipped")
        assert 50_000 < size < FIRST_LOAD_BYTES, game["id"]
        await page.context.close()


async def test_the_home_page_has_both_languages_the_rules_the_credits_and_no_dead_end(screens, server):
    screens.expected.append("404")
    page = await screens.phone()
    await page.goto(server.url)
    await expect(button(page, "Try with bots")).to_have_count(5)
    await screens.check(page, "home")
    await button(page.get_by_role("region", name="Storyteller"), "Rules").click()
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(5)
    await screens.check(page, "storyteller-rules")
    await page.keyboard.press("Escape")

    await button(page, "Français").click()
    await button(page, "Réglages et crédits").click()
    await page.get_by_label("Table sombre").check()
    await expect(page.get_by_role("dialog")).to_contain_text("game-icons.net (CC BY 3.0)")
    await screens.check(page, "credits")

    await page.goto(f"{server.url}/r/nosuch")
    await expect(page.get_by_role("heading")).to_have_text("Il n’y a pas de table NOSUCH")
    await expect(page.locator("html[lang=fr][data-theme=dark]")).to_be_visible()
    await screens.check(page, "no-room")
    await button(page, "Ouvrir une nouvelle table").click()
    await button(page.get_by_role("region", name="Le Conteur"), "Jouer entre amis").click()
    await sit_down(page, "Zoé")
    await expect(page.get_by_label("Langue des cartes").locator(":checked")).to_have_text("Français")


async def test_only_the_saved_language_is_fetched_and_another_that_fails_changes_nothing(screens, server):
    screens.expected.append("Failed to load resource")
    page, fetched = await screens.phone("en"), []
    page.on("request", lambda sent: fetched.extend(re.findall(r"/assets/(en|fr)-", sent.url)))
    await page.add_init_script("localStorage['tablee.lang'] ??= 'fr'")
    await page.goto(server.url)
    await expect(page.get_by_role("heading", level=1)).to_have_text("Prenez une chaise")
    assert fetched == ["fr"]

    await page.route("**/assets/en-*", lambda route: route.abort(), times=1)
    await button(page, "English").click()
    await expect(page.get_by_role("alert")).to_contain_text("Cette langue n’a pas pu être chargée.")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Prenez une chaise")
    await page.reload()
    await button(page.get_by_role("region", name="Storyteller"), "Try with bots").click()
    await expect(page.get_by_role("list", name="Your hand")).to_be_visible()
    await (await menu(page)).get_by_label("Screen language").select_option(label="Français")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("list", name="Votre main")).to_be_visible()


async def test_names_and_texts_are_refused_in_words_or_shown_as_typed(screens, server):
    async with Party([server.url]) as party:
        await party.open("quiz", people=0)
        names = ["Zoé", "李雷", "👩\u200d👩\u200d👧", "<b>x</b>", "Q&A + C++"]
        people = [await party.joiner(name) for name in names]
        page = await screens.phone()
        await page.goto(f"{server.url}/r/{party.code}")
        for name, problem in [
            ("\u200b\u202e", "needs something visible"),
            ("Zoe\u0301", "already has that name"),
            ("x" * 25, "24 characters at most"),
            ("Zo\u200bé", "already has that name"),
        ]:
            await page.get_by_label("Your name").fill(name)
            await button(page, "Sit down").click()
            await expect(page.locator("#problem")).to_contain_text(problem)
            await expect(page.get_by_label("Your name")).to_have_value(name)
        await screens.check(page, "door")
        await sit_down(page, "Ana")
        seated = page.get_by_role("list", name="Players").locator("bdi")
        await expect(seated).to_have_count(len(names) + 1)
        assert await seated.all_text_contents() == [*names, "Ana"]

        await page.get_by_label("Your message").fill("é" * 501)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("500 characters at most")
        await expect(page.get_by_label("Your message")).to_have_value("é" * 501)
        await page.get_by_label("Your message").fill("<img src=x> Q&A + C++")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("log")).to_have_text("Ana <img src=x> Q&A + C++")
        await people[1].command("react", emoji="👏")
        await expect(page.locator(".bubbles")).to_contain_text("李雷 👏")
        await button(page, "Funny").click()
        await expect(page.locator(".bubbles")).to_contain_text("Ana 😂")


async def test_the_page_says_so_when_a_limit_applies(serve, screens):
    screens.expected.append("429")
    limited = serve("--rate-limit", "on")
    async with Party([limited.url]) as party:
        await party.open(people=1)
        page = await screens.phone()
        await page.goto(f"{limited.url}/r/{party.code}")
        await sit_down(page, "Ana")
        await button(page, "Yes").evaluate("button => { for (let n = 0; n < 45; n++) button.click() }")
        await expect(page.get_by_role("alert")).to_contain_text("Too many requests")

        await page.goto(limited.url)
        play = button(page, "Play with friends").first
        await expect(play).to_be_visible()

        async def spent():
            answer = await request("POST", f"{limited.url}/api/rooms", json={"game": "quiz"})
            return answer.status_code == 429 and answer.json()["error"]["retry_ms"] > 4000

        await soon(spent)
        await play.click()
        await expect(page.get_by_role("alert")).to_contain_text(
            "Too many requests for the server’s limit. Wait"
        )
