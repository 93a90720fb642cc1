"""How far each player is from a line, and what a move or the examiner would change."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import inf

from ..contract import Seat
from ..seats import put
from . import board
from .board import Inkwells, Letter, Line, Slide

# Above one move, so that the last inkwell comes on early: it may not enter straight into a line.
_ENTRY = 1.3
# The moves lost, on average, while a letter of the line is somebody else's.
_BLOCKED = 2.5


def _steps(start: Letter | None, to: Letter) -> float:
    if start is None:
        return _ENTRY + min(board.distances(to)[letter] for letter in board.OUTER)
    return board.distances(start)[to]


@cache
def _walks(own: Inkwells, players: int) -> tuple[tuple[float, Line], ...]:
    """The moves to each winning line on an empty board. `own` is sorted, which bounds the cache."""
    starts = (*own, *[None] * (board.INKWELLS - len(own)))
    return tuple(
        (min(sum(map(_steps, starts, order)) for order in permutations(line)), line)
        for line in board.winning_lines(players)
    )


def distance(inkwells: Sequence[Inkwells], examiner: Letter, seat: Seat, short: bool = False) -> float:
    """About how many moves the seat needs to win."""
    own = inkwells[seat]
    blocked = board.taken(inkwells, examiner).difference(own)
    walks = _walks(tuple(sorted(own)), board.reach(len(inkwells), short))
    return min(moves + _BLOCKED * len(blocked.intersection(line)) for moves, line in walks)


def gains(
    inkwells: Sequence[Inkwells], examiner: Letter, seat: Seat, short: bool = False
) -> dict[Slide, float]:
    """How much nearer to a line each of the seat's moves would bring it."""
    now, own = distance(inkwells, examiner, seat, short), inkwells[seat]

    def gain(slide: Slide) -> float:
        after = [board.slid(own, slide) if other == seat else its for other, its in enumerate(inkwells)]
        return round(now - distance(after, examiner, seat, short), 1)

    return {slide: gain(slide) for slide in board.slides(own, board.taken(inkwells, examiner))}


def setback(
    inkwells: Sequence[Inkwells], examiner: Letter, seat: Seat, slide: Slide, short: bool = False
) -> float:
    """How much further from a line the seat's move would leave its nearest rival. Infinite if it wins."""
    after = put(tuple(inkwells), seat, board.slid(inkwells[seat], slide))
    if board.winning_line(after[seat], board.reach(len(inkwells), short)):
        return inf
    rivals = [other for other in range(len(inkwells)) if other != seat]
    before, then = (
        min(distance(its, examiner, rival, short) for rival in rivals) for its in (inkwells, after)
    )
    return round(then - before, 1)


def lead(inkwells: Sequence[Inkwells], examiner: Letter, seat: Seat, short: bool = False) -> float:
    """Positive when the seat is ahead. The nearer a player is to a line, the more they weigh."""
    weights = [1 / (1 + distance(inkwells, examiner, other, short)) for other in range(len(inkwells))]
    return 2 * weights[seat] - sum(weights)
