"""Lists as people type and paste them, with no header."""

import pytest

from tests.decks.samples import read, refusal, warned, workbook

EVENTS = [
    ("La grand-mère ouvre l’épicerie", 1927),
    ("Apollo 11", 1969),
    ("Mission to Mars", 2000),
    ("Ce vieux four, enfin réparé", 1958),
    ("Henri V", 1989),
]
CARDS = [{"text": text, "year": year} for text, year in EVENTS]
SHAPES = [
    *(
        f"{{t}}{mark}{{y}}"
        for mark in (" - ", "-", "–", " -", "- ", " ", ":", " : ", ", ", "=", " → ", "/", "\t")
    ),
    *(
        f"{{y}}{mark}{{t}}"
        for mark in (" - ", "-", "—", " -", "- ", " ", ":", "\u00a0: ", ", ", ". ", " -> ")
    ),
    "{t} ({y})",
    "{t} ({y}).",
    "{t} [{y}]",
    "({y}) {t}",
    "{t} en {y}",
    "En {y}, {t}",
    "{t}..... {y}",
]
BULLETS = [
    "",
    "• ",
    "•\t",
    "- ",
    "* ",
    "- [ ] ",
    "{n}. ",
    "{n}) ",
    "{n} - ",
    "{n}: ",
    "#{n} ",
    "({n}) ",
    "{n}\t",
]


def typed(line):
    return "\n".join(line.format(n=n, t=text, y=year) for n, (text, year) in enumerate(EVENTS, 1))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_date_is_found_beside_its_title_behind_any_bullet(shape):
    for bullet in BULLETS:
        assert read("timeline", typed(bullet + shape)).cards == CARDS, bullet


@pytest.mark.parametrize(
    "line",
    [
        "{n}-{t}-{y}",
        "{n}7 - {t} - {y}",
        "{y}.{t}",
        "{n} {t} {y}",
        "{n};{t};{y}",
        '{n},{y},"{t}"',
        "{t}|{y}|{n}",
        "-{y} {t}",
        "🎂 {y} {t}",
    ],
)
def test_neither_a_rows_number_nor_its_bullet_is_taken_for_part_of_a_year(line):
    assert read("timeline", typed(line)).cards == CARDS


def test_numbers_that_only_count_the_lines_are_not_years():
    for line in ("{n} - {t}", "{n};{t}"):
        assert refusal("timeline", typed(line)).reason in ("columns", "cell_empty")


def test_years_that_follow_each_other_are_years():
    lines = "\n".join(f"{1990 + n}. {text}" for n, (text, _) in enumerate(EVENTS))
    assert [card["year"] for card in read("timeline", lines).cards] == [1990, 1991, 1992, 1993, 1994]


@pytest.mark.parametrize(
    "title", ["Nos dates\n\n", "Nos dates :\n", "# Exporté : 2019-05-02\n", "Cousinade 2024\n\n"]
)
def test_a_title_is_left_out_with_a_warning(title):
    reading = read("timeline", title + typed("{y} {t}"))
    assert (reading.cards, ("not_a_card", 1) in warned(reading)) == (CARDS, True)


def test_each_line_may_have_its_own_shape():
    lines = [
        "Alésia - -52",
        "44 av. J.-C. Mort de César",
        "14 juillet 1789 Prise de la Bastille",
        "Premier pas sur la Lune, July 21, 1969",
        "Chute du mur-09/11/1989",
        "- 1961 Mariage",
        "Imprimerie (vers 1450)",
        "Cannes 19/05/1946",
    ]
    assert [tuple(card.values()) for card in read("timeline", "\n".join(lines)).cards] == [
        ("Alésia", -52),
        ("Mort de César", -44),
        ("Prise de la Bastille", 1789, 7, 14),
        ("Premier pas sur la Lune", 1969, 7, 21),
        ("Chute du mur", 1989, 11, 9),
        ("Mariage", 1961),
        ("Imprimerie", 1450),
        ("Cannes", 1946, 5, 19),
    ]


