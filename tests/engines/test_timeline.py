"""The rules of Chronology, one sentence at a time."""

from collections.abc import Sequence

import pytest

from tablee.engines.contract import Event, Move, Options, Over, SandOut
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.timeline import GAME
from tablee.engines.timeline.deck import TimelineCard
from tablee.engines.timeline.rules import fits
from tablee.protocol.values import to_plain


class Table:
    """A match whose players can read the back of their cards, and so be right or wrong at will."""

    def __init__(
        self,
        players: int = 2,
        years: Sequence[int] = range(1800, 1900),
        first: int | None = 0,
        seed: str = "s",
    ) -> None:
        cards = [TimelineCard(f"Event {'x' * number}", year) for number, year in enumerate(years)]
        self.years = {card.text: card.year for card in cards}
        self.match = Match(GAME, seed, players, Options(first=first), cards)
        self.position = self.match.opening()

    @property
    def view(self):
        return self.position.public

    @property
    def counts(self) -> list[int]:
        return [len(hand) for hand in self.view.hands]

    def play(self, event: Event) -> None:
        after = self.match.after(self.position, event)
        assert not isinstance(after, Refusal), after
        self.position = after[0]

    def place(self, right: bool):
        seat = self.view.placer
        card = self.view.hands[seat][0]
        earlier = sum(dated.year < self.years[card.text] for dated in self.view.line)
        gap = earlier if right else 0 if earlier else len(self.view.line)
        self.play(Move(seat, {"type": "place", "card": card.id, "gap": gap}))
        return card

    def rounds(self, count: int, right: set[int]) -> None:
        """Whole rounds, in which only these seats are right."""
        for _ in range(count * (len(self.view.hands) - len(self.view.out))):
            self.place(self.view.placer in right)

    def everywhere(self) -> list[int]:
        state = self.position.state
        held = [card for hand in state.hands for card in hand]
        return sorted([*state.line, *held, *state.pile.cards, *state.pile.discards])


@pytest.mark.parametrize(("players", "each"), [(2, 6), (3, 6), (4, 5), (5, 5), (6, 4), (7, 4), (8, 4)])
def test_hands_shrink_as_the_table_grows_and_one_card_starts_the_line(players, each):
    table = Table(players)
    assert table.counts == [each] * players
    assert [card.year for card in table.view.line] == [table.years[table.view.line[0].text]]
    assert GAME.deck.needed(players) == players * each + 1


def test_two_to_eight_may_play():
    assert (GAME.id, GAME.min_players, GAME.max_players) == ("timeline", 2, 8)


def test_the_whole_deck_is_the_pile():
    assert Table(2, range(500)).view.pile == 500 - 13


def test_everybody_sees_every_title_and_nobody_a_date_not_even_the_owner():
    table = Table(3)
    hands = to_plain(table.view)["hands"]
    assert [set(card) for hand in hands for card in hand] == [{"id", "text", "image"}] * 18
    sent = str(to_plain([table.view, table.position.privates, table.position.prompts]))
    assert [year for year in table.years.values() if str(year) in sent] == [table.view.line[0].year]


def test_the_first_player_is_drawn_unless_the_host_names_one():
    seeds = [str(number) for number in range(30)]
    assert {Table(3, first=None, seed=seed).view.first for seed in seeds} == {0, 1, 2}
    assert {Table(3, first=2, seed=seed).view.placer for seed in seeds} == {2}


def test_turns_go_clockwise_and_a_round_starts_with_the_first_player():
    table, turns = Table(3, first=1), []
    for _ in range(5):
        turns.append((table.view.round, table.view.placer))
        assert [seat for seat, prompts in enumerate(table.position.prompts) if prompts] == [table.view.placer]
        table.place(right=True)
    assert turns == [(1, 1), (1, 2), (1, 0), (2, 1), (2, 2)]


def test_each_turn_has_one_hourglass_of_its_own():
    table, statuses = Table(), []
    for _ in range(4):
        statuses.append(table.position.status)
        table.play(SandOut())
    assert len(set(statuses)) == 4
    assert {(status.phase, status.hourglasses) for status in statuses} == {("turn", 1)}


