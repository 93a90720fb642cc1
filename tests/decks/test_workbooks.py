import re
from datetime import date, datetime, time

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tablee.server.decks import limits
from tests.decks.samples import QUIZ_HEADER, ods, read, refusal, unzipped, warned, workbook, zipped

HEADER = ("Texte", "Année")
SHEET = "xl/worksheets/sheet1.xml"


def years(content):
    return [card["year"] for card in read("timeline", content).cards]


def rewritten(content, old, new):
    files = unzipped(content)
    assert old in files[SHEET]
    return zipped({**files, SHEET: files[SHEET].replace(old, new)})


def test_numbers_texts_and_dates_all_give_years():
    cells = (1804, 1492.0, "52 av. J.-C.", date(1969, 7, 21), datetime(1989, 11, 9, 23), date(1789, 7, 14))
    content = workbook(("Nos dates",), (), HEADER, *(("It", cell, time(3)) for cell in cells))
    assert years(content) == [1804, 1492, -52, 1969, 1989, 1789]


def test_dates_count_from_1904_in_an_old_mac_workbook():
    content = workbook(
        HEADER,
        ("It", date(1969, 7, 21)),
        ("It", date(1789, 7, 14)),
        change=lambda sheet: setattr(sheet.parent, "epoch", CALENDAR_MAC_1904),
    )
    assert years(content) == [1969, 1789]


def test_a_year_typed_in_a_date_cell_gets_a_warning():
    content = workbook(
        HEADER, ("It", 1804), change=lambda sheet: setattr(sheet["B2"], "number_format", "yyyy")
    )
    assert warned(read("timeline", content)) == [("date_cell", 2)]


def test_a_formula_gives_its_stored_result_and_without_one_is_refused():
    content = workbook(HEADER, ("A", 1800), ("B", "=B2+4"))
    assert (refusal("timeline", content).reason, refusal("timeline", content).row) == ("cell_error", 3)
    stored = unzipped(content)[SHEET].partition(b"</f>")[2].partition(b"</c>")[0]
    assert years(rewritten(content, b"</f>" + stored, b"</f><v>1804</v>")) == [1800, 1804]


def test_a_wrong_declared_size_does_not_cut_the_sheet_short():
    assert years(rewritten(workbook(HEADER, ("A", 1), ("B", 2)), b'ref="A1:B3"', b'ref="A1"')) == [1, 2]


def test_the_sheet_with_the_cards_is_found_and_named():
    def add_sheets(first):
        for title, state in (("Old", "hidden"), ("Cartes", "visible")):
            sheet = first.parent.create_sheet(title)
            sheet.sheet_state = state
            sheet.append(HEADER)
            sheet.append((title, 1804))

    reading = read("timeline", workbook(("Read me first",), change=add_sheets))
    assert reading.cards == [{"text": "Cartes", "year": 1804}]
    assert [(warning.reason, warning.about) for warning in reading.warnings] == [("one_sheet", "Cartes")]


def test_a_csv_that_landed_in_one_column_is_read():
    assert years(workbook(("text,year",), (), ('"A, b",1804',))) == [1804]


def test_a_list_needs_no_header_and_may_hold_numbers():
    cards = read("vip", workbook((None, "Tall, dark"), (), (None, 1984))).cards
    assert cards == [{"text": "Tall, dark"}, {"text": "1984"}]


def test_values_are_read_as_the_spreadsheet_shows_them():
    def as_percents(sheet):
        for cell in ("C2", "E2", "G2"):
            sheet[cell].number_format = "0.0%"

    rows = (("Q", "x", 0.07, "y", 0.01234, "z", 1), ("R", "x", 1.234, "y", 0.1 + 0.2, "z", 3))
    cards = read("quiz", workbook(QUIZ_HEADER.split(";"), *rows, change=as_percents)).cards
    found = [[card.get(key) for key in ("a_value", "b_value", "c_value", "unit")] for card in cards]
    assert found == [[7, 1.234, 100, "%"], [1.234, 0.3, 3, None]]


@pytest.mark.parametrize(("cell", "reason"), [(date(2024, 5, 1), "number"), ("#DIV/0!", "cell_error")])
def test_a_value_that_the_spreadsheet_has_spoilt_is_refused(cell, reason):
    refused = refusal("quiz", workbook(QUIZ_HEADER.split(";"), ("Q", "x", cell, "y", 2, "z", 3)))
    assert (refused.reason, refused.row) == (reason, 2)


def test_a_broken_workbook_is_refused():
    content = workbook(HEADER, ("A", 1))
    assert refusal("timeline", content[:-40]).reason == "damaged"
    assert refusal("timeline", rewritten(content, b"</sheetData>", b"")).reason == "damaged"
    assert refusal("timeline", zipped({"content.xml": "<office/>"})).reason == "format"


def test_entities_are_not_expanded():
    content = rewritten(
        workbook(HEADER, ("A", 1)), b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "a">]><worksheet'
    )
    assert refusal("timeline", content).reason == "damaged"


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_UNPACKED_BYTES", limits.MB)
    refused = refusal(
        "timeline", rewritten(workbook(HEADER), b"<sheetData>", b"<sheetData>" + b" " * limits.MB)
    )
    assert (refused.reason, refused.limit, refused.too_large) == ("unpacked", limits.MB, True)


