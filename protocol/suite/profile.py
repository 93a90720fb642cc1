"""What a game may tell the suite about itself, to be checked more closely."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablee.engines.chance import Chance
from tablee.engines.contract import AnyGame, Deal, Options, Seat

from .players import Player


@dataclass(frozen=True, slots=True)
class World:
    """All that is true of a match at one moment."""

    cards: Sequence[Any]
    state: Any


Disguise = Callable[[World, Seat | None, Chance], World]
"""Changes one thing that this seat must not know. The seat is None for a watcher."""


@dataclass(frozen=True, kw_only=True)
class Profile:
    game: AnyGame
    places: Callable[[Deal[Any, Any], Any], Iterable[int]] | None = None
    """The number of every card of a state, wherever it lies."""
    secrets: Mapping[str, Disguise] = field(default_factory=dict)
    sealed: tuple[str, ...] = ()
    """The actions of which others learn only that they were made, until the step changes."""
    aim: Player | None = None
    """A player who tries to end the match, and may look at the state."""
    variants: tuple[Options, ...] = ()
    """Options to try beside the defaults."""
    cards: Sequence[Any] | None = None
    """In place of the built-in deck."""

    def deck(self, options: Options) -> Sequence[Any]:
        return self.game.deck.builtin(options.lang) if self.cards is None else self.cards
