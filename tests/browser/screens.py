"""Phones and televisions in a real browser, and the one check that every screen must pass."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Browser, ConsoleMessage, Locator, Page, expect

from tablee.protocol.client import Client

PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"

# axe gives no verdict on a contrast over a gradient, and gradients are slow to paint with no graphics card.
# So the textures are lifted, except for a screenshot. So is the moment for which a new control ignores taps:
# Playwright would wait it out before most clicks.
_LIFT_TEXTURES = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(
  '* { background-image: none !important } [data-fresh] { pointer-events: auto !important }')"""
_SHOW_TEXTURES = "shown => { document.adoptedStyleSheets[0].disabled = shown }"
_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
  return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 200)} ${n.failureSummary}`));
}"""
_SIDEWAYS = """() => [...document.querySelectorAll('html, dialog[open], dialog[open] > *')]
  .filter(box => box.scrollWidth > box.clientWidth).map(box => `${box.tagName} ${box.scrollWidth}px`)"""
_BROKEN_PICTURES = """async () => {
  await document.fonts.ready;
  const loads = [...document.images].map(image => image.decode().catch(() => null));
  await Promise.all(loads);
  return [...document.images].filter(image => image.complete && !image.naturalWidth).map(image => image.src);
}"""
_OFF_SCREEN = """parts => parts.filter(part => {
  const { top, bottom, right } = part.getBoundingClientRect();
  return top < 0 || bottom > innerHeight || right > innerWidth;
}).map(part => part.outerHTML.slice(0, 120))"""


class Screens:
    """Each page has a browser profile of its own, and reduced motion so that reveals are not staged."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser = browser
        self.url = url
        self.faults: list[str] = []
        self.expected: list[str] = ["ERR_CONNECTION_REFUSED"]
        """Parts of the console errors that a test provokes. A page may outlive its server by a moment."""

    async def phone(self, lang: str = "en", dark: bool = False, **context: Any) -> Page:
        size = {"width": 360, "height": 740}
        sharp = 2 if os.environ.get("TABLEE_SHOTS") else 1
        return await self._page(
            lang, dark, viewport=size, has_touch=True, device_scale_factor=sharp, **context
        )

    async def tv(self, lang: str = "en", dark: bool = False, **context: Any) -> Page:
        return await self._page(lang, dark, viewport={"width": 1280, "height": 720}, **context)

    async def seated(self, code: str, name: str, **phone: Any) -> Page:
        """A phone that has opened the room's link and sat down."""
        page = await self.phone(**phone)
        await page.goto(f"{self.url}/r/{code}")
        await sit_down(page, name)
        return page

    async def picked_up(self, client: Client, **phone: Any) -> Page:
        """A phone that has opened the private link to this client's seat."""
        page = await self.phone(**phone)
        await page.goto(f"{self.url}/r/{client.code}#seat={client.token}")
        await in_phase(page, client.view["phase"])
        return page

    async def shared(self, code: str, **tv: Any) -> Page:
        page = await self.tv(**tv)
        await page.goto(f"{self.url}/r/{code}/table")
        await expect(page.locator("main[data-status]")).to_be_visible()
        return page

    async def check(self, page: Page, name: str) -> None:
        """Fails on anything amiss. Saves NAME.png in the folder that TABLEE_SHOTS names, if any."""
        broken = await page.evaluate(_BROKEN_PICTURES)
        if folder := os.environ.get("TABLEE_SHOTS"):
            whole = not await page.locator("dialog[open]").count()
            await page.evaluate(_SHOW_TEXTURES, True)
            await page.screenshot(path=Path(folder, f"{name}.png"), full_page=whole)
            await page.evaluate(_SHOW_TEXTURES, False)
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text() + ";0")
        assert broken == [], f"{name}: pictures did not load"
        assert await page.evaluate(_SIDEWAYS) == [], f"{name}: scrolls sideways"
        violations = await page.evaluate(_VIOLATIONS)
        assert not violations, "\n".join([name, *violations])
        assert self.faults == [], name

    async def _page(self, lang: str, dark: bool, **options: Any) -> Page:
        scheme = "dark" if dark else "light"
        options = {"locale": lang, "color_scheme": scheme, "reduced_motion": "reduce", **options}
        context = await self.browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        await context.add_init_script(_LIFT_TEXTURES)
        context.on("page", self._listen)
        return await context.new_page()

    def _listen(self, page: Page) -> None:
        def logged(message: ConsoleMessage) -> None:
            if message.type == "error" and not any(part in message.text for part in self.expected):
                self.faults.append(f"console: {message.text} ({message.location['url']})")

        def reached(url: str) -> None:
            there = urlsplit(url)
            if there.scheme not in ("data", "blob") and there.netloc != urlsplit(page.url).netloc:
                self.faults.append(f"another host: {url}")

        page.on("console", logged)
        page.on("pageerror", lambda error: self.faults.append(f"uncaught: {error.stack or error}"))
        page.on("request", lambda request: None if request.is_navigation_request() else reached(request.url))
        page.on("websocket", lambda socket: reached(socket.url))


async def sit_down(page: Page, name: str) -> None:
    await page.locator("input[name=name]").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.locator("main[data-status]")).to_be_visible()


async def token_of(page: Page) -> str:
    """With it, a socket can play the page's seat."""
    return await page.evaluate("Object.values(JSON.parse(localStorage['tablee.places']))[0].token")


@asynccontextmanager
async def put_away(*pages: Page) -> AsyncIterator[None]:
    """Leaves the room and comes back, so that nothing is drawn while sockets play the middle of a match."""
    addresses = [page.url for page in pages]
    for page in pages:
        await page.goto("about:blank")
    yield
    for page, address in zip(pages, addresses, strict=True):
        await page.goto(address)
        await page.locator("main[data-status]").wait_for()


async def in_phase(page: Page, phase: str) -> None:
    """Waits until the page shows this phase of a match."""
    await page.locator(f"main[data-phase={phase}]").wait_for()


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


async def menu(page: Page) -> Locator:
    await button(page, "Menu").click()
    return page.get_by_role("dialog")


async def fits(page: Page) -> bool:
    """Nobody scrolls a television."""
    return await page.evaluate("document.documentElement.scrollHeight <= innerHeight")


async def off_screen(parts: Locator) -> list[str]:
    """Those of these parts that reach past an edge of the window."""
    assert await parts.count()
    return await parts.evaluate_all(_OFF_SCREEN)
