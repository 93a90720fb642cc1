"""What real fingers and real browsers do to a page: double taps, Back, reloads, translation, old engines."""

from playwright.async_api import expect

from tests.browser.relay import Relay
from tests.browser.screens import button, in_phase, menu
from tests.party import Party

# As a browser's translator does it.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(text => text.data.trim() && text.parentElement.translate)) {
    const font = Object.assign(document.createElement('font'), { textContent: `«${text.data}»` });
    text.before(font);
    text.remove();
  }
}"""
TAPPABLE = """control => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
AN_IPHONE_OVER_HTTP = """delete Navigator.prototype.wakeLock;
Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"""
LOCK_ONLY_AFTER_A_TAP = """window.asked = 0;
WakeLock.prototype.request = async () => {
  if (++asked === 1) throw new DOMException('', 'NotAllowedError');
  return { released: false, release() {} };
}"""
AN_OLD_BROWSER = """CSS.supports = () => false;
delete AbortSignal.timeout; delete Array.prototype.at; delete Object.hasOwn;
delete String.prototype.replaceAll; delete Intl.DisplayNames"""


async def test_a_phone_survives_a_lost_picture_a_reload_back_and_translation(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=3, hourglass=None, reveal=0)
        await party.start()
        page = await screens.phone()
        await page.add_init_script(AN_IPHONE_OVER_HTTP)
        screens.expected.append("ERR_FAILED")
        await page.route("**/pictures/**", lambda route: route.abort(), times=1)
        await page.goto(f"{server.url}/r/{party.code}#seat={party[0].token}")
        await in_phase(page, "tell")
        await page.locator("main img").first.wait_for()
        await page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")

        clue = page.locator("main input.field")
        await clue.fill("A long way home")
        await page.reload()
        await expect(clue).to_have_value("A long way home")
        sizes = "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
        assert min(await page.locator(".field").evaluate_all(sizes)) >= 16

        sheet = await menu(page)
        await expect(sheet).to_contain_text("silent mode")
        film = "film => [film.src.endsWith('.mp4'), film.muted, film.loop]"
        assert await page.locator("video").evaluate(film) == [True, False, False]
        await page.evaluate("window.slip = document.querySelector('h1'); history.back()")
        await expect(sheet).to_have_count(0)
        assert await page.evaluate("slip.isConnected")

        await party[1].command("chat", text="A line that is long enough to need two lines on a phone")
        await party[1].command("react", emoji="👏")
        await expect(page.locator(".bubbles")).to_contain_text("👏")
        bubbles, main = [await page.locator(part).bounding_box() for part in (".bubbles", "main")]
        assert bubbles["y"] + bubbles["height"] <= main["y"]

        await page.evaluate(TRANSLATE)
        slip = page.locator(".call")
        await expect(slip).to_contain_text("«Round 1")
        assert "«" not in "".join(await page.locator("bdi").all_text_contents())
        await party.play(until=lambda view: view["round"] == 2)
        await expect(slip).to_contain_text("Round 2")
        await expect(slip).not_to_contain_text("Round 1")


async def test_a_new_control_ignores_taps_and_the_last_second_sends_a_choice(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=3, hourglass=120)
        await party.start()
        await party[1].move()
        await party[0].phase("offer")
        page = await screens.phone()
        await page.add_init_script(LOCK_ONLY_AFTER_A_TAP)
        await page.clock.install()
        await page.goto(f"{server.url}/r/{party.code}#seat={party[0].token}")
        await in_phase(page, "offer")
        await page.evaluate("document.adoptedStyleSheets = []")
        await page.set_viewport_size({"width": 640, "height": 300})
        cards = page.locator("main button[aria-pressed]")
        for index in range(party[0].view["prompts"][0]["fields"]["cards"]["count"]):
            await cards.nth(index).click()
        assert await page.evaluate("asked") == 2

        await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 2"))
        await button(page, "Rules").dispatch_event("click")
        close = button(page.get_by_role("dialog"), "Close")
        assert not await close.evaluate(TAPPABLE)
        await page.clock.run_for(500)
        assert await close.evaluate(TAPPABLE)

        assert party[0].view["prompts"]
        await page.clock.resume()
        await page.clock.fast_forward(119_000)
        await party[0].until(lambda view: not view["prompts"])
        assert party[0].view["phase"] == "offer"


async def test_a_short_screen_shows_names_and_nothing_lies_over_the_game(screens, server):
    async with Relay(server.port) as relay, Party([server.url]) as party:
        await party.open(people=12, hourglass=None)
        await party.start()
        await party[1].move()
        page = await screens.phone()
        await page.set_viewport_size({"width": 360, "height": 600})
        await page.goto(f"{relay.url}/r/{party.code}#seat={party[0].token}")
        await in_phase(page, "offer")
        await expect(page.locator("main form")).to_have_css("position", "static")
        name = page.locator(".seats bdi").filter(has_text="Player 2")
        assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")
        await page.locator("main button[aria-pressed]").last.click()
        await expect(page.locator("main form")).to_have_css("position", "sticky")

        screens.expected += ["WebSocket", "ERR_"]
        relay.down = True
        relay.cut()
        await page.get_by_text("Connection lost").wait_for()
        await page.wait_for_function(
            """() => scrollY > 100 && document.querySelector('.call').getBoundingClientRect().top + 1
              >= document.querySelector('body > [role=status]').getBoundingClientRect().bottom"""
        )


async def test_an_old_browser_plays_and_an_older_one_is_told(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=3, hourglass=None)
        await party.start()
        page = await screens.phone()
        await page.add_init_script(AN_OLD_BROWSER)
        await page.goto(f"{server.url}/r/{party.code}#seat={party[0].token}")
        await in_phase(page, "tell")
        await page.wait_for_function(
            """() => [...document.styleSheets].flatMap(sheet => [...sheet.cssRules])
              .every(rule => !/:where\\(\\.|color-mix|@container|dvh/.test(rule.cssText))"""
        )
        await expect(await menu(page)).to_contain_text("Français")

        await page.add_init_script("delete Promise.allSettled")
        await page.reload()
        await expect(page.get_by_role("main")).to_contain_text("too old")
