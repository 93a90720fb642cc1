"""The rules of VIP Lounge, one sentence at a time."""

from dataclasses import replace

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import Event, Move, Options, Over, SandOut
from tablee.engines.decks import TextCard
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal
from tablee.engines.vip import GAME
from tablee.engines.vip.rules import VipOptions, claim_stands, total, winners
from tablee.protocol.values import to_plain


class Table:
    def __init__(self, players=4, cards=200, first=0, seed="s", seen=(), spoken=False) -> None:
        deck = [TextCard(f"Criterion {number}") for number in range(cards)]
        options = VipOptions(first=first, spoken=True) if spoken else Options(first=first)
        self.match = Match(GAME, seed, players, options, deck, seen)
        self.position = self.match.opening()

    @property
    def view(self):
        return self.position.public

    @property
    def offered(self) -> dict[int, list[str]]:
        return {seat: [p.action for p in own] for seat, own in enumerate(self.position.prompts) if own}

    def happen(self, event: Event) -> None:
        after = self.match.after(self.position, event)
        assert not isinstance(after, Refusal), after
        self.position = after[0]

    def refuses(self, seat: int, **action) -> bool:
        return isinstance(self.match.after(self.position, Move(seat, action)), Refusal)

    def turns(self, acts: str) -> "Table":
        for act in acts.split():
            seat = self.view.actor
            card = {"card": self.position.privates[seat].hand[0].id} if act == "play" else {}
            self.happen(Move(seat, {"type": act, **card}))
        return self

    def claim(self) -> "Table":
        self.happen(Move(self.view.claimant, {"type": "claim", "name": "Marie Curie"}))
        return self

    def thumbs(self, *ups: bool) -> "Table":
        for up in ups:
            self.happen(Move(min(self.offered), {"type": "thumb", "up": up}))
        return self

    def sand_out(self, times: int = 1) -> "Table":
        for _ in range(times):
            self.happen(SandOut())
        return self

    def holding(self, *counts: int) -> "Table":
        state = self.position.state
        hands = tuple(hand[:count] for hand, count in zip(state.hands, counts, strict=True))
        self.position = self.match.position(replace(state, hands=hands), self.position.draws)
        return self


@pytest.mark.parametrize("players", range(3, 9))
def test_112_criteria_make_hands_of_six_ten_starters_and_a_pile(players):
    view = Table(players).view
    assert view.counts == (6,) * players
    assert (view.phase, view.round, len(view.table)) == ("turn", 1, 1)
    assert view.pile == 112 - 6 * players - 10


def test_a_smaller_deck_serves_whole_if_it_has_six_for_each_player_and_ten_more():
    assert [GAME.deck.needed(players) for players in (3, 8)] == [28, 58]
    assert Table(3, cards=40).view.pile == 12


def test_a_rematch_deals_criteria_that_the_room_has_not_seen():
    table = Table(cards=224, seen=range(112)).sand_out(49)
    assert min(GAME.used(table.match.deal, table.position.state)) >= 112


@pytest.mark.parametrize(("players", "vip"), [(3, 1), (4, 2), (5, 2), (6, 3), (7, 3), (8, 4)])
def test_half_are_vip_and_the_odd_one_is_a_dancer(players, vip):
    teams = [private.team for private in Table(players).position.privates]
    assert (teams.count("vip"), teams.count("dancers")) == (vip, players - vip)


def test_the_teams_are_drawn_and_stay_secret_until_the_end():
    assert {Table(seed=str(seed)).position.privates[0].team for seed in range(12)} == {"vip", "dancers"}
    table = Table()
    teams = tuple(private.team for private in table.position.privates)
    while not table.view.result:
        assert "dancers" not in str(to_plain(table.view))
        table.sand_out()
    assert table.view.result.teams == teams


def test_the_first_player_is_drawn_unless_the_host_names_one():
    assert {Table(first=None, seed=str(seed)).view.actor for seed in range(30)} == {0, 1, 2, 3}
    assert {Table(first=2, seed=str(seed)).view.actor for seed in range(5)} == {2}


def test_each_player_acts_once_clockwise_with_an_hourglass_of_their_own():
    table, actors, steps = Table(first=2), [], set()
    while table.view.phase == "turn":
        actors += table.offered
        steps.add(table.position.status)
        table.turns("play")
    assert actors == [2, 3, 0, 1]
    assert len(steps) == 4


def test_a_played_criterion_leaves_the_hand_and_follows_the_starter():
    table = Table()
    starter, card = table.view.table[0], table.position.privates[0].hand[0]
    table.turns("play")
    assert table.view.table == (starter, card)
    assert card not in table.position.privates[0].hand
    assert (table.view.claimant, table.view.counts) == (0, (5, 6, 6, 6))


def test_a_card_of_another_hand_and_a_move_out_of_turn_are_refused():
    table = Table()
    theirs = table.position.privates[1].hand[0].id
    assert table.refuses(0, type="play", card=theirs)
    assert table.refuses(1, type="play", card=theirs)


