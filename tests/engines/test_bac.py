"""The rules of The Exam, one sentence at a time."""

from collections import Counter
from dataclasses import replace

import pytest

from tablee.engines.bac import GAME, board
from tablee.engines.bac.state import BacOptions
from tablee.engines.contract import Move, Over, SandOut
from tablee.engines.decks import TextCard
from tablee.engines.match import Match
from tablee.engines.piles import Pile
from tablee.engines.prompts import Refusal
from tablee.protocol.values import pack, to_plain

EXAMINER = -1


class Table:
    """A match laid out at will. Seat 0 is the questioner, and seat N holds the subjects from 10 N on."""

    def __init__(self, *inkwells: str, examiner="O", repeats=False, spoken=False, seed="s", **state) -> None:
        players = len(inkwells)
        cards = [TextCard(f"Subject {number}") for number in range(100)]
        options = BacOptions(first=0, repeats=repeats, spoken=spoken)
        self.match = Match(GAME, seed, players, options, cards)
        hands = tuple((*range(10 * seat, 10 * seat + 7), EXAMINER - seat) for seat in range(players))
        laid = {"hands": ((), ()) if players == 2 else hands, "pile": Pile(tuple(range(50, 100)))} | state
        opening = self.match.opening()
        state = replace(opening.state, inkwells=tuple(map(tuple, inkwells)), examiner=examiner, **laid)
        self.position = self.match.position(state, opening.draws)

    @property
    def view(self):
        return self.position.public

    @property
    def inkwells(self) -> list[str]:
        return ["".join(own) for own in self.view.inkwells]

    def hand(self, seat: int):
        return self.position.privates[seat].hand

    def actions(self, seat: int) -> list[str]:
        return [prompt.action for prompt in self.position.prompts[seat]]

    def field(self, seat: int, action: str, name: str):
        return next(p for p in self.position.prompts[seat] if p.action == action).fields[name]

    def letters(self, seat: int) -> str:
        return "".join(self.field(seat, "answer", "word")["text"]["starts_with"])

    def _after(self, event) -> "Table":
        after = self.match.after(self.position, event)
        assert not isinstance(after, Refusal), after
        self.position = after[0]
        return self

    def act(self, seat: int, action: str, **fields) -> "Table":
        return self._after(Move(seat, {"type": action, **fields}))

    def refusal(self, seat: int, action: str, **fields) -> str | None:
        after = self.match.after(self.position, Move(seat, {"type": action, **fields}))
        assert isinstance(after, Refusal)
        return after.reason

    def sand_out(self) -> "Table":
        return self._after(SandOut())

    def play(self, kind: str = "subject") -> "Table":
        seat = self.view.questioner
        if len(self.inkwells) == 2:
            return self.act(seat, "draw")
        return self.act(seat, "play", card=next(card.id for card in self.hand(seat) if card.kind == kind))

    def say(self, seat: int, word: str) -> "Table":
        return self.act(seat, "answer", word=word)

    def judge(self, accept: bool) -> "Table":
        return self.act(self.view.judge, "judge", answer=self.view.answers[0].id, accept=accept)

    def move(self, start: str | None, to: str) -> "Table":
        return self.act(self.view.mover, "move", move={"from": start, "to": to})

    def examine(self, letter: str) -> "Table":
        return self.play("examiner").act(0, "examiner", to=letter)

    def defend(self, word: str) -> "Table":
        return self.act(1, "defend", card=self.hand(1)[0].id, word=word)


def opening(players: int, cards: int = 200, seed: str = "s", seen=(), **options):
    deck = [TextCard(f"Subject {number}") for number in range(cards)]
    return Match(GAME, seed, players, BacOptions(**options), deck, seen).opening()


def all_cards(state) -> list[int]:
    return [*(card for hand in state.hands for card in hand), *state.pile.cards]


@pytest.mark.parametrize(("players", "each"), [(2, 0), (3, 8), (4, 8)])
def test_100_subjects_and_12_examiners_are_dealt_8_each_or_none_to_two_players(players, each):
    position = opening(players)
    cards = all_cards(position.state)
    assert len(set(cards)) == 112
    assert Counter(card >= 0 for card in cards) == {True: 100, False: 12}
    assert position.public.counts == (each,) * players
    assert (position.public.examiner, position.public.inkwells) == ("O", ((),) * players)


def test_a_small_deck_serves_whole_from_40_subjects():
    assert {GAME.deck.needed(players) for players in (2, 3, 4)} == {40}
    assert len(all_cards(opening(4, cards=40).state)) == 52


