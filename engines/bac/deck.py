"""The subject cards, and the examiner cards shuffled in with them."""

from functools import cache
from typing import cast

from ..decks import Column, Deck, Lang, Level, TextCard, rows

SUBJECTS = 100
FEWEST_SUBJECTS = 40
EXAMINERS = tuple(range(-12, 0))
"""Numbered below zero, since they belong to the game and not to any deck."""
EXAMINER_TEXT: dict[Lang, str] = {"en": "Examiner", "fr": "Examinateur"}


def is_subject(card: int) -> bool:
    return card >= 0


@cache
def builtin(lang: Lang) -> tuple[TextCard, ...]:
    return tuple(TextCard(row["text"]) for row in rows(__package__, f"{lang}.csv"))


@cache
def levels(lang: Lang) -> tuple[Level, ...]:
    return tuple(cast(Level, row["level"]) for row in rows(__package__, f"{lang}.csv"))


DECK = Deck(
    card=TextCard,
    builtin=builtin,
    levels=levels,
    needed=lambda players: FEWEST_SUBJECTS,
    columns=(
        Column(
            "text",
            aliases=(
                "texte",
                "sujet",
                "sujets",
                "subject",
                "subjects",
                "catégorie",
                "category",
                "carte",
                "card",
            ),
        ),
    ),
)
