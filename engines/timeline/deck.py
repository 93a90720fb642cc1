"""The dated cards: the built-in ones, and what an uploaded one must look like."""

import re
from dataclasses import dataclass
from functools import cache
from typing import cast

from ..decks import Column, Deck, Lang, Level, Remark, optional, rows

THEMES = ("inventions", "discoveries", "history", "arts", "daily_life")


@dataclass(frozen=True, slots=True)
class TimelineCard:
    """`year` is negative for BC. `image` is a path under the server's address."""

    text: str
    year: int
    theme: str = ""
    month: int | None = optional()
    day: int | None = optional()
    image: str | None = optional()


def hand_size(players: int) -> int:
    return 6 if players <= 3 else 5 if players <= 5 else 4


def needed(players: int) -> int:
    """The hands, and one card to start the line."""
    return players * hand_size(players) + 1


@cache
def builtin(lang: Lang) -> tuple[TimelineCard, ...]:
    table = rows(__package__, f"{lang}.csv")
    return tuple(TimelineCard(row["text"], int(row["year"]), row["theme"]) for row in table)


@cache
def levels(lang: Lang) -> tuple[Level, ...]:
    return tuple(cast(Level, row["level"]) for row in rows(__package__, f"{lang}.csv"))


def year_in(title: str) -> int | None:
    """A number that anybody would read as a year."""
    found = re.search(r"(?<![0-9])(1[0-9]|20)[0-9]{2}(?![0-9])", title)
    return int(found[0]) if found else None


def review(card: TimelineCard) -> Remark | None:
    # Any year gets the same warning, so that the host does not learn whether it is the card's own.
    if year_in(card.text) or str(abs(card.year)) in re.findall("[0-9]+", card.text):
        return Remark("year_in_title", "The title seems to hold a year, which may give the date away.")
    return None


DECK = Deck(
    card=TimelineCard,
    builtin=builtin,
    levels=levels,
    needed=needed,
    columns=(
        Column(
            "text",
            aliases=("texte", "titre", "title", "événement", "event", "carte", "card", "nom", "name"),
        ),
        Column("year", "year", aliases=("année", "an", "date", "années", "years")),
        Column("image", "picture", aliases=("photo", "picture", "illustration"), required=False),
    ),
    themes=THEMES,
    review=review,
)
