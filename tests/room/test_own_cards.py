"""The room's own cards: mixed with ours, topped up, and gathered in the common pot."""

import json
from dataclasses import replace

import pytest

from tablee.engines.decks import PictureCard, TextCard
from tablee.engines.quiz.deck import QuizCard
from tablee.engines.registry import games
from tablee.engines.timeline.deck import TimelineCard
from tablee.protocol import replay
from tablee.protocol.record import recorded
from tablee.protocol.values import to_json
from tablee.server.room import cards
from tablee.server.room.change import MatchRecorded, MoveMade
from tests.room.table import Table, refusal

OWN = {
    "timeline": lambda n: TimelineCard(f"Own {n}", 1900 + n),
    "quiz": lambda n: QuizCard(f"Own {n}", "A", 1, "B", 2, "C", 3),
    "vip": lambda n: TextCard(f"Own {n}"),
    "bac": lambda n: TextCard(f"Own {n}"),
    "storyteller": lambda n: PictureCard(f"/own/{n}", f"Own {n}"),
}


def with_a_deck(game, count, people=3, **options):
    table = Table(game, people, **options)
    table.decks["own"] = [OWN[game](n) for n in range(count)]
    table[0]("configure", options={"deck": "own"})
    return table


def used(table):
    """Returns how many of the cards that have come into play are the room's own, and how many there are."""
    match = table.room.match
    numbers = set(table.room.game.used(match.engine.deal, match.position.state))
    return sum("Own" in str(match.engine.deal.cards[number]) for number in numbers), len(numbers)


@pytest.mark.parametrize("game", OWN)
def test_every_other_card_in_play_is_the_rooms_own_and_the_record_replays(game):
    table = with_a_deck(game, 19, mix=True).start()

    def check(view):
        own, all_cards = used(table)
        assert own >= min(19, all_cards // 2)
        return view["result"]

    table.play(until=check)
    (record,) = (effect.record for effect in table.effects if isinstance(effect, MatchRecorded))
    for move in (effect for effect in table.effects if isinstance(effect, MoveMade)):
        event = replay.RecordedMove(move.seat, move.action, "").event()
        record.moves.append(recorded(record.moves[-1].hash if record.moves else record.commitment, event))
    record = replay.read(to_json(record))
    assert (record.own, len(list(replay.replayed(record, replay.match_of(record))))) == (
        19,
        len(record.moves),
    )


def test_own_cards_come_up_until_all_are_seen_and_then_again():
    table = with_a_deck("quiz", 9, mix=True)
    assert [used(table.start().play())[0] for _ in range(4)] == [5, 4, 5, 4]
    photos = with_a_deck("storyteller", 20, people=6, mix=True)
    assert [used(photos.start().play())[0] for _ in range(2)] == [20, 20]


@pytest.mark.parametrize("game", OWN)
def test_a_deck_too_small_to_play_alone_is_topped_up(game):
    assert used(with_a_deck(game, 3).start().play())[0] == 3


def test_a_deck_that_is_large_enough_plays_alone():
    assert used(with_a_deck("quiz", 9).start().play()) == (9, 9)


def test_a_card_that_we_have_too_is_dealt_once():
    table, ours = with_a_deck("timeline", 1, mix=True), games()["timeline"].deck.builtin("en")
    table.decks["own"].append(TimelineCard(f" {ours[7].text.upper()}.", ours[7].year))
    assert len(table.start().room.match.engine.deal.cards) == len(ours) + 1


def test_a_level_limits_our_cards_and_too_few_are_refused(monkeypatch):
    def levels(lang):
        return ["junior"] * 20 + ["expert"] * 5 + ["standard"] * 2000

    quiz = games()["quiz"]
    monkeypatch.setitem(games(), "quiz", replace(quiz, deck=replace(quiz.deck, levels=levels)))
    assert Table("quiz", level="junior").start().room.match.engine.deal.cards == list(
        quiz.deck.builtin("en")[:20]
    )
    assert refusal(Table("quiz", level="expert")[0], "start") == "deck_too_small"


def with_a_pot():
    table = Table("timeline")
    table.decks = {name: [OWN["timeline"](n) for n in numbers] for name, numbers in DECKS.items()}
    for person, deck in [(0, "a"), (1, "b"), (1, "c"), (1, "c")]:
        table[person]("contribute", deck=deck)
    return table


DECKS = {"a": range(10), "b": range(8, 15), "c": range(15, 20)}


def test_the_match_is_dealt_from_the_pot_with_no_card_twice_and_no_view_has_a_decks_id():
    table = with_a_pot()
    assert table.view["room"]["pot"] == [
        {"player": table[0].id, "count": 10},
        {"player": table[1].id, "count": 12},
    ]
    assert [card.year for card in table.start().room.match.engine.deal.cards] == list(range(1900, 1920))
    assert '"b"' not in json.dumps(table[1].view)
    assert refusal(table[2], "contribute", deck="a") == refusal(table[1], "withdraw") == "started"


def test_cards_leave_the_pot_with_their_giver_or_when_they_or_the_host_take_them_out():
    table = with_a_pot()
    assert refusal(table[2], "withdraw", player=table[1].id) == "not_host"
    table[0]("withdraw", player=table[1].id)
    table[2]("contribute", deck="b")
    table[2]("leave")
    assert [share["player"] for share in table.view["room"]["pot"]] == [table[0].id]


def test_the_pot_waits_while_another_game_is_played_and_a_deleted_deck_is_left_out():
    table = with_a_pot()
    table[0]("configure", game="quiz")
    assert (table.view["room"]["pot"], table.start().room.match.dealt.cards.editions) == ([], ())
    table[0]("end")
    table[0]("configure", game="timeline")
    del table.decks["b"]
    assert table.start().room.match.dealt.cards.editions == ("a", "c")


def test_the_pot_has_limits():
    table = with_a_pot()
    table.decks |= {str(n): [OWN["timeline"](n)] for n in range(11)} | {"huge": [None] * cards.POT_CARDS}
    assert [refusal(table[2], "contribute", deck=deck) for deck in ("none", "a", "huge")] == [
        "no_deck",
        "in_the_pot",
        "pot_full",
    ]
    for n in range(10):
        table[2]("contribute", deck=str(n))
    assert refusal(table[2], "contribute", deck="10") == "too_many_decks"
