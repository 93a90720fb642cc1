"""The board: its letters, its links, its winning lines, and where an inkwell may go."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

Letter = str
Inkwells = tuple[Letter, ...]
Line = tuple[Letter, Letter, Letter]
Slide = tuple[Letter | None, Letter]
"""From where (None: from off the board), and to where."""

INKWELLS = 3

# The web app draws the board from this same file.
_DATA = json.loads((files(__package__) / "board.json").read_text(encoding="utf-8"))
_STRAIGHTS: list[str] = _DATA["straights"]

SQUARE: dict[Letter, int] = {letter: max(abs(x), abs(y)) for letter, (x, y) in _DATA["places"].items()}
"""0 is the centre, 1 the red square, 2 the green one and 3 the outer one."""
LETTERS = tuple(sorted(SQUARE))
OUTER = tuple(letter for letter in LETTERS if SQUARE[letter] == 3)
CENTRE = min(LETTERS, key=SQUARE.__getitem__)
LINKS = frozenset(frozenset(pair) for straight in _STRAIGHTS for pair in pairwise(straight))
NEIGHBOURS = {a: tuple(b for b in LETTERS if frozenset((a, b)) in LINKS) for a in LETTERS}
LINES: tuple[Line, ...] = tuple(
    (straight[n], straight[n + 1], straight[n + 2])
    for straight in _STRAIGHTS
    for n in range(len(straight) - 2)
)
_LINE_OF = {frozenset(line): line for line in LINES}


@cache
def winning_lines(players: int) -> tuple[Line, ...]:
    """Within the red square for two players, the green one for three, anywhere for four."""
    return tuple(line for line in LINES if all(SQUARE[letter] < players for letter in line))


def reach(players: int, short: bool) -> int:
    """Returns the number of players whose winning lines count. In a short match a line counts anywhere."""
    return 4 if short else players


def opening_inkwells(players: int, short: bool) -> tuple[Inkwells, ...]:
    """In a short match each starts with one in a corner, and two players in opposite ones."""
    return tuple((corner,) if short else () for corner in "AHTJ"[:players])


def winning_line(inkwells: Inkwells, players: int) -> Line | None:
    line = _LINE_OF.get(frozenset(inkwells))
    return line if line in winning_lines(players) else None


@cache
def distances(start: Letter) -> dict[Letter, int]:
    """How many links away each letter is, whatever stands in between."""
    found, queue = {start: 0}, [start]
    for letter in queue:
        for neighbour in NEIGHBOURS[letter]:
            if neighbour not in found:
                found[neighbour] = found[letter] + 1
                queue.append(neighbour)
    return found


def within(start: Letter, links: int) -> tuple[Letter, ...]:
    return tuple(letter for letter in LETTERS if 0 < distances(start)[letter] <= links)


def taken(inkwells: Sequence[Inkwells], examiner: Letter) -> set[Letter]:
    return {examiner}.union(*inkwells)


def free(inkwells: Sequence[Inkwells], examiner: Letter) -> tuple[Letter, ...]:
    blocked = taken(inkwells, examiner)
    return tuple(letter for letter in LETTERS if letter not in blocked)


def slides(own: Inkwells, blocked: Collection[Letter]) -> tuple[Slide, ...]:
    """Onto the outer square, unless that lines up all three; or along one link."""
    entries = OUTER if len(own) < INKWELLS else ()
    found: list[Slide] = [(None, to) for to in entries if frozenset((*own, to)) not in _LINE_OF]
    found += [(start, to) for start in own for to in NEIGHBOURS[start]]
    return tuple([slide for slide in found if slide[1] not in blocked])


def slid(own: Inkwells, slide: Slide) -> Inkwells:
    start, to = slide
    return (*own, to) if start is None else tuple(to if letter == start else letter for letter in own)
