"""The questions: the built-in ones, and what an uploaded one must look like."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from ..decks import Column, Deck, Lang, Level, Remark, rows
from ..text import folded
from .sides import rounds

THEMES = ("geography", "science", "nature", "history", "arts", "sport", "daily_life")

Value = int | float


@dataclass(frozen=True, slots=True)
class QuizCard:
    """Three things to compare. `unit` is written after each value; a year has none."""

    text: str
    a: str
    a_value: Value
    b: str
    b_value: Value
    c: str
    c_value: Value
    unit: str = ""
    theme: str = ""

    @property
    def items(self) -> tuple[str, str, str]:
        return self.a, self.b, self.c

    @property
    def values(self) -> tuple[Value, Value, Value]:
        return self.a_value, self.b_value, self.c_value


def _value(written: str) -> Value:
    number = float(written)
    return int(number) if number.is_integer() else number


def _card(row: dict[str, str]) -> QuizCard:
    a, b, c = (_value(row[f"{letter}_value"]) for letter in "abc")
    return QuizCard(row["text"], row["a"], a, row["b"], b, row["c"], c, row["unit"], row["theme"])


@cache
def builtin(lang: Lang) -> tuple[QuizCard, ...]:
    return tuple(map(_card, rows(__package__, f"{lang}.csv")))


@cache
def levels(lang: Lang) -> tuple[Level, ...]:
    return tuple(cast(Level, row["level"]) for row in rows(__package__, f"{lang}.csv"))


def review(card: QuizCard) -> Remark | None:
    if len(set(card.values)) < 3:
        return Remark("tied_values", "Two values are equal, so there is no single right answer.", fatal=True)
    if len(set(map(folded, card.items))) < 3:
        return Remark("same_items", "Two of the three things have the same name.")
    return None


def _columns(letter: str, rank: int) -> tuple[Column, Column]:
    things = ("proposition", "choix", "réponse", "choice", "item", "option", "answer")
    names = tuple(f"{word} {mark}" for word in things for mark in (letter, rank))
    values = tuple(f"{word} {mark}" for word in ("valeur", "value") for mark in (letter, rank))
    return (
        Column(letter, aliases=names),
        Column(f"{letter}_value", "number", aliases=(*values, f"{letter} valeur", f"valeur de {letter}")),
    )


DECK = Deck(
    card=QuizCard,
    builtin=builtin,
    levels=levels,
    needed=rounds,
    columns=(
        Column("text", aliases=("texte", "question", "énoncé", "intitulé", "titre", "title")),
        *_columns("a", 1),
        *_columns("b", 2),
        *_columns("c", 3),
        Column("unit", aliases=("unité", "unités", "units"), required=False),
    ),
    themes=THEMES,
    review=review,
)
