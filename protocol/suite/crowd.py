"""What holds for the questions that a game asks the crowd, and for their answers."""

from collections.abc import Mapping
from typing import Any

from tablee.engines.chance import Chance
from tablee.engines.contract import AnyGame, Over, Question
from tablee.engines.match import Match, Position

from ..values import pack
from .leaks import Leak
from .players import Broken
from .profile import Disguise, Profile, World


def has_both_functions(game: AnyGame) -> None:
    if (game.crowd_question is None) != (game.crowd_answers is None):
        raise Broken("A game gives both `crowd_question` and `crowd_answers`, or neither.")


class Crowd:
    """Follows one match, asking for questions and answers as a room does."""

    def __init__(self, profile: Profile, match: Match, secrets: Mapping[str, Disguise]) -> None:
        self._profile, self._match, self._secrets = profile, match, secrets
        self._chance = Chance(match.seed, "crowd")
        self._previous: Position | None = None
        self._open: list[tuple[Position, tuple[Any, ...]]] = []
        """Where each question that has no answer yet was asked, and the values that it offered."""
        self.answered = 0

    def follow(self, position: Position) -> None:
        is_new_step = self._previous is None or self._previous.status != position.status
        self._previous = position
        if is_new_step:
            self._open = [entry for entry in self._open if not self._is_answered(*entry, position)]
            if (question := self._ask(self._match, position.state)) is not None:
                self._open.append((position, _values(question)))
            self._shows_no_secret(position, question)
        if isinstance(position.status, Over) and self._open:
            raise Broken("The match is over, and a question of the crowd has no answer.")
        for asked, _ in self._open:
            if asked.status == position.status and self._answers(asked, position) is not None:
                raise Broken("The crowd's answers are given before the question's step has ended.")

    def _ask(self, match: Match, state: Any) -> Question | None:
        return match.game.crowd_question(match.deal, state) if match.game.crowd_question else None

    def _answers(self, asked: Position, now: Position) -> tuple[Any, ...] | None:
        answers = self._match.game.crowd_answers
        return answers(self._match.deal, asked.state, now.state) if answers else None

    def _is_answered(self, asked: Position, values: tuple[Any, ...], now: Position) -> bool:
        if (right := self._answers(asked, now)) is None:
            return False
        # Compared as they are sent, because in Python True equals 1.
        if not set(map(pack, right)) <= set(map(pack, values)):
            raise Broken(f"The crowd's right answers {right} are not all among its values {values}.")
        self.answered += 1
        return True

    def _shows_no_secret(self, position: Position, question: Question | None) -> None:
        match, deal = self._match, self._match.deal
        if match.game.crowd_question is None or isinstance(position.status, Over):
            return
        for secret, disguise in self._secrets.items():
            world = disguise(World(deal.players, deal.cards, position.state), None, self._chance)
            elsewhere = Match(match.game, match.seed, deal.players, deal.options, world.cards, deal.seen)
            other = self._ask(elsewhere, world.state)
            if pack(question and question.prompt) != pack(other and other.prompt):
                raise Leak(secret, None, ["the crowd's prompt"])
            same_card = pack(question and question.card) == pack(other and other.card)
            if not same_card and secret not in self._profile.crowd_card_from:
                raise Leak(secret, None, ["the crowd's card"])


def _values(question: Question) -> tuple[Any, ...]:
    kinds = list(question.prompt.fields.values())
    if len(kinds) != 1 or not kinds[0].get("one_of"):
        raise Broken("The crowd's prompt must have one field, a `one_of` with something to choose.")
    values = kinds[0]["one_of"]
    if len(kinds[0].get("labels", values)) != len(values):
        raise Broken("The crowd's prompt must have one label for each value, or none.")
    return values
