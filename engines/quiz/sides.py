"""Who plays with whom, with how many tokens, and for how many rounds."""

from ..contract import Seat

Side = int
Sides = tuple[tuple[Seat, ...], ...]

MOST_SIDES = 8
TURNS_AS_READER = {2: 6, 3: 3, 4: 2, 5: 2, 6: 1, 7: 1, 8: 1}
"""By number of sides."""
SHORT_TURNS_AS_READER = {2: 3, 3: 2}
"""In a short match. With more sides, each reads once."""


def sides(players: int) -> Sides:
    """Up to eight players, each is a side. Above, neighbours pair up and the odd one plays alone."""
    size = 1 if players <= MOST_SIDES else 2
    return tuple(tuple(range(seat, min(seat + size, players))) for seat in range(0, players, size))


def side_of(seat: Seat, players: int) -> Side:
    return seat if players <= MOST_SIDES else seat // 2


def _turns_as_reader(count: int, short: bool) -> int:
    return SHORT_TURNS_AS_READER.get(count, 1) if short else TURNS_AS_READER[count]


def rounds(players: int, short: bool = False) -> int:
    count = len(sides(players))
    return count * _turns_as_reader(count, short)


def tokens(players: int, short: bool = False) -> tuple[int, ...]:
    """One for each round in which a side does not read."""
    count = len(sides(players))
    return tuple(range(1, (count - 1) * _turns_as_reader(count, short) + 1))
