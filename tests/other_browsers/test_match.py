"""A whole match on a phone's screen, in Firefox and in WebKit. `make browsers` runs it.

It needs `firefox-esr` with `geckodriver`, and `webkit2gtk-driver` with `xvfb`.
"""

import asyncio
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.party import Party

WIDTH, HEIGHT = 360, 740
NO_CALLS_HOME = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,",
}


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on PATH."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = shutil.which("firefox") or program("firefox-esr"), True
    options.add_argument("-headless")
    for name, value in NO_CALLS_HOME.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        # Its window cannot be made as narrow as a phone, but its viewport can.
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver


@contextmanager
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(WIDTH, HEIGHT)
                yield driver
        finally:
            display.terminate()


def until(driver, condition):
    return WebDriverWait(driver, 60, 0.05, [WebDriverException]).until(lambda _: condition())


def tap(driver, path, then):
    """A control ignores taps for a moment after it appears, so this taps until the tap has had its effect."""

    def tapped():
        if not then():
            element = driver.find_element(By.XPATH, path)
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
        return then()

    until(driver, tapped)


def sit_down(driver, address):
    driver.get(address)
    until(driver, lambda: driver.find_element(By.NAME, "name")).send_keys("Zoé", Keys.ENTER)
    until(driver, lambda: driver.find_element(By.CSS_SELECTOR, "main[data-status]"))


def check(driver, phase, name):
    until(driver, lambda: driver.find_element(By.CSS_SELECTOR, f"main[data-phase={phase}]"))
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth"), phase
    if folder := os.environ.get("TABLEE_SHOTS"):
        driver.save_screenshot(Path(folder, f"{name}-{phase}.png"))


def bet(driver, table):
    def pressed(path):
        return lambda: driver.find_elements(By.XPATH, f"{path}[@aria-pressed='true']")

    for path in ("//button[contains(@class, 'choice')]", "//button[starts-with(@aria-label, 'Stake')]"):
        tap(driver, path, then=pressed(path))
    tap(driver, "//button[contains(., 'Seal the bet')]", then=lambda: table.view["phase"] != "bet")


@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_a_match_is_played_to_the_podium_and_survives_a_reload(browser, server):
    async with Party([server.url]) as party:
        (host,) = await party.open("quiz", 1, length="short", hourglass=None, reveal=0, first=0)
        with browser() as driver:
            await asyncio.to_thread(sit_down, driver, f"{server.url}/r/{party.code}")
            await party.start()
            for _ in range(3):
                await host.move()
                await asyncio.to_thread(check, driver, "bet", browser.__name__)
                await asyncio.to_thread(bet, driver, host)
                await asyncio.to_thread(driver.refresh)
                await asyncio.to_thread(
                    tap, driver, "//button[contains(., 'Throw')]", lambda: host.view["prompts"]
                )
                await host.move()
            await asyncio.to_thread(check, driver, "over", browser.__name__)
        moves = (await party.get("/record")).json()["moves"]
        assert [move["action"]["type"] for move in moves if move["seat"] == 1] == ["bet", "roll"] * 3
