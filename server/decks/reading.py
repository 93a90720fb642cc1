"""Reads a file as a deck. This is slow and takes memory: the server leaves it to `worker`."""

import os
from typing import Any, BinaryIO

from tablee.engines.decks import Deck

from . import limits
from .findings import Reading
from .table import read_table


def read(file: BinaryIO, deck: Deck[Any]) -> Reading:
    """Returns the cards of a table or of a zip of pictures, or raises `BadDeck`."""
    limits.check_size(deck, file.seek(0, os.SEEK_END))
    file.seek(0)
    if deck.columns:
        return read_table(file, deck)
    from .album import read_album  # Pillow takes longer to load than most tables take to read

    return read_album(file)
