"""The criteria and the famous people are files that anybody may edit: these tests catch a slip."""

from collections import Counter

import pytest

from tablee.engines.chance import Chance
from tablee.engines.text import folded
from tablee.engines.vip.deck import builtin
from tablee.engines.vip.knowledge import Fit, criteria, fits, people, recognised

pytestmark = pytest.mark.parametrize("lang", ["en", "fr"])


def test_there_are_criteria_for_two_matches_all_different_and_short(lang):
    texts = [card.text for card in builtin(lang)]
    assert len(texts) >= 224
    assert [text for text, count in Counter(map(folded, texts)).items() if count > 1] == []
    assert max(map(len, texts)) <= 56


def test_every_fact_that_a_criterion_asks_for_is_somebodys(lang):
    asked = {term.lstrip("!") for rule in criteria(lang).values() for terms in rule.fits for term in terms}
    known = {fact for person in people(lang) for fact in person.facts} | {"double-letter"}
    assert {term for term in asked if set(term).isdisjoint("<>:")} <= known


def test_every_criterion_fits_a_dozen_people_and_leaves_some_out(lang):
    shares = {text: fits(text, lang).count(Fit.YES) for text in criteria(lang)}
    assert {text: share for text, share in shares.items() if not 12 <= share < len(people(lang))} == {}


def test_four_criteria_drawn_blind_usually_leave_somebody(lang):
    chance, texts = Chance("four"), list(criteria(lang))
    draws = [[fits(chance.pick(texts), lang) for _ in range(4)] for _ in range(200)]
    assert sum(max(map(min, *draw)) == Fit.YES for draw in draws) > 120


def test_each_name_means_one_person_with_a_possible_life(lang):
    assert len(people(lang)) >= 200
    for person in people(lang):
        assert all(recognised(name, lang) is person for name in person.other_names), person.name
        assert 15 < person.died - person.born < 110, person.name
