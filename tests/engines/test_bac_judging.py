"""What The Exam's bot makes of a written word."""

import pytest

from tablee.engines.bac import GAME, dictionary
from tablee.engines.bac.judging import verdict
from tablee.engines.bac.lexicon import lists
from tablee.engines.bac.subjects import expanded, scope
from tablee.engines.chance import Chance
from tablee.engines.contract import Verdict


@pytest.mark.parametrize(
    ("lang", "subject", "reason", "words"),
    [
        ("en", "A bird", "fits", "Treecreeper, ROBINS, an ostrich, canaries, barn-owl"),
        ("en", "A bird", "misspelt", "flamingoe, pellican, ostirch, cormorent"),
        ("en", "A bird", "off_subject", "Armchair, trout, London, because, useless robin, yellow robin"),
        ("en", "A bird", "unknown", "Blorft, Tzqxkw, asdfgh, X…, A?, Xstrich, 李雷"),
        ("en", "A country in Europe", "off_subject", "Peru, Paris"),
        ("en", "A singer or a band", "fits", "U2, The Beatles, Beyonce, Sheeran"),
        ("en", "A mountain, a range or a volcano", "fits", "Mount Everest, K2"),
        ("en", "A way of moving", "fits", "to hop, hopping, striding"),
        ("en", "A cake or a pudding", "unsure", "raspberry muffin"),
        ("en", "Grandma's secrets", "unsure", "armchair, knitting needles, Portugal"),
        ("en", "Grandma's secrets", "unknown", "blorft, blorft needles"),
        ("en", "Birds", "fits", "robin"),
        ("en", "Birds", "unsure", "armchair"),
        ("fr", "Un oiseau", "fits", "l’aigle, mesange, des hiboux, rouge gorge"),
        ("fr", "Un oiseau", "off_subject", "fauteuil, truite"),
        ("fr", "Un oiseau", "unknown", "zarbouche"),
        ("fr", "Un mammifère sauvage", "misspelt", "hippopotamme, rinocéros"),
        ("fr", "Un roi, une reine ou un chef d’État", "fits", "Henri III, Louis XIV, François Ier"),
        ("fr", "Un moyen de transport", "fits", "Tgv"),
        ("fr", "Un verbe", "fits", "Créée, se promener"),
        ("fr", "Un métier", "fits", "boulangère, institutrices"),
    ],
)
def test_a_word_gets_its_reason(lang, subject, reason, words):
    found = {word: verdict(lang, subject, word) for word in words.split(", ")}
    assert {word: its.reason for word, its in found.items()} == dict.fromkeys(found, reason)
    assert {its.accept for its in found.values()} == {reason not in ("off_subject", "unknown")}


def test_a_refusal_names_a_subject_that_the_word_would_fit():
    assert verdict("en", "A bird", "Hammer") == Verdict(False, "off_subject", "A tool")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_derived_files_hold_every_written_word(lang):
    """If this fails, run `scripts/bac/knowledge.py`."""
    written = [
        (name, word) for more in (False, True) for name, its in lists(lang, more).items() for word in its
    ]
    assert [word for name, word in written if name not in dictionary.topics(lang, dictionary.key(word))] == []


def test_every_subject_is_made_of_topics_that_exist():
    known = dictionary.all_topics("en") | dictionary.all_topics("fr") | {"title"}
    assert expanded("proper_nouns", "modifiers", "species") <= known
    for lang in ("en", "fr"):
        for card in GAME.deck.builtin(lang):
            its = scope(lang, card.text)
            assert its.doubtful is not None, card.text
            assert its.fits and its.fits | its.doubtful <= known, card.text


def test_any_text_gets_a_verdict_and_keys_hit_at_random_are_refused():
    chance = Chance("texts")
    for length in range(2, 41):
        verdict("fr", "Un verbe", "".join(chance.pick("aeèlsz19 '-…\0İß🙂") for _ in range(length)))
        mash = "".join(chance.pick("bcdfghjkqvwxz") for _ in range(length + 5))
        assert verdict("en", "Something to draw", mash).reason == "unknown"
