"""The rules of Storyteller, one example or ruling at a time."""

from dataclasses import asdict

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import Move, Over, SandOut
from tablee.engines.decks import PictureCard
from tablee.engines.match import Match
from tablee.engines.prompts import Refusal, any_filling
from tablee.engines.storyteller import GAME
from tablee.engines.storyteller.rules import StorytellerOptions

CARDS = [PictureCard(f"/pictures/{number}.svg", f"Picture {number}") for number in range(168)]
A, B, C, D = range(4)


class Table:
    """A match, played by naming seats rather than cards."""

    def __init__(self, players, seed="rules", seen=(), **options):
        self.match = Match(GAME, seed, players, StorytellerOptions(**options), CARDS, seen)
        self.position = self.match.opening()
        self.seats = range(players)

    @property
    def view(self):
        return self.position.public

    def hand(self, seat):
        return [picture.id for picture in self.position.privates[seat].hand]

    def offered(self, seat):
        return self.position.privates[seat].offered

    def waiting_for(self):
        return [seat for seat in self.seats if self.position.prompts[seat]]

    def refuses(self, seat, **action):
        return isinstance(self.match.after(self.position, Move(seat, action)), Refusal)

    def play(self, seat, **action):
        self.position, _ = self.match.after(self.position, Move(seat, action))

    def sand_out(self):
        self.position, _ = self.match.after(self.position, SandOut())

    def tell(self, seat):
        self.play(seat, type="tell", card=self.hand(seat)[0], clue="Homesick")

    def offer(self, *seats):
        for seat in seats:
            self.play(seat, type="offer", cards=self.hand(seat)[: 2 if len(self.seats) == 3 else 1])

    def vote(self, votes):
        """`votes` gives, for each voter, the seat whose card they pick."""
        for voter, owner in votes.items():
            self.play(voter, type="vote", card=self.offered(owner)[0])

    def to_the_end(self):
        """Plays at random, and stops at every position on the way."""
        chance = Chance(self.match.seed, "players")
        while not self.view.result:
            yield
            if waiting := self.waiting_for():
                seat = chance.pick(waiting)
                self.play(seat, **any_filling(self.position.prompts[seat][0], chance))
            else:
                self.sand_out()
        yield


def voting(players):
    """A has told, and all have offered."""
    table = Table(players)
    table.tell(A)
    table.offer(*table.seats[1:])
    return table


def scores(players, votes):
    table = voting(players)
    table.vote(votes)
    if len(votes) < players - 1:
        table.sand_out()
    assert table.view.last.points == table.view.scores
    return table.view.scores


@pytest.mark.parametrize(("players", "each"), [(3, 7), (4, 6), (5, 6), (6, 6)])
def test_hands_are_dealt_from_84_pictures(players, each):
    table = Table(players)
    assert [len(table.hand(seat)) for seat in table.seats] == [each] * players
    assert table.view.pile == 84 - each * players


def test_anybody_may_give_the_first_clue_and_the_first_to_do_so_is_the_storyteller():
    table = Table(4)
    assert (table.view.teller, table.waiting_for()) == (None, [A, B, C, D])
    table.tell(C)
    assert (table.view.phase, table.view.teller, table.view.clue) == ("offer", C, "Homesick")
    assert table.refuses(A, type="tell", card=table.hand(A)[0], clue="Too late")


def test_only_the_player_named_by_the_host_may_give_the_first_clue():
    table = Table(4, first=B)
    assert (table.view.teller, table.waiting_for()) == (B, [B])


def test_the_storyteller_has_three_hourglasses_and_the_others_one():
    table = Table(4)
    assert table.position.status.hourglasses == 3
    table.tell(A)
    assert table.position.status.hourglasses == 1
    table.offer(B, C, D)
    assert table.position.status.hourglasses == 1


@pytest.mark.parametrize("clue", [{}, {"clue": "  "}, {"clue": "o" * 121}])
def test_a_clue_in_words_needs_a_short_text(clue):
    table = Table(4)
    assert table.refuses(A, type="tell", card=table.hand(A)[0], **clue)


