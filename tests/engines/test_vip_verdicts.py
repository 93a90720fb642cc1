"""Whom a typed name means to the VIP Lounge bot, and what it makes of the claim."""

import pytest

from tablee.engines.contract import Verdict
from tablee.engines.vip.criteria import verdict
from tablee.engines.vip.names import meanings
from tablee.engines.vip.people import people_rows

WOMAN, MAN = "Is a woman", "Is a man"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  EINSTEIN !", "Albert Einstein"),
        ("leonard de vinci", "Leonardo da Vinci"),
        ("Zizou", "Zinedine Zidane"),
        ("van damme", "Jean-Claude Van Damme"),
        ("le général de Gaulle", "Charles de Gaulle"),
        ("Shwarzeneger", "Arnold Schwarzenegger"),
        ("Ghandi", "Mahatma Gandhi"),
        ("Hedy Lamaar", "Hedy Lamarr"),
        ("Pablo Ruiz Picasso", "Pablo Picasso"),
        ("Louis 16", "Louis XVI"),
        ("Louis XV", "Louis XV"),
        ("François 1er", "Francis I"),
    ],
)
def test_it_knows_surnames_and_nicknames_and_forgives_a_slip(typed, meant):
    assert people_rows()[meanings(typed)[0].number]["name"] == meant


@pytest.mark.parametrize("name", ["Gaston Brindlewick", "Gaston Einstein", "Louis XIX", "Great", "???", "h"])
def test_it_has_never_heard_of_an_invented_name(name):
    assert verdict(name, [MAN], "en") == Verdict(False, "unknown")


@pytest.mark.parametrize(
    ("name", "criterion", "reason"),
    [
        ("Marie Curie", WOMAN, "fits"),
        ("Marie Curie", MAN, "misses"),
        ("Curie", MAN, "fits"),
        ("Marie Curie", "Comes from a country that uses the euro today", "unsure"),
        ("Marie Curie", "Is our aunt’s favourite", "unsure"),
        ("Molière", "Is known for acting", "fits"),
        ("Charlemagne", "Was born in Europe", "fits"),
        ("Rembrandt", "Has been on television", "misses"),
        ("Jim Carrey", "Comes from Britain or the United States", "unsure"),
        ("Sandrine Kiberlain", "Is known for singing", "unsure"),
        ("Eddie Murphy", "Is not known for singing", "unsure"),
        ("Desmond Tutu", "Has had children", "unsure"),
        ("Homer", "Reached the age of 60", "fits"),
        ("Tiger Woods", "Has style", "unsure"),
        ("Jacinda Ardern", "Comes from a Commonwealth country", "unsure"),
        ("Mozart", "Has an L in their name", "fits"),
        ("Mozart", "Has no S in their name", "fits"),
        ("Mozart", "Has an H in their name", "misses"),
        ("Mozhart", "Has an H in their name", "misses"),
    ],
)
def test_it_refuses_only_a_plain_miss(name, criterion, reason):
    found = verdict(name, [criterion], "en")
    assert (found.accept, found.reason) == (reason != "misses", reason)


def test_a_refusal_names_the_criterion_and_an_acceptance_the_person():
    table = ["Est un homme", "A vu le jour en France"]
    assert verdict("jacques brel", table, "fr") == Verdict(False, "misses", table[1])
    assert verdict("moliere", table, "fr") == Verdict(True, "fits", "Molière")
