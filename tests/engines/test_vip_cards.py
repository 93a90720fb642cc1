"""The criteria and the famous people are files that anybody may edit: these tests catch a slip."""

from collections import Counter
from itertools import islice

import pytest

from tablee.engines.chance import Chance
from tablee.engines.decks import rows
from tablee.engines.text import folded
from tablee.engines.vip.criteria import criteria, fit, fits
from tablee.engines.vip.deck import builtin
from tablee.engines.vip.names import meanings
from tablee.engines.vip.people import Fit, people_rows, person

pytestmark = pytest.mark.parametrize("lang", ["en", "fr"])


def test_there_are_criteria_for_two_matches_all_different_and_short(lang):
    texts = [card.text for card in builtin(lang)]
    assert len(texts) >= 224
    assert [text for text, count in Counter(map(folded, texts)).items() if count > 1] == []
    assert max(map(len, texts)) <= 56


def test_every_fact_that_a_criterion_asks_for_is_somebodys(lang):
    rules = [terms for rule in criteria(lang).values() for terms in rule.fits + rule.misses]
    asked = {term.lstrip("!") for terms in rules for term in terms}
    known = {fact for number in range(len(people_rows())) for fact in person(number, lang).facts} | {
        "double-letter"
    }
    assert {term for term in asked if set(term).isdisjoint("<>:")} <= known


def test_every_criterion_fits_a_dozen_people_and_leaves_some_out(lang):
    everybody = [person(number, lang) for number in range(len(people_rows()))]
    for text in criteria(lang):
        fitting = (known for known in everybody if fit(text, known, lang) == Fit.YES)
        assert len(list(islice(fitting, 12))) == 12, text
        assert set(fits(text, lang)) != {Fit.YES}, text


def test_four_criteria_drawn_blind_usually_leave_somebody(lang):
    chance, texts = Chance("four"), list(criteria(lang))
    draws = [[fits(chance.pick(texts), lang) for _ in range(4)] for _ in range(1000)]
    assert sum(max(map(min, *draw)) == Fit.YES for draw in draws) > 600


def test_each_rule_of_misses_belongs_to_a_card(lang):
    assert {row[lang] for row in rows("tablee.engines.vip", "misses.csv")} <= {"", *criteria(lang)}


def test_each_name_means_one_person_with_a_possible_life(lang):
    assert len(people_rows()) >= 3000
    for number, row in enumerate(people_rows()):
        known = person(number, lang)
        for name in filter(None, (known.name, *row["other_names"].split("|"))):
            assert {meaning.number for meaning in meanings(name)} == {number}, name
        assert 15 < known.died - known.born < 123, known.name
