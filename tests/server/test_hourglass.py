"""The sand, pauses and the reveal."""

import pytest

from tests.party import code_of, soon


async def test_the_sand_runs_out_with_nobody_connected(party):
    await (await party.open("quiz", 6, hourglass=1, reveal=0)).start()
    await party.play(until=lambda view: view["round"] == 6)
    for person in party:
        await person.close()

    async def over():
        return (await party.get()).json()["status"] == "over"

    await soon(over)
    assert (await party.get("/record")).json()["moves"][-1]["seat"] is None


async def test_the_sand_is_never_early_and_a_late_move_is_refused(party):
    await (await party.open("timeline", 2, hourglass=1, first=0)).start()
    before, action = party[0].view, party[0].any_move()
    after = await party[0].until(lambda view: view["step"] != before["step"])
    assert after["deadline"] - after["sand"] >= before["deadline"]
    assert after["last"]["card"] is None
    assert await code_of(party[0].act(action, step=before["step"])) == "stale"


@pytest.mark.parametrize(("hourglass", "sand"), [(30, 90_000), (1.5, 4500), (None, None)])
async def test_telling_takes_three_hourglasses(plain_party, hourglass, sand):
    view = (await (await plain_party.open(hourglass=hourglass)).start())[0].view
    assert view["sand"] == sand
    assert (view["deadline"] is None) == (sand is None)


async def test_a_pause_keeps_the_step_and_the_rest_of_the_sand(party):
    await (await party.open(first=0)).start()
    before = party[0].view
    assert await code_of(party[1].command("pause")) == "not_host"
    started = (await party[0].command("ping"))["now"]
    await party[0].command("pause")
    paused = await party[1].until(lambda view: view["room"]["status"] == "paused")
    assert (paused["deadline"], paused["step"], paused["waiting"]) == (None, before["step"], [0])
    assert party[0].view["prompts"] == []
    await party[1].command("resume")
    after, ended = party[1].view, (await party[1].command("ping"))["now"]
    assert after["step"] == before["step"]
    assert 0 <= after["deadline"] - before["deadline"] <= ended - started + 2


async def test_a_reconnection_does_not_turn_the_hourglass(party):
    await (await party.open()).start()
    before = party[1].view
    await party[1].close()
    await party[0].until(lambda view: not view["players"][1]["online"])
    assert (await party.returner(party[1].token)).view == before


async def test_the_host_lengthens_the_hourglass(party):
    await (await party.open("timeline", 2)).start()
    before = party[0].view
    await party[0].command("extend", seconds=20)
    after = party[0].view
    assert (after["deadline"], after["step"]) == (before["deadline"] + 20_000, before["step"])
    assert after["room"]["options"]["hourglass"] == 50


async def test_after_eight_deadlines_with_no_move_the_room_pauses_itself(plain_party):
    party = await (await plain_party.open("quiz", 2, hourglass=1, reveal=0.05)).start()
    view = await party[1].until(lambda view: view["room"]["status"] == "paused")
    assert (view["round"], view["phase"], view["room"]["idle"]) == (4, "reveal", True)
    await party[1].command("resume")
    await party[1].until(lambda view: view["round"] == 5 and view["room"]["status"] == "playing")


async def test_the_reveal_ends_when_everybody_online_has_sent_next(party):
    await (await party.open(reveal=60)).start()
    await party.play(until=lambda view: view["phase"] == "reveal")
    assert party[0].view["prompts"] == [{"action": "next", "fields": {}}]
    await party[0].move()
    assert await code_of(party[0].act({"type": "next"})) == "illegal"
    await party[1].move()
    view = party[1].view
    assert (view["phase"], view["round"], view["waiting"]) == ("reveal", 1, [2])
    assert len(view["hand"]) < 7
    await party[2].close()
    assert (await party[0].phase("tell"))["round"] == 2


async def test_the_reveal_ends_by_itself_or_is_skipped(party):
    await (await party.open("quiz", 2, reveal=0.2)).start()
    await party.play(until=lambda view: view["last"])
    await party[0].until(lambda view: view["round"] == 2)
    await party[0].command("end")
    await party[0].command("configure", options={"reveal": 0})
    await party.start()
    party[0].views.clear()
    await party.play()
    assert {view["phase"] for view in party[0].views} <= {"roll", "bet", "over"}
