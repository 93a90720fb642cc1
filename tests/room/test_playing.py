"""Choosing a game, dealing, moves, and what a match leaves behind."""

import pytest

from tablee.engines.decks import TextCard
from tablee.engines.registry import built_in
from tablee.server.room.change import MatchRecorded, MoveMade, MovesDropped
from tests.room.table import Table, refusal


def effects(table, kind):
    return [effect for effect in table.effects if isinstance(effect, kind)]


def test_options_are_merged_and_a_new_game_drops_those_it_cannot_take():
    table = Table(hourglass=None, clue="mime", lang="fr")
    table[0]("configure", options={"reveal": 3})
    assert table.view["room"]["options"].items() >= {"reveal": 3, "clue": "mime", "hourglass": None}.items()
    assert refusal(table[0], "configure", game="chess") == "bad_game"
    assert refusal(table[0], "configure", options={"hourglass": 0}) == "bad_option"
    assert refusal(table[0], "configure", options={"deck": "unknown"}) == "no_deck"
    table[0]("configure", game="bac")
    options = table.view["room"]["options"]
    assert (options["hourglass"], options["lang"], options["reveal"], "clue" in options) == (
        30,
        "fr",
        3,
        False,
    )
    assert refusal(table.start()[0], "configure", game="vip") == "started"


def test_a_deal_needs_enough_players_and_a_first_player_and_takes_the_rooms_deck():
    assert refusal(Table(people=2)[0], "start") == "too_few"
    assert refusal(Table(first=3)[0], "start") == "bad_option"
    table = Table("vip")
    table.decks["ours"] = [TextCard(f"Ours {n}") for n in range(28)]
    table[0]("configure", options={"deck": "ours"})
    assert all(card["text"].startswith("Ours") for card in table.start()[0].view["hand"])
    assert (table.view["room"]["own_deck"], "deck" in table.view["room"]["options"]) == (True, False)


def test_a_move_is_checked_for_paused_then_stale_then_illegal():
    table, nonsense = Table(first=0).start(), {"type": "juggle"}
    table[0]("pause")
    assert refusal(table[1].act, nonsense, step="old") == "paused"
    table[1]("resume")
    assert refusal(table[1].act, nonsense, step="old") == "stale"
    assert refusal(table[1].act, nonsense) == "not_offered"
    assert refusal(table.join("Late", bench=True).act, nonsense) == "not_seated"
    assert refusal(Table()[0].act, nonsense) == "no_match"


def test_a_repeated_id_changes_nothing_however_much_is_said_in_between():
    table = Table("timeline", 2, first=0).start()
    step, action = table.room.step, table[0].any_move()
    table[0].act(action, id="once")
    for n in range(40):
        table[0]("chat", text=f"Line {n}")
    before = table.room
    table[0].act(action, id="once", step=step)
    assert table.room is before
    assert refusal(table[1].act, action, id="once", step=step) == "stale"


def test_a_sealed_choice_keeps_the_step_and_steps_never_repeat():
    table = Table(people=4, first=0)
    steps = [table.room.step, table.start().room.step]
    table[0].move()
    before = table.view
    table.wait(1)
    table[1].move()
    assert [table.view[key] for key in ("step", "deadline", "waiting")] == [
        before["step"],
        before["deadline"],
        [2, 3],
    ]
    table[0]("end")
    steps += [before["step"], table.room.step, table.start().room.step]
    assert steps == sorted(set(steps))


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
def test_a_match_with_bots_leaves_its_moves_its_record_and_its_wins(game):
    table = Table(game.id, 1)
    for _ in range(game.min_players - 1):
        table[0]("add_bot")
    view = table.start().play().view
    (recorded,), moves = effects(table, MatchRecorded), effects(table, MoveMade)
    assert [move.index for move in moves] == list(range(table.room.records[0].moves))
    assert {move.seat for move in moves} - {None} == set(range(game.min_players))
    assert recorded.record.result == view["result"]
    assert [player.bot for player in recorded.record.players] == [
        seat > 0 for seat in range(game.min_players)
    ]
    assert [seat for seat, player in enumerate(view["players"]) if player["wins"]] == view["result"][
        "winners"
    ]
    assert table.room.timers == {}


def test_a_rematch_has_a_fresh_seed_and_unseen_cards():
    table = Table("quiz", 3).start().play().start().play()
    first, second = (effect.record for effect in effects(table, MatchRecorded))
    assert (first.seed != second.seed, second.seen) == (True, sorted(map(int, first.cards)))
    assert not first.cards.keys() & second.cards.keys()


def test_an_abandoned_match_leaves_no_record_but_its_cards_count_as_seen():
    table = Table("quiz", 3).start().play(until=lambda view: view["last"])
    table[0]("end")
    assert (table.view["phase"], "question" in table.view, table.room.timers) == (None, False, {})
    assert effects(table, MovesDropped) == [MovesDropped(1, len(effects(table, MoveMade)))]
    assert (effects(table, MatchRecorded), len(table.start().room.match.dealt.seen)) == ([], 1)


def test_themes_limit_the_cards():
    table = Table("quiz", 2, themes=["sport"], lang="fr").start()
    assert {card.theme for card in table.room.match.engine.deal.cards} == {"sport"}


def test_chat_keeps_its_last_thirty_lines_and_takes_each_once():
    table = Table()
    for n in [*range(1, 36), 35]:
        table[n % 3]("chat", text=f" <i>{n}</i> ", id=f"line {n}")
        table[0]("react", emoji="👏", id=f"clap {n}")
    assert [(line.n, line.text) for line in table.room.talk.lines] == [
        (n, f"<i>{n}</i>") for n in range(6, 36)
    ]
    assert table.room.talk.gestures[-1].n == 35
    assert refusal(table[0], "chat", text=" ") == refusal(table[0], "chat", text="x" * 501) == "length"
