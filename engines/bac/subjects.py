"""Which topics answer each subject. `knowledge/subjects.txt` explains its own format."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ..decks import Lang
from .lexicon import lists_for


@dataclass(frozen=True, slots=True)
class Scope:
    """The topics that fit a subject, and those that get the benefit of the doubt."""

    fits: frozenset[str]
    doubtful: frozenset[str] | None
    """None when any real word does. Empty when the subject's answers can all be listed."""


@cache
def _lines() -> tuple[dict[str, list[str]], dict[str, str]]:
    groups, subjects = {}, {}
    for line in (files(__package__) / "knowledge" / "subjects.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        if " = " in line:
            name, _, members = line.partition(" = ")
            groups[name] = members.split()
        elif line:
            texts, _, topics = line.rpartition(":")
            subjects.update(dict.fromkeys(texts.split(" | "), topics))
    return groups, subjects


@cache
def expanded(*names: str) -> frozenset[str]:
    """The topics themselves, in place of the groups that stand for them."""
    groups, _ = _lines()
    return frozenset(t for name in names for t in (expanded(*groups[name]) if name in groups else [name]))


def scope(lang: Lang, subject: str) -> Scope:
    own, topics = frozenset(lists_for(lang, subject)), _lines()[1].get(subject)
    if topics is None or not own:
        return Scope(own, None)
    fits, is_open, doubtful = topics.partition("?")
    return Scope(
        own | expanded(*fits.split()), expanded(*doubtful.split(), "rare") if is_open else frozenset()
    )
