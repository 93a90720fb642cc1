"""Reads numbers as people write them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from tablee.engines.text import folded, visible

from .findings import BadDeck, refusal
from .grid import Cell, as_text

MINUS_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—﹣－", "-"))
BEFORE_CHRIST = (
    r"(?:b\.? ?c(?:\.? ?e)?|av(?:ant|t)?\.? ?(?:j[-. ]*c|jesus[- ]christ|notre ere|n\.? ?e)|a\.?e\.?c)\.?"
)

_WIDE_DIGITS = str.maketrans("０１２３４５６７８９．，", "0123456789.,")
_PARTS = re.compile(
    r"'?(?i:[~≈] ?|(?:about|around|environ|env\.|vers|circa|ca?\.) )?"
    r"(?P<sign>[-+]?) ?(?P<currency>[$€£¥]?) ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’ ]*[0-9])?)\.?(?P<power>[eE][-+]?[0-9]{1,3})?"
    r" ?(?P<unit>(?:[^\W\d_⁰¹²³⁴-⁹¼-¾⅐-⅞]|[%‰°$€£¥])[^0-9]{0,30})?"
)
_SHAPES = {
    decimal: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:([ '’{thousands}])[0-9]{{3}})(?:\1[0-9]{{3}})*)"
        rf"(?:[{decimal}][0-9]+)?"
    )
    for decimal, thousands in (".,", ",.")
}
_USUAL_DECIMAL = {",": ".", ";": ","}
"""A spreadsheet puts semicolons between cells in the countries where commas are decimal."""


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number and its unit. `guess` is the reason of a warning, when nothing proves what a mark means."""

    value: int | float
    unit: str = ""
    guess: str | None = None


def _parts(cell: str) -> re.Match[str] | None:
    return _PARTS.fullmatch(visible(cell).translate(MINUS_SIGNS | _WIDE_DIGITS)) if len(cell) <= 80 else None


def _decimal_marks(digits: str) -> str:
    return "".join(mark for mark, shape in _SHAPES.items() if shape.fullmatch(digits))


class Numbers:
    """Reads the numbers of one table, whose other cells tell what the mark in `1,234` is."""

    def __init__(self, cells: Sequence[Cell], delimiter: str) -> None:
        self.delimiter = delimiter
        self.decimals: set[str] = set()
        self.proven: set[str] = set()
        for cell in cells:
            if (
                isinstance(cell, str)
                and not cell.isdigit()
                and (parts := _parts(cell))
                and not parts["power"]
            ):
                marks = _decimal_marks(parts["digits"])
                if len(marks) == 1:
                    self.decimals.add(marks)
                    self.proven.update(mark for mark in ".," if mark in parts["digits"])

    def read(self, cell: Cell) -> Quantity:
        if isinstance(cell, date):
            raise _not_a_number(cell)
        if isinstance(cell, int | float) or (isinstance(cell, str) and cell.isascii() and cell.isdigit()):
            return Quantity(_rounded(str(cell), cell))
        parts = _parts(str(cell))
        if not parts or not (marks := _decimal_marks(parts["digits"])):
            raise _not_a_number(cell)
        digits, guess = parts["digits"], None
        if len(marks) == 2 and (mark := next((mark for mark in marks if mark in digits), None)):
            marks, guess = (mark, None) if parts["power"] else self._decimal_mark(mark, cell)
        unit = parts["currency"] + (parts["unit"] or "")
        before_christ = re.fullmatch(BEFORE_CHRIST, folded(unit))
        sign = "-" if before_christ or "-" in parts["sign"] + parts["late_sign"] else ""
        number = re.sub(f"[^0-9{marks[0]}]", "", digits).replace(",", ".")
        value = _rounded(sign + number + (parts["power"] or ""), cell)
        return Quantity(value, "" if before_christ else unit, guess)

    def _decimal_mark(self, mark: str, cell: Cell) -> tuple[str, str | None]:
        if len(self.decimals) == 1:
            (decimal,) = self.decimals
            if mark in self.proven:
                return decimal, None
        elif not self.decimals and _USUAL_DECIMAL.get(self.delimiter) == mark:
            decimal = mark
        else:
            raise refusal("number_ambiguous", about=cell)
        return decimal, "read_as_decimals" if decimal == mark else "read_as_thousands"


def _rounded(number: str, cell: Cell) -> int | float:
    """Keeps fifteen digits, like a spreadsheet, so that 0.1 + 0.2 is 0.3 and browsers hold it exactly."""
    value = float(f"{float(number):.15g}")
    if not math.isfinite(value):
        raise _not_a_number(cell)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _not_a_number(cell: Cell) -> BadDeck:
    return refusal("number", about=as_text(cell))


def is_number(cell: Cell) -> bool:
    return isinstance(cell, int | float) or (isinstance(cell, str) and _parts(cell) is not None)


def written_number(value: int | float, decimal: str = ".") -> str:
    """Returns the number in a form that can be read in one way only: 1.234 gets a last 0."""
    text = str(value) if isinstance(value, int) else f"{value:.15g}"
    return re.sub(r"(\.[0-9]{3})$", r"\g<1>0", text).replace(".", decimal)
