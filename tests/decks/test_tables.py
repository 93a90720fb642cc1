"""Tables of text, as people save and type them."""

import csv
import io
import unicodedata

import pytest

from tablee.server.decks import limits
from tests.decks.samples import QUIZ_HEADER, events, read, refusal, warned

FRENCH = "texte;année\r\nSacre de Napoléon;1804\r\nÀ Alésia, reddition du chef gaulois;-52\r\n"
CARDS = [
    {"text": "Sacre de Napoléon", "year": 1804},
    {"text": "À Alésia, reddition du chef gaulois", "year": -52},
]
ONE, TWO = (card["text"] for card in CARDS)


@pytest.mark.parametrize(
    "encoding",
    ["cp1252", "utf-8-sig", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
)
def test_a_spreadsheet_saved_in_france_gives_the_same_cards_in_any_encoding(encoding):
    reading = read("timeline", FRENCH.encode(encoding))
    assert (reading.cards, reading.warnings) == (CARDS, [])


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_an_older_encoding_is_recognised_with_a_warning(encoding):
    reading = read("timeline", FRENCH.encode(encoding))
    assert (reading.cards, warned(reading)) == (CARDS, [("encoding_guessed", None)])


@pytest.mark.parametrize(
    ("text", "encoding"), [("Škoda", "cp1252"), ("1½ an", "cp1252"), ("Un œil", "iso8859_15")]
)
def test_one_rare_letter_does_not_mislead(text, encoding):
    assert read("vip", text.encode(encoding)).cards == [{"text": text}]


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859_2", "cp852"])
@pytest.mark.parametrize(
    "text",
    [
        "Dvořák píše symfonii\nKočka leze dírou",
        "Wałęsa w Gdańsku\nŚwięto miasta Łódź",
        "Petőfi verset ír\nAz első műhold",
        "Ştefan cel Mare învinge\nO ţară nouă",
        "Večer u Puli\nKuća na moru",
    ],
)
def test_a_central_european_code_page_is_recognised_with_a_warning(text, encoding):
    reading = read("vip", text.encode(encoding))
    assert [card["text"] for card in reading.cards] == text.splitlines()
    assert warned(reading) == [("encoding_guessed", None)]


@pytest.mark.parametrize(
    "text",
    ["Les frères Lumière", "El niño de España", "São Paulo, nações", "Søren på Ærø", "Città, perché è così"],
)
def test_a_western_language_is_not_taken_for_a_central_european_one(text):
    assert read("vip", text.encode("cp1252")).cards == [{"text": text}]


def test_the_signs_that_only_windows_1252_has_are_read():
    text = "L’œuf à 5 € — « cher »…"
    assert read("vip", text.encode("cp1252")).cards == [{"text": text}]


def test_lines_added_in_another_encoding_are_read_too():
    content = f"text;year\n{ONE};1804\n".encode() + f"{TWO};-52\n".encode("cp1252")
    assert read("timeline", content).cards == CARDS


@pytest.mark.parametrize(("text", "encoding"), [("Полёт Гагарина", "cp1251"), ("東京の地下鉄", "shift_jis")])
def test_an_unknown_encoding_is_refused_rather_than_garbled(text, encoding):
    refused = refusal("timeline", f"text;year\n{text};1961".encode(encoding))
    assert (refused.reason, refused.row) == ("encoding", 2)


def test_accents_that_were_garbled_before_get_a_warning():
    assert warned(read("vip", "Est nÃ© en Ã©tÃ©")) == [("garbled", 1)]


@pytest.mark.parametrize(
    "content",
    [
        f'text,year\n{ONE},1804\n"{TWO}",-52',
        f"text\tyear\r{ONE}\t1804\r{TWO}\t-52\r",
        f"sep=;\nTEXTE ; Année (AAAA) :\n {ONE} ; 1804 \n\n;\n{TWO};-52\n\x1a",
        f"Annee;Notes;Événements;\n1804;x;{ONE};\n-52;;{TWO};",
        f";text;year\n1;{ONE};1804\n2;{TWO};-52",
        f"text;year\n{ONE};1804;\n{TWO};-52;",
        f"text;year\n{ONE};1804\ntext;year\n{TWO};-52",
        f'"text", "year"\n"{ONE}", "1804"\n"{TWO}" , ="-52"',
        f'"text,year"\n"{ONE},1804"\n"""{TWO}"",-52"',
        f"```\n| text | year |\n|---|--:|\n| {ONE} | 1804 |\n| {TWO} | -52 |\n```",
        f'text;year\n"Sacre de\r\n Napoléon";1804\n\x1b[1m{TWO}\x1b[0m;-52',
        unicodedata.normalize("NFD", FRENCH),
    ],
)
def test_the_shape_of_a_table_changes_nothing(content):
    reading = read("timeline", content)
    assert (reading.cards, reading.warnings) == (CARDS, [])


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (f"Nos dates, pour Noël\n\n{FRENCH}", ("above_header", 1)),
        (f"Titre;Nos dates\nDate;hier\n{FRENCH}", ("above_header", 1)),
        (f"{FRENCH}\nSource : la famille", ("not_a_card", 5)),
        (f"{FRENCH}Total;1752", ("not_a_card", 4)),
        (f"{FRENCH}SACRE de Napoléon;1804", ("duplicate", 4)),
        (f"{ONE};1804\n{TWO};-52", ("no_header", None)),
        (f"1804\t{ONE}\n52 av. J.-C.\t{TWO}", ("no_header", None)),
        (f"{ONE} - 1804\n{TWO} - -52", ("no_header", None)),
        (f"1804\u00a0: {ONE}\n52 BC: {TWO}", ("no_header", None)),
        (f"Quoi;Quand\n{ONE};1804\n{TWO};-52", ("unknown_header", 1)),
        (f"Invention;Année\n{ONE};1804\n{TWO};-52", ("unknown_header", 1)),
        (f"nom;texte;année\nZoé;{ONE};1804\nAna;{TWO};-52", ("column_chosen", None)),
    ],
)
def test_whatever_is_assumed_or_left_out_is_said(content, warning):
    reading = read("timeline", content)
    assert (reading.cards, warned(reading)) == (CARDS, [warning])