def test_the_prompt_offers_each_card_of_the_hand_and_each_gap_of_the_line():
    table = Table()
    table.rounds(1, right={0, 1})
    (prompt,) = table.position.prompts[0]
    first, second, third = (card.year for card in table.view.line)
    assert prompt.action == "place"
    assert prompt.fields == {
        "card": {
            "one_of": tuple(card.id for card in table.view.hands[0]),
            "labels": tuple(card.text for card in table.view.hands[0]),
        },
        "gap": {
            "one_of": (0, 1, 2, 3),
            "labels": (f"≤ {first}", f"{first} … {second}", f"{second} … {third}", f"≥ {third}"),
        },
    }


@pytest.mark.parametrize(
    ("seat", "owner", "gap"), [(1, 1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 2), (0, 0, True), (0, 0, "0")]
)
def test_a_move_out_of_turn_with_anothers_card_or_off_the_line_is_refused(seat, owner, gap):
    table = Table()
    move = Move(seat, {"type": "place", "card": table.view.hands[owner][0].id, "gap": gap})
    assert isinstance(table.match.after(table.position, move), Refusal)


def test_a_right_card_stays_in_the_line_with_its_date():
    table = Table()
    card = table.place(right=True)
    last = to_plain(table.view.last)
    dated = {
        "id": card.id,
        "text": card.text,
        "year": table.years[card.text],
        "month": None,
        "day": None,
        "image": None,
    }
    assert (last["seat"], last["card"], last["right"]) == (0, dated, True)
    assert to_plain(table.view.line[last["gap"]]) == dated
    assert table.counts == [5, 6]


def test_a_wrong_card_shows_its_date_is_discarded_and_the_player_draws_one():
    table = Table()
    line, hand = table.view.line, table.view.hands[0]
    card = table.place(right=False)
    last = table.view.last
    assert (last.card.id, last.card.year, last.right) == (card.id, table.years[card.text], False)
    assert table.view.line == line
    assert [held.id for held in table.view.hands[0]] == [*(held.id for held in hand[1:]), last.drawn]
    assert last.drawn != card.id


@pytest.mark.parametrize(
    ("year", "gaps"),
    [(-800, [0]), (-52, [0, 1]), (0, [1]), (1789, [1, 2, 3]), (1900, [3]), (1969, [3, 4]), (2000, [4])],
)
def test_beside_an_equal_year_either_side_is_right(year, gaps):
    assert [gap for gap in range(5) if fits((year,), [(-52,), (1789,), (1789,), (1969,)], gap)] == gaps


@pytest.mark.parametrize("gap", [0, 1])
def test_a_card_of_the_same_year_stays_on_the_side_where_it_was_put(gap):
    table = Table(years=[1900] * 20)
    card = table.view.hands[0][0]
    table.play(Move(0, {"type": "place", "card": card.id, "gap": gap}))
    assert table.view.line[gap].id == card.id


def test_when_the_sand_runs_out_the_turn_is_lost_and_nothing_is_shown():
    table = Table()
    before = table.view
    table.play(SandOut())
    view = table.view
    assert (view.last.seat, view.last.card, view.last.gap, view.last.right) == (0, None, None, False)
    assert (view.line, view.hands, view.pile, view.placer) == (before.line, before.hands, before.pile, 1)


def test_fourteen_cards_and_twenty_mistakes_rebuild_the_pile_with_no_card_in_two_places():
    table, drawn = Table(2, range(14)), set()
    for _ in range(20):
        card = table.place(right=False)
        drawn.add(table.view.last.drawn)
        assert table.view.last.drawn != card.id
        assert table.everywhere() == list(range(14))
        assert (table.counts, table.view.pile) == ([6, 6], 1)
    assert len(drawn) == 13, "every card but the first of the line came back from the discards"


def test_two_players_need_thirteen_cards_and_with_no_more_a_wrong_card_comes_back():
    assert GAME.deck.needed(2) == 13
    table = Table(2, range(13))
    card = table.place(right=False)
    assert table.view.last.drawn == card.id
    assert table.everywhere() == list(range(13))


def test_the_end_is_judged_only_when_the_round_is_complete():
    table = Table(3, first=1)
    table.rounds(5, right={1})
    table.place(right=True)
    assert (table.counts[1], table.view.result, table.view.placer) == (0, None, 2)
    table.place(right=False)
    assert (table.view.result, table.view.placer) == (None, 0)
    table.play(SandOut())
    assert (table.view.phase, table.position.status) == ("over", Over((1,)))
    assert table.position.prompts == ((), (), ())


