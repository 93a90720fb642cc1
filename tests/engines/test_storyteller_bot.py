"""The Storyteller bot gives oblique clues, and follows other people's."""

from statistics import mean

import pytest

from bench.bots.storyteller import IMAGES, choice, found, path
from tablee.engines.chance import Chance
from tablee.engines.contract import SandOut
from tablee.engines.decks import rows
from tablee.engines.match import Match
from tablee.engines.storyteller import GAME
from tablee.engines.storyteller.bot import vague_clues
from tablee.engines.storyteller.deck import builtin, scenes
from tablee.engines.storyteller.lore import Reading, lore
from tablee.engines.storyteller.rules import StorytellerOptions
from tablee.engines.storyteller.words import stems
from tablee.protocol.suite import level_win_rate
from tablee.protocol.suite.players import Bot, bot_among, played
from tests.engines.storyteller_trials import TABLE_TALK, UPLOADED, stock, win_rate_with_real_clues

both_languages = pytest.mark.parametrize("lang", ["en", "fr"])


@pytest.mark.parametrize("phase", ["offer", "vote"])
@pytest.mark.parametrize(
    ("lang", "clue", "picture"),
    [
        ("en", "DRAGONS!!", "dragon-candle"),
        ("en", "Moby Dick", "bath-whale"),
        ("en", "my divorce", "heart-mend"),
        ("en", "Un escargot", "snail-light"),
        ("fr", "l’echelle", "heart-mend"),
        ("fr", "Joyeux Noël", "snail-light"),
        ("fr", "Mozart", "harp-bridge"),
        ("en", "The Wizard of Oz", "ballet-storm"),
        ("en", "Up!", "house-drop"),
        ("en", "so nostalgic", "helmet-garden"),
        ("fr", "Métro, boulot, dodo", "clock-wheel"),
    ],
)
def test_it_follows_a_clue_that_names_or_brings_to_mind_what_a_picture_shows(phase, lang, clue, picture):
    images = [path(name) for name in ("sphinx-wool", "earth-trolley", picture, "snake-road")]
    chosen = [choice(phase, clue, images, lang, Chance(str(seed))) for seed in range(20)]
    assert chosen.count(path(picture)) >= 17


@both_languages
def test_it_finds_the_picture_of_a_persons_clue_unless_it_is_easy(lang):
    easy, normal = (mean(found(TABLE_TALK[lang], lang, 5, level)) for level in ("easy", "normal"))
    assert 0.35 < easy < 0.72 < normal


@both_languages
def test_bots_find_each_others_pictures_often_but_not_always(lang):
    assert 0.4 < mean(found(stock(lang), lang, 1, from_a_bot=True)) < 0.75


def test_it_beats_random_players_whose_clues_suit_their_pictures():
    rate = win_rate_with_real_clues(players=4, matches=40)
    assert rate.bot > 0.5 > 2 * rate.random


@pytest.mark.parametrize("clue", ["Zzyzx", "🙂", None])
def test_it_guesses_when_a_clue_tells_it_nothing(clue):
    assert {choice("vote", clue, IMAGES[:4], "en", Chance(str(seed))) for seed in range(40)} == {*IMAGES[:4]}


def test_a_word_that_suits_many_pictures_counts_for_less():
    whale = path("whale-town")
    assert Reading("whale", "en").fit(whale) > Reading("night", "en").fit(whale) > 0


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [("en", "flies", "Flying"), ("en", "the dancer", "dancing"), ("fr", "L’étoile", "des etoiles")],
)
def test_forms_of_a_word_are_one_word(lang, one, other):
    assert stems(one, lang) == stems(other, lang) != frozenset()


def test_every_association_leads_to_some_picture():
    for row in rows("tablee.engines.storyteller", "associations.csv"):
        reading = Reading(row["brings_to_mind"], "en")
        assert row["en"] and row["fr"] and any(map(reading.fit, IMAGES)), row


