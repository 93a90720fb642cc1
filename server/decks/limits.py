"""How much one upload may hold."""

from typing import Any

from tablee.engines.decks import Deck

from .findings import BadDeck

MB = 1_000_000

TABLE_BYTES = 20 * MB
WORKBOOK_UNPACKED_BYTES = 200 * MB
ROWS = 20_000
COLUMNS = 200
TEXT_LENGTH = 300

ZIP_BYTES = 2_000 * MB
ZIP_UNPACKED_BYTES = 3_000 * MB
ZIP_FILES = 5_000
PICTURES = 500
PICTURE_BYTES = 100 * MB
PIXELS = 110_000_000

READER_MEMORY = 2_500 * MB
TABLE_SECONDS = 120
PICTURES_SECONDS = 900


def too_large(reason: str, message: str, limit: int) -> BadDeck:
    return BadDeck(reason, message, limit=limit, too_large=True)


def check_size(deck: Deck[Any], size: int) -> None:
    limit = TABLE_BYTES if deck.columns else ZIP_BYTES
    if size > limit:
        raise too_large("bytes", f"The file is over the limit of {limit // MB} MB ({limit} bytes).", limit)


def too_many_rows() -> BadDeck:
    return too_large("rows", f"The table is over the limit of {ROWS} rows.", ROWS)
