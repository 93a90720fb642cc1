import asyncio
import re

from tablee.protocol.client import Client, create_room
from tests.browser.screens import button
from tests.party import get

EVERY_MOVE = """async (next, moves) => {
  const told = [];
  for (let move = 0; move < moves; move++) {
    next.click();
    await new Promise(queueMicrotask);
    told.push(document.querySelector('dialog [aria-live]').textContent);
  }
  return told;
}"""


async def played_by_bots(url, game):
    code = await create_room(url, game["id"], reveal=0)
    async with Client(url, code) as host:
        await host.join("Ana")
        for _ in range(game["min_players"] - 1):
            await host.command("add_bot")
        await host.command("start")
        await host.command("cover", seat=0)
        await host.until(lambda view: view["phase"] == "over")
    return code


async def test_every_move_of_each_games_match_can_be_stepped_through(serve, screens, tmp_path):
    url = serve("--bot-pace", "0.0001", "--data-dir", tmp_path, redis=None).url
    games = (await get(f"{url}/api/games")).json()["games"]
    page, *codes = await asyncio.gather(screens.phone(), *(played_by_bots(url, game) for game in games))
    for game, code in zip(games, codes, strict=True):
        moves = len((await get(f"{url}/api/rooms/{code}/record")).json()["moves"])
        await page.goto(f"{url}/r/{code}")
        await button(page, "Just watch").click()
        await button(page, "Review the last match").click()
        told = await button(page, "Next move").evaluate(EVERY_MOVE, moves)
        for number, sentence in enumerate(told, 1):
            assert f"Move {number} of {moves}" in sentence
            assert not re.search(r"\b(undefined|null|object Object)\b", sentence), sentence
        await page.get_by_role("slider").fill(str(moves // 2))
        await screens.check(page, f"viewer-{game['id']}")
