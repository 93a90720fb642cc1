"""The two encodings of a frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from .messages import Act, ClientMessage, Configure

FRAME_BYTES = 16 * 1024
NESTING = 8


class BadFrame(ValueError):
    def __init__(self, message: str, command_id: str | None = None) -> None:
        super().__init__(message)
        self.command_id = command_id


@dataclass(frozen=True, slots=True, eq=False)
class Encoding:
    subprotocol: str
    binary: bool
    encode: Callable[[Any], bytes]
    decode: Callable[[bytes], Any]
    decode_client: Callable[[bytes], ClientMessage]

    def parse(self, frame: bytes) -> ClientMessage:
        """A client's frame as a message. Raises `BadFrame`, and nothing else."""
        if len(frame) > FRAME_BYTES:
            raise BadFrame(f"A frame may have {FRAME_BYTES} bytes at most.", self._id_in(frame))
        try:
            message = self.decode_client(frame)
        except RecursionError:
            raise BadFrame(f"A frame may nest {NESTING} levels at most.") from None
        except (ValueError, OverflowError, TypeError) as error:
            raise BadFrame(f"Not a message: {error}"[:200], self._id_in(frame)) from None
        if isinstance(message, Act | Configure):
            free = message.action if isinstance(message, Act) else message.options
            if _deeper_than(NESTING - 1, free):
                raise BadFrame(f"A frame may nest {NESTING} levels at most.", message.id)
        return message

    def _id_in(self, frame: bytes) -> str | None:
        """So that a client can tell which of its commands was refused."""
        decode = msgspec.msgpack.decode if self.binary else msgspec.json.decode
        try:
            found = decode(frame, type=_Identified).id
        except (ValueError, OverflowError, TypeError, RecursionError):
            return None
        return found if 0 < len(found) <= 40 else None


class _Identified(msgspec.Struct):
    id: str


def _deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, item) for item in inner)


JSON = Encoding(
    "tablee.v1.json",
    False,
    msgspec.json.Encoder().encode,
    msgspec.json.Decoder().decode,
    msgspec.json.Decoder(ClientMessage).decode,
)
MSGPACK = Encoding(
    "tablee.v1.msgpack",
    True,
    msgspec.msgpack.Encoder().encode,
    msgspec.msgpack.Decoder().decode,
    msgspec.msgpack.Decoder(ClientMessage).decode,
)
ENCODINGS = {"json": JSON, "msgpack": MSGPACK}
