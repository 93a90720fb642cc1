"""Joining, leaving, the host's commands and the bench."""

import asyncio
import json

import pytest

from tablee.protocol.client import Disconnected
from tests.party import Party, code_of, past, refusal


def names(view, key="players"):
    return [person["name"] for person in view[key]]


async def closed_with(person):
    with pytest.raises(Disconnected) as caught:
        await person.until(lambda view: False)
    return caught.value.code


async def test_people_take_seats_in_order_and_the_first_is_host(party):
    await party.open(people=6)
    assert [person.view["you"] for person in party] == [0, 1, 2, 3, 4, 5]
    view = party[5].view
    assert (view["room"]["host"], view["room"]["status"], view["phase"]) == (0, "lobby", None)
    assert await code_of(party.joiner("Seventh")) == "room_full"
    await party.start()
    assert await code_of(party.joiner("Late")) == "started"
    assert await code_of(party[0].command("start")) == "started"


async def test_a_key_sent_again_gives_the_same_seat(party):
    await party.open()
    first = await party.joiner("Zoé", key="a secret")
    await party.start()
    again = await party.joiner("Zoé", key="a secret")
    assert (again.view["you"], len(again.view["players"])) == (3, 4)
    assert (
        (await party.returner(again.token)).view["you"]
        == (await party.returner(first.token)).view["you"]
        == 3
    )


async def test_names_that_look_alike_are_taken_and_the_rest_come_back_unchanged(plain_party):
    party = await plain_party.open("quiz", 0)
    kept = ["Zoé", "Zoe", "李雷", "👩‍👩‍👧", "<b>x</b>", "é" * 24]
    for name in kept:
        last = await party.joiner(f" {name} ")
    assert names(last.view) == kept
    for name in ["ZOÉ", "Zoe\u0301", "Zo\u200bé", "\u202eZoé"]:
        assert await code_of(party.joiner(name)) == "name_taken"
    for name in ["", "  ", "\u200b\u200d", "\u202e\u2066", "\u3164", "a\nb", "x" * 25]:
        assert await code_of(party.joiner(name)) == "bad_message"


async def test_a_token_gives_the_seat_in_any_letter_case_and_a_name_does_not(party):
    await (await party.open()).start()
    party.code = party.code.lower()
    assert (await party.returner(party[1].token)).view["hand"] == party[1].view["hand"]
    assert await code_of(party.returner("not a token")) == "bad_token"
    assert await code_of(party.joiner("Player 1", bench=True)) == "name_taken"


async def test_the_host_hands_a_seat_back_to_somebody_who_lost_their_token(party):
    await (await party.open()).start()
    hand = party[1].view["hand"]
    claimant = await party.joiner("player 1", claim=True)
    assert (claimant.view["hand"], claimant.view["bench"][0]["wants"]) == (None, 1)
    assert await code_of(claimant.command("sit_in", player=claimant.view["me"], seat=1)) == "not_host"
    assert await code_of(party[0].command("sit_in", player=claimant.view["me"], seat=1)) == "illegal"
    await party[1].close()
    await party[0].until(lambda view: not view["players"][1]["online"])
    await party[0].command("sit_in", player=claimant.view["me"], seat=1)
    assert (await claimant.until(lambda view: view["you"] == 1))["hand"] == hand
    assert await code_of(party.returner(party[1].token)) == "bad_token"


async def test_a_seat_is_online_while_any_of_its_connections_is(party):
    await party.open()
    twins = [await party.returner(party[1].token, url) for url in party.urls]
    for connection in (party[1], twins[0]):
        await connection.close()
    await twins[1].command("chat", text="Still here")
    await party[0].until(lambda view: party[0].chat)
    assert all(view["players"][1]["online"] for view in party[0].views[1:])
    await twins[1].close()
    await party[0].until(lambda view: not view["players"][1]["online"])


async def test_only_the_host_commands(party):
    await party.open(people=2)
    for kind, fields in [
        ("start", {}),
        ("add_bot", {}),
        ("kick", {"seat": 0}),
        ("configure", {"game": "vip"}),
    ]:
        assert await code_of(party[1].command(kind, **fields)) == "not_host"
    assert await code_of(party[0].command("start")) == "player_count"
    assert await code_of(party[0].command("kick", seat=-1)) == "illegal"


