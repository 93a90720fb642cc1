"""What the crowd is asked in Storyteller, and which answers are right."""

from ..contract import Question
from ..prompts import Prompt, one_of
from .rules import State, StorytellerDeal


def question(deal: StorytellerDeal, state: State) -> Question | None:
    if state.phase != "vote":
        return None
    pictures = one_of(map(deal.id, state.table), [deal.cards[card].alt for card in state.table])
    return Question(Prompt("vote", {"card": pictures}))


def answers(deal: StorytellerDeal, asked: State, now: State) -> tuple[str] | None:
    if now.last is None or now.last.round != asked.round:
        return None
    return (deal.id(now.last.offers[now.last.teller][0]),)
