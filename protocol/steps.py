"""A finished match step by step, with every secret open, for a viewer that knows no rules."""

from typing import Any

from msgspec import Struct

from .record import RecordedPlayer


class Step(Struct):
    """The position after one move, as the top-level keys that changed, each whole.

    The first step is the deal: it has no `action`, and every key. `seat` is null when the sand ran out.
    `private` is by seat.
    """

    seat: int | None
    action: dict[str, Any] | None
    waiting: list[int]
    public: dict[str, Any]
    private: list[dict[str, Any]]


class Replay(Struct):
    """`cards` has each card that was used, by its id in the views, with its date or its values."""

    game: str
    options: dict[str, Any]
    players: list[RecordedPlayer]
    commitment: str
    seed: str
    cards: dict[str, dict[str, Any]]
    steps: list[Step]
