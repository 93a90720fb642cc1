"""What reading a file gives: cards and warnings, or a `BadDeck`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablee.protocol.decks import DeckWarning, UploadedCard

from .causes import message

MOST_WARNINGS = 200


class BadDeck(Exception):
    """The file is refused. `reason` is a stable word, for clients that speak another language.

    `row`, `about` and `limit` are those of a `DeckWarning`.
    """

    def __init__(
        self,
        reason: str,
        message: str,
        row: int | None = None,
        limit: int | None = None,
        too_large: bool = False,
        about: str | None = None,
    ) -> None:
        super().__init__(reason, message, row, limit, too_large, about)
        self.reason, self.message, self.about = reason, message, about
        self.row, self.limit, self.too_large = row, limit, too_large

    def __str__(self) -> str:
        return self.message if self.row is None else f"Row {self.row}: {self.message}"


@dataclass(frozen=True, slots=True)
class Choices:
    """What the caller has decided, in place of a guess.

    `columns` has a column's name, or None, for each place of the table. `sheet` names a sheet of a workbook.
    """

    columns: Sequence[str | None] | None = None
    sheet: str | None = None


@dataclass(slots=True)
class Reading:
    """The cards of a file. A picture's `image` is its key in `pictures`, until the deck is stored."""

    cards: list[UploadedCard] = field(default_factory=list)
    warnings: list[DeckWarning] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)

    def warn(
        self, reason: str, row: int | None = None, about: object = None, limit: int | None = None
    ) -> None:
        self.warnings.append(warning(reason, row, about, limit))


def refusal(reason: str, row: int | None = None, about: object = None, limit: int | None = None) -> BadDeck:
    shown = None if about is None else excerpt(about) or None
    return BadDeck(reason, message(reason, shown, limit), row, limit, about=shown)


def warning(
    reason: str, row: int | None = None, about: object = None, limit: int | None = None
) -> DeckWarning:
    return as_warning(refusal(reason, row, about, limit))


def as_warning(fault: BadDeck, ending: str = "") -> DeckWarning:
    return DeckWarning(fault.reason, f"{fault} {ending}".rstrip(), fault.row, fault.about, fault.limit)


def bounded(warnings: list[DeckWarning]) -> list[DeckWarning]:
    if len(warnings) <= MOST_WARNINGS:
        return warnings
    return [*warnings[:MOST_WARNINGS], warning("more_warnings", limit=MOST_WARNINGS)]


def excerpt(text: object) -> str:
    """Returns somebody's text cut short, and without any character that a terminal would obey."""
    plain = "".join(c if c.isprintable() else " " for c in str(text)[:200]).strip()
    return plain if len(plain) <= 80 else plain[:79] + "…"