async def test_options_are_merged_and_a_new_game_drops_those_it_cannot_take(party):
    host = (await party.open(hourglass=None, clue="mime", lang="fr"))[0]
    await host.command("configure", options={"reveal": 3})
    before = host.view
    assert before["room"]["options"].items() >= {"reveal": 3, "clue": "mime", "hourglass": None}.items()
    for fields in [{"game": "chess"}, {"options": {"hourglass": 0}}, {"options": {"deck": "unknown"}}]:
        assert await code_of(host.command("configure", **fields)) == "illegal"
    assert host.view == before
    await host.command("configure", game="bac")
    options = host.view["room"]["options"]
    assert (options["hourglass"], options["lang"], options["reveal"], "clue" in options) == (
        30,
        "fr",
        3,
        False,
    )


async def test_in_the_lobby_seats_close_up_and_the_token_is_void(party):
    await party.open(people=4, first=2)
    await party[0].command("leave", id="bye")
    await party[0].command("leave", id="bye")
    assert party[0].view["you"] is None
    view = await party[2].until(lambda view: view["you"] == 1)
    assert (names(view)[view["room"]["host"]], view["room"]["options"]["first"]) == ("Player 1", 1)
    assert await code_of(party.returner(party[0].token)) == "bad_token"
    await party[1].command("kick", player=party[3].view["me"])
    assert await closed_with(party[3]) == 4001
    assert names(party[1].view) == ["Player 1", "Player 2"]


async def test_after_a_match_a_change_of_people_leads_back_to_the_lobby(party):
    await (await party.open("quiz", 6, reveal=0)).start()
    await party.play()
    winners = party[0].view["result"]["winners"]
    view = (await party.joiner("Newcomer")).view
    assert (view["room"]["status"], view["result"], view["you"]) == ("lobby", None, 6)
    assert [player["wins"] for player in view["players"]] == [seat in winners for seat in range(7)]


async def test_a_bot_plays_for_the_only_player_awaited_with_no_hourglass(party):
    await (await party.open("timeline", 2, hourglass=None, first=1)).start()
    await party[1].command("leave")
    view = await party[0].until(lambda view: view["last"])
    assert (view["last"]["seat"], view["players"][1]["bot"]) == (1, True)
    assert view["last"]["card"]


async def test_a_bot_judges_for_a_kicked_questioner_who_is_sent_nothing_more(party):
    await (await party.open("bac", 3, first=1)).start()
    twin = await party.returner(party[1].token, party.urls[0])
    subject = next(card for card in party[1].view["hand"] if card["kind"] == "subject")
    await party[1].act({"type": "play", "card": subject["id"]})
    await party[2].phase("race")
    await party[2].act({"type": "answer", "word": "Ananas"})
    await party[0].command("kick", seat=1)
    view = await party[0].until(lambda view: view["refused"] or view["used"])
    assert "nanas" in json.dumps([view["refused"], view["used"]])
    for kicked in (party[1], twin):
        assert await closed_with(kicked) == 4001
        assert not any(view["players"][1]["bot"] for view in kicked.views)
    assert await code_of(party.returner(twin.token)) == "bad_token"


async def test_a_bot_leaves_the_first_clue_to_people(plain_party):
    host = (await plain_party.open(people=1, hourglass=1, reveal=0))[0]
    for _ in range(2):
        await host.command("add_bot")
    step = (await plain_party.start())[0].view["step"]
    view = await host.until(lambda view: view["step"] != step)
    assert (view["phase"], view["clue"]) == ("tell", None)


async def test_somebody_away_is_covered_and_takes_the_seat_back(party):
    await (await party.open("timeline", 2, hourglass=None, first=1)).start()
    await party[1].close()
    await party[0].command("cover", seat=1)
    view = await party[0].until(lambda view: view["last"])
    assert view["players"][1]["covered"]
    player = (await party.returner(party[1].token)).view["players"][1]
    assert (player["bot"], player["covered"], player["online"]) == (False, False, True)


