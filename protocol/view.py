"""The keys of a view that every game has. A game adds the fields of its `Public` and `Private`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from tablee.engines.prompts import Prompt

from .values import convert

Status = Literal["lobby", "playing", "paused", "over"]


@dataclass(frozen=True, slots=True)
class RoomInfo:
    """`host` is a seat. `own_deck`: an uploaded deck is chosen. `idle`: the room paused itself."""

    code: str
    game: str
    options: dict[str, Any]
    host: int | None
    status: Status
    locked: bool
    hide_code: bool
    own_deck: bool
    idle: bool


@dataclass(frozen=True, slots=True)
class Player:
    """`covered` is a person for whom a bot plays until they are back. `wins` counts this room's matches."""

    id: str
    name: str
    bot: bool
    online: bool
    covered: bool
    wins: int


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody on the bench. `wants` is the seat that they ask the host for."""

    id: str
    name: str
    online: bool
    wins: int
    wants: int | None


class RoomView(TypedDict):
    """`you` is your seat, and `me` your id, on the bench too. `sand` is this step's whole time, in ms."""

    room: RoomInfo
    players: tuple[Player, ...]
    bench: tuple[Guest, ...]
    you: int | None
    me: str | None
    step: int
    phase: str | None
    deadline: int | None
    sand: int | None
    waiting: tuple[int, ...]
    prompts: tuple[Prompt, ...]
    commitment: str | None
    last: Any
    result: Any


def changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the top-level keys of `after` that are new or have another value, each whole."""
    return {k: v for k, v in after.items() if k not in before or (before[k] is not v and before[k] != v)}


def prompts_of(view: Mapping[str, Any]) -> tuple[Prompt, ...]:
    """Returns the prompts of a view that came over the wire."""
    return convert(view["prompts"], tuple[Prompt, ...])
