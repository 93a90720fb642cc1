"""Does before the first player comes what is slow the first time, so that it stalls no room.

Cards are read, and pydantic's validators are built, at their first use. What bots know is left until a bot
thinks, which it does in a thread: a process with no bots is spared that memory.
"""

from typing import get_args

from tablee.engines.decks import Lang
from tablee.engines.match import Match
from tablee.engines.registry import built_in
from tablee.protocol.codec import JSON
from tablee.protocol.options import completed
from tablee.protocol.values import convert, to_plain


def warm_up() -> None:
    JSON.parse(b'{"type": "act", "id": "a", "step": 0, "action": {}}')
    for game in built_in():
        completed(game, {})
        for lang in get_args(Lang):
            match = Match(game, "warm-up", game.min_players, game.options(lang), game.deck.builtin(lang))
            convert(to_plain(match.opening().state), game.state_type)
