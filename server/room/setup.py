"""Choosing the game, its options and its cards, and dealing."""

import copy
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from tablee.engines.contract import AnyGame
from tablee.engines.decks import Lang
from tablee.engines.registry import games
from tablee.protocol.messages import Configure, Refused
from tablee.protocol.options import BadOption, carried_over, completed

from . import ending, flow, seating
from .stored import CardList, Dealt
from .table import Table, match_of


class Library(Protocol):
    async def uploaded(self, game: AnyGame, deck_id: str) -> Sequence[Any] | None: ...

    async def freeze(self, game: AnyGame, lang: Lang) -> str: ...

    async def cards(self, game: AnyGame, listed: CardList) -> Sequence[Any]: ...


def game_named(game_id: str) -> AnyGame:
    if game_id not in games():
        raise Refused("illegal", f"There is no such game. Choose one of: {', '.join(games())}.", "bad_game")
    return games()[game_id]


async def checked_options(game: AnyGame, options: Mapping[str, Any], library: Library) -> dict[str, Any]:
    try:
        whole = completed(game, options)
    except BadOption as error:
        raise Refused("illegal", str(error), "bad_option") from None
    await _uploaded(game, whole, library)
    return whole


async def _uploaded(game: AnyGame, options: Mapping[str, Any], library: Library) -> Sequence[Any]:
    if options["deck"] is None:
        return ()
    cards = await library.uploaded(game, options["deck"])
    if cards is None:
        raise Refused("illegal", "No deck of this game has that id.", "no_deck")
    return cards


async def configure(table: Table, command: Configure, library: Library) -> None:
    room = table.room
    if command.game is not None or command.options is not None:
        seating.between_matches(room)
        game = table.game if command.game is None else game_named(command.game)
        kept = room.options if game is table.game else carried_over(game, room.options)
        options = await checked_options(game, {**kept, **(command.options or {})}, library)
        if game is not table.game:
            for guest in room.bench:
                guest.resting = False
        room.game, room.options = game.id, options
        seating.to_lobby(table)
    if command.locked is not None:
        room.locked = command.locked
    if command.hide_code is not None:
        room.hide_code = command.hide_code


async def start(table: Table, library: Library) -> None:
    seating.between_matches(table.room)
    # The bench is seated on a copy first: a refusal must change nothing.
    trial = Table(table.code, copy.deepcopy(table.room), now=table.now)
    seating.to_lobby(trial)
    game, options, players = table.game, trial.room.options, len(trial.room.seats)
    if not game.min_players <= players <= game.max_players:
        message = f"This game takes {game.min_players} to {game.max_players} players."
        if players < game.min_players:
            raise Refused("player_count", message, "too_few", game.min_players)
        raise Refused("player_count", message, "too_many", game.max_players)
    if (options["first"] or 0) >= players:
        raise Refused("illegal", "Nobody is in the seat that the option `first` names.", "bad_option")
    seen, needed = ending.seen_cards(table), game.deck.needed(players)
    listed = await _card_list(game, options, needed, seen, library)
    cards = await library.cards(game, listed)
    if len(cards) < needed:
        message = f"The deck is too small for {players} players: {needed} cards are needed."
        raise Refused("illegal", message, "deck_too_small", needed)
    numbers = [n for n, card in enumerate(cards) if ending.fingerprint(card) in seen] if seen else []
    dealt = Dealt(game.version, secrets.token_hex(32), options, listed, numbers)
    seating.to_lobby(table)
    flow.begin(table, match_of(game, dealt, players, cards), dealt)


async def _card_list(
    game: AnyGame, options: Mapping[str, Any], needed: int, seen: set[int], library: Library
) -> CardList:
    own, ours = await _uploaded(game, options, library), game.deck.builtin(options["lang"])
    themes = options.get("themes")
    picked = [n for n, card in enumerate(ours) if card.theme in themes] if themes else None
    if options["deck"] is not None and not options["mix"]:
        if not game.deck.topped_up or len(own) >= needed:
            return CardList(options["deck"], None, None)
        picked = list(range(len(ours))) if picked is None else picked
        secrets.SystemRandom().shuffle(picked)
        picked = sorted(picked, key=lambda n: ending.fingerprint(ours[n]) in seen)[: needed - len(own)]
    return CardList(options["deck"], await library.freeze(game, options["lang"]), picked)
