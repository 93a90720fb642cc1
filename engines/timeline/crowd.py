"""What the crowd is asked in Chronology, and which answers are right."""

from ..contract import Question
from ..prompts import Prompt
from .dates import Date, date_of, fits
from .rules import State, TimelineDeal
from .views import face, gaps

FEWEST_LEFT = 20
"""The crowd learns roughly when its cards happened, so it takes none that a player might soon draw."""


def own_card(state: State) -> int | None:
    """The pile's last card at the first turn, the one above it at the second, and so on. None is removed."""
    left = len(state.pile.cards) - (state.turn - 1)
    if state.winners or state.pile.rebuilt or left < FEWEST_LEFT:
        return None
    return state.pile.cards[-state.turn]


def _dates(deal: TimelineDeal, state: State) -> list[Date]:
    return [date_of(deal.cards[number]) for number in state.line]


def question(deal: TimelineDeal, state: State) -> Question | None:
    if (card := own_card(state)) is None:
        return None
    prompt = Prompt("place", {"gap": gaps(_dates(deal, state))})
    return Question(prompt, face(deal.id(card), deal.cards[card]))


def answers(deal: TimelineDeal, asked: State, now: State) -> tuple[int, ...] | None:
    """The gaps are those of the line as it was when the crowd was asked."""
    card = own_card(asked)
    if card is None or (now.turn == asked.turn and not now.winners):
        return None
    line = _dates(deal, asked)
    return tuple(gap for gap in range(len(line) + 1) if fits(date_of(deal.cards[card]), line, gap))
