"""Cuts typed lines into a title and a date: `1938 Naissance`, `Coronation - 1804`, `Sputnik (1957)`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tablee.engines.decks import Column

from .bullets import is_counter, without_bullets
from .columns import required
from .date_forms import AFTER_CHRIST, MONTH, ORDINAL, TIME, WEEKDAY
from .findings import warning
from .grid import Grid, Row, as_text, has_word
from .layout import Layout
from .numbers import BEFORE_CHRIST, MINUS_SIGNS

_LONGEST_DATE = 70
# One character gives one, so that what is found in the plain text can be cut from the typed one.
_PLAIN = MINUS_SIGNS | str.maketrans("éÉèûÛà’\u00a0\u202f", "eEeuUa'  ")
_ERA = rf"(?: ?(?:ans |years )?{BEFORE_CHRIST}| ?(?!(?-i:[cC]e))(?:{AFTER_CHRIST}))(?![a-z'])"
_NTH = rf"[0-9]{{1,2}}{ORDINAL}"
# This finds what is meant for a date, right or wrong, so that `1914-1918` is not cut in the middle.
_DATE = (
    r"(?:(?:vers|circa|around|about|en|in|le|on(?= \S+ \S)) |(?:ca?|v)\. ?|(?-i:AD )|[~≈] ?)?(?:"
    rf"-?[0-9]{{1,6}}(?:-[0-9]{{1,2}}-|/[0-9]{{1,2}}/|\.[0-9]{{1,2}}\.)[0-9]{{1,4}}{TIME}"
    rf"|{WEEKDAY}(?:{_NTH} (?:of )?)?{MONTH} (?:{_NTH},? (?=[0-9]{{3}}))?-?[0-9]{{1,4}}"
    rf"|{_NTH}-{MONTH}-[0-9]{{2,4}}"
    r"|[0-9]{1,2}/[0-9]{4}|[0-9]{4}(?:[-/][0-9]{2,4}| (?:a|to|ou|or) [0-9]{4})|[0-9]{3}0s"
    rf"|(?:-[0-9]{{1,3}}|[12]|[0-9]{{1,3}}(?=(?:[ .,][0-9]{{3}})+{_ERA}))(?:[ .,][0-9]{{3}})+|-?[0-9]{{1,12}}"
    rf")(?![0-9])(?:{_ERA})?(?: ?\?)?"
)
_CLEAR = r" *(?:\t+|[:;|=→]>?|-+>|\.{3,}|…) *| +[-/]+ +"
_MARK = rf"(?P<mark>(?P<clear>{_CLEAR})|, *|-+ +|[-/_]|\. +|(?<![0-9])\.|\.(?![0-9])| +)"
_DATE_FIRST = re.compile(
    rf"(?P<open>[(\[])?(?P<date>{_DATE})(?(open)[)\]])(?: (?=-[^ ->]))?{_MARK}(?=\S)", re.IGNORECASE
)
_DATE_LAST = re.compile(
    rf"(?<=\S){_MARK}(?P<open>[(\[])?(?P<date>{_DATE})(?(open)[)\]])[.,;]?$", re.IGNORECASE
)
_NUMBER_AND_YEAR = re.compile(r"([0-9]{1,3} ?[-–—.):] ?)[^\W\d].*[-–—:,(] ?[0-9]{4}\)?")
_COMMENT = re.compile("#+ ")
_NOT_ONLY_A_MONTH = re.compile(r"(?:Mars|May|March) (?=[0-9]+$)")
_TIGHT_DASH = re.compile(r"(?:^|(?<=[^-:;,=] ))-(?=(?:1[7-9]|20)[0-9]{2}\b)")
_STRAY_BULLET = re.compile(
    r"^(?:[*+>] |[-–—] (?![0-9]{1,3}\b(?![-/.]| \w+ [0-9]{4}))|[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f]+) *"
)


@dataclass(frozen=True, slots=True)
class _Cut:
    title: str
    date: str
    date_first: bool
    mark: str
    clear: bool
    """More than a space, a comma or a hyphen sets the date apart."""


def layout_from_lines(whole: Grid, columns: Sequence[Column]) -> tuple[Layout, str] | None:
    """Returns the lines as two columns, and what stands between the two on most lines."""
    typed = [as_text(row[row.filled[0]]) for row in whole.rows]
    lines = [_STRAY_BULLET.sub("", line) for line in without_bullets(typed, dated=True)]
    # Nobody has so many dates from the 19th century BC: the dash is a bullet or a separator.
    if 2 * sum(bool(_TIGHT_DASH.search(line)) for line in lines) > len(lines) > 2:
        lines = [re.sub(r"^-(?=[0-9])", "", re.sub(r" -(?=[0-9]+$)", " - ", line)) for line in lines]
    # Numbers that skip and go back still only count, on lines that end with their year.
    if 2 * sum(bool(_NUMBER_AND_YEAR.fullmatch(line[:400])) for line in lines) > len(lines):
        lines = [
            line[found.end(1) :] if (found := _NUMBER_AND_YEAR.match(line[:400])) else line for line in lines
        ]
    options = [[cut for cut in (_date_first(line), _date_last(line)) if cut] for line in lines]
    shapes = Counter((cut.clear, cut.date_first, cut.mark) for cuts in options for cut in cuts)
    if not shapes:
        return None
    clear, date_first, mark = max(shapes, key=lambda shape: shapes[shape] * (1 + shape[0]))
    usual = _Cut("", "", date_first, mark, clear)
    small = sum(_is_small(cut, 1000) for cuts in options for cut in cuts if cut.date_first == date_first)
    ancient = small > max(1, len(lines) / 4)
    chosen = [_choose(line, cuts, usual, ancient) for line, cuts in zip(lines, options, strict=True)]
    if 2 * sum(_holds_columns(cut) for cut in chosen) > len(lines) or is_counter(
        [cut.date for cut in chosen]
    ):
        return None

    bulleted = [line != as_typed for line, as_typed in zip(lines, typed, strict=True)]
    notes = [warning("bullets")] if any(bulleted) else []
    mostly_bulleted = 2 * sum(bulleted) > len(lines)
    rows: list[Row] = []
    for at, (row, cut) in enumerate(zip(whole.rows, chosen, strict=True)):
        apart = at + 1 < len(lines) and whole.rows[at + 1].number > row.number + 1
        unlike = not cut.date or (not cut.clear and (cut.date_first, cut.mark) != (date_first, mark))
        is_title = not rows and unlike and not bulleted[at] and (apart or mostly_bulleted)
        if is_title or (not cut.date and lines[at].endswith(":")) or _COMMENT.match(lines[at]):
            notes.append(warning("not_a_card", row.number))
        else:
            title = _unquoted(cut.title) if mark.strip() in (",", ";") else cut.title
            rows.append(Row(row.number, [cut.date, title] if date_first else [title, cut.date]))
    text, year = (column.name for column in required(columns))
    places = {text: int(date_first), year: int(not date_first)}
    rows = [row for row in rows if row.filled]
    return Layout(Grid(rows, sheet=whole.sheet), None, places, rows, tuple(notes), guessed=True), mark


def _date_first(line: str) -> _Cut | None:
    found = _DATE_FIRST.match(line[: 2 * _LONGEST_DATE].translate(_PLAIN))
    if not found:
        return None
    date = line[found.start("date") : found.end("date")]
    return _Cut(line[found.end() :], date, True, found["mark"], bool(found["clear"] or found["open"]))


def _date_last(line: str) -> _Cut | None:
    start = max(0, len(line) - _LONGEST_DATE)
    end = line[start:]
    found = _DATE_LAST.search(end.translate(_PLAIN)) if re.search("[0-9]", end) else None
    if not found:
        return None
    title, date = line[: start + found.start()], end[found.start("date") : found.end("date")]
    if found["open"] and found["mark"] in (",", ";", "\t"):
        # In a table's cell, brackets may be an accountant's minus sign.
        return _Cut(title, end[found.end("mark") :], False, found["mark"], True)
    clear = bool(found["clear"] or found["open"])
    if found["mark"] == " " and not clear and (word := _NOT_ONLY_A_MONTH.match(date)):
        title, date = f"{title} {word[0].strip()}", date[word.end() :]
    return _Cut(title, date, False, found["mark"], clear)


def _is_small(cut: _Cut, below: int) -> bool:
    return cut.date.isdecimal() and int(cut.date) < below


def _choose(line: str, cuts: Sequence[_Cut], usual: _Cut, ancient: bool) -> _Cut:
    """Returns the cut that is most like the other lines', and one with no date if none is sound."""
    sound = []
    for cut in cuts:
        alike = (cut.date_first, cut.mark) == (usual.date_first, usual.mark)
        # `Apollo 11` and `Boeing 747` are titles that lack their year.
        if cut.clear or not _is_small(cut, 1000) or (alike and (ancient or not _is_small(cut, 100))):
            sound.append(cut)
    best = max(sound, key=lambda cut: (cut.clear, cut.date_first == usual.date_first), default=None)
    at = (str.find if usual.date_first else str.rfind)(line.translate(_PLAIN), usual.mark)
    marked = at > 0 and (usual.clear or usual.mark in ",/") and usual.mark != " "
    if best and (best.clear or not marked or (best.date_first, best.mark) == (usual.date_first, usual.mark)):
        return best
    if not marked:
        return _Cut(line, "", usual.date_first, "", False)
    # What stands where the other lines have their date is shown as the cell at fault.
    left, right = line[:at].strip(), line[at + len(usual.mark) :].strip()
    title, date = (right, left) if usual.date_first else (left, right)
    if best and best.date in date and has_word(date.replace(best.date, "")) and date.count(" ") > 1:
        return best
    return _Cut(title, date, usual.date_first, usual.mark, True)


def _holds_columns(cut: _Cut) -> bool:
    delimiter = cut.mark if cut.mark == "," else cut.mark.strip(" ")
    is_delimiter = delimiter in (",", ";", "|") and cut.title == _unquoted(cut.title)
    is_cut_up = re.search(r"[\t|]|;\S", cut.title) or (is_delimiter and delimiter in cut.title)
    return bool(is_cut_up) or not has_word(cut.title)


def _unquoted(title: str) -> str:
    found = re.fullmatch(r'"((?:[^"]++|"")++)"', title)
    return found[1].replace('""', '"') if found else title