def test_a_rematch_deals_the_subjects_not_yet_seen_first():
    subjects = [card for card in all_cards(opening(3, seen=range(150)).state) if card >= 0]
    assert set(subjects[:50]) == set(range(150, 200))


def test_the_first_questioner_is_drawn_unless_the_host_names_one():
    assert {opening(3, seed=str(seed)).public.questioner for seed in range(12)} == {0, 1, 2}
    assert opening(3, first=2).public.questioner == 2


def test_the_hourglass_cannot_be_switched_off():
    assert GAME.needs_hourglass


def test_the_role_of_questioner_goes_round_to_the_left():
    table, questioners = Table("", "", ""), []
    for _ in range(4):
        questioners.append((table.view.turn, table.view.questioner))
        table.play().sand_out().sand_out()
    assert questioners == [(1, 0), (2, 1), (3, 2), (4, 0)]


def test_sand_out_plays_a_random_subject():
    played = {Table("", "", "", seed=str(seed)).sand_out().view.subject.text for seed in range(30)}
    assert len(played) > 3
    assert played <= {f"Subject {number}" for number in range(7)}


def test_sand_out_plays_an_examiner_card_when_the_hand_has_no_subject():
    table = Table("", "", "", hands=((-1, -2), (1,), (2,))).sand_out()
    assert (table.view.phase, table.view.counts[0]) == ("examiner", 1)


def test_a_subject_opens_the_race_to_all_but_the_questioner():
    table = Table("", "", "").play()
    assert (table.view.phase, table.view.subject.text, table.view.counts) == ("race", "Subject 0", (7, 8, 8))
    assert [table.actions(seat) for seat in range(3)] == [[], ["answer", "pass"], ["answer", "pass"]]


def test_inkwells_enter_by_the_free_outer_letters():
    assert Table("A", "", "D", examiner="T").play().letters(1) == "EHIJM"


def test_an_inkwell_may_slide_before_the_other_two_have_entered():
    table = Table("", "A", "").play().say(1, "Bass").judge(True)
    assert table.inkwells[1] == "B"


def test_an_inkwell_slides_along_one_link_to_a_letter_with_no_inkwell_and_no_examiner():
    assert Table("K", "LAH", "P").play().letters(1) == "BDEFIMR"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("own", "barred"), [("AD", "T"), ("AT", "D"), ("BP", "A")])
def test_an_inkwell_may_not_enter_so_as_to_line_up_all_three(players, own, barred):
    table = Table(own, *[""] * (players - 1)).play().sand_out()
    entries = {move["to"] for move in table.field(0, "move", "move")["one_of"] if move["from"] is None}
    assert entries == set(board.OUTER) - set(own) - {barred}


def test_an_inkwell_may_slide_into_a_line_outside_the_winning_area_and_wins_nothing():
    table = Table("", "ADE", "").play().say(1, "Trout").judge(True).move("E", "T")
    assert (table.inkwells[1], table.view.result) == ("ADT", None)


@pytest.mark.parametrize(
    ("inkwells", "word", "line"),
    [(("", "PLX"), "Ray", "PLR"), (("", "BKY", ""), "Cod", "BKC"), (("", "ADE", "", ""), "Tuna", "ADT")],
)
def test_a_line_within_the_winning_area_wins_at_once(inkwells, word, line):
    table = Table(*inkwells).play().say(1, word).judge(True).move(inkwells[1][2], word[0])
    assert table.position.status == Over((1,))
    assert to_plain(table.view.result) == {"winners": (1,), "line": tuple(line)}
    assert table.view.phase == "over"
    assert not any(table.position.prompts)


def test_a_free_move_wins_too():
    assert Table("PLX", "", "").play().sand_out().move("X", "R").position.status == Over((0,))


@pytest.mark.parametrize(
    ("word", "letter"), [("Écrevisse", "E"), ("œillet", "O"), ("l'armoire", "L"), ("  æther ", "A")]
)
def test_a_word_plays_its_first_letter_accents_and_case_aside_articles_included(word, letter):
    table = Table("", "P", "", examiner="Q").play().say(1, word).judge(True)
    assert table.view.last.move["to"] == letter


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("A", "length"),
        ("A" * 41, "length"),
        ("Bass", "initial"),
        ("l'armoire", "initial"),
        ("Wasp", "initial"),
    ],
)
def test_a_word_too_short_or_out_of_reach_is_illegal_at_no_cost(word, reason):
    table = Table("", "", "").play()
    assert table.refusal(1, "answer", word=word) == reason
    assert table.say(1, "Ai").view.answers[0].word == "Ai"


