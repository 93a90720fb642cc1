"""The bodies of the HTTP routes."""

from typing import Any

from msgspec import Struct

from .view import Status


class GameInfo(Struct):
    """`options` is a JSON Schema. `columns` are those of an uploaded deck: none for a deck of pictures."""

    id: str
    names: dict[str, str]
    min_players: int
    max_players: int
    options: dict[str, Any]
    themes: list[str]
    columns: list[str]


class Games(Struct):
    games: list[GameInfo]


class ServerInfo(Struct):
    """`address` is the one to put in invitations, when it is not the page's own."""

    address: str | None


class NewRoom(Struct):
    game: str
    options: dict[str, Any] | None = None


class RoomCreated(Struct):
    code: str


class RoomSummary(Struct):
    code: str
    game: str
    status: Status


class Problem(Struct, omit_defaults=True):
    """`reason` is a stable word that narrows `code` down, and `limit` the number that it speaks of."""

    code: str
    message: str
    reason: str | None = None
    limit: int | None = None
    row: int | None = None
    retry_ms: int | None = None


class Failure(Struct):
    """The body of every 4xx and 503."""

    error: Problem
