"""Turns values into MessagePack, JSON or plain data, and back into their types.

A value is made of dataclasses, TypedDicts, tuples, lists, sets, dicts, enums and scalars. What is read is
validated by pydantic. What is written is trusted, and is not checked.
"""

import threading
from base64 import b64encode
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from decimal import Decimal
from enum import Enum
from math import isfinite
from operator import attrgetter
from typing import Any, TypeVar, overload

import msgpack  # type: ignore[import-untyped, unused-ignore]
import pydantic_core

from .markers import OmitsDefaults, Tagged
from .validation import explained, validator

T = TypeVar("T")

INTEGERS = range(-(1 << 63), 1 << 64)
"""Those that MessagePack can hold."""
_SCALARS = frozenset((str, int, float, bool, type(None)))


class Invalid(ValueError):
    """The data is malformed, or does not fit its type. The message is one line, fit to show to its sender."""


def pack(value: object) -> bytes:
    """Returns MessagePack. Stored digests hash these bytes, so they must stay the same for the same value."""
    packed: bytes = _per_thread.pack(value)
    return packed


@overload
def unpack(data: bytes, kind: type[T]) -> T: ...
@overload
def unpack(data: bytes, kind: Any) -> Any: ...
def unpack(data: bytes, kind: Any) -> Any:
    """Reads MessagePack as a value of this type."""
    try:
        try:
            found = msgpack.unpackb(data, strict_map_key=False)
        except TypeError:  # A key was a tuple, and has come back as a list.
            found = msgpack.unpackb(data, strict_map_key=False, object_pairs_hook=_with_tuple_keys)
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise Invalid("It is not valid MessagePack.") from None
    return found if kind is Any else convert(found, kind)


@overload
def convert(value: object, kind: type[T]) -> T: ...
@overload
def convert(value: object, kind: Any) -> Any: ...
def convert(value: object, kind: Any) -> Any:
    """Builds a value of this type from plain data. Keys that the type does not have are ignored."""
    try:
        return validator(kind).validate_python(value)
    except pydantic_core.ValidationError as error:
        raise Invalid(explained(error)) from None


def to_plain(value: Any) -> Any:
    """Returns a copy made only of dicts, lists, tuples and scalars. Bytes become base64."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, dict):
        return {to_plain(key): to_plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        items = [inner if type(inner) in _SCALARS else to_plain(inner) for inner in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return to_plain(_simpler(value))


def to_json(value: object) -> bytes:
    """Returns compact JSON, in UTF-8."""
    return pydantic_core.to_json(to_plain(value), inf_nan_mode="null")


@overload
def from_json(data: bytes | str, kind: type[T]) -> T: ...
@overload
def from_json(data: bytes | str, kind: Any) -> Any: ...
def from_json(data: bytes | str, kind: Any) -> Any:
    """Reads JSON as a value of this type. It refuses the numbers that could not be stored or sent again."""
    try:
        found = pydantic_core.from_json(data, allow_inf_nan=False, cache_strings="keys")
    except (ValueError, TypeError) as error:
        cause = str(error).replace("EOF", "truncated").replace("recursion limit exceeded", "nests too deeply")
        raise Invalid(f"It is not valid JSON: {cause}.") from None
    if not _in_range(found):
        raise Invalid("It holds a number that is out of range.")
    try:
        # The text is read a second time, because only then does pydantic take the key "1" for an integer.
        return found if kind is Any else validator(kind).validate_json(data)
    except pydantic_core.ValidationError as error:
        raise Invalid(explained(error)) from None


def _in_range(value: Any) -> bool:
    if isinstance(value, str):
        return True
    if isinstance(value, dict | list):
        return all(map(_in_range, value.values() if isinstance(value, dict) else value))
    return value in INTEGERS if isinstance(value, int) else value is None or isfinite(value)


def _with_tuple_keys(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    def frozen(key: Any) -> Any:
        return tuple(map(frozen, key)) if isinstance(key, list) else key

    return {frozen(key): value for key, value in pairs}


class _Simplifiers(dict[type, Callable[[Any], Any]]):
    """Holds, for each class that msgpack does not know, the function that gives something that it does."""

    def __missing__(self, kind: type) -> Callable[[Any], Any]:
        if is_dataclass(kind):
            self[kind] = _to_dict(kind)
        elif issubclass(kind, Enum):
            self[kind] = attrgetter("value")
        elif issubclass(kind, set | frozenset):
            self[kind] = list
        elif issubclass(kind, Decimal):
            self[kind] = str
        elif issubclass(kind, int):
            raise OverflowError("MessagePack holds integers of 64 bits at most.")
        else:
            raise TypeError(f"A value of type {kind.__name__} cannot be encoded.")
        return self[kind]


def _to_dict(kind: Any) -> Callable[[Any], dict[str, Any]]:
    """Compiles `lambda value: {"a": value.a, …}`, which is about twice as fast as a loop over the fields."""
    tag = [f"'type': {kind.type!r}"] if issubclass(kind, Tagged) and hasattr(kind, "type") else []
    entries = ", ".join([*tag, *(f"{field.name!r}: value.{field.name}" for field in fields(kind))])
    whole: Callable[[Any], dict[str, Any]] = eval(f"lambda value: {{{entries}}}")
    declared: Any = kind
    omitted = [
        f for f in fields(declared) if issubclass(kind, OmitsDefaults) or "omitted_if_none" in f.metadata
    ]
    if not omitted:
        return whole
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in omitted
    }
    return lambda value: {k: v for k, v in whole(value).items() if v != defaults.get(k, MISSING)}


_simplifiers = _Simplifiers()


def _simpler(value: Any) -> Any:
    return _simplifiers[type(value)](value)


class _PerThread(threading.local):
    """A packer is reused to save time, and it has one buffer, so each thread needs its own."""

    def __init__(self) -> None:
        self.pack = msgpack.Packer(default=_simpler).pack


_per_thread = _PerThread()
