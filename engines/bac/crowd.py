"""During a race, the crowd guesses who will move."""

from ..contract import Question, Seat
from ..decks import Lang
from ..prompts import Prompt, one_of
from .state import BacDeal, State

# The rules know seats and not names. A screen that has the names shows those.
_SEAT: dict[Lang, str] = {"en": "Player", "fr": "Joueur"}


def question(deal: BacDeal, state: State) -> Question | None:
    if state.phase != "race":
        return None
    labels = [f"{_SEAT[deal.options.lang]} {seat + 1}" for seat in deal.seats]
    return Question(Prompt("pick", {"seat": one_of(deal.seats, labels)}))


def answers(deal: BacDeal, asked: State, now: State) -> tuple[Seat, ...] | None:
    """The questioner's free move counts too. In a turn without a move, nobody is right."""
    if now.last is not None and now.last.number == asked.turn.number:
        return () if now.last.mover is None else (now.last.mover,)
    return None if now.turn.mover is None else (now.turn.mover,)
