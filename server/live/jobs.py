"""A client's message in a room's queue: tried on the table, and answered once Redis agrees."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablee.protocol.messages import ClientMessage, Join, Leave, Ping, Refused, Watch

from ..http import limits
from ..room import commands, joining
from ..room.setup import Library
from ..room.table import Table
from .session import Session

if TYPE_CHECKING:
    from .room import LiveRoom


@dataclass(slots=True)
class Job:
    session: Session
    message: ClientMessage
    arrived: int
    refused: Refused | None = None
    token: str | None = None
    """The one that a `join` was given."""

    @property
    def token_hash(self) -> bytes | None:
        return None if self.token is None else joining.hashed(self.token)

    @property
    def enters(self) -> bool:
        return isinstance(self.message, Join | Watch)

    @property
    def changes_who_speaks(self) -> bool:
        return isinstance(self.message, Join | Watch | Leave)

    async def attempt(self, table: Table, library: Library, watchers: int) -> None:
        self.refused = None
        try:
            if isinstance(self.message, Join | Watch):
                self._enter(table, self.message, watchers)
            elif isinstance(self.message, Ping):
                pass
            elif member := table.room.bearer(self.session.token):
                if isinstance(self.message, Leave):
                    self.session.leaving = self.message.id
                await commands.obey(table, member, self.message, self.arrived, library)
            elif self.message.id != self.session.leaving:
                raise Refused("not_joined", "Only somebody who has joined can do that.")
        except Refused as refused:
            self.refused = refused.with_traceback(None)

    def _enter(self, table: Table, message: Join | Watch, watchers: int) -> None:
        session = self.session
        if session.token is not None:
            raise Refused("illegal", "This connection has joined already.", "joined")
        if isinstance(message, Watch) or message.token is None:
            session.may_guess()
        if isinstance(message, Join):
            self.token = joining.join(table, message, message.key or session.spare_key())
        elif watchers >= limits.WATCHERS:
            raise Refused(
                "room_full", "This room has all the watchers it can take.", "watchers", limits.WATCHERS
            )

    def answer(self, room: "LiveRoom") -> None:
        session, message, refused = self.session, self.message, self.refused
        if isinstance(message, Ping):
            session.pong(message)
        elif isinstance(message, Join | Watch):
            if refused:
                session.turn_away(refused)
            elif session.open:
                room.attach(session, self.token_hash)
                session.welcome(self.token, room.shard.now())
        elif refused:
            session.tell(refused.frame(message.id))
        else:
            session.acknowledge(message.id)
        session.answered()
