"""Reads years and dates as people write them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from tablee.engines.text import folded

from . import date_forms as forms
from .findings import BadDeck, refusal
from .grid import Cell, MonthOnly, Unreadable, YearOnly, as_text
from .numbers import MINUS_SIGNS

EARLIEST = -14_000_000_000
LATEST = 9999

_PLAIN = re.compile("[1-9][0-9]{0,3}")
_POWER = re.compile(r"([1-9])[.,]?([0-9]*)e\+0?([0-9])")
_WHOLE = re.compile(r"([0-9]{1,12}|[0-9]{1,3}(?:[ '][0-9]{3}){1,3})(?:[.,]0+)?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:([.,])[0-9]{3})(?:\2[0-9]{3}){0,2})(?:(?!\2)[.,]0+)?")
_THREE_ZEROS = re.compile(r"[.,]000$")
_TWO_NUMBERS = re.compile(r"(?<![-/.0-9])([0-9]{1,2})(?: ?[-/.] ?| )([0-9]{1,2})(?: ?[-/.] ?| )-?[0-9]")
_ISO_BEFORE = re.compile(r"(?:-[0-9]{4,12}|0000)-[0-9]{2}|-0[0-9]{3,5}$")
_NEW_YEAR = re.compile(r"-01-01t00:00:00(?:\.0+)?z$")
_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_NAMES = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True, slots=True)
class When:
    """`year` is negative for BC. `assumed` has the reason of a warning for each thing that was assumed."""

    year: int
    month: int | None = None
    day: int | None = None
    assumed: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        """Returns a form that is read back in one way only."""
        if self.month is None:
            return str(self.year)
        if self.year < 0:
            return f"{self.day or ''} {_NAMES[self.month - 1]} {-self.year} BC".lstrip()
        return (
            f"{self.year:04}-{self.month:02}-{self.day:02}" if self.day else f"{self.month:02}/{self.year:04}"
        )

    @property
    def exists(self) -> bool:
        if self.month is None:
            return self.day is None
        # Every fourth year may be a leap year, because the Julian calendar skips none.
        short_february = self.month == 2 and self.year > 0 and self.year % 4 > 0
        return 1 <= self.month <= 12 and 1 <= (self.day or 1) <= _DAYS[self.month - 1] - short_february


class Dates:
    """Reads one column, whose other cells tell what `2.000` is, and whether the day or the month is first."""

    def __init__(self, column: Sequence[Cell], guessing: bool = True) -> None:
        written = [str(cell)[:80] for cell in column if cell != ""]
        padded = [cell for cell in written if _THREE_ZEROS.search(cell)]
        self.guessing = guessing
        self.three_decimals = any(re.search(r"[0-9]{4}[.,]000$", cell) for cell in padded)
        self.doubtful = len(padded) == len(written)
        self.iso_years = any(re.fullmatch("-0[0-9]{3}", cell) for cell in written)
        pairs = [(int(pair[1]), int(pair[2])) for cell in written if (pair := _TWO_NUMBERS.search(cell))]
        self.day_first = any(second <= 12 < first <= 31 for first, second in pairs)
        self.month_first = any(first <= 12 < second <= 31 for first, second in pairs)

    def read(self, cell: Cell) -> When:
        if isinstance(cell, date):
            month = None if isinstance(cell, YearOnly) else cell.month
            return When(cell.year, month, None if isinstance(cell, MonthOnly | YearOnly) else cell.day)
        if isinstance(cell, Unreadable) or (isinstance(cell, float) and not cell.is_integer()):
            raise _not_a_year(cell)
        is_plain = not isinstance(cell, str) or _PLAIN.fullmatch(cell)
        when = When(int(cell)) if is_plain else self._written(str(cell))
        if when.year == 0 or not EARLIEST <= when.year <= LATEST or not when.exists:
            raise _not_a_year(cell)
        return when

    def _written(self, cell: str) -> When:
        # Folding would turn a footnote's ¹ into a digit.
        if len(cell) > 80 or any(unicodedata.category(character) == "No" for character in cell):
            raise _not_a_year(cell)
        text = forms.ABOUT.sub("", folded(cell).translate(MINUS_SIGNS))
        text, before = forms.BEFORE.subn("", text)
        text, after = forms.AFTER.subn("", text)
        minus, has_era = text.startswith("-"), bool(before or after)
        unsigned = text.removeprefix("-").strip()
        when = self._year_alone(unsigned, cell, has_era) or self._date(unsigned, cell, has_era)
        if (after and (before or minus or when.year < 0)) or (minus and when.year < 0):
            raise _not_a_year(cell)
        if self.guessing and _NEW_YEAR.search(text):
            when = When(when.year, assumed=("year_only",))
        if not has_era and (
            _ISO_BEFORE.match(text) or (self.iso_years and re.fullmatch("-?0000|-[0-9]{4}", text))
        ):
            return replace(when, year=-when.year - 1, assumed=("iso_years", *when.assumed))
        return replace(when, year=-abs(when.year)) if before or minus else when

    def _year_alone(self, text: str, cell: str, has_era: bool) -> When | None:
        # A spreadsheet's 1.804E+03 is a year, but its 1.8E+03 may have been rounded.
        if (power := _POWER.fullmatch(text)) and len(power[2].rstrip("0")) <= int(power[3]) <= len(power[2]):
            return When(int(power[1] + power[2][: int(power[3])]))
        whole, grouped = _WHOLE.fullmatch(text), _GROUPED.fullmatch(text)
        if whole and grouped and not has_era and self.doubtful and not self.three_decimals:
            raise refusal("year_ambiguous", about=cell)
        found = (whole or grouped) if self.three_decimals and not has_era else (grouped or whole)
        return When(int(re.sub("[^0-9]", "", found[1]))) if found else None

    def _date(self, text: str, cell: str, has_era: bool) -> When:
        parts = next((found.groupdict() for form in forms.DATES if (found := form.fullmatch(text))), None)
        # 1907-08 may be two years. Only August 1907 was meant if 1908 cannot have been.
        if parts is None or (re.fullmatch("[1-9][0-9]{3}[-/][0-9]{2}", text) and text[5:] > text[2:4]):
            raise _not_a_year(cell)
        if len(parts["year"]) < 3 and not has_era and parts["year"][0] != "-":
            raise refusal("year_ambiguous", about=cell)
        year = int(parts["year"])
        if "first" in parts:
            return self._in_order(year, int(parts["first"]), int(parts["second"]), parts["mark"], cell)
        # Databases write 00 for a month or a day that is not known.
        month = forms.month_number(parts["name"]) if "name" in parts else int(parts["month"]) or None
        return When(year, month, int(parts.get("day") or 0) or None)

    def _in_order(self, year: int, first: int, second: int, mark: str, cell: str) -> When:
        if first > 12 or second > 12 or first == second or not first or not second:
            day, month = (second, first) if second > 12 else (first, second)
            return When(year, month or None, day or None)
        if self.day_first != self.month_first:
            return When(year, second, first) if self.day_first else When(year, first, second)
        if self.day_first or not (self.guessing or "." in mark):
            raise refusal("date_ambiguous", about=cell)
        # Those who write a date with points all put the day first.
        return When(year, second, first, () if "." in mark else ("read_as_day_first",))


def _not_a_year(cell: Cell) -> BadDeck:
    return refusal("year", about=as_text(cell))


def is_date(cell: Cell) -> bool:
    """Tells whether the cell is meant for a date, even one that could be read in two ways."""
    if isinstance(cell, str) and not any(map(str.isdigit, cell[:80])):
        return False
    try:
        Dates([cell]).read(cell)
    except BadDeck as fault:
        return fault.reason != "year"
    return True


def date_part(cell: Cell, highest: int) -> int | None:
    """Returns the month or the day in a cell of its own: 0 if it is unknown, and None if it is neither."""
    text = folded(as_text(cell)[:40])
    if found := re.fullmatch(rf"([0-9]{{1,2}})(?:[.,]0+)?{forms.ORDINAL}", text):
        return int(found[1]) if int(found[1]) <= highest else None
    if text in ("", "?", "-"):
        return 0
    return forms.month_number(text) if highest == 12 else None


def may_be_a_plain_year(cell: Cell) -> bool:
    """Spots a year typed into a cell formatted as a date, where 1804 becomes the 1,804th day from 1900."""
    return isinstance(cell, date) and 1000 <= cell.toordinal() - date(1899, 12, 30).toordinal() <= 2100
