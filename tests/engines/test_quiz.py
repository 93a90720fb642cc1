"""The rules of Three Stakes, one sentence at a time."""

from collections import Counter
from collections.abc import Mapping

import pytest

from tablee.engines.contract import Event, Move, Options, Over, SandOut
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.quiz import GAME
from tablee.engines.quiz.deck import QuizCard
from tablee.protocol.values import to_plain

VALUES = {"mouse": -4.5, "dog": 7001, "whale": 7002}
THINGS = {"smallest": "mouse", "middle": "dog", "largest": "whale"}
CARDS = [QuizCard(f"Question {n}", "dog", 7001, "whale", 7002, "mouse", -4.5, "kg") for n in range(12)]


class Table:
    """A match whose players know the answers, and so are right or wrong at will."""

    def __init__(self, players: int = 3, first: int | None = 0, seed: str = "s") -> None:
        self.match = Match(GAME, seed, players, Options(first=first), CARDS)
        self.position = self.match.opening()

    @property
    def view(self):
        return self.position.public

    @property
    def waiting(self) -> list[int]:
        return [seat for seat, prompts in enumerate(self.position.prompts) if prompts]

    def own(self, seat: int):
        return self.position.privates[seat]

    def refuses(self, seat: int, **action) -> bool:
        return isinstance(self.match.after(self.position, Move(seat, action)), Refusal)

    def play(self, event: Event) -> None:
        after = self.match.after(self.position, event)
        assert not isinstance(after, Refusal), after
        self.position = after[0]

    def roll(self) -> "Table":
        self.play(Move(self.waiting[0], {"type": "roll"}))
        return self

    def letter(self, right: bool = True) -> str:
        items = self.view.question.items
        return next(letter for letter in items if (items[letter] == THINGS[self.view.target]) == right)

    def bet(self, seat: int, stake: int, right: bool = True) -> None:
        self.play(Move(seat, {"type": "bet", "answer": self.letter(right), "stake": stake}))

    def finish(self, winning: Mapping[int, set[int]]) -> list:
        """Each side stakes its highest token, and is right when that is among its `winning` ones."""
        views = []
        while not self.view.result:
            views.append(self.view)
            if self.view.phase == "bet":
                seat = self.waiting[0]
                stake = max(self.own(seat).tokens)
                self.bet(seat, stake, stake in winning.get(seat, ()))
            else:
                self.play(SandOut())
        return views


def test_two_to_sixteen_may_play():
    assert (GAME.id, GAME.min_players, GAME.max_players) == ("quiz", 2, 16)


@pytest.mark.parametrize("players", range(2, 9))
def test_up_to_eight_players_each_is_a_side(players):
    assert Table(players).view.sides == tuple((seat,) for seat in range(players))


