"""The bodies of the routes for uploaded decks."""

from dataclasses import dataclass

from .markers import OmitsDefaults

UploadedCard = dict[str, str | int | float]
"""Keyed by the game's columns, or `{image, alt}` for a picture."""


@dataclass(slots=True)
class DeckWarning(OmitsDefaults):
    """Something to check, or that was left out. `message` gives no date or value away.

    `reason` is a stable word, and `about` the card, column, sheet or file concerned.
    """

    reason: str
    message: str
    row: int | None = None
    about: str | None = None


@dataclass(slots=True)
class DeckSummary:
    """`seats` is the most players that the deck is enough for without the built-in cards, or 0."""

    id: str
    game: str
    count: int
    seats: int


@dataclass(slots=True)
class DeckRead(DeckSummary):
    """The answer to an upload: the only one that holds the deck's dates and values."""

    cards: list[UploadedCard]
    warnings: list[DeckWarning]