@pytest.mark.parametrize("kind", ["mime", "song"])
def test_a_performed_clue_takes_no_text(kind):
    table = Table(4, clue=kind)
    assert list(table.position.prompts[A][0].fields) == ["card"]
    table.tell(A)
    assert (table.view.phase, table.view.clue_kind, table.view.clue) == ("offer", kind, None)


def test_sand_out_passes_the_role_to_the_left_and_turns_the_hourglass():
    table = Table(4, first=D)
    before = table.position.status
    table.sand_out()
    assert (table.view.phase, table.view.round, table.waiting_for()) == ("tell", 1, [A])
    assert table.position.status.step != before.step


def test_the_view_says_who_let_the_sand_run_out_until_the_next_step():
    table = Table(4)
    table.sand_out()
    assert table.view.timed_out == (A, B, C, D)
    table = Table(4, first=D)
    table.sand_out()
    assert table.view.timed_out == (D,)
    table.tell(A)
    assert table.view.timed_out == ()
    table.offer(B)
    table.sand_out()
    table.vote({C: A})
    assert table.view.timed_out == (C, D)
    table.sand_out()
    assert table.view.timed_out == (B, D)
    table.sand_out()
    assert (table.view.phase, table.view.timed_out) == ("tell", ())


def test_a_late_offer_is_forgotten_once_all_have_voted():
    table = Table(4)
    table.tell(A)
    table.sand_out()
    table.vote({B: A, C: A, D: A})
    assert (table.view.phase, table.view.timed_out) == ("reveal", ())


def test_sand_out_while_everybody_may_tell_gives_the_role_to_a_first_player_drawn_at_random():
    tellers = set()
    for seed in range(20):
        table = Table(4, str(seed))
        table.sand_out()
        assert table.waiting_for() == [table.position.state.first]
        tellers.add(table.view.teller)
    assert tellers == {A, B, C, D}


@pytest.mark.parametrize(("players", "each", "shown"), [(3, 2, 5), (4, 1, 4), (6, 1, 6)])
def test_each_other_player_offers_one_card_or_two_with_three_players(players, each, shown):
    table = Table(players)
    table.tell(A)
    assert table.refuses(B, type="offer", cards=table.hand(B)[: 3 - each])
    assert table.refuses(B, type="offer", cards=table.hand(C)[:each])
    assert table.refuses(A, type="offer", cards=table.hand(A)[:each])
    table.offer(*table.seats[1:])
    assert len(table.view.table) == shown


def test_a_sealed_offer_is_final_leaves_the_hand_and_shows_only_that_it_was_made():
    table = Table(4)
    table.tell(A)
    before, card = table.position, table.hand(B)[0]
    table.offer(B)
    assert table.offered(B) == (card,) and card not in table.hand(B)
    assert table.refuses(B, type="offer", cards=table.hand(B)[:1])
    assert asdict(table.view) == asdict(before.public) | {"sealed": (A, B)}
    assert table.position.status == before.status


@pytest.mark.parametrize(("players", "each"), [(3, 2), (4, 1)])
def test_sand_out_offers_at_random_for_those_who_have_not(players, each):
    places = set()
    for seed in range(30):
        table = Table(players, str(seed))
        table.tell(A)
        table.offer(B)
        chosen, hand = table.offered(B), table.hand(C)
        table.sand_out()
        assert (table.view.phase, table.offered(B), len(table.offered(C))) == ("vote", chosen, each)
        places.update(map(hand.index, table.offered(C)))
    assert places == set(range(len(hand)))


def test_neither_the_place_nor_the_id_of_a_card_tells_whose_it_is():
    places, ranks = [], []
    for seed in range(200):
        table = Table(4, str(seed))
        table.tell(A)
        table.offer(B, C, D)
        ids = [picture.id for picture in table.view.table]
        places.append(ids.index(table.offered(A)[0]))
        ranks.append(sorted(ids).index(table.offered(A)[0]))
    assert all(30 < found.count(place) < 70 for found in (places, ranks) for place in range(4))


def test_the_storyteller_does_not_vote_and_nobody_votes_for_their_own_card():
    table = voting(4)
    assert table.refuses(A, type="vote", card=table.offered(B)[0])
    assert table.refuses(B, type="vote", card=table.offered(B)[0])