def test_an_emoji_written_as_two_halves_is_whole_again():
    assert read("vip", workbook(("Laughs _xD83D__xDE00_",))).cards == [{"text": "Laughs 😀"}]


def test_a_date_cell_gives_as_much_as_it_shows():
    def formats(sheet):
        sheet["B3"].number_format, sheet["B4"].number_format = "[Red]mmm-yy", "yyyy"

    cards = read("timeline", workbook(HEADER, *((t, date(1969, 7, 21)) for t in "ABC"), change=formats)).cards
    assert [tuple(card.values())[1:] for card in cards] == [(1969, 7, 21), (1969, 7), (1969,)]


@pytest.mark.parametrize(("game", "row"), [("timeline", ("Sacre", 1804)), ("bac", ("Sacre",))])
def test_the_summary_that_numbers_puts_first_is_skipped(game, row):
    def add_table(summary):
        sheet = summary.parent.create_sheet("Feuille 1")
        for cells in (("Tableau 1",), row, ("Waterloo", 1815)[: len(row)], ("Valmy", 1792)[: len(row)]):
            sheet.append(cells)

    summary = [(None, "Un document de Numbers, converti en feuilles Excel."), *[(None, "Nom", "Carte")] * 6]
    cards = read(game, workbook(*summary, change=add_table)).cards
    assert [card["text"] for card in cards] == ["Sacre", "Waterloo", "Valmy"]


def test_strict_ooxml_is_read():
    content = workbook(
        HEADER, ("A", date(1969, 7, 21)), change=lambda sheet: setattr(sheet.parent, "iso_dates", True)
    )
    files = {
        name: re.sub(
            rb"schemas\.openxmlformats\.org/(spreadsheetml|officeDocument)/2006",
            rb"purl.oclc.org/ooxml/\1",
            part,
        )
        for name, part in unzipped(content).items()
    }
    assert b"purl.oclc.org" in files[SHEET]
    assert read("timeline", zipped(files)).cards == [{"text": "A", "year": 1969, "month": 7, "day": 21}]


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", b"<fill>", b"<fill/><fill>"),
        ("xl/styles.xml", b'<family val="2"', b'<family val="34"'),
        ("xl/styles.xml", b'theme="1"', b'rgb="red"'),
        ("xl/styles.xml", b"<xf ", b'<xf unheardOf="1" '),
        ("xl/workbook.xml", b"<workbookView ", b'<workbookView WindowWidth="9" '),
        ("docProps/core.xml", b"Z</dcterms:created>", b"<x/></dcterms:created><odd/>"),
        (SHEET, b'<c r="B3"', b'<c s="99" r="B3"'),
    ],
)
def test_unusual_styles_and_properties_change_nothing(part, old, new):
    files = unzipped(workbook(HEADER, ("A", date(1969, 7, 21)), ("B", 1804)))
    assert old in files[part]
    assert years(zipped({**files, part: files[part].replace(old, new)})) == [1969, 1804]


def ods_sheet(name, *rows, style=""):
    written = "".join(
        '<table:table-row table:number-rows-repeated="1000"><table:table-cell/></table:table-row>'
        if not row
        else f"<table:table-row>{''.join(map(ods_cell, row))}"
        '<table:table-cell table:number-columns-repeated="16000"/>'
        "</table:table-row>"
        for row in rows
    )
    return f'<table:table table:name="{name}" table:style-name="{style}">{written}</table:table>'


def ods_cell(cell):
    if isinstance(cell, str):
        note = "<office:annotation><text:p>A note</text:p></office:annotation>"
        return (
            f'<table:table-cell office:value-type="string">{note}<text:p>{cell}</text:p></table:table-cell>'
        )
    kind, value = cell
    return (
        f'<table:table-cell office:value-type="{kind}" office:{"date-" * (kind == "date")}value="{value}"/>'
    )


def test_an_ods_is_read_like_an_xlsx():
    hiding = '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    rows = [
        HEADER,
        ("Le<text:s/><text:span>sacre</text:span>", ("float", 1804)),
        (),
        ("Bastille", ("date", "1789-07-14")),
        ("Plus tard", "bientôt"),
    ]
    reading = read(
        "timeline",
        ods(ods_sheet("Old", HEADER, ("A", "1"), style="h"), ods_sheet("New", *rows), styles=hiding),
    )
    assert [tuple(card.values()) for card in reading.cards] == [("Le sacre", 1804), ("Bastille", 1789, 7, 14)]
    assert warned(reading) == [("year", 1004)]


def test_an_ods_keeps_its_percentages():
    row = ("Q", "x", ("percentage", 0.07), "y", ("percentage", 0.5), "z", ("percentage", 1))
    (card,) = read("quiz", ods(ods_sheet("A", QUIZ_HEADER.split(";"), row))).cards
    assert [card[key] for key in ("a_value", "b_value", "c_value", "unit")] == [7, 50, 100, "%"]