@pytest.mark.parametrize(
    ("content", "reason", "row"),
    [
        ("text,year\nA,1\nParis, 1900,1889", "extra_cells", 3),
        ("text;year\n\nA;\nB;2", "cell_empty", 3),
        ("text;year\nA;1\nB", "cell_empty", 3),
        ("text;year\n;1804", "cell_empty", 2),
        ("text;year\n#NOM?;1804", "cell_error", 2),
        (f"text;year\n{'x' * 301};1804", "text_length", 2),
        ("text;year;year\nA;1;2", "columns_twice", 1),
        ("text;notes\nA;hello", "columns", 1),
        ("1984;1949\n1917;2019", "columns", 1),
        ("A;1;2\nB;3;4", "columns", 1),
        ("text;year\nA\0;1", "format", 2),
        ("text;year\n", "empty", None),
        (" \n\u200b\n", "empty", None),
        ('[{"text": "A", "year": 1}]', "json", None),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "format", None),
        ("text;year".encode("utf-16")[:-1], "encoding", None),
    ],
)
def test_what_cannot_be_read_in_one_way_is_refused_with_its_row(content, reason, row):
    refused = refusal("timeline", content)
    assert (refused.reason, refused.row, refused.too_large) == (reason, row, False)


@pytest.mark.parametrize(
    ("game", "good", "bad", "reason"),
    [
        ("timeline", "text;year\nA;1801\n{}\nC;1803", "B;unknown", "year"),
        ("timeline", "text;year\nA;1801\n{}\nC;1803", "B;", "cell_empty"),
        ("timeline", "text,year,notes\nA,1,\n{}\nC,3,", "Apollo,11,1969,", "extra_cells"),
        ("timeline", "\nA;1801\n{}\nC;1803", "Expo 1889;?", "year"),
        ("vip", "text\nA\n{}\nC", "x" * 301, "text_length"),
        ("quiz", QUIZ_HEADER + "\nA;x;1;y;2;z;3\n{}\nC;x;1;y;2;z;3", "B;x;1;y;many;z;3", "number"),
        ("quiz", QUIZ_HEADER + "\nA;x;1;y;2;z;3\n{}\nC;x;1;y;2;z;3", "B;x;1;y;1;z;3", "tied_values"),
    ],
)
def test_a_few_bad_rows_are_left_out_with_their_cause(game, good, bad, reason):
    reading = read(game, good.format(bad))
    assert [card["text"] for card in reading.cards] == ["A", "C"]
    assert warned(reading)[-1] == (reason, 3)
    assert reading.warnings[-1].message.endswith("It was left out.")


