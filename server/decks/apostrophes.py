"""Keeps a text from being taken for something else in a CSV, by the usual apostrophe in front of it.

A spreadsheet would run `=1+1`, and turn `007` into 7. Our own reader would take `Total` for the end of the
table, and `1. Paris` for a numbered line. The apostrophe is removed only where one would have been added,
so a typed `'Allo` keeps its own.
"""

import re

from tablee.engines.text import folded

from .bullets import has_bullet
from .date_forms import MONTH

TOTALS = ("total", "totals", "totaux", "total general", "grand total")
ORNAMENT = re.compile(r"[-=_*;,| ]+")

_FORMULA = r'[\s"]*[-=+@]'
_STARTS_BADLY = re.compile(rf"{_FORMULA}|#")
_NUMBER_OR_DATE = re.compile(rf"(?=.*[0-9])(?:[^a-z']|{MONTH}|[ap]m\b|(?<=[0-9])[eth])++")
_WORDS = (*TOTALS, "true", "false", "vrai", "faux", "text", "texte")
# A spreadsheet that expects the other delimiter starts a cell after this one.
_INSIDE = re.compile(rf"(?<=[;,])(?='*{_FORMULA})")
_GUARD_INSIDE = re.compile(rf"(?<=[;,])'(?='*{_FORMULA})")


def guarded(text: str) -> str:
    return _INSIDE.sub("'", "'" + text if _at_risk(text) else text)


def unguarded(text: str) -> str:
    if "'" not in text:
        return text
    text = _GUARD_INSIDE.sub("", text)
    return text[1:] if text.startswith("'") and _at_risk(text) else text


def _at_risk(text: str) -> bool:
    text = text.lstrip("'")
    plain = folded(text)
    return bool(
        _STARTS_BADLY.match(text)
        or ((plain.isascii() or not any(map(str.isalpha, plain))) and _NUMBER_OR_DATE.fullmatch(plain))
        or ORNAMENT.fullmatch(text)
        or plain.strip(" :") in _WORDS
        or has_bullet(text)
    )
