"""What goes into `decide`: an event, and what the outside world supplies with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from tablee.engines.contract import Ruling
from tablee.engines.prompts import Action
from tablee.protocol.messages import AnyCommand, Join

from .model import BotTurn, Millis, PersonId, Timer


@dataclass(slots=True)
class Command:
    """A command from somebody in the room. A move is judged by the time at which it `arrived`."""

    sender: PersonId
    message: AnyCommand
    arrived: Millis


@dataclass(slots=True)
class Arrival:
    """Somebody asks to come in. `key` is that of the message, or one that the connection made up."""

    message: Join
    key: str

    @property
    def for_crowd(self) -> bool:
        return self.message.crowd and self.message.token is None


@dataclass(slots=True)
class Presence:
    """These people have sockets on that process. None means that it has no socket here, or has died."""

    process: str
    people: frozenset[PersonId] | None
    crowd: bool = False
    crowd_answered: int | None = None
    screen: bool = False


@dataclass(slots=True)
class TimerDue:
    timer: Timer


@dataclass(slots=True)
class TimerFailed:
    """Deciding this timer raised an exception."""

    timer: Timer


@dataclass(slots=True)
class SandLost:
    """The sand ran out while the server could not store moves."""


@dataclass(slots=True)
class BotPlanned:
    """A bot has thought about `turn`. With no `action`, it leaves the move to others for now."""

    seat: int
    step: int
    turn: BotTurn
    action: Action | None
    seconds: float = 0
    ruling: Ruling | None = None


Event = Command | Arrival | Presence | TimerDue | TimerFailed | SandLost | BotPlanned


class Randomness(Protocol):
    """The part of `random.Random` that rooms use."""

    def randbytes(self, n: int) -> bytes: ...

    def shuffle(self, x: list[Any]) -> None: ...


@dataclass(frozen=True, slots=True)
class LoadedDeck:
    edition: str
    count: int
    cards: Sequence[Any] = ()
    """They are loaded only for a deal."""


@dataclass(frozen=True, slots=True)
class LoadedCards:
    """The answer to `setup.cards_wanted`."""

    decks: Mapping[str, LoadedDeck] = field(default_factory=dict)
    """By id, those of the decks asked for that exist and are of this game."""
    builtin_id: str | None = None
    """The id under which the built-in deck is now frozen."""


@dataclass(slots=True)
class Given:
    """All that `decide` knows of the world outside the room."""

    now: Millis
    random: Randomness
    cards: LoadedCards = LoadedCards()

    def new_id(self) -> str:
        return self.random.randbytes(4).hex()
