"""What the reading process tells the server, in pieces small enough not to hold up its rooms."""

from asyncio import StreamReader

import msgspec
from msgspec import Struct

from tablee.protocol.decks import DeckWarning, UploadedCard


class Batch(Struct, tag=True):
    cards: list[UploadedCard] = msgspec.field(default_factory=list)
    pictures: dict[str, bytes] = msgspec.field(default_factory=dict)


class Done(Struct, tag=True):
    warnings: list[DeckWarning]


class Refusal(Struct, tag=True):
    """The arguments of `Refused`."""

    reason: str
    message: str
    row: int | None
    limit: int | None
    too_large: bool


Frame = Batch | Done | Refusal
_decoder: msgspec.msgpack.Decoder[Frame] = msgspec.msgpack.Decoder(Frame)


def framed(frame: Frame) -> bytes:
    content = msgspec.msgpack.encode(frame)
    return len(content).to_bytes(4) + content


async def next_frame(stream: StreamReader) -> Frame:
    return _decoder.decode(await stream.readexactly(int.from_bytes(await stream.readexactly(4))))
