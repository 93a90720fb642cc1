"""A Three Stakes bot: it has a rough idea of each built-in value, and stakes by how sure it feels."""

from collections.abc import Sequence
from functools import cache
from math import prod
from statistics import NormalDist

from ..chance import Chance
from ..contract import BotLevel, Options, Plan, Sight
from ..decks import Lang
from .deck import QuizCard, builtin
from .rules import LETTERS, Letter, Target, right_answer
from .views import QuizPrivate, QuizPublic, QuizQuestion

QuizSight = Sight[Options, QuizPublic, QuizPrivate]

_RECENT = 2020
# What a question's usual error is multiplied by: some subjects are familiar, and others not at all.
_VAGUENESS = (0.3, 0.7, 1, 1.5, 3)
_ERROR_BY_LEVEL: dict[BotLevel, float] = {"easy": 4, "normal": 1, "hard": 0.35}


@cache
def _cards(lang: Lang) -> dict[tuple[str, frozenset[str]], QuizCard]:
    return {(card.text, frozenset(card.items)): card for card in builtin(lang)}


def usual_error(card: QuizCard) -> float:
    """A year is misjudged by a share of its age, and anything else by a share of its size."""
    middle = sorted(card.values)[1]
    if not card.unit and 0 < middle <= _RECENT:
        return 7 + 0.14 * (_RECENT - middle)
    return 0.42 * (abs(middle) or max(map(abs, card.values)))


def answer(
    question: QuizQuestion, target: Target, lang: Lang, chance: Chance, level: BotLevel = "normal"
) -> tuple[Letter, float]:
    """The bot's answer, and how sure it is of it: 0 for a guess, 1 when it has no doubt."""
    items = [question.items[letter] for letter in LETTERS]
    card = _cards(lang).get((question.text, frozenset(items)))
    if card is None:
        return chance.pick(LETTERS), chance.between(0, 0.5)
    error = NormalDist(0, usual_error(card) * chance.pick(_VAGUENESS) * _ERROR_BY_LEVEL[level])
    believed = [card.values[card.items.index(i)] + error.inv_cdf(chance.between(0.01, 0.99)) for i in items]
    letter = right_answer(believed, target)
    chosen = believed.pop(LETTERS.index(letter))
    # The further the other two seem from its choice, the less likely that it has mixed them up.
    return letter, prod(2 * (error - error).cdf(abs(chosen - other)) - 1 for other in believed)


def stake(tokens: Sequence[int], confidence: float) -> int:
    return sorted(tokens)[min(len(tokens) - 1, int(confidence * len(tokens)))]


def plan(sight: QuizSight, chance: Chance) -> Plan | None:
    public = sight.public
    partners = {seat for side in public.sides if sight.seat in side for seat in side} - {sight.seat}
    if partners & sight.people:
        return None
    if public.question is None or public.target is None:
        return Plan({"type": "roll"}, chance.between(1.5, 3))
    letter, confidence = answer(public.question, public.target, sight.options.lang, chance, sight.level)
    tokens = sight.private.tokens
    token = chance.pick(tokens) if sight.level == "easy" else stake(tokens, confidence)
    bet = {"type": "bet", "answer": letter, "stake": token}
    return Plan(bet, chance.between(3, 6) + 3 * (1 - confidence))
