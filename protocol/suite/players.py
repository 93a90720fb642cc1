"""Plays a match without a room: random players, players who aim, bots, and sand that runs out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tablee.engines.chance import Chance
from tablee.engines.contract import BotLevel, Event, Move, Over, SandOut, Seat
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


@dataclass(frozen=True, slots=True)
class Bot:
    """The game's own bot, as a `Player`. `played` gives it the notes of the match so far."""

    people: frozenset[Seat] = frozenset()
    level: BotLevel = "normal"
    earlier_notes: tuple[str, ...] = ()

    def __call__(
        self, match: Match, position: Position, seat: Seat, chance: Chance, notes: tuple[str, ...] = ()
    ) -> Action | None:
        plan = match.plan(position, seat, self.people, chance, self.level, notes, self.earlier_notes)
        return plan.action if plan else None


def bot_among(people: frozenset[Seat], level: BotLevel = "normal") -> Player:
    return Bot(people, level)


def noted(match: Match, position: Position, notes: tuple[str, ...]) -> tuple[str, ...]:
    """The notes once the game has been asked for one, as a room asks at each new step."""
    note = match.game.note(position.public) if match.game.note else None
    return notes if note is None or notes[-1:] == (note,) else (*notes, note)


def played(match: Match, players: Sequence[Player], timeouts: float = 0) -> Iterator[Turn]:
    """Every turn, to the end. `timeouts` is the probability that the sand runs out before a move."""
    chance = Chance(match.seed, "players")
    position = match.opening()
    notes = noted(match, position, ())
    for _ in range(LONGEST):
        if isinstance(position.status, Over):
            return
        too_late = chance.happens(timeouts)
        event = SandOut() if too_late else _next_event(match, position, players, notes, chance)
        outcome = match.after(position, event)
        if isinstance(outcome, Refusal):
            raise Broken(f"{event} is refused: {outcome.message}")
        yield Turn(position, outcome[1], outcome[0])
        if outcome[0].status != position.status:
            notes = noted(match, outcome[0], notes)
        position = outcome[0]
    raise Broken(f"The match has not ended after {LONGEST} moves.")


def _next_event(
    match: Match, position: Position, players: Sequence[Player], notes: tuple[str, ...], chance: Chance
) -> Event:
    waiting = [seat for seat in match.deal.seats if position.prompts[seat]]
    while waiting:
        seat = waiting.pop(chance.below(len(waiting)))
        player, asked = players[seat], (match, position, seat, chance)
        action = player(*asked, notes) if isinstance(player, Bot) else player(*asked)
        if action is not None:
            return Move(seat, action)
    return SandOut()