def test_above_eight_neighbours_pair_up_and_the_odd_one_plays_alone():
    assert Table(9).view.sides == ((0, 1), (2, 3), (4, 5), (6, 7), (8,))
    assert Table(16).view.sides == ((0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (10, 11), (12, 13), (14, 15))


@pytest.mark.parametrize(
    ("players", "sides", "highest", "readings"),
    [
        *[(2, 2, 6, 6), (3, 3, 6, 3), (4, 4, 6, 2), (5, 5, 8, 2), (6, 6, 5, 1), (7, 7, 6, 1), (8, 8, 7, 1)],
        *[(9, 5, 8, 2), (10, 5, 8, 2), (11, 6, 5, 1), (12, 6, 5, 1)],
        *[(13, 7, 6, 1), (14, 7, 6, 1), (15, 8, 7, 1), (16, 8, 7, 1)],
    ],
)
def test_tokens_and_turns_as_reader_follow_the_number_of_sides(players, sides, highest, readings):
    table = Table(players)
    assert {own.tokens for own in table.position.privates} == {tuple(range(1, highest + 1))}
    views = table.finish({})
    assert [view.reader for view in views if view.phase == "roll"] == list(range(sides)) * readings
    assert {own.tokens for own in table.position.privates} == {()}
    assert GAME.deck.needed(players) == table.view.round == table.view.rounds == sides * readings
    assert len({view.question.text for view in views if view.question}) == sides * readings


def test_the_first_reader_is_drawn_unless_the_host_names_a_seat():
    assert {Table(3, first=None, seed=str(seed)).view.reader for seed in range(30)} == {0, 1, 2}
    assert Table(3, first=2).view.reader == 2
    assert Table(12, first=7).view.reader == 3


def test_only_the_reader_throws_the_die_and_nothing_shows_before():
    table = Table(first=1)
    assert (table.view.phase, table.waiting, table.view.question, table.view.target) == (
        "roll",
        [1],
        None,
        None,
    )
    assert table.refuses(0, type="roll")


def test_sand_out_throws_the_die():
    table = Table()
    table.play(SandOut())
    assert table.view == Table().roll().view


def test_the_die_and_the_order_of_the_three_things_are_fair():
    views = [Table(2, seed=str(seed)).roll().view for seed in range(300)]
    targets = Counter(view.target for view in views)
    orders = Counter(tuple(view.question.items.values()) for view in views)
    assert targets.keys() == THINGS.keys() and min(targets.values()) > 75
    assert len(orders) == 6 and min(orders.values()) > 30


def test_nobody_sees_the_values_not_even_the_reader():
    table = Table().roll()
    sent = str(to_plain([table.view, table.position.privates, table.position.prompts]))
    assert [thing for thing in VALUES if thing in sent] == list(VALUES)
    assert [value for value in VALUES.values() if str(value) in sent] == []


def test_every_side_but_the_readers_bets_an_answer_and_a_token():
    table = Table().roll()
    assert table.waiting == [1, 2]
    assert to_plain(table.position.prompts[1][0]) == {
        "action": "bet",
        "fields": {
            "answer": {"one_of": ("A", "B", "C"), "labels": tuple(table.view.question.items.values())},
            "stake": {"one_of": (1, 2, 3, 4, 5, 6)},
        },
    }
    assert table.refuses(0, type="bet", answer="A", stake=1)


@pytest.mark.parametrize(
    ("answer", "stake"), [("D", 1), ("a", 1), (None, 1), ("A", 0), ("A", 7), ("A", True)]
)
def test_an_answer_or_a_token_that_does_not_exist_is_refused(answer, stake):
    assert Table().roll().refuses(1, type="bet", answer=answer, stake=stake)


def test_a_sealed_bet_is_final_and_its_token_leaves_the_hand_at_once():
    table = Table().roll()
    table.bet(1, 4)
    assert to_plain(table.own(1).bet) == {"answer": table.letter(), "stake": 4}
    assert table.own(1).tokens == (1, 2, 3, 5, 6)
    assert table.refuses(1, type="bet", answer="A", stake=1)


def test_others_learn_only_that_a_bet_was_made_and_the_hourglass_is_not_turned():
    one, other = Table().roll(), Table().roll()
    status = one.position.status
    one.bet(1, 6, right=True)
    other.bet(1, 1, right=False)
    assert (one.view, one.own(0), one.own(2)) == (other.view, other.own(0), other.own(2))
    assert (one.view.sealed, one.position.status) == ((1,), status)


def test_each_token_serves_once():
    table = Table().roll()
    table.bet(1, 4)
    table.bet(2, 4, right=False)
    table.play(SandOut())
    assert table.roll().refuses(2, type="bet", answer="A", stake=4)
    assert not table.refuses(0, type="bet", answer="A", stake=4)


@pytest.mark.parametrize("seat", [2, 3])
def test_either_of_a_pair_may_throw(seat):
    table = Table(10, first=2)
    table.play(Move(seat, {"type": "roll"}))
    assert table.waiting == [0, 1, 4, 5, 6, 7, 8, 9]


@pytest.mark.parametrize(("seat", "partner"), [(2, 3), (3, 2)])
def test_the_first_bet_of_a_pair_counts_and_both_see_it(seat, partner):
    table = Table(10).roll()
    table.bet(seat, 8)
    assert table.own(partner) == table.own(seat)
    assert (table.own(partner).bet.stake, table.own(4).bet) == (8, None)
    assert table.refuses(partner, type="bet", answer="A", stake=1)


def test_when_the_sand_runs_out_a_side_has_no_answer_and_loses_its_lowest_token():
    table = Table(4).roll()
    table.bet(1, 1)
    table.play(SandOut())
    assert table.view.last.answers == (None, table.letter(), None, None)
    assert [table.own(seat).tokens[0] for seat in range(4)] == [1, 2, 2, 2]
    for _ in ("reveal", "roll", "bet"):
        table.play(SandOut())
    assert [table.own(seat).tokens[0] for seat in range(4)] == [2, 2, 3, 3]
    assert (table.view.rights, table.own(2).bet) == ((0, 1, 0, 0), None)


@pytest.mark.parametrize("seed", "abcdefghijkl")
def test_answers_and_values_open_together_with_the_last_bet(seed):
    table = Table(seed=seed).roll()
    items, right, wrong = table.view.question.items, table.letter(), table.letter(right=False)
    table.bet(2, 3, right=False)
    assert (table.view.last, table.view.rights) == (None, (0, 0, 0))
    table.bet(1, 5)
    assert to_plain(table.view.last) == {
        "round": 1,
        "target": table.view.target,
        "question": {"text": table.view.question.text, "items": items},
        "values": {letter: VALUES[thing] for letter, thing in items.items()},
        "unit": "kg",
        "answer": right,
        "answers": (None, right, wrong),
    }
    assert (table.view.phase, table.view.rights, table.waiting) == ("reveal", (0, 1, 0), [])


def test_nothing_of_the_next_round_shows_until_the_reveal_ends_and_then_the_next_side_reads():
    table = Table(2).roll()
    table.bet(1, 2)
    shown = table.view
    assert (shown.round, shown.reader, table.own(1).bet.stake) == (1, 0, 2)
    table.play(SandOut())
    view = table.view
    assert (view.phase, view.round, view.reader, view.question, view.target) == ("roll", 2, 1, None, None)
    assert (view.last, table.own(1).bet) == (shown.last, None)


def test_stakes_stay_secret_until_the_end_of_the_match():
    def seen_by_others(pick):
        table, seen = Table(), []
        while not table.view.result:
            seen.append((table.view, table.own(0), table.own(2)))
            if table.view.phase == "bet":
                seat = table.waiting[0]
                table.bet(seat, (pick if seat == 1 else max)(table.own(seat).tokens))
            else:
                table.play(SandOut())
        return seen, table.view.result.stakes[1]

    (rising, up), (falling, down) = seen_by_others(min), seen_by_others(max)
    assert rising == falling
    assert up == (1, None, 2, 3, None, 4, 5, None, 6)
    assert down == (6, None, 5, 4, None, 3, 2, None, 1)


def test_each_side_adds_up_the_stakes_of_its_right_answers_and_most_points_wins():
    table = Table()
    table.finish({0: {1, 2, 3}, 1: {6, 5}})
    assert (table.view.result.scores, table.view.rights) == ((6, 11, 0), (3, 2, 0))
    assert table.position.status == Over((1,))


def test_on_equal_points_most_right_answers_wins():
    table = Table()
    table.finish({0: {6}, 1: {1, 2}, 2: {4, 2}})
    assert (table.view.result.scores, table.view.result.winners) == ((6, 3, 6), (2,))


def test_on_equal_points_and_right_answers_the_win_is_shared():
    table = Table()
    table.finish({0: {5, 1}, 1: {6}, 2: {4, 2}})
    assert table.view.result.winners == (0, 2)


def test_both_of_a_pair_win():
    table = Table(9)
    table.finish({2: {8}, 8: {7}})
    assert (table.view.result.scores, table.view.result.winners) == ((0, 8, 0, 0, 7), (2, 3))


def test_the_last_round_ends_the_match_without_a_reveal():
    table = Table(2)
    phases = Counter(view.phase for view in table.finish({}))
    assert phases == {"roll": 12, "bet": 12, "reveal": 11}
    assert (table.view.phase, table.view.last.round, table.waiting) == ("over", 12, [])


def test_the_view_has_the_keys_that_clients_rely_on():
    table = Table(2)
    table.finish({})
    view = to_plain(table.view)
    assert view.keys() >= {"round", "sides", "reader", "target", "question", "rights", "last"}
    assert view["result"].keys() == {"winners", "scores", "stakes"}
    assert to_plain(table.own(0)).keys() >= {"tokens", "bet"}


def test_the_crowd_is_asked_the_question_of_the_round_and_is_right_with_its_answer():
    match = Match(GAME, "crowd", 3, GAME.options(), GAME.deck.builtin("en"))
    asked, _ = match.after(match.opening(), SandOut())
    opened, _ = match.after(asked, SandOut())
    field = GAME.crowd_question(match.deal, asked.state).prompt.fields["answer"]
    assert dict(zip(field["one_of"], field["labels"], strict=True)) == asked.public.question.items
    assert GAME.crowd_answers(match.deal, asked.state, opened.state) == (opened.public.last.answer,)
    assert GAME.crowd_question(match.deal, opened.state) is None
