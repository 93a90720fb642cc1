"""A room's options: those that the room reads, and those of its game's rules."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

import msgspec
from msgspec import Meta

from tablee.engines.contract import AnyGame, Options

LONGEST_HOURGLASS = 600


class BadOption(ValueError):
    pass


def _seconds(least: int, most: int) -> Any:
    return Annotated[int, Meta(ge=least, le=most)] | Annotated[float, Meta(ge=least, le=most)]


@cache
def options_type(game: AnyGame) -> type[msgspec.Struct]:
    hourglass = _seconds(1, LONGEST_HOURGLASS)
    hints = get_type_hints(game.options, include_extras=True)
    hints["first"] = Annotated[int, Meta(ge=0, lt=game.max_players)] | None
    defaults = game.options()
    declared: list[tuple[str, Any, Any]] = [
        *((field.name, hints[field.name], getattr(defaults, field.name)) for field in fields(defaults)),
        ("hourglass", hourglass if game.needs_hourglass else hourglass | None, 30),
        ("reveal", _seconds(0, 60), 15),
        ("deck", Annotated[str, Meta(min_length=1, max_length=64)] | None, None),
        ("mix", bool, False),
    ]
    if game.deck.themes:
        literal: Any = Literal
        themes: Any = list[literal[game.deck.themes]]
        declared.append(("themes", Annotated[themes, Meta(min_length=1, max_length=64)] | None, None))
    name = game.id.title().replace("_", "").replace("-", "")
    return msgspec.defstruct(f"{name}Options", declared, forbid_unknown_fields=True)


def options_schema(game: AnyGame) -> dict[str, Any]:
    """A JSON Schema that stands alone."""
    _, components = msgspec.json.schema_components([options_type(game)], ref_template="#/$defs/{name}")
    schema: dict[str, Any] = components.pop(options_type(game).__name__)
    return {**schema, "$defs": components} if components else schema


def completed(game: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, checked, with a default for each one that is missing."""
    try:
        whole: dict[str, Any] = msgspec.to_builtins(msgspec.convert(options, options_type(game)))
    except msgspec.ValidationError as error:
        raise BadOption(f"Bad option for {game.id}: {error}"[:300]) from None
    return whole


def carried_over(game: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of another game's options that this one can take."""

    def takes(name: str) -> bool:
        try:
            completed(game, {name: options[name]})
        except BadOption:
            return False
        return True

    return {name: value for name, value in options.items() if name not in ("deck", "mix") and takes(name)}


def shown(options: Mapping[str, Any]) -> dict[str, Any]:
    """With a deck's id, anybody could learn its answers in another room."""
    return {name: value for name, value in options.items() if name != "deck"}


def for_rules(game: AnyGame, options: Mapping[str, Any]) -> Options:
    chosen: Options = msgspec.convert(options, game.options)
    return chosen
