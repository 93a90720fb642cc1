"""What the crowd is asked in Three Stakes, and which answers are right."""

from ..contract import Question
from ..prompts import Prompt, one_of
from .rules import LETTERS, Letter, QuizDeal, State


def question(deal: QuizDeal, state: State) -> Question | None:
    if state.phase != "bet" or state.question is None:
        return None
    items = deal.cards[state.question.card].items
    return Question(Prompt("bet", {"answer": one_of(LETTERS, [items[n] for n in state.question.order])}))


def answers(deal: QuizDeal, asked: State, now: State) -> tuple[Letter] | None:
    opened = now.played[len(asked.played) :]
    return (opened[0].answer,) if opened else None
