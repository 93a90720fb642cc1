"""The bodies of the routes for uploaded decks."""

from dataclasses import dataclass, field

from .markers import OmitsDefaults

UploadedCard = dict[str, str | int | float]
"""Keyed by the game's columns, or `{image, alt}` for a picture."""


@dataclass(slots=True)
class DeckWarning(OmitsDefaults):
    """Something to check, or that was left out. `message` gives no date or value away.

    `reason` is a stable word, and `about` the card, cell, column, sheet or file concerned. `limit` is the
    number that the message states: a limit, or the earlier row that this one repeats. With `row`, they hold
    all that `message` says, so that a client can say it in another language.
    """

    reason: str
    message: str
    row: int | None = None
    about: str | None = None
    limit: int | None = None


@dataclass(slots=True)
class RowProblem(OmitsDefaults):
    """Why a row gives no card. `column` names the cell to mend, unless the whole row is at fault.

    The other fields are those of a `DeckWarning`.
    """

    reason: str
    message: str
    column: str | None = None
    about: str | None = None
    limit: int | None = None


@dataclass(slots=True)
class DraftRow(OmitsDefaults):
    """A row to edit. `number` is the one that a spreadsheet or a text editor shows for it, from 1.

    `cells` has a text for each of the game's columns, or for `image` and `alt` in a deck of pictures. A
    whole date is in the one column of years, and a picture is named by its path in the zip. Sent back as
    `{"cards": [cells, …]}`, the rows that have no `problem` give the same cards as the file.
    """

    number: int
    cells: dict[str, str]
    problem: RowProblem | None = None


@dataclass(slots=True)
class DeckDraft:
    """A file as far as it can be read, for an editor. Nothing is stored, and no row is refused.

    `sheets` names the sheets of a workbook, and `sheet` the one that was read. When the columns are unclear
    or were guessed, `table` has the first rows of the file, all as wide as `columns`, which names what each
    place was taken for, or is null for one that was left out. While they are unclear, there are no `rows`.
    """

    rows: list[DraftRow] = field(default_factory=list)
    warnings: list[DeckWarning] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    table: list[list[str]] | None = None
    columns: list[str | None] | None = None


@dataclass(slots=True)
class DeckSummary:
    """`seats` is the most players that the deck is enough for without the built-in cards, or 0.

    `enough_for` lists every such number, since in some games more players need fewer cards.
    """

    id: str
    game: str
    count: int
    seats: int
    name: str = field(default="", kw_only=True)
    enough_for: list[int] = field(default_factory=list, kw_only=True)


@dataclass(slots=True)
class DeckRead(DeckSummary):
    """A deck with its dates and values. `key` lets its bearer edit it, and is given only at the upload."""

    cards: list[UploadedCard]
    warnings: list[DeckWarning]
    key: str | None = None
