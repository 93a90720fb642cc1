"""Reads `{"cards": [{column: text or number, …}, …]}`, which is what an editor sends."""

from collections.abc import Sequence
from typing import Any

from tablee.engines.decks import Column
from tablee.engines.text import trimmed
from tablee.protocol.values import Invalid, from_json

from . import limits
from .findings import refusal, warning
from .grid import Cell, Grid, Row, Unreadable
from .layout import Layout


def layout_from_json(text: str, columns: Sequence[Column]) -> Layout:
    """Rows are numbered from 1. An empty one is kept, so that an editor is told about it."""
    try:
        document = from_json(text, Any)
    except Invalid:
        raise refusal("json") from None
    cards = document.get("cards") if isinstance(document, dict) else None
    if not isinstance(cards, list):
        raise refusal("json")
    if len(cards) > limits.ROWS:
        raise limits.too_many_rows()
    places = {column.name: place for place, column in enumerate(columns)}
    rows, unknown = [], dict[str, int]()
    for number, card in enumerate(cards, 1):
        if not isinstance(card, dict):
            raise refusal("json", number)
        rows.append(Row(number, [_cell(card.get(name)) for name in places]))
        for name in card:
            if name not in places and len(unknown) < limits.COLUMNS:
                unknown.setdefault(name, number)
    notes = tuple(warning("unknown_column", number, name) for name, number in unknown.items())
    return Layout(Grid(rows), None, places, rows, notes, exact=True)


def _cell(value: object) -> Cell:
    if value is None or isinstance(value, str):
        return trimmed(value or "")
    return value if isinstance(value, int | float) and not isinstance(value, bool) else Unreadable()
