"""Builds pydantic's validators for plain Python types, and puts their errors in plain words."""

import sys
from collections.abc import Iterable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NotRequired, Required, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions
from pydantic_core import PydanticCustomError, SchemaValidator, ValidationError, core_schema

from .markers import Tagged

_SCALARS = ("int", "float", "bool", "str", "bytes")
_NOT_SCHEMAS = ("default", "expected", "members", "metadata", "serialization", "config")
_SHOULD_BE = "Input should be "


def core_schema_of(kind: Any) -> core_schema.CoreSchema:
    from pydantic import TypeAdapter  # It is slow to load, and a process that only writes never needs it.

    if sys.version_info < (3, 12):
        _adapt_typed_dicts(kind, set())
    return TypeAdapter(kind).core_schema


def _adapt_typed_dicts(kind: Any, seen: set[type]) -> None:
    """Before Python 3.12, pydantic refuses `typing.TypedDict`, so each is given a twin that it accepts."""
    inner, kind = get_args(kind), get_origin(kind) or kind
    if isinstance(kind, type) and kind not in seen:
        seen.add(kind)
        if is_dataclass(kind) or issubclass(kind, dict | tuple):
            inner += tuple(get_type_hints(kind).values())
        if is_typeddict(kind) and not hasattr(kind, "__get_pydantic_core_schema__"):
            _give_twin(kind)
    for part in inner:
        _adapt_typed_dicts(part, seen)


def _give_twin(kind: Any) -> None:
    keys = {}
    for key, hint in get_type_hints(kind, include_extras=True).items():
        marker: Any = Required if key in kind.__required_keys__ else NotRequired
        keys[key] = hint if get_origin(hint) in (Required, NotRequired) else marker[hint]
    typed_dict: Any = typing_extensions.TypedDict
    twin = typed_dict(kind.__name__, keys)
    twin.__module__, twin.__qualname__, twin.__doc__ = kind.__module__, kind.__qualname__, kind.__doc__
    kind.__get_pydantic_core_schema__ = staticmethod(lambda _, handler: handler.generate_schema(twin))


@cache
def validator(kind: Any) -> SchemaValidator:
    """Returns a validator that builds tuples, sets and dataclasses, but never changes a scalar's type.

    Neither of pydantic's modes does that: the strict one wants the tuple, and the lax one takes "3" for 3.
    """
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else ()
    if members and all(isinstance(member, type) and issubclass(member, Tagged) for member in members):
        schema: Any = core_schema.tagged_union_schema(
            {member.type: _by_validator(member) for member in members},
            discriminator="type",
            custom_error_type="unknown_type",
            custom_error_message=_SHOULD_BE + "a map with a known `type`",
        )
        return SchemaValidator(schema)
    return SchemaValidator(_tightened(core_schema_of(kind)))


def _by_validator(kind: type) -> core_schema.CoreSchema:
    """Leaves a member's own validator unbuilt until a value of that member comes."""
    return core_schema.no_info_plain_validator_function(lambda value: validator(kind).validate_python(value))


def _tightened(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_tightened(inner) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    # The fields of a TypedDict are a dict by name, and a field may be called `type` or `default`.
    kind = schema["type"] if isinstance(schema.get("type"), str) else None
    tight = {key: v if kind and key in _NOT_SCHEMAS else _tightened(v) for key, v in schema.items()}
    if kind in _SCALARS:
        tight["strict"] = True
    elif kind == "dataclass-field":
        tight["init"] = True  # A field that `__init__` does not take is stored like any other.
    elif kind == "union":
        tight["choices"] = [(choice, "") for choice in tight["choices"]]  # An error's path names fields only.
    elif kind in ("literal", "enum"):
        return _of_exact_type(tight, tight.get("expected") or tight["members"])
    return tight


def _of_exact_type(schema: Any, allowed: Iterable[Any]) -> Any:
    """Keeps `true` and 1.0 from passing for a 1 among the allowed values."""
    types = {type(value) for one in allowed for value in (one, getattr(one, "value", one))}
    if schema["type"] == "literal" and types <= {str, type(None)}:
        return schema

    def check(value: Any) -> Any:
        if type(value) not in types:
            raise PydanticCustomError("choice_type", _SHOULD_BE + "one of the allowed values")
        return value

    return core_schema.no_info_before_validator_function(check, schema, ref=schema.pop("ref", None))


def explained(error: ValidationError) -> str:
    """Returns one line on the first field at fault, without its value."""
    faults = error.errors(include_url=False, include_input=False, include_context=False)
    here = [fault for fault in faults if _path(fault["loc"]) == _path(faults[0]["loc"])]
    # Of a union's members, the one that has the value's type says best what is wrong with it.
    telling = [fault for fault in here if not fault["type"].endswith("_type")][:1] or here
    path = _path(faults[0]["loc"])
    subject = f"`{path}`" if path else "It"
    match telling[0]["type"]:
        case "missing":
            return f"{subject} is missing."
        case "unexpected_keyword_argument" | "extra_forbidden":
            return f"{subject} is an unknown field."
        case "dataclass_type" | "dict_type" | "model_attributes_type":
            return f"{subject} should be a map."
        case "invalid_key":
            return "A key should be text."
        case "tuple_type" | "list_type" | "set_type" | "frozen_set_type":
            return f"{subject} should be a list."
    wanted = " or ".join(dict.fromkeys(fault["msg"].removeprefix(_SHOULD_BE) for fault in telling))
    _, should, rest = telling[0]["msg"].replace(" after validation", "").partition(" should ")
    if telling[0]["msg"].startswith(_SHOULD_BE):
        return f"{subject} should be {wanted}."
    return f"{subject} should {rest}." if should else f"{subject} is refused: {' '.join(wanted.split())}"


def _path(steps: Iterable[int | str]) -> str:
    """A key may come from the input, so it is cut short and escaped."""
    return ".".join(repr(str(step)[:40])[1:-1] for step in steps if step != "")