def test_passing_draws_one():
    assert Table().turns("pass").view.counts == (7, 6, 6, 6)


def test_sand_out_in_a_turn_is_a_pass():
    assert Table().sand_out().position == Table().turns("pass").position


def test_nobody_can_accuse_until_a_criterion_is_played_this_round():
    table = Table().turns("pass")
    assert table.offered == {1: ["play", "pass"]}
    assert table.turns("play").offered == {2: ["play", "pass", "accuse"]}
    assert table.turns("accuse").sand_out(2).offered == {1: ["play", "pass"]}


def test_an_accusation_stops_the_round_and_hits_the_last_who_played_not_the_last_who_passed():
    table = Table(5).turns("play play pass accuse")
    assert (table.view.phase, table.view.claimant, table.view.accuser) == ("claim", 1, 3)
    assert table.offered == {1: ["claim"]}


def test_when_all_have_acted_the_last_who_played_claims():
    table = Table().turns("play pass play pass")
    assert table.offered == {2: ["claim"]}
    assert table.view.accuser is None


def test_when_nobody_played_nobody_claims():
    view = Table().turns("pass pass pass pass").view
    assert (view.phase, view.last.claimant, view.last.stands) == ("reveal", None, None)
    assert view.last.drawn == (1, 1, 1, 1)


def test_sand_out_fails_the_claim_with_no_vote():
    view = Table().turns("play accuse").sand_out().view
    assert (view.phase, view.last.stands, view.last.claim) == ("reveal", False, None)
    assert view.last.thumbs == (None,) * 4
    assert view.counts == (8, 6, 6, 6)


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 81, 7])
def test_a_claim_is_a_short_text(name):
    assert Table().turns("play accuse").refuses(0, type="claim", name=name)


def test_all_but_the_claimant_and_the_accuser_show_a_thumb_within_two_hourglasses():
    table = Table(5).turns("pass play accuse").claim()
    assert table.offered == {0: ["thumb"], 3: ["thumb"], 4: ["thumb"]}
    assert table.position.status.hourglasses == 2
    assert table.view.claim == "Marie Curie"


def test_a_thumb_is_sealed_final_and_does_not_turn_the_hourglass():
    up, down = Table().turns("play accuse").claim(), Table().turns("play accuse").claim()
    status = up.position.status
    assert up.thumbs(True).view == down.thumbs(False).view
    assert (up.view.sealed, up.position.status) == ((2,), status)
    assert [private.thumb for private in down.position.privates] == [None, None, False, None]
    assert up.refuses(2, type="thumb", up=False)


def test_the_thumbs_open_together_with_the_last_one():
    last = Table().turns("play accuse").claim().thumbs(False, True).view.last
    assert last.thumbs == (None, None, False, True)


@pytest.mark.parametrize(
    ("up", "down", "stands"), [(1, 0, True), (0, 1, False), (1, 1, True), (1, 2, False), (3, 4, False)]
)
def test_the_claim_stands_with_at_least_half_of_the_thumbs_up(up, down, stands):
    assert claim_stands([True] * up + [False] * down) is stands


def test_a_claim_that_stands_costs_the_accuser_two():
    view = Table().turns("play accuse").claim().thumbs(True, False).view
    assert (view.last.stands, view.counts, view.last.drawn) == (True, (5, 8, 6, 6), (0, 2, 0, 0))


def test_a_claim_that_stands_with_no_accuser_costs_nobody_anything():
    assert Table().turns("play play play play").claim().thumbs(True, True, False).view.counts == (5,) * 4


def test_a_claim_that_fails_costs_the_claimant_three():
    view = Table().turns("play accuse").claim().thumbs(False, False).view
    assert (view.last.stands, view.counts) == (False, (8, 6, 6, 6))


@pytest.mark.parametrize("up", [True, False])
def test_a_missing_thumb_is_not_counted(up):
    assert Table(8).turns("play accuse").claim().thumbs(up).sand_out().view.last.stands is up


def test_with_no_thumb_at_all_the_claim_stands():
    view = Table().turns("play accuse").claim().sand_out().view
    assert (view.last.stands, view.counts) == (True, (5, 8, 6, 6))


def test_nothing_of_the_next_round_shows_before_the_reveal_ends():
    table = Table().turns("play accuse").claim().thumbs(True, True)
    before = table.view
    assert (before.phase, before.round, before.first, table.offered) == ("reveal", 1, 0, {})
    after = table.sand_out().view
    assert (after.round, after.claimant, after.accuser, after.claim) == (2, None, None, None)
    assert len(after.table) == 1 and after.table[0] not in before.table
    assert after.last == before.last
    assert table.position.privates[2].thumb is None


@pytest.mark.parametrize(("players", "first"), [(3, 0), (4, 3), (5, 3), (6, 3), (7, 5), (8, 5)])
def test_the_first_player_moves_on_by_one_seat_or_by_three_with_seven_or_eight(players, first):
    view = Table(players, first=2).sand_out(players + 1).view
    assert (view.round, view.first, view.actor) == (2, first, first)