async def test_a_latecomer_takes_a_bots_seat_if_the_host_agrees(party):
    await party.open(people=2, first=0)
    await party[0].command("add_bot")
    await party.start()
    late = await party.joiner("Late", bench=True)
    assert await code_of(late.command("ask", seat=1)) == "illegal"
    await late.command("ask", seat=2)
    guest = (await party[0].until(lambda view: view["bench"] and view["bench"][0]["wants"] == 2))["bench"][0]
    assert late.view["hand"] is None
    await party[0].command("sit_in", player=guest["id"], seat=2)
    assert len((await late.until(lambda view: view["you"] == 2))["hand"]) == 7


async def test_whoever_sat_out_keeps_the_chat_and_is_seated_first_next_time(party):
    await party.open("quiz", 7)
    host, out = party[0], party[3]
    await host.command("configure", game="storyteller", options={"reveal": 0})
    assert (await refusal(host.command("start"))).reason == "too_many"
    await host.command("sit_out", seat=3)
    await party.start()
    await out.command("chat", text="From the bench")
    assert (out.view["you"], out.chat[0]["name"], out.chat[0]["seat"]) == (None, "Player 3", None)
    await party.play()
    await party.start()
    assert out.view["you"] is not None
    assert names(host.view, "bench") == ["Player 1"]


async def test_a_locked_room_takes_nobody_new_but_lets_its_people_back(party):
    await party.open()
    await party[0].command("configure", locked=True, hide_code=True)
    assert await code_of(party.joiner("Stranger", bench=True)) == "locked"
    assert (await party.returner(party[1].token)).view["room"]["hide_code"]


async def _only_the_bench_is_left(urls):
    async with Party(urls) as party:
        await party.open("timeline", 1, hourglass=None)
        await party[0].command("add_bot")
        late = await (await party.start()).joiner("Late", bench=True)
        await party[0].close()
        await late.command("ask", seat=1)
        await late.until(lambda view: view["you"] == view["room"]["host"] == 1)


async def test_a_locked_room_that_everybody_left_opens_again(party):
    await party.open(people=1)
    await party[0].command("configure", locked=True, game=None, options=None)
    await party[0].command("leave")
    assert (await party.joiner("Next")).view["room"]["host"] == 0


async def test_a_bot_drops_its_bet_when_its_partner_comes_back(serve):
    async with Party([serve("--bot-pace", 0.3).url]) as party:
        await (await party.open("quiz", 9, first=0, hourglass=10)).start()
        await party[0].move()
        await party[3].command("leave")
        await party[0].command("cover", seat=2)
        await party[2].command("back")
        await past(party[2], party[2].now() + 1000)  # Longer than any bot thinks at this pace.
        await party[2].command("ping")
        assert (party[2].view["phase"], party[2].view["bet"]) == ("bet", None)


async def test_the_role_of_a_host_who_closed_the_browser_moves_on(plain_party):
    party = await plain_party.open()
    await asyncio.gather(party[0].close(), party[1].close(), _only_the_bench_is_left(plain_party.urls))
    await party[2].until(lambda view: view["room"]["host"] == 2)
    view = (await party.returner(party[0].token)).view
    assert (view["you"], view["room"]["host"]) == (0, 2)


async def test_chat_reaches_everybody_and_its_last_thirty_lines_follow_the_first_view(party):
    await party.open()
    watcher = await party.watcher()
    for n in range(1, 36):
        await party[n % 3].command("chat", text=f" <i>{n}</i> ", id=f"line {n}")
    await party[2].command("chat", text="<i>35</i>", id="line 35")
    await party[1].command("react", emoji="👏")
    await watcher.until(lambda view: watcher.chat and watcher.chat[-1]["n"] == 35)
    assert [(c["n"], c["seat"], c["text"]) for c in watcher.chat] == [
        (n, n % 3, f"<i>{n}</i>") for n in range(1, 36)
    ]
    assert {"type": "reaction", "seat": 1, "emoji": "👏", "name": "Player 1"} in party[1].frames
    late = await party.watcher()
    await late.command("ping")
    assert [frame["type"] for frame in late.frames] == ["welcome", "view", *["chat"] * 30, "pong"]
    for text in (" ", "x" * 501):
        assert await code_of(party[0].command("chat", text=text)) == "bad_message"
    assert await code_of(watcher.command("chat", text="Boo")) == "not_joined"
