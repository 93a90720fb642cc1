"""Years and numbers, as people write them."""

import pytest

from tests.decks.samples import QUIZ_HEADER, read, refusal, warned

YEARS = {
    1492: "1492|1 492|1\u202f492|1\u00a0492|1492.0|1492,00|1492.000|1,492"
    "|1.492|1'492|1,492.00|'1492|+1492|１４９２|1.492E+03",
    1450: "vers 1450|Vers 1450|v. 1450|c.1450|ca. 1450|circa 1450|~1450|en 1450|1450 environ|1450 ?|AD 1450",
    -52: "-52|−52|– 52|-52.0|52 av. J.-C.|52 av. J.‑C.|52 av JC|52 avant Jésus-Christ"
    "|52 avant notre ère|52 BC"
    "|52BC|52 B.C.|52 bce|52 AEC|-52 av. J.-C.|vers 52 av. J.-C.|vers -52",
    52: "52|0052|52 AD|52 CE|52 apr. J.-C.|52 ap. JC|an 52|52 de notre ère",
    -40_000: "-40 000|40.000 av. J.-C.|40,000 BC|40 000 ans av. J.-C.",
}
NOT_YEARS = (
    "1914-1918|1914-18|1914/1918|1914 1918|1914 ou 1915|XVe siècle|15th century|1960s|années 60|avant 1450"
    "|1492.5|14/07|14/07/89|07-14-89|32/13/1789|45123|17890714|0|(52)|-52 AD|--52|179²|1e3|1.8E+03"
    "|il y a 2000 ans|?|2.000|31/02/1789|29/02/1789|1907-08"
)


@pytest.mark.parametrize(
    ("written", "year"), [(w, year) for year, ways in YEARS.items() for w in ways.split("|")]
)
def test_a_year(written, year):
    reading = read("timeline", f"text;year\nIt;{written}")
    assert (reading.cards, reading.warnings) == ([{"text": "It", "year": year}], [])


DATES = {
    (
        1789,
        7,
        14,
    ): "14/07/1789|07/14/1789|14.7.1789|14-07-1789|14 07 1789|1789-07-14|1789/7/14|1789-07-14 00:00:00"
    "|1789-07-14T23:00:00-05:00|+1789-07-14T00:00:00Z"
    "|14 juillet 1789|mardi 14 juil. 1789 à 17h00|July 14th, 1789"
    "|Tuesday, July 14, 1789|the 14th of July 1789|14-Jul-1789|1789 July 14|1789, 14 juillet",
    (1789, 8, 1): "le 1er août 1789|1.8.1789|1 AOUT 1789",
    (1789, 7, None): "07/1789|juillet 1789|Jul-1789|1789-07|1789-07-00",
    (1700, 2, 29): "29/02/1700",
    (800, 12, 25): "25/12/800|0800-12-25",
    (-44, 3, 15): "15 mars 44 av. J.-C.|March 15, 44 BC|15/03/-44|15 mars -44|0044-03-15 BC",
}


def dates_of(reading):
    return [(card["year"], card.get("month"), card.get("day")) for card in reading.cards]


def dated(*cells):
    return read("timeline", "text;date" + "".join(f"\n{'x' * n};{cell}" for n, cell in enumerate(cells, 1)))


@pytest.mark.parametrize(
    ("written", "day"), [(w, day) for day, ways in DATES.items() for w in ways.split("|")]
)
def test_a_date(written, day):
    assert (dates_of(dated(written)), dated(written).warnings) == ([day], [])


@pytest.mark.parametrize(
    ("other", "day", "warnings"),
    [
        ("14/07/1789", (1789, 10, 6), []),
        ("07/14/1789", (1789, 6, 10), []),
        ("1790", (1789, 10, 6), [("read_as_day_first", 2)]),
    ],
)
def test_the_other_dates_tell_whether_the_day_comes_first(other, day, warnings):
    reading = dated("06/10/1789", other)
    assert (dates_of(reading)[0], warned(reading)) == (day, warnings)


def test_among_dates_in_both_orders_one_that_may_be_either_is_left_out():
    assert warned(dated("06/10/1789", "14/07/1789", "07/15/1789")) == [("date_ambiguous", 2)]


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("-0489-09-12T00:00:00Z", (-490, 9, 12)),
        ("−0489-09-12", (-490, 9, 12)),
        ("-000489-09-12T00:00:00.000Z", (-490, 9, 12)),
        ("-0489-09", (-490, 9, None)),
        ("-0489", (-490, None, None)),
        ("-1273-05-01", (-1274, 5, 1)),
        ("0000-06-02", (-1, 6, 2)),
    ],
)
def test_iso_8601_has_a_year_0(written, day):
    reading = dated(written, "-52", "0079-10-24")
    assert dates_of(reading) == [day, (-52, None, None), (79, 10, 24)]
    assert warned(reading) == [("iso_years", None)]


def test_a_timestamp_of_new_years_midnight_stands_for_its_year():
    reading = dated("1450-01-01T00:00:00Z", "2002-01-01")
    assert (dates_of(reading), warned(reading)) == ([(1450, None, None), (2002, 1, 1)], [("year_only", None)])


