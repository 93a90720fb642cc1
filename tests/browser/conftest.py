"""All tests share one browser, and so one event loop: an async fixture here needs `loop_scope="session"`."""

import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import Browser, async_playwright, expect

from tablee.protocol.client import Client
from tests.browser.screens import PATIENCE_MS, Screens

# The headless shell comes first: it draws no window around a page, which saves much CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    # Names under .test reach this machine, yet are no secure context: like a home network's address.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # The rest saves CPU. A page is closed before optimising its scripts would pay.
    "--js-flags=--no-opt --no-maglev",
    "--disable-audio-output",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    # These two replace Playwright's own lists. The address bar's pop-ups cost a second in each window.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,MediaRouter,PaintHolding,"
    "Translate,RenderDocument,SpareRendererForSitePerProcess",
]
# As the one parameter of `screens`, this puts its mark on every test that uses that fixture.
IN_THE_BROWSERS_LOOP = pytest.param(
    None, id=pytest.HIDDEN_PARAM, marks=pytest.mark.asyncio(loop_scope="session")
)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium() -> AsyncIterator[Browser]:
    """The Chromium on PATH, or else Playwright's own, which is then installed."""
    found = next(filter(None, map(shutil.which, NAMES)), None)
    if not found:
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True
        )
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=found, args=FLAGS)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session", params=[IN_THE_BROWSERS_LOOP])
async def screens(chromium: Browser, server) -> AsyncIterator[Screens]:
    yield (opened := Screens(chromium, server.url))
    for context in chromium.contexts:
        await context.close()
    assert opened.faults == []


@pytest_asyncio.fixture(loop_scope="session")
async def join(server):
    """Seats somebody who has no screen."""
    async with AsyncExitStack() as stack:

        async def seated(code: str, name: str) -> Client:
            client = await stack.enter_async_context(Client(server.url, code))
            await client.join(name)
            return client

        yield seated
