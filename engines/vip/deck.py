"""The criteria: the built-in ones, and what an uploaded one must look like."""

from functools import cache
from typing import cast

from ..decks import Column, Deck, Lang, Level, TextCard, rows
from .rules import HAND, ROUNDS


@cache
def builtin(lang: Lang) -> tuple[TextCard, ...]:
    return tuple(TextCard(row["text"]) for row in rows(__package__, f"{lang}.csv"))


@cache
def levels(lang: Lang) -> tuple[Level, ...]:
    return tuple(cast(Level, row["level"]) for row in rows(__package__, f"{lang}.csv"))


def needed(players: int) -> int:
    """The hands, and a starter for each round."""
    return players * HAND + ROUNDS


DECK = Deck(
    card=TextCard,
    builtin=builtin,
    levels=levels,
    needed=needed,
    columns=(
        Column("text", aliases=("texte", "critère", "critères", "criterion", "criteria", "carte", "card")),
    ),
)
