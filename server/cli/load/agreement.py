"""Checks that all of a room's connections are told the same public facts."""

from dataclasses import fields

from tablee.engines.registry import games
from tablee.protocol.client import View
from tablee.protocol.view import RoomView

_PERSONAL = {"you", "me", "prompts"}
_REMEMBERED = 256


def public_keys(game_id: str) -> tuple[str, ...]:
    """Of a game that is not installed here, only the room's own keys are known to be public."""
    game = games().get(game_id)
    own = {field.name for field in fields(game.public_type)} if game else set()
    return tuple(sorted(own | RoomView.__annotations__.keys() - _PERSONAL))


class Agreement:
    """A view's `seq` numbers the room's commits: two views with the same one must show the same table."""

    def __init__(self, game_id: str) -> None:
        self._keys = public_keys(game_id)
        self._first: dict[int, View] = {}

    def public(self, view: View) -> View:
        return {key: view[key] for key in self._keys if key in view}

    def differences(self, seq: int, public: View) -> list[str] | None:
        """The keys on which this differs from the first view with that `seq`. None if it is the first."""
        first = self._first.get(seq)
        if first is None:
            self._first[seq] = public
            if len(self._first) > _REMEMBERED:
                del self._first[next(iter(self._first))]
            return None
        if public == first:
            return []
        return [key for key in self._keys if public.get(key, ...) != first.get(key, ...)]
