"""Checks that all of a room's connections are told the same public facts."""

from dataclasses import fields

from tablee.engines.registry import games
from tablee.protocol.client import View
from tablee.protocol.view import RoomView, changed

_PERSONAL = {"you", "me", "prompts"}
_REMEMBERED = 256


def public_keys(game_id: str) -> tuple[str, ...]:
    """Returns the keys that everybody sees. Of a game not installed here, only the room's own are known."""
    game = games().get(game_id)
    own = {field.name for field in fields(game.public_type)} if game else set()
    return tuple(sorted(own | RoomView.__annotations__.keys() - _PERSONAL))


class Agreement:
    """Compares a room's views. `seq` numbers its commits, so views with the same one must agree."""

    def __init__(self, game_id: str) -> None:
        self._keys = public_keys(game_id)
        self._first: dict[int, View] = {}

    def public(self, view: View) -> View:
        return {key: view[key] for key in self._keys if key in view}

    def differences(self, seq: int, public: View) -> list[str] | None:
        """Returns the keys that differ from the first view of that `seq`, or None for the first."""
        first = self._first.get(seq)
        if first is None:
            self._first[seq] = public
            if len(self._first) > _REMEMBERED:
                del self._first[next(iter(self._first))]
            return None
        return [] if public == first else sorted(changed(first, public) | changed(public, first))
