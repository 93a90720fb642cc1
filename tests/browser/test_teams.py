"""More people than seats."""

import asyncio

from playwright.async_api import expect

from tests.browser.screens import button, fits, in_phase, put_away, token_of
from tests.party import Party

FAMILY = ["Mamie", "Papi", "Léa", "Tom", "Jean-Christophe", "Inès", "Noé", "Aunt Margaret", "Sacha"]


def teams(view):
    return [[member["name"] for member in player["members"]] for player in view["players"]]


async def test_eleven_people_play_the_exam_to_the_end_in_teams(screens, server):
    async with Party([server.url]) as party:
        await party.open("bac", people=0, hourglass=600, reveal=0, first=0)
        ana = await screens.seated(party.code, "Ana")
        party.people += [await party.joiner(name, bench=True) for name in FAMILY[:3]]
        await expect(ana.get_by_role("list", name="Players")).to_contain_text("Léa")
        await expect(button(ana, "Play in teams")).to_have_count(0)
        await expect(ana.get_by_label("Teams: a seat can be shared")).to_be_hidden()
        await expect(ana.get_by_label("The crowd’s head start")).to_be_hidden()
        await screens.check(ana, "teams-four-friends")

        party.people += [await party.joiner(name, bench=True) for name in FAMILY[3:]]
        zoe = await screens.seated(party.code, "Zoé", lang="fr")
        await expect(ana.get_by_text("11 people for 4 seats.")).to_be_visible()
        await button(ana, "Play in teams").click()
        view = await party[0].until(lambda view: not view["bench"])
        assert [len(team) for team in teams(view)] == [3, 3, 3, 2]

        # Zoé joins Ana's team by herself, and Ana makes room by moving Tom.
        await zoe.get_by_role("button", name="Rejoindre Ana").click()
        await button(ana, "Manage Tom").click()
        await ana.get_by_label("Team", exact=True).select_option(label="Papi + Inès")
        view = await party[0].until(lambda view: "Tom" in teams(view)[2])
        assert teams(view)[0] == ["Ana", "Aunt Margaret", "Zoé"]
        await screens.check(zoe, "teams-lobby-fr")

        await button(ana, "Deal the cards").click()
        await in_phase(zoe, "choose")
        tv = await screens.shared(party.code)
        await expect(tv.get_by_role("heading", level=1)).to_contain_text("Ana + Aunt Margaret + Zoé")
        assert await tv.get_by_role("list", name="Players").locator("bdi").all_text_contents() == [
            name for team in teams(view) for name in team
        ]
        await ana.get_by_label("Only to my team").check()
        await ana.get_by_label("Your message").fill("Play the bird")
        await ana.keyboard.press("Enter")
        await expect(zoe.get_by_role("log")).to_have_text("équipeAna Play the bird")
        await party[0].command("chat", text="We heard nothing")
        assert [frame["text"] for frame in party[0].frames if frame["type"] == "chat"] == ["We heard nothing"]
        await screens.check(zoe, "teams-match-fr")
        await screens.check(tv, "teams-match-tv")
        assert await fits(tv)

        # One socket plays for each team. The first is Ana's, and so keeps her in her role.
        players = [await party.returner(await token_of(ana)), *party.people[:3]]
        for person in party.people + players:
            person.aims, person.checks_frames = True, False
        async with put_away(ana, zoe, tv):
            await asyncio.gather(*(player.play_on() for player in players))
        (winner,) = players[0].view["result"]["winners"]
        await expect(tv.get_by_role("heading", level=1)).to_have_text(
            f"{' + '.join(teams(view)[winner])} win!"
        )
        for name in teams(view)[winner]:
            await expect(ana.get_by_role("region", name="Wins this evening")).to_contain_text(name)
        await screens.check(zoe, "teams-podium-fr")
        await screens.check(tv, "teams-podium-tv")
        assert await fits(tv)


async def test_a_latecomer_shares_a_seat_only_once_its_team_agrees(screens, server):
    async with Party([server.url]) as party:
        await party.open(people=2, hourglass=None, teams=True, first=0)
        ana = await screens.seated(party.code, "Ana")
        await party.start()
        late = await screens.seated(party.code, "Late")
        await button(late, "Around the table").click()
        await button(late, "Join Ana").click()
        await late.keyboard.press("Escape")
        await expect(late.get_by_text("You have asked to play with Ana.")).to_be_visible()
        await expect(late.get_by_role("list", name="Your hand")).to_have_count(0)
        await button(ana, "Share my seat").click()
        await expect(late.get_by_role("list", name="Your hand").locator("img")).to_have_count(7)
        assert teams(await party[0].until(lambda view: not view["bench"]))[2] == ["Ana", "Late"]