def test_the_month_and_the_day_may_have_their_own_columns():
    rows = "A;14;7;1789\nB;1er;août;1789\nC;;Sept.;1789\nD;;;1790\nE;31;4;1790\nF;3;;1790"
    reading = read("timeline", f"Titre;Jour;Mois;Année\n{rows}")
    assert dates_of(reading) == [(1789, 7, 14), (1789, 8, 1), (1789, 9, None), (1790, None, None)]
    assert warned(reading) == [("day", 6), ("day", 7)]


def test_a_column_of_weekdays_is_not_taken_for_the_day():
    assert dates_of(read("timeline", "text;day;month;year\nA;Tuesday;July;1789")) == [(1789, 7, None)]


@pytest.mark.parametrize("written", NOT_YEARS.split("|"))
def test_what_is_not_one_year(written):
    refused = refusal("timeline", f"text;year\nIt;{written}")
    assert (refused.reason.startswith("year"), refused.row) == (True, 2)


@pytest.mark.parametrize(("other", "years"), [("1.492", [2000, 1492]), ("1492.000", [2, 1492])])
def test_the_other_years_tell_what_three_zeros_are(other, years):
    assert [card["year"] for card in read("timeline", f"text;year\nA;2.000\nB;{other}").cards] == years


def test_a_year_to_come_may_be_the_number_of_a_date():
    assert warned(read("timeline", "text;year\nIt;6890")) == [("odd_year", 2)]


def question(*values, delimiter=";"):
    cells = ["Q", "x", values[0], "y", values[1], "z", values[2]]
    return QUIZ_HEADER.replace(";", delimiter) + "\n" + delimiter.join(f'"{cell}"' for cell in cells)


def values_of(reading):
    return [reading.cards[0][f"{letter}_value"] for letter in "abc"]


NUMBERS = {
    1234.5: "1234.5|1234,5|1 234,5|1\u202f234,50|1,234.5|1.234,5|1'234.5|1,2345E+03|1.2345e3|about 1234.5"
    "|１２３４．５",
    1234567: "1234567|1 234 567|1,234,567|1.234.567|1234567.00",
    0.125: "0,125|0.125|.125|,125|1.25e-1",
    -52: "-52|−52|- 52|52 av. J.-C.|52 BC",
}


@pytest.mark.parametrize(
    ("written", "value"), [(w, v) for v, ways in NUMBERS.items() for w in ways.split("|")]
)
def test_a_number(written, value):
    reading = read("quiz", question(written, 7, 8))
    assert (values_of(reading), reading.warnings) == ([value, 7, 8], [])


@pytest.mark.parametrize(
    "written", ["NaN", "inf", "1e999", "1,23,4", "12 34", "1/2", "1½", "10²", "2h30", "3-4", "(5)"]
)
def test_what_is_not_one_number(written):
    refused = refusal("quiz", question(written, 7, 8))
    assert (refused.reason, refused.row) == ("number", 2)


@pytest.mark.parametrize(
    ("cells", "delimiter", "values", "warning"),
    [
        (("1,234", "2,5", "8"), ",", [1.234, 2.5, 8], []),
        (("1,234", "2,000,000", "8"), ";", [1234, 2_000_000, 8], []),
        (("1.234", "2.000,5", "8"), ",", [1234, 2000.5, 8], []),
        (("1,234", "2.5", "8"), ",", [1234, 2.5, 8], [("read_as_thousands", 2)]),
        (("1,234", "7", "8"), ";", [1.234, 7, 8], [("read_as_decimals", 2)]),
        (("1.234", "7", "8"), ",", [1.234, 7, 8], [("read_as_decimals", 2)]),
    ],
)
def test_a_mark_before_three_digits_follows_the_rest_of_the_file(cells, delimiter, values, warning):
    reading = read("quiz", question(*cells, delimiter=delimiter))
    assert (values_of(reading), warned(reading)) == (values, warning)


@pytest.mark.parametrize(
    ("cells", "delimiter"),
    [
        (("1,234", "7", "8"), ","),
        (("1.234", "7", "8"), ";"),
        (("1,234", "7", "8"), "\t"),
        (("1,234", "2,5", "3.5"), ";"),
    ],
)
def test_a_mark_that_nothing_explains_is_refused(cells, delimiter):
    refused = refusal("quiz", question(*cells, delimiter=delimiter))
    assert (refused.reason, refused.row) == ("number_ambiguous", 2)


def test_an_unquoted_decimal_comma_does_not_shift_a_value_into_the_unit():
    refused = refusal("quiz", "text,a,a_value,b,b_value,c,c_value,unit\nQ,x,1,y,2,z,3,\nR,x,1,y,2,z,3,5,")
    assert (refused.reason, refused.row) == ("extra_cells", 3)


@pytest.mark.parametrize(
    ("cells", "unit"),
    [(("1 km²", "2km²", "3 km²"), "km²"), (("1 an", "2 ans", "3 ans"), "ans"), (("$1", "$2", "$3"), "$")],
)
def test_a_unit_that_all_three_share_is_kept(cells, unit):
    reading = read("quiz", question(*cells))
    assert (values_of(reading), reading.cards[0]["unit"]) == ([1, 2, 3], unit)


@pytest.mark.parametrize(
    "cells", [("1 km", "500 m", "2 km"), ("1 million", "2", "3"), ("1 mW", "2 MW", "3 MW")]
)
def test_values_in_different_units_are_not_compared(cells):
    assert refusal("quiz", question(*cells)).reason == "units"
