"""The crowd shows a thumb too, and is right when it agrees with the table."""

from ..contract import Question
from ..prompts import Prompt, one_of
from .rules import State, VipDeal

_LABELS = {"en": ("Fits", "Doesn’t fit"), "fr": ("Pour", "Contre")}


def question(deal: VipDeal, state: State) -> Question | None:
    if state.phase != "thumbs":
        return None
    return Question(Prompt("thumb", {"up": one_of([True, False], _LABELS[deal.options.lang])}))


def answers(deal: VipDeal, asked: State, now: State) -> tuple[bool | None] | None:
    if now.last is None or now.last.number != asked.round.number:
        return None
    return (now.last.stands,)