def test_words_queue_in_order_one_for_each_player_and_turn_no_hourglass():
    table = Table("", "", "", "").play()
    status = table.position.status
    table.say(3, "Trout").say(1, "Anchovy")
    assert [(answer.seat, answer.word) for answer in table.view.answers] == [(3, "Trout"), (1, "Anchovy")]
    assert table.refusal(3, "answer", word="Tuna") == table.refusal(3, "pass") == "not_offered"
    assert table.judge(False).act(2, "pass").position.status == status


def test_the_questioner_judges_the_oldest_word_only():
    table = Table("", "", "").play().say(2, "Trout").say(1, "Anchovy")
    oldest, newest = table.view.answers
    assert table.field(0, "judge", "answer")["one_of"] == (oldest.id,)
    table.refusal(0, "judge", answer=newest.id, accept=True)
    table.refusal(1, "judge", answer=oldest.id, accept=False)


def test_a_verdict_sent_twice_does_not_fall_on_the_next_word():
    table = Table("", "", "").play().say(1, "Table")
    first = table.view.answers[0].id
    table.judge(False).say(1, "Trout").refusal(0, "judge", answer=first, accept=False)
    assert table.view.answers[0].word == "Trout"


def test_an_accepted_word_moves_its_sender_and_ends_the_turn():
    table = Table("", "", "").play().say(2, "Table").say(1, "Trout").judge(False).say(2, "Eel").judge(True)
    view = table.view
    assert table.inkwells == ["", "T", ""]
    assert (view.phase, view.subject, view.answers, view.refused) == ("choose", None, (), ())
    assert (view.last.turn, view.last.questioner, view.last.subject.text) == (1, 0, "Subject 0")
    assert (view.last.word, view.last.seat, view.last.move) == ("Trout", 1, {"from": None, "to": "T"})
    assert ([answer.word for answer in view.last.refused], view.used) == (["Table"], ("Trout",))


def test_the_sender_picks_when_more_than_one_inkwell_could_go_there():
    table = Table("", "AT", "").play().say(1, "Mullet").judge(True)
    assert (table.view.phase, table.view.mover, table.view.target) == ("move", 1, "M")
    assert table.field(1, "move", "move")["one_of"] == ({"from": None, "to": "M"}, {"from": "A", "to": "M"})
    assert table.move("A", "M").inkwells[1] == "MT"


def test_sand_out_picks_the_inkwell_at_random():
    tables = (Table("", "A", "", seed=str(seed)).play().say(1, "Dab").judge(True) for seed in range(12))
    assert {table.sand_out().inkwells[1] for table in tables} == {"D", "AD"}


@pytest.mark.parametrize("repeats", [False, True])
def test_after_a_refusal_everybody_may_go_on_but_not_with_that_word(repeats):
    table = Table("", "", "", repeats=repeats).play().say(1, "Étagère").judge(False)
    assert [(answer.seat, answer.word) for answer in table.view.refused] == [(1, "Étagère")]
    assert {table.refusal(seat, "answer", word="ETAGERE") for seat in (1, 2)} == {"word_refused"}
    assert len(table.say(1, "Eel").say(2, "Trout").view.answers) == 2


def test_a_refused_word_may_serve_for_another_subject():
    table = Table("", "", "").play().say(2, "Table").judge(False).sand_out().move(None, "A")
    assert table.play().say(2, "Table").judge(True).inkwells[2] == "T"


def test_words_queued_when_the_sand_runs_out_are_judged_with_an_hourglass_each():
    table = Table("", "", "").play().say(1, "Table").say(2, "Eel").sand_out()
    first = table.position.status
    assert [table.actions(seat) for seat in range(3)] == [["judge"], [], []]
    second = table.judge(False).position.status
    assert (first.phase, second.phase) == ("judge", "judge")
    assert first.step != second.step
    assert (table.judge(False).view.phase, table.view.mover) == ("move", 0)


def test_a_judge_who_lets_the_sand_run_out_has_accepted():
    assert Table("", "", "").play().say(1, "Trout").sand_out().sand_out().inkwells == ["", "T", ""]


