"""Every frame of the websocket, in both directions."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

NAME_LENGTH = 24
CHAT_LENGTH = 500
CHAT_LINES = 30

KICKED = 4001
"""Close code: the seat was taken away, and its token is void."""

CommandId = Annotated[str, Meta(min_length=1, max_length=40)]
Secret = Annotated[str, Meta(min_length=1, max_length=200)]
Emoji = Literal["👍", "👎", "😂", "😮", "🤔", "👏", "❤️", "⏳"]
ErrorCode = Literal[
    "bad_message",
    "no_room",
    "not_joined",
    "bad_token",
    "name_taken",
    "room_full",
    "locked",
    "started",
    "not_host",
    "player_count",
    "paused",
    "stale",
    "late",
    "illegal",
    "rate_limited",
    "unavailable",
]


class Join(Struct, tag="join", omit_defaults=True):
    """Take the next seat with a `name`, or your own again with a `token`.

    `key` is a random secret: sent again, it gives the same seat. With `bench`, you wait on the bench when
    no seat can be had. With `claim`, you wait there for the host to hand you the seat that has this name.
    """

    name: str | None = None
    key: Secret | None = None
    token: str | None = None
    bench: bool = False
    claim: bool = False


class Watch(Struct, tag="watch"):
    """See the public view only."""


class Ping(Struct, tag="ping"):
    """Answered by `pong`, at any time."""

    id: CommandId


class Command(Struct, omit_defaults=True):
    """Answered by an `ack` or an `error` with the same `id`."""

    id: CommandId


class Act(Command, tag="act"):
    """A move: one of your prompts, filled in. `step` is that of the view that offered it."""

    step: int | float | str
    action: dict[str, Any]


class Start(Command, tag="start"):
    """Host: deal. After a match, deal a new one."""


class Configure(Command, tag="configure"):
    """Host: change the game or merge options, between matches. Lock the room or hide its code, any time."""

    game: str | None = None
    options: dict[str, Any] | None = None
    locked: bool | None = None
    hide_code: bool | None = None


class AddBot(Command, tag="add_bot"):
    """Host: seat a bot, between matches."""


class Aimed(Command):
    """A command about one person, named by `seat` or by their id as `player`."""

    seat: int | None = None
    player: str | None = None


class Kick(Aimed, tag="kick"):
    """Host: remove somebody. In a match, a bot takes their seat."""


class Cover(Aimed, tag="cover"):
    """Host: let a bot play for somebody, until they join again or send `back`."""


class SitOut(Aimed, tag="sit_out"):
    """Host: move somebody to the bench, between matches."""


class MakeHost(Aimed, tag="make_host"):
    """Host: pass the role to another seated person."""


class SitIn(Command, tag="sit_in"):
    """Host: seat `player` from the bench, in a new seat, or in `seat`: a bot's or an offline person's."""

    player: str
    seat: int | None = None


class Ask(Command, tag="ask"):
    """From the bench: ask the host for a bot's seat, or with null take the request back."""

    seat: int | None


class Back(Command, tag="back"):
    """Take your seat back from the bot that covers it."""


class Pause(Command, tag="pause"):
    """Host: stop the sand."""


class Resume(Command, tag="resume"):
    """Let the rest of the sand run."""


class Extend(Command, tag="extend"):
    """Host: add `seconds` to the hourglass, the one that runs included."""

    seconds: Annotated[int, Meta(ge=1, le=600)] = 15


class End(Command, tag="end"):
    """Host: go back to the lobby. A match in play is abandoned, with no result and no record."""


class Say(Command, tag="chat"):
    """A line of chat, for the whole room."""

    text: str


class React(Command, tag="react"):
    """A quick reaction, for those who are connected."""

    emoji: Emoji


class Leave(Command, tag="leave"):
    """Give up your place and its token. The connection goes on as a watcher's."""


AnyCommand = (
    Act
    | Start
    | Configure
    | AddBot
    | Kick
    | Cover
    | SitOut
    | MakeHost
    | SitIn
    | Ask
    | Back
    | Pause
    | Resume
    | Extend
    | End
    | Say
    | React
    | Leave
)
ClientMessage = Join | Watch | Ping | AnyCommand


class Welcome(Struct, tag="welcome"):
    """The answer to `join` or `watch`. A full `view` follows. `token` is null for a watcher."""

    token: str | None
    now: int


class ViewChange(Struct, tag="view"):
    """With `full`, `set` is the whole view. Otherwise it has each top-level key that changed, whole."""

    seq: int
    full: bool
    set: dict[str, Any]


class Ack(Struct, tag="ack"):
    """The command is stored, and what it changed in your view has been sent."""

    id: str
    seq: int


class Error(Struct, tag="error", omit_defaults=True):
    """Nothing changed, unless `code` is `unavailable`: then send the command again, with the same `id`.

    `reason` is a stable word that narrows `code` down, and `limit` the number that it speaks of.
    """

    code: ErrorCode
    message: str
    id: str | None = None
    reason: str | None = None
    limit: int | None = None
    retry_ms: int | None = None


class Chat(Struct, tag="chat"):
    """Line `n` of the room's chat. `seat` is null when its author has none now."""

    seat: int | None
    text: str
    n: int
    name: str
    player: str


class Reaction(Struct, tag="reaction"):
    """Somebody's quick reaction."""

    seat: int | None
    emoji: Emoji
    name: str


class Pong(Struct, tag="pong"):
    """The answer to `ping`, with the server's clock."""

    id: str
    now: int


ServerMessage = Welcome | ViewChange | Ack | Error | Chat | Reaction | Pong


class Refused(Exception):
    """A command that was not carried out, with the `error` that says why."""

    def __init__(
        self,
        code: ErrorCode,
        message: str,
        reason: str | None = None,
        limit: int | None = None,
        retry_ms: int | None = None,
    ) -> None:
        super().__init__(code, message, reason, limit, retry_ms)
        self.code = code
        self.message = message
        self.reason = reason
        self.limit = limit
        self.retry_ms = retry_ms

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"

    def frame(self, command_id: str | None = None) -> Error:
        return Error(self.code, self.message, command_id, self.reason, self.limit, self.retry_ms)
