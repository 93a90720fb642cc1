"""Reads years as people write them."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date

from tablee.engines.text import folded

from .findings import BadDeck, quoted
from .grid import Cell
from .numbers import BEFORE_CHRIST, MINUS_SIGNS

EARLIEST = -14_000_000_000
LATEST = 9999

_BEFORE = re.compile(rf"^(?:bce?|b\.c\.) ?|(?:(?<=[0-9])| )(?:ans |years )?(?:{BEFORE_CHRIST})$")
_AFTER = re.compile(
    r"^a\.? ?d\.? ?|(?:(?<=[0-9])| )(?:a\.? ?d|c\.? ?e|e\.? ?c|de notre ere|ap(?:r|res)?\.? ?j[-. ]*c)\.?$"
)
_ABOUT = re.compile(
    r"^(?:(?:vers|environ|env|circa|ca|c|v|around|about|approx|en|in|le|on|l'an|an)(?:\.|\b|(?=[0-9])) ?"
    r"|[~≈'+] ?)+|(?: environ| env\.| ?\(?\?\)?)$"
)
_MONTH = (
    r"(?:janv?|january|janvier|feb|february|fevr?|fevrier|mar|march|mars|apr|april|avr|avril|may|mai|jun|june"
    r"|juin|jul|july|juill?|juillet|aug|august|aout|sept?|september|septembre|oct|october|octobre|nov"
    r"|november|novembre|dec|december|decembre)\.?"
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mar|mer|jeu|ven|sam|dim)[a-z]*\.?,? )?"
_DAY = r"(?:0?[1-9]|[12][0-9]|3[01])"
_NTH = rf"{_DAY}(?:er|st|nd|rd|th)?"
_MM = r"(?:0?[1-9]|1[0-2])"
_TIME = r"(?:(?:t|,? )[0-9]{1,2}[:h][0-9]{2}[0-9:.]*(?: ?[ap]m)?(?: ?(?:z|utc|gmt|[-+][0-9:]{2,5}))?)?"
_YEAR = r"([0-9]{1,4})"
_DATES = [
    re.compile(form + _TIME)
    for form in (
        rf"(?:{_DAY}[-/. ]{_MM}|{_MM}[-/. ]{_DAY})[-/. ]{_YEAR}",
        rf"([0-9]{{4}})[-/.]{_MM}[-/.]{_DAY}",
        rf"{_MM}/([0-9]{{4}})",
        rf"{_WEEKDAY}(?:{_NTH}(?: of |[- /]))?{_MONTH},?[- /]{_YEAR}",
        rf"{_WEEKDAY}{_MONTH} {_NTH},? {_YEAR}",
    )
]
_WHOLE = re.compile(r"([0-9]{1,12}|[0-9]{1,3}(?:[ '][0-9]{3}){1,3})(?:[.,]0+)?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\2[0-9]{3}){0,2})(?:(?!\2)[.,]0+)?")
_THREE_ZEROS = re.compile(r"[.,]000$")


class Years:
    """Reads one column, whose other cells tell whether `2.000` is two or two thousand."""

    def __init__(self, column: Sequence[Cell]) -> None:
        written = [str(cell) for cell in column if cell != ""]
        padded = [cell for cell in written if _THREE_ZEROS.search(cell)]
        self.three_decimals = any(re.search(r"[0-9]{4}[.,]000$", cell) for cell in padded)
        self.doubtful = len(padded) == len(written)

    def read(self, cell: Cell) -> int:
        if isinstance(cell, date):
            return cell.year
        if isinstance(cell, float) and not cell.is_integer():
            raise _not_a_year(cell)
        year = int(cell) if isinstance(cell, int | float) else self._written(str(cell))
        if year == 0:
            raise BadDeck("year", "There is no year 0: write -1 or 1.")
        if not EARLIEST <= year <= LATEST:
            message = f"{quoted(cell)} is too large for a year. If it stands for a date, write its year."
            raise BadDeck("year", message)
        return year

    def _written(self, cell: str) -> int:
        # Folding would turn a footnote's ¹ into a digit.
        if len(cell) > 80 or any(unicodedata.category(character) == "No" for character in cell):
            raise _not_a_year(cell)
        text = _ABOUT.sub("", folded(cell).translate(MINUS_SIGNS))
        text, before = _BEFORE.subn("", text)
        text, after = _AFTER.subn("", text)
        minus = text.startswith("-")
        if after and (before or minus):
            raise _not_a_year(cell)
        year = self._digits(text.removeprefix("-").strip(), cell, has_era=bool(before or after))
        return -year if before or minus else year

    def _digits(self, text: str, cell: str, has_era: bool) -> int:
        whole, grouped = _WHOLE.fullmatch(text), _GROUPED.fullmatch(text)
        if whole and grouped and not has_era and self.doubtful and not self.three_decimals:
            message = f"{quoted(cell)} may hold decimals or thousands. Write the year with digits only."
            raise BadDeck("year_ambiguous", message)
        if found := (whole or grouped) if self.three_decimals and not has_era else (grouped or whole):
            return int(re.sub("[^0-9]", "", found[1]))
        for form in _DATES:
            if found := form.fullmatch(text):
                if len(found[1]) < 3 and not has_era:
                    message = f"{quoted(cell)} does not say which century. Write the year in full."
                    raise BadDeck("year_ambiguous", message)
                return int(found[1])
        raise _not_a_year(cell)


def _not_a_year(cell: Cell) -> BadDeck:
    return BadDeck("year", f"{quoted(cell)} is not one year. Write it like 1789, -52, 52 BC or 14/07/1789.")


def may_be_a_plain_year(cell: Cell) -> bool:
    """Spots a year typed into a cell formatted as a date, where 1804 becomes the 1,804th day from 1900."""
    return isinstance(cell, date) and 1000 <= cell.toordinal() - date(1899, 12, 30).toordinal() <= 2100
