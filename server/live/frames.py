"""A room's views as messages. What several sockets are sent is worked out, and encoded, only once."""

from tablee.protocol.codec import Encoding
from tablee.protocol.messages import Chat, Reaction
from tablee.protocol.view import changed

from ..room.model import Talk
from ..room.views import Keys, Views


class Shown:
    """Views, with the `seq` that sockets know them by."""

    __slots__ = ("seq", "views")

    def __init__(self, views: Views, seq: int) -> None:
        self.views = views
        self.seq = seq


class Frames:
    __slots__ = ("_common", "_public", "_talk", "shown")

    def __init__(self, views: Views, seq: int) -> None:
        self.shown = Shown(views, seq)
        self._public: dict[Shown | None, Keys] = {}
        self._common: dict[tuple[Shown | None, Encoding], list[bytes]] = {}
        self._talk: dict[tuple[Shown | None, Encoding], list[bytes]] = {}

    def view(self, encoding: Encoding, token: bytes | None, seen: Shown | None) -> list[bytes]:
        """Returns the message that brings a socket from what it has `seen` to now, if it sees any change."""
        views = self.shown.views
        if seen and seen.views.layout != views.layout:
            seen = None
        own = changed(seen.views.private[token], views.private[token]) if seen else views.private[token]
        # Only a message that holds nobody's private keys may be given to another socket.
        common = not own if seen else token is None
        if common and (messages := self._common.get((seen, encoding))) is not None:
            return messages
        if (public := self._public.get(seen)) is None:
            public = self._public[seen] = changed(seen.views.public, views.public) if seen else views.public
        message = {"type": "view", "seq": self.shown.seq, "full": seen is None, "set": public | own}
        messages = [encoding.encode(message)] if public or own else []
        if common:
            self._common[seen, encoding] = messages
        return messages

    def talk(self, encoding: Encoding, seen: Shown | None) -> list[bytes]:
        """Returns what has been said since. A newcomer gets the lines that are kept, and no old reaction."""
        talk = self.shown.views.talk
        if seen and seen.views.talk is talk:
            return []
        if (seen, encoding) not in self._talk:
            heard = seen.views.talk if seen else Talk(gestures=talk.gestures)
            # Lines are compared whole, and not by their number, because a failover may have taken some back.
            lines = [line for line in talk.lines if line not in heard.lines]
            gestures = [gesture for gesture in talk.gestures if gesture not in heard.gestures]
            messages = [
                *(Chat(self._seat(line.player), line.text, line.n, line.name, line.player) for line in lines),
                *(Reaction(self._seat(made.player), made.emoji, made.name) for made in gestures),
            ]
            self._talk[seen, encoding] = list(map(encoding.encode, messages))
        return self._talk[seen, encoding]

    def _seat(self, person_id: str) -> int | None:
        return next((own["you"] for own in self.shown.views.private.values() if own["me"] == person_id), None)
