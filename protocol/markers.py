"""Two base classes that change how a dataclass is written, in MessagePack and in JSON alike."""

from typing import ClassVar


class Tagged:
    """Is written with its class variable `type` as the first key, which tells a union's members apart."""

    __slots__ = ()
    type: ClassVar[str]


class OmitsDefaults:
    """Is written without the fields that hold their default."""

    __slots__ = ()
