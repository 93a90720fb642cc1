"""Chooses moves from views alone. The games' own bots play, because random moves may never end a match."""

from collections.abc import Sequence

from tablee.engines.chance import Chance
from tablee.engines.contract import REVEAL, Sight
from tablee.engines.prompts import Action, any_filling
from tablee.engines.registry import games
from tablee.protocol.client import View
from tablee.protocol.options import for_rules
from tablee.protocol.values import convert
from tablee.protocol.view import prompts_of


def choose(views: Sequence[View], chance: Chance) -> tuple[int, Action]:
    """Returns which of these views, all with prompts, makes the next move, and that move."""
    start = chance.below(len(views))
    for place in (*range(start, len(views)), *range(start)):
        if action := _bot_move(views[place], chance):
            return place, action
    return start, any_filling(chance.pick(prompts_of(views[start])), chance)


def _bot_move(view: View, chance: Chance) -> Action | None:
    game = games().get(view["room"]["game"])
    if game is None or game.bot is None or view["phase"] == REVEAL:
        return None
    sight = Sight(
        options=for_rules(game, view["room"]["options"]),
        seat=view["you"],
        public=convert(view, game.public_type),
        private=convert(view, game.private_type),
        prompts=prompts_of(view),
        people=frozenset(),
    )
    plan = game.bot(sight, chance)
    return plan.action if plan else None
