"""The criteria: the built-in ones, and what an uploaded one must look like."""

from functools import cache

from ..decks import Column, Deck, Lang, TextCard, rows
from .rules import HAND, ROUNDS


@cache
def builtin(lang: Lang) -> tuple[TextCard, ...]:
    return tuple(TextCard(row["text"]) for row in rows(__package__, f"{lang}.csv"))


def needed(players: int) -> int:
    """The hands, and a starter for each round."""
    return players * HAND + ROUNDS


DECK = Deck(
    card=TextCard,
    builtin=builtin,
    needed=needed,
    columns=(
        Column("text", aliases=("texte", "critère", "critères", "criterion", "criteria", "carte", "card")),
    ),
)