def test_votes_stay_sealed_until_the_last_one_opens_them_all():
    table = voting(4)
    before = table.view
    table.vote({B: A, C: B})
    assert asdict(table.view) == asdict(before) | {"sealed": (B, C)}
    assert table.refuses(B, type="vote", card=table.offered(C)[0])
    table.vote({D: C})
    last = table.view.last
    assert (last.votes[A], [last.owners[card] for card in last.votes[B:]]) == (None, [A, B, C])
    assert last.card == table.offered(A)[0]


def test_a_finder_whose_card_draws_two_votes_scores_five_and_the_storyteller_three():
    assert scores(4, {B: A, C: B, D: B}) == (3, 5, 0, 0)


def test_when_all_find_the_card_the_storyteller_scores_nothing_and_the_others_two():
    assert scores(4, {B: A, C: A, D: A}) == (0, 2, 2, 2)


def test_when_none_finds_the_card_the_others_score_two_and_the_votes_on_their_cards():
    assert scores(4, {B: C, C: B, D: B}) == (0, 4, 3, 2)


def test_the_storyteller_scores_three_however_many_find_the_card():
    assert scores(5, {B: A, C: A, D: A, 4: D}) == (3, 3, 3, 4, 0)


def test_a_lone_finder_and_the_storyteller_score_four_with_three_players():
    assert scores(3, {B: A}) == (4, 4, 0)


def test_two_finders_score_two_with_three_players():
    assert scores(3, {B: A, C: A}) == (0, 2, 2)


@pytest.mark.parametrize("which", [0, 1])
def test_a_vote_for_either_of_ones_two_cards_earns_a_point_with_three_players(which):
    table = voting(3)
    table.vote({B: A})
    table.play(C, type="vote", card=table.offered(B)[which])
    assert table.view.scores == (4, 5, 0)


def test_a_missing_vote_did_not_find_the_card_and_earns_no_owner_a_point():
    assert scores(4, {B: A, C: A}) == (3, 3, 3, 0)


def test_with_no_vote_at_all_none_found_the_card():
    assert scores(4, {}) == (0, 2, 2, 2)


@pytest.mark.parametrize(("players", "each", "drawn"), [(3, 7, 5), (4, 6, 4)])
def test_after_the_reveal_hands_are_refilled_and_the_player_to_the_left_tells(players, each, drawn):
    table = voting(players)
    pile, hand = table.view.pile, table.hand(A)
    table.sand_out()
    assert (table.view.phase, table.view.round, table.view.pile, table.hand(A)) == ("reveal", 1, pile, hand)
    table.sand_out()
    assert (table.view.round, table.waiting_for(), table.view.pile) == (2, [B], pile - drawn)
    assert (table.view.clue, table.view.table, table.offered(A)) == (None, (), None)
    assert [len(table.hand(seat)) for seat in table.seats] == [each] * players


@pytest.mark.parametrize(("players", "rounds"), [(3, 13), (4, 15), (5, 11), (6, 8)])
def test_the_match_ends_with_the_round_whose_refill_draws_the_last_card(players, rounds):
    table = Table(players)
    views = [table.view for _ in table.to_the_end()]
    assert (table.view.phase, table.view.round, table.view.pile) == ("over", rounds, 0)
    assert [view.round for view in views if view.phase == "reveal"] == list(range(1, rounds))


def test_points_add_up_over_the_rounds_and_most_points_wins():
    # A finds every card alone: 3 in each of the 11 rounds told by others, who also score 2 when A tells.
    table = Table(4, first=A)
    while not table.view.result:
        if table.view.phase == "tell":
            table.tell(table.view.teller)
        elif table.view.phase == "vote" and table.view.teller != A:
            table.vote({A: table.view.teller})
        table.sand_out()
    assert table.view.result.scores == (33, 20, 20, 17)
    assert table.position.status == Over((A,))


def test_a_tie_is_shared():
    # Nobody votes, so all score 2 except when they tell: of eight rounds, A and B tell twice.
    table = Table(6, first=A)
    while not table.view.result:
        if table.view.phase == "tell":
            table.tell(table.view.teller)
        table.sand_out()
    assert table.view.result.scores == (12, 12, 14, 14, 14, 14)
    assert table.view.result.winners == (2, 3, 4, 5)