def test_a_file_that_is_mostly_bad_is_refused_with_its_commonest_cause():
    refused = refusal("timeline", "text;year\nA;\nB;2\nC;hier\nD;demain")
    assert (refused.reason, refused.row, refused.about) == ("year", 4, "hier")
    assert str(refused).endswith("Too few rows can be read.")


def test_a_row_that_was_left_out_is_not_hidden_by_many_other_warnings():
    rows = "".join(f"Expo {year};{year}\n" for year in range(1500, 1800))
    assert warned(read("timeline", f"text;year\n{rows}Later;soon"))[0] == ("year", 302)


def test_a_year_in_a_title_gets_a_warning_that_does_not_tell_whether_it_is_the_right_one():
    right, wrong = (read("timeline", f"text;year\nExpo 1889;{year}") for year in (1889, 1900))
    assert right.cards == [{"text": "Expo 1889", "year": 1889}]
    assert warned(right) == [("year_in_title", 2)]
    assert right.warnings == wrong.warnings


TYPED = [
    "Q&A + C++",
    "<b>x</b>",
    "=1+1",
    "- de 20 ans",
    '"Thriller" comes out',
    'A 12" record',
    "Has a title, card, or crown",
    "Rouge; vert",
    "Qui\u00a0?",
    "李雷 👨‍👩‍👧",
    "007",
    "pêche",
    "péché",
    "Carte",
]


@pytest.mark.parametrize("start", ["", "Critères\n"])
def test_plain_lines_stay_as_typed(start):
    reading = read("vip", start + "\n".join(TYPED))
    assert (reading.cards, reading.warnings) == ([{"text": text} for text in TYPED], [])


@pytest.mark.parametrize("delimiter", ",;\t")
def test_cells_stay_as_typed(delimiter):
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows(
        [("text", "year"), *((t, -9) for t in TYPED)]
    )
    assert [card["text"] for card in read("timeline", table.getvalue()).cards] == TYPED


@pytest.mark.parametrize(
    "content",
    [
        "Sujet\nUn fruit\nUn oiseau, petit",
        'text\nUn fruit\n"Un oiseau, petit"',
        'n°,sujet,auteur\n1,Un fruit,Zoé\n2,"Un oiseau, petit",Ana',
        "Notre liste\n\ncatégorie;notes\nUn fruit;\nUn oiseau, petit;dur",
        'text,notes\nUn fruit\n"Un oiseau, petit"',
        'texte,ce que nous en avons pensé\nUn fruit,\n"Un oiseau, petit",',
        "Un fruit\n---\n\u200b\u00a0Un oiseau, petit",
        "Un fruit;;\nUn oiseau, petit;;",
        "1\tUn fruit\n2\tUn oiseau, petit",
        "- Un fruit\n- Un oiseau, petit",
        "1. Un fruit\n2. Un oiseau, petit",
    ],
)
def test_a_list_may_come_as_a_table_or_with_bullets(content):
    assert read("bac", content).cards == [{"text": "Un fruit"}, {"text": "Un oiseau, petit"}]


def test_a_list_that_may_be_columns_is_not_cut_in_silence():
    reading = read("bac", "Un fruit, rouge\nUn oiseau, petit")
    assert (reading.cards[0], warned(reading)) == ({"text": "Un fruit, rouge"}, [("whole_lines", None)])
    for delimiter in ";\t":
        reading = read("bac", f"Un fruit{delimiter}Zoé\nUn oiseau{delimiter}Ana")
        assert (reading.cards[0], warned(reading)) == ({"text": "Un fruit"}, [("no_header", None)])


