"""Suggesting a move to one's team, and voting on an answer that a bot has to judge."""

from playwright.async_api import expect

from tests.browser.screens import button
from tests.party import Party


async def test_a_picture_is_suggested_to_a_teammate_who_plays_it_in_one_tap(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=4, hourglass=None, teams=True)
        await party[3].command("team", seat=1)
        await party.start()
        await party[0].move()
        await party.agree(lambda view: view["phase"] == "offer")
        ana, bob = await screens.picked_up(party[1]), await screens.picked_up(party[3], lang="fr")
        cards = party[1].view["hand"][:2]

        await ana.get_by_label("Only suggest").check()
        for card in cards:
            await ana.locator(f'main li button[aria-pressed]:has(img[src$="{card["image"]}"])').click()
        await button(ana, "Suggest").click()
        team = bob.get_by_role("region", name="Votre équipe")
        await expect(team).to_contain_text("Player 1 pose")
        shown = await team.get_by_role("img").evaluate_all("images => images.map(image => image.alt)")
        assert shown == [card["alt"] for card in cards]
        assert party[1].view["offered"] is None
        await screens.check(ana, "suggesting")
        await screens.check(bob, "suggested")

        await button(team, "Jouer ça").click()
        played = await party[1].until(lambda view: view["offered"])
        assert set(played["offered"]) == {card["id"] for card in cards}
        await expect(ana.get_by_role("region", name="Your team")).to_have_count(0)


async def race_judged_by_a_bot(party, people, **options):
    """The bot sits last and asks first. Returns the first seat's prompt for the race."""
    await party.open("bac", people=people, hourglass=300, **options)
    await party[0].command("add_bot")
    await party[0].command("configure", options={"first": people})
    await party.start()
    while (await party[0].until(lambda view: view["phase"] == "race" or view["turn"] > 1))["turn"] > 1:
        await party[0].command("end")  # It played an examiner's card.
        await party.start()
    await party.agree(lambda view: view["phase"] == "race")
    return party[0].view["prompts"][0]


async def test_the_others_vote_on_a_word_that_a_bot_cannot_hear(screens, server):
    async with Party([server.url]) as party:
        buzz = await race_judged_by_a_bot(party, people=2, spoken=True)
        voter, tv = await screens.picked_up(party[1]), await screens.shared(party.code)
        await party[0].act({"type": "buzz", "letter": buzz["fields"]["letter"]["one_of"][0]})
        vote = voter.get_by_role("region", name="Appeal")
        await expect(vote).to_contain_text("cannot hear. Does what Player 0 says count?")
        await expect(tv.get_by_role("region", name="Appeal")).to_contain_text("Still to vote: Player 1")
        await screens.check(voter, "vote-spoken")
        await screens.check(tv, "vote-spoken-tv")
        await button(vote, "No").click()
        await party[0].until(lambda view: view["refused"])
        await expect(vote).to_have_count(0)


async def test_a_refusal_is_appealed_and_overturned(screens, server):
    async with Party([server.url]) as party:
        answer = await race_judged_by_a_bot(party, people=2)
        sender = await screens.picked_up(party[0])
        word = answer["fields"]["word"]["text"]["starts_with"][0] + "qxzvwk"
        await party[0].act({"type": "answer", "word": word})
        appeal = sender.get_by_role("region", name="Appeal")
        await button(appeal, "Appeal").dispatch_event("click")
        await expect(appeal).to_contain_text(f"Does “{word}” count?")
        await expect(appeal).to_contain_text("Still to vote: Player 1")
        await party[1].command("uphold", step=party[0].view["step"], accept=True)
        assert (await party[0].until(lambda view: view["last"]))["last"]["word"] == word
