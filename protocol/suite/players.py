"""Plays a match without a room: random players, players who aim, bots, and sand that runs out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tablee.engines.chance import Chance
from tablee.engines.contract import Event, Move, Over, SandOut, Seat
from tablee.engines.match import Match, Position
from tablee.engines.prompts import Action, Refusal, any_filling

Player = Callable[[Match, Position, Seat, Chance], Action | None]
"""Asked when its seat has a prompt. None leaves the move to the others, or to the sand."""

LONGEST = 20_000


class Broken(AssertionError):
    """The game breaks the contract."""


@dataclass(frozen=True, slots=True)
class Turn:
    before: Position
    event: Event
    after: Position


def at_random(match: Match, position: Position, seat: Seat, chance: Chance) -> Action:
    return any_filling(chance.pick(position.prompts[seat]), chance)


def bot_among(people: frozenset[Seat]) -> Player:
    def bot(match: Match, position: Position, seat: Seat, chance: Chance) -> Action | None:
        plan = match.plan(position, seat, people, chance)
        return plan.action if plan else None

    return bot


def played(match: Match, players: Sequence[Player], timeouts: float = 0) -> Iterator[Turn]:
    """Every turn, to the end. `timeouts` is the probability that the sand runs out before a move."""
    chance = Chance(match.seed, "players")
    position = match.opening()
    for _ in range(LONGEST):
        if isinstance(position.status, Over):
            return
        event = SandOut() if chance.happens(timeouts) else _next_event(match, position, players, chance)
        outcome = match.after(position, event)
        if isinstance(outcome, Refusal):
            raise Broken(f"{event} is refused: {outcome.message}")
        yield Turn(position, outcome[1], outcome[0])
        position = outcome[0]
    raise Broken(f"The match has not ended after {LONGEST} moves.")


def _next_event(match: Match, position: Position, players: Sequence[Player], chance: Chance) -> Event:
    waiting = [seat for seat in match.deal.seats if position.prompts[seat]]
    while waiting:
        seat = waiting.pop(chance.below(len(waiting)))
        if (action := players[seat](match, position, seat, chance)) is not None:
            return Move(seat, action)
    return SandOut()