def test_with_no_word_accepted_the_questioner_makes_any_move_for_free():
    table = Table("A", "D", "").play().sand_out()
    assert (table.view.phase, table.view.mover, table.view.target) == ("move", 0, None)
    moves = {(move["from"], move["to"]) for move in table.field(0, "move", "move")["one_of"]}
    assert moves == {("A", "B"), ("A", "M"), *((None, letter) for letter in "TEHIJM")}
    last = table.move("A", "B").view.last
    assert (last.word, last.seat, last.move) == (None, 0, {"from": "A", "to": "B"})


def test_a_questioner_with_no_move_gets_none():
    view = Table("", "ADT", "EHI", "JM").play().sand_out().view
    assert (view.phase, view.turn, view.last.seat, view.last.move) == ("choose", 2, None, None)


def test_a_pass_lasts_for_the_whole_race():
    table = Table("", "", "").play().act(1, "pass").say(2, "Table").judge(False)
    assert (table.view.passed, table.actions(1), table.view.phase) == ((1,), [], "race")


def test_the_race_ends_when_all_have_passed_or_have_no_move():
    table = Table("ADT", "", "EHI", "JM").play()
    assert table.actions(1) == []
    assert table.act(2, "pass").view.phase == "race"
    assert (table.act(3, "pass").view.phase, table.view.mover) == ("move", 0)


def test_the_race_goes_on_while_a_word_is_queued():
    assert Table("", "", "").play().say(1, "Trout").act(2, "pass").view.phase == "race"


def test_an_accepted_word_is_illegal_for_the_rest_of_the_match_accents_and_case_aside():
    table = Table("", "", "T").play().say(1, "Écrevisse").judge(True).play().say(0, "Ant").judge(True)
    table.play().say(1, "Yak").judge(True).play()
    assert table.refusal(2, "answer", word="ECREVISSE") == "word_used"


def test_with_repeats_a_word_may_be_accepted_again():
    table = Table("", "", "", repeats=True, used=("Trout",)).play().say(1, "trout").judge(True)
    assert table.inkwells[1] == "T"


def test_the_examiner_goes_to_any_other_letter_within_its_spin_over_occupied_ones_too():
    reach = {}
    for seed in range(20):
        table = Table("B", "D", "M", examiner="A", seed=str(seed)).play("examiner")
        reach[table.view.spin] = "".join(table.field(0, "examiner", "to")["one_of"])
    assert reach == {1: "BDM", 2: "BDJKMPTZ", 3: "BCDEGIJKLMOPTUZ"}


def test_on_a_free_letter_the_examiner_just_ends_the_turn():
    view = Table("", "", "").examine("L").view
    assert (view.phase, view.questioner, view.examiner, view.spin) == ("choose", 1, "L", None)
    assert (view.last.subject, view.last.move, view.last.examined) == (None, None, "L")


def test_sand_out_moves_the_examiner_at_random():
    letters = {
        Table("", "", "", seed=str(seed)).play("examiner").sand_out().view.examiner for seed in range(20)
    }
    assert len(letters) > 5
    assert "O" not in letters


def test_the_questioners_own_inkwell_leaves_the_board():
    table = Table("AL", "", "").examine("L")
    assert (table.inkwells[0], table.view.examiner, table.view.phase) == ("A", "L", "choose")


def test_anothers_inkwell_is_defended_with_a_subject_and_a_word_with_that_letter():
    table = Table("", "L", "").examine("L")
    *subjects, examiner = table.hand(1)
    assert (table.view.phase, table.view.defender) == ("defend", 1)
    assert table.field(1, "defend", "card")["one_of"] == tuple(card.id for card in subjects)
    table.refusal(1, "defend", card=examiner.id, word="Lily")
    assert table.refusal(1, "defend", card=subjects[0].id, word="Rose") == "initial"
    view = table.defend("Lily").view
    assert (view.phase, view.judge, view.subject.text, view.answers[0].word) == (
        "judge",
        0,
        "Subject 10",
        "Lily",
    )


def test_a_tulip_saves_the_inkwell_on_t_and_its_owner_puts_the_examiner_on_any_free_letter():
    table = Table("A", "T", "H", examiner="D").examine("T").defend("Tulipe").judge(True)
    assert set(table.field(1, "banish", "to")["one_of"]) == set(board.LETTERS) - set("ATH")
    view = table.act(1, "banish", to="J").view
    assert (table.inkwells[1], view.examiner, view.questioner, view.used) == ("T", "J", 1, ("Tulipe",))
    assert (view.last.word, view.last.seat, view.last.move) == ("Tulipe", None, None)