@both_languages
def test_every_picture_has_three_clues_and_nine_in_ten_use_no_word_of_its_description(lang):
    assert [image for image, known in lore(lang).items() if len(set(known.clues)) < 3] == []
    described = {image: stems(scene["alt"][lang], lang) for image, scene in scenes().items()}
    assert mean(not stems(clue, lang) & described[image] for image, clue in stock(lang)) > 0.9


def told(cards, lang, seed):
    match = Match(GAME, seed, 3, StorytellerOptions(lang, first=0), cards)
    opening = match.opening()
    action = match.plan(opening, 0, frozenset({1}), Chance(seed, "bot")).action
    return next(p.image for p in opening.privates[0].hand if p.id == action["card"]), action["clue"]


@both_languages
def test_it_tells_a_picture_that_it_knows_in_the_rooms_language(lang):
    for seed in range(10):
        image, clue = told([*builtin(lang)[:60], *UPLOADED[:24]], lang, str(seed))
        assert clue in lore(lang)[image].clues


@both_languages
def test_it_gives_a_vague_clue_for_an_uploaded_picture(lang):
    assert told(UPLOADED, lang, "ours")[1] in vague_clues(lang)


def test_it_leaves_the_first_clue_to_people_unless_there_are_none():
    match = Match(GAME, "first", 3, StorytellerOptions(), builtin("en"))
    assert match.plan(match.opening(), 0, frozenset({1}), Chance("bot")) is None
    assert match.plan(match.opening(), 0, frozenset(), Chance("bot")).seconds >= 3


@pytest.mark.parametrize(
    ("players", "kind", "uploaded"), [(3, "words", True), (6, "mime", False), (7, "spoken", False)]
)
def test_bots_play_a_whole_match_with_no_refused_move(players, kind, uploaded):
    match = Match(
        GAME, "bots", players, StorytellerOptions(clue=kind), UPLOADED if uploaded else builtin("en")
    )
    turns = list(played(match, [bot_among(frozenset())] * players))
    assert turns[-1].after.public.result
    assert {turn.before.public.phase for turn in turns if turn.event == SandOut()} == {"reveal"}


@both_languages
def test_every_picture_calls_at_least_fifteen_things_to_mind(lang):
    assert [image for image, known in lore(lang).items() if len(set(known.evokes)) < 15] == []


@pytest.mark.parametrize(
    ("level", "uploaded", "matches"), [("normal", False, 6), ("easy", False, 6), ("hard", True, 2)]
)
def test_no_clue_comes_twice_in_an_evening(level, uploaded, matches):
    cards, heard = UPLOADED if uploaded else builtin("en")[:84], ()
    for number in range(matches):
        match = Match(GAME, str(number), 4, StorytellerOptions(), cards)
        turns = played(match, [Bot(level=level, earlier_notes=heard)] * 4)
        heard += tuple(turn.after.public.clue for turn in turns if turn.before.public.phase == "tell")
    assert len(set(heard)) == len(heard) == 15 * matches


def test_when_every_clue_has_been_heard_it_gives_the_oldest():
    match = Match(GAME, "long evening", 3, StorytellerOptions(first=0), UPLOADED)
    heard = tuple(reversed(vague_clues("en")))
    assert Bot(earlier_notes=heard)(match, match.opening(), 0, Chance("bot"))["clue"] == heard[0]


def test_the_easy_bot_names_something_in_its_picture_and_follows_a_plain_clue():
    match = Match(GAME, "easy", 3, StorytellerOptions(first=0), builtin("en"))
    action = Bot(level="easy")(match, match.opening(), 0, Chance("bot"))
    (image,) = (p.image for p in match.opening().privates[0].hand if p.id == action["card"])
    assert action["clue"].lower() in lore("en")[image].shows
    assert mean(found([(path("dragon-candle"), "A dragon")], "en", 40, "easy")) > 0.85


def test_when_clues_are_spoken_it_writes_its_own():
    match = Match(GAME, "aloud", 3, StorytellerOptions(first=0, clue="spoken"), builtin("en"))
    assert next(played(match, [Bot()] * 3)).after.public.clue in {clue for _, clue in stock("en")}


def test_hard_beats_normal():
    assert level_win_rate(GAME, "hard", "normal", players=4, matches=20) > 0.65
