"""Three Stakes on a phone and a television, played to its end."""

import asyncio

from playwright.async_api import Page, expect

from tablee.engines.quiz.deck import builtin
from tablee.engines.quiz.rules import right_answer
from tablee.protocol.client import Client, create_room
from tests.browser.screens import in_phase, off_screen, put_away, token_of

CARDS = {(card.text, frozenset(card.items)): card for lang in ("en", "fr") for card in builtin(lang)}
SHOWN_AT = """(parts, ms) => {
  for (const animation of document.getAnimations()) animation.currentTime = ms;
  return parts.map(part => getComputedStyle(part).opacity === '1');
}"""


def letter(view, right: bool = True) -> str:
    items = view["question"]["items"]
    card = CARDS[view["question"]["text"], frozenset(items.values())]
    answer = right_answer([card.values[card.items.index(items[key])] for key in "ABC"], view["target"])
    return answer if right else "B" if answer == "A" else "A"


async def reach(clients: list[Client], number: int, phase: str) -> dict:
    for client in clients:
        await client.until(lambda view: (view.get("round"), view["phase"]) == (number, phase))
    return clients[0].view


async def play(client: Client, right: bool = True) -> None:
    """Whatever this seat is asked, if anything. It bets its highest token."""
    for prompt in client.view["prompts"]:
        action = {"type": prompt["action"]}
        if prompt["action"] == "bet":
            action |= {"answer": letter(client.view, right), "stake": max(client.view["tokens"])}
        await client.act(action)


def choice(page: Page, answer: str):
    return page.locator("button.choice").nth("ABC".index(answer))


async def test_a_match_of_three_with_its_die_sealed_bets_and_final_count(screens, server, join):
    code = await create_room(server.url, "quiz", hourglass=None, reveal=60, first=2)
    others = [await join(code, "Bob"), await join(code, "Cleo")]
    ana, tv = await screens.seated(code, "Ana"), await screens.shared(code)
    await others[0].command("start")
    seal, stakes = ana.get_by_role("button", name="Seal the bet"), [4, 6, 1, 2, 5, 3]

    for number in range(1, 10):
        reads = (await reach(others, number, "roll"))["reader"] == 2
        if number == 1:
            await in_phase(ana, "roll")
            await screens.check(ana, "quiz-roll")
        if number == 2:
            await expect(tv.get_by_text("The round before")).to_be_visible()
            await screens.check(tv, "quiz-tv-roll")
        await asyncio.gather(*map(play, others))
        if reads:
            await ana.get_by_role("button", name="Throw").tap()
        view = await reach(others, number, "bet")
        await in_phase(ana, "bet")

        if reads:
            await expect(ana.get_by_text("The reader does not bet.")).to_be_visible()
            await expect(seal).to_have_count(0)
        else:
            await expect(ana.get_by_role("button", name="Stake")).to_have_count(len(stakes))
            stake = stakes.pop(0)
            answer, token = letter(view, right=stake != 1), ana.get_by_role("button", name=f"Stake {stake}")
            await choice(ana, answer).press("Enter")
            await expect(seal).to_be_disabled()
            await token.press("Space")
            if number == 2:
                await screens.check(ana, "quiz-bet")
                assert others[0].view["sealed"] == [], "nothing is sent before the confirmation"
            await seal.press("Enter")
            await expect(tv.get_by_role("img", name="Bet sealed")).to_have_count(1)
            if number == 2:
                await expect(ana.get_by_role("heading", level=1)).to_have_text("Your bet is sealed")
                await screens.check(ana, "quiz-sealed")
                await screens.check(tv, "quiz-tv-bet")
        if number == 7:
            await tv.emulate_media(reduced_motion="no-preference")
            await (await tv.context.new_cdp_session(tv)).send(
                "Animation.setPlaybackRate", {"playbackRate": 0}
            )
        await asyncio.gather(play(others[0]), play(others[1], right=number < 5))
        if number == 9:
            break

        await reach(others, number, "reveal")
        await expect(tv.locator(".choice.right .thing")).to_have_text(view["question"]["items"][letter(view)])
        if not reads:
            fate = "Wrong: your 1 is lost." if stake == 1 else f"Right! Your {stake} will count."
            await expect(ana.locator(".fate")).to_have_text(fate)
        if number == 5:
            await expect(ana.get_by_text("10 points so far")).to_be_visible()
            await screens.check(ana, "quiz-reveal")
            await screens.check(tv, "quiz-tv-reveal")
        if number == 7:
            parts = tv.locator(".choice .value, .choice .answer")
            beats = [sum(await parts.evaluate_all(SHOWN_AT, ms)) for ms in (700, 1500, 2300, 3100, 3900)]
            assert beats == [0, 1, 2, 3, 4], "the three values open one by one, and the answer last"
            await tv.emulate_media(reduced_motion="reduce")
        await asyncio.gather(*map(play, others))
        await ana.get_by_role("button", name="Next round").tap()

    for page, name in ((ana, "quiz-over"), (tv, "quiz-tv-over")):
        rows = page.get_by_role("list", name="The final count").get_by_role("listitem")
        await expect(rows.locator(".names")).to_have_text(["Bob", "Ana", "Cleo"])
        await expect(rows.locator(".total")).to_have_text(["21", "20", "15"])
        await expect(rows.nth(1).get_by_role("img", name="lost")).to_have_text("1")
        await screens.check(page, name)
    await ana.get_by_role("button", name="Rules").first.tap()
    await expect(ana.get_by_role("img", name="The die says largest")).to_be_visible()
    await screens.check(ana, "quiz-rules")


