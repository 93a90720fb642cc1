"""Tables whose header is unknown, misleading or absent."""

import pytest

from tests.decks.samples import read, refusal, warned

ROWS = [
    ("The mill is built", 1822),
    ("A bridge falls", 1907),
    ("Lamps arrive", 1888),
    ("Our first fair", 1951),
]
CARDS = [{"text": text, "year": year} for text, year in ROWS]


def table(header, line):
    rows = (
        line.format(n=n, t=text, y=year, note="ask Jo" * (n % 2)) for n, (text, year) in enumerate(ROWS, 1)
    )
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("What;When;Remarks", "{t};{y};{note}"),
        ("Remarks,When,What", "{note},{y},{t}"),
        ("No\tKind\tWhat\tWhen\tPoints", "{n}\tvillage\t{t}\t{y}\t5"),
        ("Ref;What;Year;Ended", "V-{n};{t};{y};2001"),
        ("Our village\n\nWhat;When;Link", "{t};{y};https://example.org/{n}"),
        ("", "{t};{y};{note}"),
        ("", "{n}05;{t};{y}"),
        ("", "{t},{y},{note}"),
    ],
)
def test_the_cells_tell_which_column_is_which(header, line):
    reading = read("timeline", table(header, line))
    assert reading.cards == CARDS
    assert reading.warnings[0].reason == ("unknown_header" if header else "no_header")


@pytest.mark.parametrize("number", ["{n}", "#{n}", "Card {n}", "{n}7"])
def test_a_column_that_numbers_the_cards_is_not_their_text(number):
    reading = read("timeline", table("Card,Description,Year", number + ",{t},{y}"))
    assert reading.cards == CARDS
    assert [(warning.reason, warning.about) for warning in reading.warnings] == [
        ("column_chosen", "Description")
    ]
    assert read("bac", table("Card;Description", number + ";{t}")).cards == [{"text": t} for t, _ in ROWS]


def test_whole_dates_are_preferred_to_the_years_beside_them():
    reading = read("timeline", table("Event;Year;Date", "{t};{y};14/07/{y}"))
    assert reading.cards == [{**card, "month": 7, "day": 14} for card in CARDS]
    assert warned(reading) == [("column_chosen", None)]


def test_a_first_card_with_no_year_is_not_taken_for_a_header():
    assert warned(read("timeline", table("The well;unknown", "{t};{y}")))[-1] == ("year", 1)


@pytest.mark.parametrize(("header", "line"), [("Idea;Notes", "{t};{note}"), ("Rank,Idea,Votes", "{n},{t},7")])
def test_a_list_may_have_an_unknown_header(header, line):
    reading = read("vip", table(header, line))
    assert (reading.cards, warned(reading)) == ([{"text": t} for t, _ in ROWS], [("unknown_header", 1)])


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("No;Ask;One;Size;Two;Size;Three;Size;Notes", "{n};{t};x;10;y;2,5;z;{y};{note}"),
        ("Question;A;B;C;First;Second;Third", "{t};x;y;z;10;2,5;{y}"),
        ("", "{n};{t};x;10;y;2,5;z;{y}"),
    ],
)
def test_questions_may_have_one_too(header, line):
    things = {"a": "x", "a_value": 10, "b": "y", "b_value": 2.5, "c": "z"}
    assert read("quiz", table(header, line)).cards == [{"text": t, **things, "c_value": y} for t, y in ROWS]


def test_two_columns_of_years_are_not_chosen_between_unless_the_caller_does():
    content = table("Who;From;To", "{t};{y};200{n}")
    refused = refusal("timeline", content)
    assert (refused.reason, refused.about) == ("columns", "text, year")
    assert read("timeline", content, columns=["text", "year", None]).cards == CARDS


@pytest.mark.parametrize(("columns", "about"), [(["text", "text"], "text"), (["text", "when"], "when")])
def test_columns_that_the_game_does_not_have_are_refused(columns, about):
    refused = refusal("timeline", table("text;year", "{t};{y}"), columns=columns)
    assert (refused.reason, refused.about) == ("bad_columns", about)


FIELDS = [
    "<div>The <b>mill</b></div><div>is&nbsp;built</div>",
    '"A <span style=""color: red"">bridge</span> falls<br />"',
    "Lamps arriv&#101;<img src=a.jpg>[sound:a.mp3]",
    "Our {{c1::first::which?}} fair<!-- x -->",
]


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ("#separator:tab\n#html:true", "{}\t{}"),
        ("#separator:Pipe\n#html:true\n#tags:history", "{}|<b>{}</b>"),
        ("#html:true\n#separator:comma\n#columns:Front,Back", "{},{}"),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5",
            "a{1}\tOurs {1}\t{0}\t{1}\t2024",
        ),
    ],
)
def test_an_anki_export_loses_its_markup_and_its_own_columns(settings, line):
    content = "\n".join(
        [settings, *(line.format(field, y) for field, (_, y) in zip(FIELDS, ROWS, strict=True))]
    )
    assert read("timeline", content).cards == CARDS
    assert read("bac", content).cards == [{"text": text} for text, _ in ROWS]


def test_markup_that_nothing_declares_stays_with_a_warning():
    reading = read("vip", "#html:false\n<b>Tall</b>\nSings<br>well")
    assert (reading.cards[0], warned(reading)) == ({"text": "<b>Tall</b>"}, [("markup", 2)])