def test_sand_out_accepts_a_defence_then_banishes_at_random():
    tables = [Table("", "L", "", seed=str(seed)).examine("L").defend("Lily") for seed in range(10)]
    letters = {table.sand_out().sand_out().view.examiner for table in tables}
    assert len(letters) > 3
    assert "L" not in letters
    assert {table.inkwells[1] for table in tables} == {"L"}


def test_a_refused_defence_loses_the_inkwell_which_may_enter_again():
    table = Table("", "LAH", "").examine("L").defend("Lorry").judge(False)
    assert (table.inkwells[1], table.view.examiner, table.view.last.ousted) == ("AH", "L", 1)
    assert [answer.word for answer in table.view.last.refused] == ["Lorry"]
    assert table.play().sand_out().move(None, "T").inkwells[1] == "AHT"


def test_a_defence_that_comes_too_late_loses_the_inkwell_and_no_card():
    table = Table("", "L", "")
    hand = table.hand(1)
    table.examine("L").sand_out()
    assert (table.inkwells[1], table.view.examiner, table.hand(1)) == ("", "L", hand)


@pytest.mark.parametrize("spoken", [False, True])
def test_giving_up_a_defence_is_offered_last_and_ends_as_the_sand_would(spoken):
    table, waited = (Table("", "L", "", spoken=spoken).examine("L") for _ in range(2))
    first, *_, last = table.position.prompts[1]
    assert (first.action, last.action) == ("defend", "give_up")
    assert table.act(1, "give_up").position.state == waited.sand_out().position.state
    assert (table.inkwells[1], table.view.last.ousted) == ("", 1)


@pytest.mark.parametrize("accept", [True, False])
def test_the_defender_draws_one_for_the_card_played_whatever_the_verdict(accept):
    table = Table("", "L", "").examine("L").defend("Lily").judge(accept)
    assert (table.view.counts[1], table.hand(1)[-1].text) == (8, "Subject 50")


def test_a_used_word_is_no_defence():
    table = Table("", "L", "", used=("lily",)).examine("L")
    assert table.refusal(1, "defend", card=table.hand(1)[0].id, word="Lily") == "word_used"


def test_a_defender_with_no_subject_gets_the_first_of_the_pile_and_draws_nothing():
    hands = ((-1, 1, 2, 3, 4), (-2, -3, -4, -5), (5, 6, 7, 8))
    table = Table("", "L", "", hands=hands, pile=Pile((-6, 50, 51))).examine("L")
    assert table.view.subject.text == "Subject 50"
    assert list(table.position.prompts[1][0].fields) == ["word"]
    table.act(1, "defend", word="Lily").judge(True).act(1, "banish", to="O")
    assert (table.view.counts[1], table.position.state.pile.cards) == (4, (-6, 51))


@pytest.mark.parametrize(("held", "counts"), [(5, (4, 6, 4)), (4, (8, 11, 9))])
def test_every_player_draws_5_when_a_turn_ends_and_one_has_3_cards(held, counts):
    table = Table("", "", "", hands=(tuple(range(held)), tuple(range(10, 16)), tuple(range(20, 24)))).play()
    assert table.view.counts == (held - 1, 6, 4)
    assert table.say(1, "Trout").judge(True).view.counts == counts


def test_an_empty_pile_is_rebuilt_from_the_played_cards_and_lasts_as_far_as_it_can():
    hands = ((0, 1, 2, 3), (10, 11, 12, 13), (20, 21, 22, 23))
    table = Table("", "", "", hands=hands, pile=Pile((50, 51), (60, 61, 62, 63)))
    view = table.play().say(1, "Trout").judge(True).view
    assert (view.counts, view.pile) == ((8, 6, 4), 0)
    assert "Subject 0" in [card.text for seat in range(3) for card in table.hand(seat)]


def test_two_players_draw_the_top_card_in_turn_and_both_answer():
    table = Table("", "")
    assert [table.actions(0), table.actions(1)] == [["draw"], []]
    assert table.play().view.subject.text == "Subject 50"
    assert table.actions(0) == table.actions(1) == ["answer", "pass"]
    table.say(0, "Trout").judge(True)
    assert (table.actions(1), table.view.counts) == (["draw"], (0, 0))
    assert table.sand_out().view.subject.text == "Subject 51"


def test_two_players_each_judge_the_others_words_the_oldest_of_all_first():
    table = Table("", "").play().say(0, "Table")
    assert [table.actions(0), table.actions(1)] == [[], ["judge", "answer", "pass"]]
    table.say(1, "Eel")
    assert [table.actions(0), table.actions(1)] == [[], ["judge"]]
    table.judge(False)
    assert [table.actions(0), table.actions(1)] == [["judge", "answer", "pass"], []]
    assert table.judge(True).inkwells == ["", "E"]


