"""Dates that are known to the year, to the month or to the day."""

from collections.abc import Sequence
from typing import Protocol

Date = tuple[int, ...]
"""A year, and then a month and a day as far as they are known."""


class Dated(Protocol):
    @property
    def year(self) -> int: ...

    @property
    def month(self) -> int | None: ...

    @property
    def day(self) -> int | None: ...


def date_of(card: Dated) -> Date:
    if card.month is None:
        return (card.year,)
    return (card.year, card.month) if card.day is None else (card.year, card.month, card.day)


def in_order(first: Date, second: Date) -> bool:
    """Compares two dates as finely as both are known. Dates that are then equal are in order either way."""
    return first[: len(second)] <= second[: len(first)]


def fits(date: Date, line: Sequence[Date], gap: int) -> bool:
    """Returns whether a date agrees with every date of the line, and not only with its two neighbours."""
    return all(in_order(left, date) for left in line[:gap]) and all(
        in_order(date, right) for right in line[gap:]
    )


def written(date: Date) -> str:
    return "-".join([str(date[0]), *(f"{part:02}" for part in date[1:])])
