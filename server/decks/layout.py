"""Where the cards are in a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.engines.decks import Column
from tablee.protocol.decks import DeckWarning

from .columns import required
from .grid import Cell, Grid, Row


@dataclass(frozen=True, slots=True)
class Layout:
    """`places` has the index of each column that was found, and `rows` are those below the header."""

    grid: Grid
    header: Row | None
    places: dict[str, int]
    rows: list[Row]
    notes: tuple[DeckWarning, ...] = ()
    """What was assumed or left out to get here."""
    guessed: bool = False
    """The file does not say itself which column is which."""
    exact: bool = False
    """A program wrote the rows: each is a card, and nothing in it is guessed at."""

    def missing(self, columns: Sequence[Column]) -> list[str]:
        return [column.name for column in required(columns) if column.name not in self.places]

    def column(self, name: str | None) -> list[Cell]:
        return [row[self.places[name]] for row in self.rows] if name in self.places else []
