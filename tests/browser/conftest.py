import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tablee.protocol.client import Client
from tests.browser.screens import PATIENCE_MS, Screens

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    # Names under .test reach this machine, yet are no secure context: like a home network's address.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # The address bar's pop-ups cost a second of CPU in each window. This replaces Playwright's own list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,MediaRouter,PaintHolding,Translate",
]


@pytest.fixture(scope="session")
def chromium() -> str | None:
    """The Chromium on PATH, or None for Playwright's own, which is then installed."""
    found = next(filter(None, map(shutil.which, NAMES)), None)
    if not found:
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True
        )
    return found


@pytest.fixture
async def screens(chromium: str | None, server) -> AsyncIterator[Screens]:
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        opened = Screens(browser, server.url)
        yield opened
        await browser.close()
    assert opened.faults == []


@pytest.fixture
async def join(server):
    """Seats somebody who has no screen."""
    async with AsyncExitStack() as stack:

        async def seated(code: str, name: str) -> Client:
            client = await stack.enter_async_context(Client(server.url, code))
            await client.join(name)
            return client

        yield seated