async def test_sixteen_long_names_play_in_pairs_in_french_and_in_the_dark(screens, server, join):
    code = await create_room(server.url, "quiz", hourglass=None, reveal=60, first=0, lang="fr")
    everybody = [await join(code, f"Wilhelmine-Maximilien {n:02}") for n in range(15)]
    partner, captains = everybody[14], everybody[:14:2]
    zoe = await screens.seated(code, "W" * 24, lang="fr", dark=True)
    tv = await screens.shared(code, lang="fr", dark=True)
    await everybody[0].command("start")
    seal = zoe.get_by_role("button", name="Sceller la mise")

    async def throw(number: int) -> dict:
        await reach(everybody, number, "roll")
        await asyncio.gather(*map(play, captains))
        if number == 8:
            await zoe.get_by_role("button", name="Lancer").tap()
        return await reach(everybody, number, "bet")

    async def bet(number: int) -> None:
        await asyncio.gather(*(play(client, right=number < 3 + side) for side, client in enumerate(captains)))
        await reach(everybody, number, "reveal" if number < 8 else "over")

    async def next_round() -> None:
        await asyncio.gather(*map(play, everybody))
        await zoe.get_by_role("button", name="Manche suivante").tap()

    view = await throw(1)
    await expect(zoe.get_by_text("Vous jouez avec Wilhelmine-Maximilien 14.")).to_be_visible()
    await choice(zoe, letter(view)).tap()
    await zoe.get_by_role("button", name="Miser 1").tap()
    await screens.check(zoe, "quiz-pairs-bet")
    await seal.tap()
    assert (await partner.until(lambda view: view["bet"]))["bet"] == {"answer": letter(view), "stake": 1}
    assert (partner.view["bettor"], captains[1].view["bettor"]) == (15, None)
    await bet(1)
    await next_round()

    await throw(2)
    await play(partner)
    await expect(zoe.get_by_role("img", name="Miser 7")).to_be_visible()
    await expect(zoe.get_by_text("Wilhelmine-Maximilien 14 a misé pour vous deux")).to_be_visible()
    await expect(seal).to_have_count(0)
    await bet(2)
    for page, name in ((zoe, "quiz-pairs-reveal"), (tv, "quiz-tv-pairs-reveal")):
        await expect(page.locator(".choice.right").get_by_role("img")).to_have_count(14)
        await screens.check(page, name)
    assert await off_screen(tv.locator("main li")) == []
    await next_round()

    async with Client(server.url, code) as zoes_socket:
        await zoes_socket.rejoin(await token_of(zoe))
        async with put_away(zoe, tv):
            for number in range(3, 8):
                await throw(number)
                await play(partner)
                await bet(number)
                await reach([zoes_socket], number, "reveal")
                await asyncio.gather(*map(play, [*everybody, zoes_socket]))
    await throw(8)
    await bet(8)

    scores = (await partner.until(lambda view: view["result"]))["result"]["scores"]
    assert scores[7] == 28
    for page, name in ((zoe, "quiz-pairs-over"), (tv, "quiz-tv-pairs-over")):
        totals = page.get_by_role("list", name="Le décompte").locator(".total")
        await expect(totals).to_have_text([str(score) for score in sorted(scores, reverse=True)])
        await screens.check(page, name)
    assert await off_screen(tv.locator("main li")) == []
