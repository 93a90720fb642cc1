"""A Python program written against release 2cd41b1 finds every name, and can call it as it did."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.protocol.public_names import parameters

RELEASE = json.loads((Path(__file__).parent / "release" / "names.json").read_text("utf-8"))


def still_takes(old, new):
    """A parameter may be added if it is optional, and one that was required may gain a default."""
    positional = [one for one in old if not one.startswith("*")]
    kept = [*zip(positional, new, strict=False)]
    for one in old[len(positional) :]:
        name = one.lstrip("*").partition("=")[0]
        kept += [
            (one.lstrip("*"), now.lstrip("*")) for now in new if now.lstrip("*").partition("=")[0] == name
        ]
    required = {one.lstrip("*") for one in new if "=" not in one and not one.startswith(("**", "..."))}
    return (
        len(kept) == len(old)
        and all(was in (now, now.partition("=")[0]) for was, now in kept)
        and required <= {one.lstrip("*") for one in old}
    )


def test_every_public_name_of_the_release_is_there_and_takes_the_same_arguments():
    today = {name: parameters(resolve_name(name)) for name in RELEASE}
    broken = {
        name: (old, today[name])
        for name, old in RELEASE.items()
        if old is not None and (today[name] is None or not still_takes(old, today[name]))
    }
    assert broken == {}


@pytest.mark.parametrize(
    ("new", "compatible"),
    [
        (["a", "b=1", "*c"], True),
        (["a=0", "b=1", "d=2", "*c=3", "*e=4"], True),
        (["a", "b=1", "c"], True),
        (["b=1", "a", "*c"], False),
        (["a", "*b=1", "*c"], False),
        (["a", "b=2", "*c"], False),
        (["a", "b", "*c"], False),
        (["a", "b=1"], False),
        (["a", "b=1", "*c", "*d"], False),
    ],
)
def test_the_check_tells_an_addition_from_a_break(new, compatible):
    assert still_takes(["a", "b=1", "*c"], new) == compatible
