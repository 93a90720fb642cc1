"""Actions to try against a prompt: those that fill it, and those that nearly do."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablee.engines.chance import Chance
from tablee.engines.prompts import Action, Kind, Prompt, any_filling

_NEVER_OFFERED: tuple[Any, ...] = (None, "", "no such value", -1, 10**9, 0.5, True, [], {}, [None], {"a": []})


def fillings(prompt: Prompt, chance: Chance) -> Iterator[Action]:
    """Each offered value, and each edge of a text, at least once."""
    yield any_filling(prompt, chance)
    for name, kind in prompt.fields.items():
        for value in _legal(kind):
            yield {**any_filling(prompt, chance), name: value}


def _legal(kind: Kind) -> Sequence[Any]:
    if "one_of" in kind:
        return kind["one_of"]
    if "some_of" in kind:
        twice = kind["some_of"] * 2
        return [list(twice[start : start + kind["count"]]) for start in range(len(kind["some_of"]))]
    rule = kind["text"]
    # No real word goes on with a row of q's, so none of these was played before.
    starts = rule.get("starts_with", ("é", "<", "李"))
    shortest = [start.ljust(rule.get("min", 1), "q") for start in starts]
    return [*shortest, f" {starts[0].lower().ljust(rule['max'], 'q')} "]


def near_misses(prompt: Prompt, strangers: Sequence[Any], chance: Chance) -> Iterator[Action]:
    """Fillings with one field missing or wrong. `strangers` are more values to try, such as cards' ids."""
    for name, kind in prompt.fields.items():
        action = any_filling(prompt, chance)
        yield {key: value for key, value in action.items() if key != name}
        for value in _illegal(kind, action[name], strangers):
            yield {**action, name: value}


def _illegal(kind: Kind, legal: Any, strangers: Sequence[Any]) -> list[Any]:
    if "one_of" in kind:
        return [value for value in (*_NEVER_OFFERED, *strangers) if value not in kind["one_of"]]
    if "some_of" in kind:
        foreign = [[value, *legal[1:]] for value in strangers if value not in kind["some_of"]]
        twice = [[legal[0]] * len(legal)] if len(set(map(repr, legal))) > 1 else []
        return [None, "no such value", legal[1:], [*legal, legal[0]], *twice, *foreign]
    rule = kind["text"]
    wrong_start = ["?" + legal[1:]] if "starts_with" in rule else []
    too_short, too_long = legal[: rule.get("min", 1) - 1], legal.ljust(rule["max"] + 1, "q")
    return [None, 7, [legal], " \u200b ", too_short, too_long, *wrong_start]
