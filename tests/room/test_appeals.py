"""Bots' rulings: announced, appealed, or left to the people when the answer was said aloud."""

from dataclasses import replace

import pytest

from tablee.engines.contract import Ruling, Verdict
from tests.room.table import Table, refusal

REFUSAL = Verdict(False, "off_subject", "A bird")


def judged_by_a_bot(people, verdict=REFUSAL, **options):
    """The last seat is a bot's, and the first has just sent it a word."""
    for seed in range(20):
        table = Table("bac", people, seed, first=people, **options)
        for _ in range(max(1, 3 - people)):
            table[0]("add_bot")
        table.start().wait(5)
        if table.view["phase"] == "race":
            break
    table.bots_think = False
    table[0].act(
        {"type": "buzz", "letter": "A"} if options.get("spoken") else {"type": "answer", "word": "Armchair"}
    )
    accept, refuse = (
        {"type": "judge", "answer": table.view["answers"][0]["id"], "accept": y} for y in (True, False)
    )
    action = refuse if verdict and not verdict.accept else accept
    table.apply(
        replace(table.plan(people), action=action, seconds=1, ruling=Ruling(verdict, accept, refuse, (0,)))
    )
    return table


def outcome(table):
    table.wait(0)
    view = table.view
    return "waits" if view["answers"] else "accepted" if any(view["inkwells"][0]) else "refused"


def test_a_refusal_is_announced_with_its_reason_four_seconds_before_it_is_made():
    table = judged_by_a_bot(2)
    assert table.view["verdicts"] == [
        {"seat": 2, "accept": False, "reason": "off_subject", "about": "A bird"}
    ]
    assert [table.view["appeal"][key] for key in ("seat", "voting", "deadline")] == [
        0,
        False,
        table.now + 4000,
    ]
    table.wait(3.999)
    assert outcome(table) == "waits"
    table.wait(0.001)
    assert (outcome(table), table.view["verdicts"], table.view["appeal"]) == ("refused", [], None)


def test_only_the_sender_of_a_refused_word_may_appeal_and_only_once():
    accepted, table = judged_by_a_bot(2, Verdict(True, "fits")), judged_by_a_bot(3)
    assert refusal(accepted[0], "appeal", step=accepted.room.step) == "no_appeal"
    assert refusal(table[1], "appeal", step=table.room.step) == "no_appeal"
    assert refusal(table[1], "uphold", step=table.room.step, accept=True) == "no_vote"
    table[0]("appeal", step=table.room.step)
    assert refusal(table[0], "appeal", step=table.room.step) == "no_appeal"
    assert refusal(table[0], "uphold", step=table.room.step, accept=True) == "no_vote"


@pytest.mark.parametrize(
    ("votes", "seconds", "ruled"),
    [
        ([False, False], 0, "refused"),
        ([False, True], 0, "accepted"),
        ([True], 0, "accepted"),
        ([False], 14, "waits"),
        ([False], 15, "refused"),
        ([], 15, "accepted"),
    ],
)
def test_the_bot_rules_as_most_of_the_others_say_and_accepts_on_a_tie(votes, seconds, ruled):
    table = judged_by_a_bot(3)
    table[0]("appeal", step=table.room.step)
    assert table.view["appeal"]["waiting"] == [table[1].id, table[2].id]
    for person, vote in zip(table[1:], votes, strict=False):
        person("uphold", step=table.room.step, accept=vote)
    table.wait(seconds)
    assert outcome(table) == ruled


def test_the_sand_waits_for_a_vote():
    table = judged_by_a_bot(2, hourglass=10)
    table[0]("appeal", step=table.room.step)
    assert table.view["deadline"] > table.view["appeal"]["deadline"]


def test_with_nobody_else_three_appeals_a_match_succeed_on_ones_honour():
    table, spent = judged_by_a_bot(1), judged_by_a_bot(1)
    assert table.view["appeal"]["on_honour"] == 3
    table[0]("appeal", step=table.room.step)
    assert (outcome(table), table.room.match.honour_appeals) == ("accepted", 1)
    spent.room = spent.room._replace(match=spent.room.match._replace(honour_appeals=3))
    assert refusal(spent[0], "appeal", step=spent.room.step) == "no_appeals_left"


def test_the_others_decide_on_a_word_said_aloud_and_with_nobody_else_it_is_accepted():
    table, alone = judged_by_a_bot(2, None, spoken=True), judged_by_a_bot(1, None, spoken=True)
    assert (table.view["appeal"]["spoken"], table.view["verdicts"]) == (True, [])
    table[1]("uphold", step=table.room.step, accept=False)
    alone.wait(1)
    assert (outcome(table), outcome(alone)) == ("refused", "accepted")


def at_the_thumbs(**options):
    """Two people and two bots. The first person has claimed, and nobody has accused."""
    table = Table("vip", 2, first=0, **options)
    table[0]("add_bot")
    table[0]("add_bot")
    table.start().bots_think = False
    table[0].act({"type": "play", "card": table[0].view["hand"][0]["id"]})
    table[1].act({"type": "pass"})
    for seat in (2, 3):
        table.apply(replace(table.plan(seat), action={"type": "pass"}, seconds=0))
        table.wait(0)
    table.bots_think = True
    return table


@pytest.mark.parametrize("up", [True, False])
def test_bots_follow_the_peoples_thumbs_on_a_name_said_aloud(up):
    table = at_the_thumbs(spoken=True)
    table[0].act({"type": "claim"})
    table.wait(30)
    assert table.view["waiting"] == [1, 2, 3]
    table[1].act({"type": "thumb", "up": up})
    table.wait(10)
    assert table.view["last"]["thumbs"] == [None, up, up, up]


def test_sealed_verdicts_show_only_once_the_thumbs_are_open_and_until_the_next_result():
    table, yes, no = at_the_thumbs(), {"type": "thumb", "up": True}, {"type": "thumb", "up": False}
    table.bots_think = False
    table[0].act({"type": "claim", "name": "Nobody"})
    for seat in (2, 3):
        table.apply(
            replace(
                table.plan(seat), action=no, seconds=1, ruling=Ruling(REFUSAL, yes, no, (0,), sealed=True)
            )
        )
    for seconds in (0, 5):
        table.wait(seconds)
        assert (table.view["verdicts"], table.view["appeal"]) == ([], None)
    table[1].act(yes)
    assert [(verdict["seat"], verdict["reason"]) for verdict in table.view["verdicts"]] == [
        (2, "off_subject"),
        (3, "off_subject"),
    ]
    last = table.view["last"]
    assert table.play(until=lambda view: view["last"] != last).view["verdicts"] == []
