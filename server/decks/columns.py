"""The columns that a table may have for a game."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from tablee.engines.decks import Column, Deck

MONTH = Column("month", aliases=("mois",), required=False)
DAY = Column("day", aliases=("jour",), required=False)
DATE_PARTS = (MONTH, DAY)
UNIT = "unit"
"""The column that takes a unit written after the values, in a deck that has one."""

_IMAGE = Column("image", "picture", ("photo", "picture", "illustration"), required=False)
_OF_PICTURES = (Column("image", "picture"), Column("alt", required=False))


def columns_of(deck: Deck[Any]) -> tuple[Column, ...]:
    """Returns those that the game declares, then the parts of a date and a picture if its cards hold them."""
    if not deck.columns:
        return _OF_PICTURES
    held = {field.name for field in fields(deck.card)}
    dated = named(deck.columns, "year") and {MONTH.name, DAY.name} <= held
    pictured = _IMAGE.name in held and not named(deck.columns, "picture")
    return (*deck.columns, *(DATE_PARTS if dated else ()), *((_IMAGE,) if pictured else ()))


def named(columns: Sequence[Column], kind: str) -> str | None:
    """Returns the name of the first column of this kind."""
    return next((column.name for column in columns if column.kind == kind), None)


def required(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if column.required]


def is_list(columns: Sequence[Column]) -> bool:
    return len(required(columns)) == 1


def is_dated_list(columns: Sequence[Column]) -> bool:
    return [column.kind for column in required(columns)] == ["text", "year"]


def takes_pictures(deck: Deck[Any]) -> bool:
    return named(columns_of(deck), "picture") is not None