@pytest.mark.parametrize(
    ("shape", "bad", "reason"),
    [
        ("{t} - {y}", "Le puits est creusé", "cell_empty"),
        ("{t} - {y}", "1984 est publié - je ne sais plus", "year"),
        ("{t} - {y}", "La guerre - 1914-1918", "year"),
        ("{t}-{y}", "La guerre-1914-1918", "year"),
        ("{t},{y}", "Alésia,(52)", "year"),
        ("{t}-{y}", "Covid-19", "cell_empty"),
        ("{t} {y}", "Apollo 13", "cell_empty"),
        ("{y} {t}", "3 petits cochons", "cell_empty"),
        ("{y} {t}", "14/07/89 Bal", "year_ambiguous"),
    ],
)
def test_the_line_at_fault_is_the_one_that_is_named(shape, bad, reason):
    lines = typed(shape).splitlines()
    reading = read("timeline", "\n".join([*lines[:3], bad, *lines[3:]]))
    assert (reading.cards, warned(reading)[-1]) == (CARDS, (reason, 4))


def test_a_list_may_be_pasted_into_one_column_of_a_sheet():
    assert read("timeline", workbook(*([line] for line in typed("{y} {t}").splitlines()))).cards == CARDS


def test_no_break_spaces_between_pasted_words_become_plain_ones():
    assert read("vip", "Est\u00a0né\u00a0ici\u00a0?").cards == [{"text": "Est né ici\u00a0?"}]


def test_dates_may_all_be_on_one_line():
    assert read("timeline", typed("{t} - {y}").replace("\n", " ; ")).cards == CARDS


SUBJECTS = ["outil", "carte", "arbre fruitier", "jeu (de dés, de billes)", "île", "métier"]


def texts(game, content):
    return [card["text"] for card in read(game, content).cards]


@pytest.mark.parametrize("bullet", [*BULLETS, "{n}.", "{n} ", "{n}/ ", "{n};", "-", "a) "])
def test_the_bullets_of_a_list_go(bullet):
    lines = "\n".join(bullet.format(n=n) + subject for n, subject in enumerate(["sport", *SUBJECTS[2:]], 1))
    for start in ("", "Pour samedi :\n"):
        assert texts("bac", start + lines) == ["sport", *SUBJECTS[2:]], start


def test_a_numbered_list_may_have_a_header():
    assert texts("bac", "Sujets\n1. sport\n2. île") == ["sport", "île"]


def test_a_title_above_a_numbered_list_is_not_a_card_but_a_line_that_lost_its_number_is():
    reading = read("vip", "Notre liste\n1. Chante\n2. Danse\nA un chien\n5. Jongle")
    assert [card["text"] for card in reading.cards] == ["Chante", "Danse", "A un chien", "Jongle"]
    assert warned(reading) == [("not_a_card", 1), ("bullets", None)]


def test_numbers_that_belong_to_the_texts_stay():
    lines = ["7 merveilles", "3 lettres", "20 ans ou moins", "2 enfants"]
    assert texts("bac", "\n".join(lines)) == lines


@pytest.mark.parametrize("mark", [", ", ",", " ; ", "\t", " / ", " - ", " • ", "|"])
@pytest.mark.parametrize("around", ["{}", "{}.\n", "Nos idées\n{}", "Sujets : {}", "Sujets\n{}"])
def test_a_list_on_one_line_is_cut(mark, around):
    assert texts("bac", around.format(mark.join(SUBJECTS))) == SUBJECTS


def test_a_long_list_on_a_few_lines_or_across_a_sheet_is_cut_too():
    words = [f"mot {n}" for n in range(300)]
    assert texts("vip", ", ".join(words[:250]) + ",\n" + ", ".join(words[250:])) == words
    assert texts("vip", workbook(words[:50])) == texts("vip", workbook([", ".join(words[:50])])) == words[:50]


def test_a_card_with_many_commas_is_not_cut():
    lines = ["Est grand, brun, beau, riche, et célèbre", "A un chien"]
    assert texts("vip", "\n".join(lines)) == lines


def test_questions_may_be_typed_with_dashes():
    lines = "1 - Hauteur - x - 1 - y - 20 - z - 3\n2 - Poids - x - 40 - y - 5 - z - 6"
    assert [(card["text"], card["b_value"]) for card in read("quiz", lines).cards] == [
        ("Hauteur", 20),
        ("Poids", 5),
    ]