def test_with_two_players_the_free_move_goes_to_the_one_who_drew():
    assert Table("", "").play().act(0, "pass").act(1, "pass").view.mover == 0


def test_with_two_players_a_defender_is_given_the_first_subject_of_the_pile():
    table = Table("", "L", pile=Pile((-1, -2, 50))).examine("L")
    assert table.view.subject.text == "Subject 50"
    assert table.act(1, "defend", word="Lily").view.judge == 0
    assert table.judge(True).view.counts == (0, 0)


def test_a_pile_of_examiners_alone_is_rebuilt_to_find_the_defender_a_subject():
    table = Table("", "L", pile=Pile((-1, -2), (60,))).examine("L")
    assert table.view.subject.text == "Subject 60"
    assert sorted(table.position.state.pile.cards) == [-2, -1]


def test_the_state_does_not_grow_with_turns_or_refused_words():
    table, sizes = Table("", "", ""), []
    for turn in range(300):
        table.sand_out()
        if table.view.phase == "race":
            seat = (table.view.questioner + 1) % 3
            table.say(seat, f"{table.letters(seat)[0]}-{turn}").judge(False)
        while table.view.phase not in ("choose", "over"):
            table.sand_out()
        sizes.append(len(pack(table.position.state)))
        if table.view.result:
            break
    assert len(sizes) > 100
    assert max(sizes) < 800


def test_aloud_a_buzz_queues_and_wins_its_letter_as_a_word_would():
    table = Table("", "", "", spoken=True).play()
    assert table.actions(1) == ["buzz", "pass", "show"]
    assert table.refusal(1, "answer", word="Trout") == "not_offered"
    table.refusal(1, "buzz", letter="B")
    table.act(2, "buzz", letter="A").act(1, "buzz", letter="T")
    assert [(answer.seat, answer.word) for answer in table.view.answers] == [(2, "A"), (1, "T")]
    assert table.judge(False).judge(True).inkwells == ["", "T", ""]


def test_aloud_the_table_minds_repeats_itself():
    table = Table("", "", "", spoken=True).play()
    table.act(1, "buzz", letter="T").judge(False).act(1, "buzz", letter="T").judge(True)
    assert (table.inkwells[1], table.view.used) == ("T", ())


def test_aloud_a_written_word_is_shown_and_may_not_be_repeated():
    table = Table("", "", "", spoken=True, used=("Ant",)).play()
    assert table.refusal(1, "show", word="ant") == "word_used"
    assert table.act(1, "show", word="Trout").judge(True).view.last.word == "Trout"


@pytest.mark.parametrize(
    ("action", "word", "judged"), [("defend", {}, "L"), ("show", {"word": "Lily"}, "Lily")]
)
def test_aloud_a_defence_needs_no_word(action, word, judged):
    table = Table("", "L", "", spoken=True).examine("L")
    assert list(table.position.prompts[1][0].fields) == ["card"]
    table.act(1, action, card=table.hand(1)[0].id, **word)
    assert table.view.answers[0].word == judged
    assert table.judge(True).view.phase == "banish"


def test_the_crowd_is_asked_who_will_move_during_a_race_only():
    table = Table("", "", "")
    assert GAME.crowd_question(table.match.deal, table.position.state) is None
    state = table.play().position.state
    question = GAME.crowd_question(table.match.deal, state)
    assert (question.prompt.action, question.prompt.fields["seat"]["one_of"]) == ("pick", (0, 1, 2))
    assert GAME.crowd_question(table.match.deal, replace(state, hands=((),) * 3, pile=Pile(()))) == question


def test_the_crowd_is_right_about_whoever_moves_even_for_free_or_to_win():
    def right(table: Table, then) -> tuple | None:
        asked = table.play().position.state
        return GAME.crowd_answers(table.match.deal, asked, then(table).position.state)

    assert right(Table("", "", ""), lambda table: table.say(2, "Ant").judge(True)) == (2,)
    assert right(Table("", "", ""), lambda table: table.say(2, "Ant").sand_out()) is None
    assert right(Table("", "", ""), Table.sand_out) == (0,)
    assert right(Table("", "PLC", ""), lambda table: table.say(1, "Rat").judge(True).move("C", "R")) == (1,)
    assert right(Table("ADM", "BKZ", "TJ"), Table.sand_out) == ()