def test_the_match_ends_after_ten_rounds_with_no_reveal():
    table = Table().sand_out(9 * 5 + 3)
    assert (table.view.round, table.view.phase) == (10, "turn")
    assert table.sand_out().view.phase == "over"
    assert table.view.last.round == 10


def test_an_empty_hand_ends_the_match_only_at_the_end_of_the_round():
    table = Table().holding(1, 6, 6, 6).turns("play")
    assert (table.view.phase, table.view.counts[0]) == ("turn", 0)
    table.turns("play pass pass").claim().thumbs(True, True, True)
    assert table.position.status == Over(table.view.result.winners)


def test_penalties_are_drawn_before_a_hand_counts_as_empty():
    view = Table().holding(1, 6, 6, 6).turns("play accuse").sand_out().view
    assert (view.phase, view.counts[0]) == ("reveal", 3)


def test_vip_with_2_and_7_lose_to_dancers_with_1_5_and_7_by_nine_against_eight():
    teams, counts = ["vip", "dancers", "vip", "dancers", "dancers"], [2, 1, 7, 5, 7]
    assert (total(teams, counts, "vip"), total(teams, counts, "dancers")) == (9, 8)
    assert winners(teams, counts) == (1, 3, 4)


def test_with_an_even_number_of_players_every_hand_counts():
    teams, counts = ["vip"] * 3 + ["dancers"] * 3, [1, 6, 6, 4, 4, 4]
    assert total(teams, counts, "vip") == 13
    assert winners(teams, counts) == (3, 4, 5)


def test_with_seven_players_the_team_of_three_drops_its_middle_hand_too():
    assert total(["vip"] * 3 + ["dancers"] * 4, [6, 1, 5, 9, 9, 9, 9], "vip") == 7


def test_a_team_of_one_counts_its_hand_twice():
    result = Table(3).holding(4, 4, 4).sand_out(39).view.result
    assert result.totals == {"vip": 28, "dancers": 28}
    assert result.counted["vip"] == (result.teams.index("vip"),) * 2


def test_equal_teams_both_win():
    assert winners(["vip", "dancers", "vip", "dancers"], [1, 3, 5, 3]) == (0, 1, 2, 3)


def test_with_no_pile_and_no_discards_nothing_is_drawn():
    view = Table(3, cards=28).turns("pass play accuse").sand_out().view
    assert (view.counts, view.last.drawn) == ((6, 5, 6), (0, 0, 0))


def test_an_empty_pile_is_rebuilt_from_the_discards():
    table = Table(3, cards=28).turns("play accuse").sand_out()
    discarded = set(table.view.table)
    table.sand_out().turns("pass pass pass")
    assert table.view.last.drawn == (0, 1, 1)
    assert {table.position.privates[seat].hand[-1] for seat in (1, 2)} == discarded


def test_a_spoken_claim_has_no_name_and_is_voted_on_like_any_other():
    table = Table(spoken=True).turns("play accuse")
    assert table.position.prompts[0][0].fields == {}
    table.claim()
    assert (table.view.phase, table.view.claim) == ("thumbs", "")
    assert table.thumbs(False, False).view.last.drawn == (3, 0, 0, 0)


def test_a_name_can_be_shown_only_in_spoken_play_and_must_be_typed_otherwise():
    table = Table().turns("play accuse")
    assert table.refuses(0, type="show", name="Colette")
    assert table.refuses(0, type="claim")


def test_in_spoken_play_a_bot_shows_its_name():
    table = Table(spoken=True).turns("play accuse")
    action = table.match.plan(table.position, 0, frozenset(), Chance("s")).action
    table.happen(Move(0, action))
    assert table.view.claim == action["name"] != ""


def test_a_bot_leaves_a_name_that_it_could_not_hear_to_the_people():
    table = Table(spoken=True).turns("play accuse").claim()
    plan = table.match.plan(table.position, 2, frozenset({0}), Chance("s"))
    assert (plan.ruling.verdict, plan.ruling.parties, plan.ruling.sealed) == (None, (0, 1), True)
    assert (plan.action["up"], plan.ruling.accept["up"], plan.ruling.refuse["up"]) == (True, True, False)


@pytest.mark.parametrize("up", [True, False])
def test_the_crowd_guesses_the_verdict_and_learns_nothing_of_sealed_thumbs(up):
    table = Table().turns("play pass pass pass").sand_out(2).turns("play accuse")
    deal = table.match.deal
    assert GAME.crowd_question(deal, table.position.state) is None
    asked = table.claim().position.state
    question = GAME.crowd_question(deal, asked)
    assert question.prompt.fields == {"up": {"one_of": (True, False), "labels": ("Fits", "Doesn’t fit")}}
    half_way = table.thumbs(up).position.state
    assert GAME.crowd_question(deal, half_way) == question
    assert GAME.crowd_answers(deal, asked, half_way) is None
    opened = table.thumbs(up).position.state
    assert GAME.crowd_answers(deal, asked, opened) == (up,)
    assert GAME.crowd_question(deal, opened) is None