def test_two_stray_quotes_do_not_swallow_rows_in_silence():
    assert ("joined_lines", 2) in warned(read("timeline", 'text;year\n"A;1\nB;2\nC";3'))


def test_a_question_takes_french_headers_in_any_order():
    header = "Valeur C;Choix C;Question;Choix A;Valeur A;Choix B;Valeur B;Unité"
    assert read("quiz", f"{header}\n3;z;Hauteur;x;1,5;y;2 000;m").cards == [
        {
            "text": "Hauteur",
            "a": "x",
            "a_value": 1.5,
            "b": "y",
            "b_value": 2000,
            "c": "z",
            "c_value": 3,
            "unit": "m",
        }
    ]


def test_a_tie_is_refused():
    refused = refusal("quiz", f"{QUIZ_HEADER}\nQ;x;1;y;2;z;3\nR;x;1 000;y;2;z;1000,0")
    assert (refused.reason, refused.row) == ("tied_values", 3)


def test_the_limit_on_rows_is_exact():
    assert len(read("timeline", events(limits.ROWS)).cards) == limits.ROWS >= 10_000
    refused = refusal("timeline", events(limits.ROWS + 1))
    assert (refused.reason, refused.limit, refused.too_large) == ("rows", limits.ROWS, True)


def test_warnings_are_bounded():
    reading = read("vip", "Again\n" * 1000)
    assert (len(reading.warnings), reading.warnings[-1].reason) == (201, "more_warnings")


def test_notes_on_several_lines_do_not_count_as_rows(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 100)
    rows = "".join(f'\nIt,{year},"one; two\nthree\nfour"' for year in range(1, 101))
    assert len(read("timeline", "text,year,notes" + rows).cards) == 100


def test_only_a_last_row_is_taken_for_a_total():
    assert len(read("timeline", "text;year\nTotal;1924\nSomme;1916").cards) == 2


def test_a_title_above_a_table_with_no_header_is_left_out():
    reading = read("timeline", f"Nos dates\n{ONE};1804\n{TWO};-52")
    assert (reading.cards, warned(reading)) == (CARDS, [("no_header", None), ("not_a_card", 1)])


@pytest.mark.parametrize(
    ("game", "content"),
    [
        ("timeline", "text,year,notes\nColomb,1,492\nSacre,1804"),
        ("timeline", "text,year,notes\nApollo,11,1969\nSacre,1804,à Paris"),
        ("timeline", "year,text,notes\n1900,Paris, ville lumière\n1804,Sacre,\n1815,Waterloo,sous la pluie"),
        ("timeline", "text,notes,year\nParis, ville lumière,1900\nSacre,,1804"),
        ("bac", "text,notes\nUn oiseau, petit\nUn fruit,facile"),
        ("quiz", "text,a,a_value,b,b_value,c,c_value,unit\nQ,x,1,y,2,z,3,5\nR,x,1,y,2,z,3,m"),
    ],
)
def test_a_comma_that_may_have_filled_a_spare_column_gets_a_warning(game, content):
    assert warned(read(game, content)) == [("ragged", 2)]


def test_a_spare_column_that_is_filled_on_purpose_gets_none():
    assert warned(read("timeline", "year,text,notes\n1900,Expo,à Paris\n1804,Sacre,\n1815,Waterloo,x")) == []
    assert warned(read("timeline", "text,year,points\nExpo,1900,3\nSacre,1804,12")) == []


def test_a_message_holds_no_control_character_of_the_file():
    assert str(refusal("timeline", "sep=\x1b\ntext\x1byear\nA\x1b1\x1b2")).isprintable()


def test_a_colon_in_every_title_is_not_taken_for_the_delimiter():
    assert read("timeline", "Film: Jaws,1975").cards == [{"text": "Film: Jaws", "year": 1975}]
