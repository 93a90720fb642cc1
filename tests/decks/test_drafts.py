"""What an editor gets, and the JSON that it sends back."""

import json

import pytest

from tablee.server.decks import causes
from tests.decks.samples import QUIZ_HEADER, photo, read, refusal, warned, workbook, zipped


def draft(game, content, **asked):
    return read(game, content, draft=True, **asked)


def as_json(cards):
    return json.dumps({"cards": cards})


def problems(found):
    return [(row.number, row.problem.reason, row.problem.column) for row in found.rows if row.problem]


def test_a_draft_has_every_row_with_its_number_and_its_problem():
    found = draft("timeline", f"text;year\nA;1804\n\nB;soon\n;1900\n{'x' * 301};1\na;1804")
    assert found.rows[1].cells == {"text": "B", "year": "soon", "image": ""}
    assert problems(found) == [
        (4, "year", "year"),
        (5, "cell_empty", "text"),
        (6, "text_length", "text"),
        (7, "duplicate", None),
    ]
    assert [row.problem.limit for row in found.rows[3:]] == [300, 2]
    assert (found.warnings, found.table, found.columns) == ([], None, None)


def test_unclear_columns_are_shown_and_can_then_be_chosen():
    content = "Who;From;To\nAda;1815;1852\nMarie;1867;1934"
    found = draft("timeline", content)
    assert (found.rows, found.table[1], found.columns) == ([], ["Ada", "1815", "1852"], [None] * 3)
    found = draft("timeline", content, columns=["text", None, "year"])
    assert [(row.number, row.cells["year"]) for row in found.rows] == [(2, "1852"), (3, "1934")]
    assert (found.columns, problems(found)) == (["text", None, "year"], [])


def test_a_guess_is_shown_and_can_be_overridden():
    content = "Zoé;Un fruit\nAna;Un oiseau"
    assert draft("bac", content).columns == ["text", None]
    assert [row.cells for row in draft("bac", content, columns=[None, "text"]).rows] == [
        {"text": "Un fruit"},
        {"text": "Un oiseau"},
    ]


def test_titles_alone_are_rows_to_complete_and_nothing_is_no_row():
    assert problems(draft("timeline", "Mariage\nDéménagement")) == [(n, "cell_empty", "year") for n in (1, 2)]
    assert draft("timeline", "\n").rows == draft("timeline", as_json([])).rows == []


def test_sheets_are_named_and_can_be_chosen():
    content = workbook(("Tall",), change=lambda sheet: sheet.parent.create_sheet("Kids").append(("Funny",)))
    found = draft("vip", content, sheet="Kids")
    assert (found.sheets, found.sheet, found.rows[0].cells) == (["Sheet", "Kids"], "Kids", {"text": "Funny"})
    assert refusal("vip", content, sheet="Other").reason == "no_sheet"


@pytest.mark.parametrize(
    ("game", "content"),
    [
        ("timeline", "text;date\nA;06/10/1789\nB;07/14/1789\nC;-0043-03-15\nD;2.000\nE;0080-01-01T00:00:00Z"),
        ("timeline", 'text,day,month,year\nA,3,mai,1907\nB,,8,1907\nC,,3,-44\n\'=D,,,="1804"'),
        ("timeline", "Nous\n\n• 05/06/1961 Mariage\n• vers 1970 La mer"),
        ("quiz", f"{QUIZ_HEADER}\nQ;x;1,234 km;y;2 km;z;3 000 km"),
        ("bac", "1. Un fruit\n2. Total\n3. 007"),
    ],
)
def test_the_rows_of_a_draft_give_the_same_cards_as_the_file(game, content):
    assert (
        read(game, as_json([row.cells for row in draft(game, content).rows])).cards
        == read(game, content).cards
    )


def test_json_is_taken_as_it_is():
    texts = ["1. One", "2. Two", "- Three", "• Four", "'=5", "#N/A", "---", "text", "Total"]
    reading = read("bac", as_json([{"text": text} for text in texts]))
    assert (reading.cards, reading.warnings) == ([{"text": text} for text in texts], [])


def test_json_takes_numbers_and_texts_and_guesses_at_neither():
    years = [1804, "52 BC", "06/10/1789", None, True, [1]]
    found = draft("timeline", as_json([{"text": "It", "year": year, "notes": "x"} for year in years]))
    assert [problem[1] for problem in problems(found)] == [
        "date_ambiguous",
        "cell_empty",
        *["cell_error"] * 2,
    ]
    assert warned(found)[0] == ("unknown_column", 1)
    question = {"text": "Q", "a": "x", "a_value": "1,234", "b": "y", "b_value": "2.5", "c": "z", "c_value": 3}
    assert problems(draft("quiz", as_json([question]))) == [(1, "number_ambiguous", "a_value")]


@pytest.mark.parametrize(
    "content",
    ['{"cards": [', "{}", '// Ours\n{"cards": []}', '{"cards": ["A"]}', '{"cards": [{"text": "\\ud800"}]}'],
)
def test_other_json_is_refused(content):
    assert refusal("vip", content).reason == "json"


def test_a_draft_names_pictures_by_their_path_and_rows_are_checked_without_them():
    files = {"Été/Plage.jpg": photo("blue", "2019:07:14"), "Neige.jpg": photo("white")}
    found = draft("timeline", zipped(files))
    assert [row.cells for row in found.rows] == [
        {"text": "Neige", "year": "", "image": "Neige.jpg"},
        {"text": "Plage", "year": "2019-07-14", "image": "Été/Plage.jpg"},
    ]
    assert problems(found) == [(1, "photo_undated", "year")]
    again = draft("timeline", as_json([found.rows[1].cells]))
    assert (again.rows[0].cells, problems(again), again.warnings) == (found.rows[1].cells, [], [])
    assert draft("storyteller", zipped(files)).rows[0].cells == {"image": "Neige.jpg", "alt": "Neige"}


def test_a_message_can_be_made_again_from_the_fields_beside_it():
    content = "Ours\nWhat;When\nA;06/10/1789\nB;soon\nA;06/10/1789\nA;1800\nC;\nD;-0043\nE;1900"
    warnings = read("timeline", content).warnings
    assert len({warning.reason for warning in warnings}) == 8
    for warning in warnings:
        said = warning.message.removeprefix(f"Row {warning.row}: ").removesuffix(f" {causes.LEFT_OUT}")
        assert said == causes.message(warning.reason, warning.about, warning.limit)
