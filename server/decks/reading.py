"""Reads a file as a deck. This is slow and takes memory: the server leaves it to `worker`."""

import os
from collections.abc import Sequence
from typing import Any, BinaryIO, Literal, overload

from tablee.engines.decks import Deck
from tablee.protocol.decks import DeckDraft

from . import limits
from .findings import Choices, Reading
from .table import read_deck, read_draft


@overload
def read(
    file: BinaryIO,
    deck: Deck[Any],
    *,
    draft: Literal[False] = False,
    columns: Sequence[str | None] | None = None,
    sheet: str | None = None,
) -> Reading: ...
@overload
def read(
    file: BinaryIO,
    deck: Deck[Any],
    *,
    draft: Literal[True],
    columns: Sequence[str | None] | None = None,
    sheet: str | None = None,
) -> DeckDraft: ...
def read(
    file: BinaryIO,
    deck: Deck[Any],
    *,
    draft: bool = False,
    columns: Sequence[str | None] | None = None,
    sheet: str | None = None,
) -> Reading | DeckDraft:
    """Returns the cards of a table or of a zip of pictures, or raises `BadDeck`.

    With `draft`, returns rows to edit instead, and refuses no table for its rows or for unclear columns.
    `columns` and `sheet` are those of `Choices`.
    """
    limits.check_size(deck, file.seek(0, os.SEEK_END))
    file.seek(0)
    return (read_draft if draft else read_deck)(file, deck, Choices(columns, sheet))
