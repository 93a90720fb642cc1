"""When bots are asked for a move, and when it is made."""

from dataclasses import replace

from tablee.server.room.change import BotAsked
from tablee.server.room.model import Timer
from tests.room.table import Table


def against_a_bot(**options):
    table = Table("timeline", 1, first=1, **options)
    table[0]("add_bot")
    table.bots_think = False
    return table.start()


def test_a_bot_is_asked_after_the_change_and_moves_when_its_plan_says():
    table = against_a_bot()
    assert table.effects == [BotAsked(1)]
    table.apply(replace(table.plan(1), seconds=4))
    table.wait(3.999)
    assert table.view["last"] is None
    table.wait(0.001)
    assert table.view["last"]["seat"] == 1


def test_a_short_hourglass_hurries_the_bots():
    table = against_a_bot(hourglass=3)
    table.apply(replace(table.plan(1), seconds=10))
    assert table.room.timers[Timer("bot_moves", 1)] == table.now + 1000


def test_a_bot_whose_plan_never_comes_is_asked_again_and_only_one_answer_counts():
    table = against_a_bot()
    plan = table.plan(1)
    table.wait(3)
    assert table.effects == [BotAsked(1)] * 2
    table.apply(plan)
    before = table.room
    table.apply(replace(plan, seconds=0))
    assert table.room is before


def test_a_plan_for_an_earlier_turn_is_dropped():
    table = against_a_bot()
    plan = table.plan(1)
    table.wait(60)
    before = table.room
    assert table.view["waiting"] == [1]
    table.apply(plan)
    assert table.room is before


def test_a_move_that_the_rules_refuse_is_planned_anew():
    table = against_a_bot()
    table.apply(replace(table.plan(1), action={"type": "juggle"}, seconds=1))
    table.wait(1)
    assert (table.view["last"], table.effects) == (None, [BotAsked(1)] * 2)


def test_bots_do_not_move_in_a_pause_and_think_again_after_it():
    table = against_a_bot()
    table.apply(table.plan(1))
    table[0]("pause")
    table.wait(100)
    table[0]("resume")
    assert (table.view["last"], table.effects) == (None, [BotAsked(1)] * 2)


def test_a_bot_leaves_the_first_clue_to_people():
    table = Table(people=1)
    table[0]("add_bot")
    table[0]("add_bot")
    table.start().wait(89)
    assert (table.view["phase"], table.view["clue"]) == ("tell", None)
    table[0]("cover", seat=0)
    table.wait(0.9)
    assert Timer("bot_moves", 1) in table.room.timers


def test_a_bot_drops_its_bet_when_its_partner_comes_back():
    table = Table("quiz", 9, first=0).start()
    table[0].move()
    table[3]("leave")
    table[0]("cover", seat=2)
    table[2]("back")
    table.wait(15)
    assert (table[2].view["phase"], table[2].view["bet"]) == ("bet", None)