def test_the_last_of_the_round_wins_at_once_when_alone_without_cards():
    table = Table()
    table.rounds(6, right={1})
    assert (table.view.result.winners, table.view.round, table.view.out) == ((1,), 6, ())


def test_when_several_finish_the_others_are_out_and_those_left_draw_one_each():
    table = Table(4)
    table.rounds(5, right={1, 3})
    assert (table.view.result, table.view.out, table.counts) == (None, (0, 2), [5, 1, 5, 1])


def test_the_view_tells_of_a_play_off_even_when_nobody_is_out():
    table = Table()
    table.rounds(5, right={0, 1})
    assert (table.view.play_off, table.view.out, table.counts) == (False, (), [1, 1])
    table.rounds(1, right={0, 1})
    assert (table.view.play_off, table.view.out, table.counts) == (True, (), [1, 1])


def test_those_left_play_on_in_the_same_order_even_when_the_first_player_is_out():
    table = Table(4, first=2)
    table.rounds(5, right={0, 1, 3})
    order = []
    for _ in range(6):
        order.append(table.view.placer)
        table.place(right=False)
    assert order == [3, 0, 1, 3, 0, 1]


def test_a_play_off_goes_on_by_the_same_rule_until_one_alone_is_without_cards():
    table = Table(4)
    table.rounds(5, right={0, 1, 3})
    table.rounds(1, right=set())
    assert (table.view.out, table.counts) == ((2,), [1, 1, 5, 1])
    table.rounds(1, right={0, 3})
    assert (table.view.out, table.counts) == ((1, 2), [1, 1, 5, 1])
    table.rounds(1, right={3})
    assert table.view.result.winners == (3,)


@pytest.mark.parametrize("cards", [13, 14])
def test_with_too_few_cards_for_a_play_off_they_share_the_win(cards):
    table = Table(2, range(cards), first=1)
    table.rounds(6, right={0, 1})
    assert table.position.status == Over((0, 1))


def test_discards_count_among_the_cards_left_for_a_play_off():
    table = Table(2, range(15))
    table.rounds(1, right=set())
    table.rounds(6, right={0, 1})
    assert (table.view.result, table.counts, table.view.pile) == (None, [1, 1], 0)


@pytest.mark.parametrize("size", [13, 14, 16, 60])
def test_the_cards_used_are_exactly_those_that_a_view_has_shown(size):
    table, shown = Table(2, range(size)), set()
    for turn in range(12):
        shown |= {card.id for cards in (table.view.line, *table.view.hands) for card in cards}
        deal = table.match.deal
        assert {deal.id(number) for number in GAME.used(deal, table.position.state)} == shown
        table.place(right=turn % 3 == 0)


def test_the_view_has_the_keys_that_clients_rely_on():
    table = Table()
    table.place(right=True)
    view = to_plain(table.view)
    assert view.keys() >= {"round", "first", "line", "hands", "out", "last", "result"}
    assert view["last"].keys() >= {"seat", "card", "gap", "right"}


def test_the_crowd_places_a_new_card_from_the_bottom_of_the_pile_until_fewer_than_twenty_are_left():
    cards = [TimelineCard(f"Card {n}", 1900 + n) for n in range(13 + 22)]
    match = Match(GAME, "crowd", 2, GAME.options(), cards)
    position = match.opening()
    for number in reversed(position.state.pile.cards[-3:]):
        assert GAME.crowd_question(match.deal, position.state).card.text == cards[number].text
        later, _ = match.after(position, SandOut())
        gap = int(cards[number].year > position.public.line[0].year)
        assert GAME.crowd_answers(match.deal, position.state, later.state) == (gap,)
        position = later
    assert GAME.crowd_question(match.deal, position.state) is None


def test_the_crowd_is_judged_on_the_line_as_it_was_and_either_side_of_an_equal_year_is_right():
    match = Match(GAME, "crowd", 2, GAME.options(first=0), [TimelineCard(str(n), 1900) for n in range(40)])
    asked = match.opening()
    later, _ = match.after(asked, Move(0, {"type": "place", "card": asked.public.hands[0][0].id, "gap": 0}))
    assert len(later.public.line) == 2
    assert GAME.crowd_answers(match.deal, asked.state, later.state) == (0, 1)
