"""A room's sockets on this process. Players are served at once, and watchers in the gaps."""

import asyncio

from .session import Session

_WATCHERS_AT_A_TIME = 50


class Audience:
    __slots__ = ("_again", "_round", "players", "watchers")

    def __init__(self) -> None:
        self.players: list[Session] = []
        self.watchers: dict[Session, None] = {}
        self._round: list[Session] = []
        self._again = False

    def __bool__(self) -> bool:
        return bool(self.players or self.watchers)

    def add(self, session: Session) -> None:
        if session.token is None:
            self.watchers[session] = None
        else:
            self.players.append(session)

    def remove(self, session: Session) -> None:
        self.watchers.pop(session, None)
        if session in self.players:
            self.players.remove(session)

    def catch_up(self) -> None:
        for session in tuple(self.players):
            session.catch_up()
        self._again = True
        if not self._round:
            self._next_round()

    def _next_round(self) -> None:
        if self._again and self.watchers:
            self._round, self._again = list(self.watchers), False
            asyncio.get_running_loop().call_soon(self._serve_watchers)

    def _serve_watchers(self) -> None:
        """A few in each turn of the loop, so that no room's move waits for a crowd."""
        for session in self._round[-_WATCHERS_AT_A_TIME:]:
            session.catch_up()
        del self._round[-_WATCHERS_AT_A_TIME:]
        if self._round:
            asyncio.get_running_loop().call_soon(self._serve_watchers)
        else:
            self._next_round()