@pytest.mark.parametrize("seed", range(5))
def test_with_three_players_no_picture_is_in_two_hands_and_no_vote_offers_ones_own(seed):
    table, holders, ballots = Table(3, str(seed)), {}, set()
    for _ in table.to_the_end():
        for seat, private in enumerate(table.position.privates):
            assert len({picture.image for picture in private.hand}) == len(private.hand)
            assert all(holders.setdefault(picture.image, seat) == seat for picture in private.hand)
        for seat in table.waiting_for() if table.view.phase == "vote" else ():
            choices = table.position.prompts[seat][0].fields["card"]["one_of"]
            assert (len(choices), len(table.offered(seat))) == (3, 2)
            assert not set(choices) & set(table.offered(seat))
            ballots.add((table.view.round, seat))
    assert (len(holders), len(ballots)) == (84, 26)


def test_a_rematch_deals_the_pictures_that_the_room_has_not_seen():
    def dealt(table):
        return {p.image for _ in table.to_the_end() for seat in table.position.privates for p in seat.hand}

    first = Table(4)
    before = dealt(first)
    after = dealt(Table(4, "rematch", seen=GAME.used(first.match.deal, first.position.state)))
    assert (len(before), len(after), before & after) == (84, 84, set())


@pytest.mark.parametrize("players", range(7, 13))
def test_a_large_table_plays_with_the_whole_deck_until_each_has_told_once(players):
    table = Table(players)
    assert table.view.pile == len(CARDS) - 6 * players
    tellers, hands = {}, []
    for _ in table.to_the_end():
        if table.view.phase == "vote":
            tellers[table.view.round] = table.view.teller
        if table.view.phase == "tell":
            hands.append({len(table.hand(seat)) for seat in table.seats})
    assert sorted(tellers.values()) == list(table.seats)
    assert hands[-1] == {{11: 5, 12: 3}.get(players, 6)}


def test_the_pictures_needed_grow_with_the_table():
    assert [GAME.deck.needed(n) for n in range(6, 13)] == [84, 84, 104, 126, 150, 168, 168]


@pytest.mark.parametrize(("players", "points"), [(6, 3 + 4), (7, 3 + 3), (12, 3 + 3)])
def test_a_decoy_earns_three_at_most_only_at_a_large_table(players, points):
    table = voting(players)
    table.vote({B: A, **dict.fromkeys(range(C, players), B)})
    assert table.view.last.points[:3] == (3, points, 0)


def tellers_asked(absent):
    """Plays seven seats to the end. `absent` says how many times each of some seats lets its clue go."""
    table, asked = Table(7, first=A), []
    while not table.view.result:
        asked.append(teller := table.view.teller)
        if asked.count(teller) > absent.get(teller, 0):
            table.tell(teller)
        table.sand_out()
        while table.view.phase in ("vote", "reveal"):
            table.sand_out()
    return asked, table.view.last.round


def test_at_a_large_table_who_misses_their_clue_is_asked_once_more():
    assert tellers_asked({B: 1}) == ([*range(7), B], 7)
    assert tellers_asked({B: 9, D: 9}) == ([*range(7), B, D], 5)
    assert tellers_asked({6: 9}) == ([*range(7)], 6)


def test_a_spoken_clue_is_not_typed_unless_the_teller_cannot_be_heard():
    said, written = Table(4, clue="spoken"), Table(4, clue="spoken")
    assert [(p.action, *p.fields) for p in said.position.prompts[A]] == [
        ("tell", "card"),
        ("write", "card", "clue"),
    ]
    said.tell(A)
    written.play(A, type="write", card=written.hand(A)[0], clue="Homesick")
    assert (said.view.phase, said.view.clue, written.view.clue) == ("offer", None, "Homesick")


def test_the_crowd_votes_among_all_the_pictures_and_is_right_with_the_tellers():
    table = voting(4)
    deal, asked, real = table.match.deal, table.position.state, table.offered(A)
    field = GAME.crowd_question(deal, asked).prompt.fields["card"]
    assert [*zip(field["one_of"], field["labels"], strict=True)] == [(p.id, p.alt) for p in table.view.table]
    table.vote({B: C, C: B, D: B})
    assert GAME.crowd_answers(deal, asked, table.position.state) == real
    assert GAME.crowd_question(deal, table.position.state) is None
