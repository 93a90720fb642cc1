"""Plays a record again, and says where it does not hold."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.engines.chance import commitment
from tablee.engines.contract import AnyGame, Over
from tablee.engines.match import Match, Position
from tablee.engines.prompts import Refusal
from tablee.engines.registry import games

from .options import BadOption, completed, for_rules
from .record import FORMAT, Record, RecordedMove, recorded
from .values import Invalid, convert, from_json, to_plain

LARGEST_DECK = 100_000
"""Far above any real deck. Without a bound, one number in a file could ask for an endless shuffle."""


class BadRecord(ValueError):
    """`place` is where the record fails: `seed`, `move 12`, `result`…"""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")
        self.place = place


def read(content: bytes) -> Record:
    """A record from its JSON, in UTF-8, or in the UTF-16 that a Windows shell saves."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise BadRecord("file", f"byte {error.start} is not UTF-8. Download the record again.") from None
    if not text.strip():
        raise BadRecord("file", "it is empty.")
    try:
        found = _with_integers(from_json(text, Any))
        if isinstance(found, dict) and type(found.get("format")) is int and found["format"] != FORMAT:
            raise BadRecord("format", f"this release reads format {FORMAT}, not {found['format']}.")
        if isinstance(found, dict) and isinstance(found.get("error"), dict):
            raise BadRecord("file", f"it holds a server's error: {found['error'].get('message')}")
        return convert(found, Record)
    except Invalid as error:
        raise BadRecord("file", f"it is not a match record. {error}") from None


def _with_integers(value: Any) -> Any:
    """Some tools write 3 back as 3.0."""
    if isinstance(value, dict):
        return {key: _with_integers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_with_integers, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


@dataclass(frozen=True, slots=True)
class Replayed:
    """Move `number`, counted from 1, between its two positions."""

    number: int
    move: RecordedMove
    before: Position
    after: Position


def match_of(record: Record, game: AnyGame | None = None) -> Match:
    """The match that the record's seed deals, once the seed is found to be the one committed to."""
    game = game or games().get(record.game)
    if game is None:
        raise BadRecord("game", f"{record.game!r} is not installed here.")
    if record.rules != game.version:
        raise BadRecord("rules", f"this release has version {game.version} of them, not {record.rules}.")
    if commitment(record.seed) != record.commitment:
        raise BadRecord("seed", "its SHA-256 is not the commitment.")
    players = len(record.players)
    if not game.min_players <= players <= game.max_players:
        raise BadRecord(
            "players", f"{game.id} takes {game.min_players} to {game.max_players}, not {players}."
        )
    try:
        options = for_rules(game, completed(game, record.options))
    except BadOption as error:
        raise BadRecord("options", str(error)) from None
    if options.first is not None and options.first >= players:
        raise BadRecord("options", f"there is no seat {options.first} to play first.")
    if not game.deck.needed(players) <= record.deck_size <= LARGEST_DECK:
        raise BadRecord("deck_size", f"it must be from {game.deck.needed(players)} to {LARGEST_DECK}.")
    if not all(0 <= number < record.deck_size for number in record.seen):
        raise BadRecord("seen", "it names a card that is not in the deck.")
    if not 0 <= record.own <= record.deck_size:
        raise BadRecord("own", "it counts more cards than the deck has.")
    return Match(game, record.seed, players, options, _UsedCards(game, record), record.seen, record.own)


def replayed(record: Record, match: Match) -> Iterator[Replayed]:
    """Each move as it is found to hold. The result is checked after the last."""
    position, running = match.opening(), record.commitment
    for number, move in enumerate(record.moves, 1):
        place = f"move {number}"
        if move.seat is not None and move.seat not in match.deal.seats:
            raise BadRecord(place, f"there is no seat {move.seat}.")
        outcome = match.after(position, move.event())
        if isinstance(outcome, Refusal):
            raise BadRecord(place, f"the rules refuse it. {outcome.message}")
        expected = recorded(running, outcome[1])
        if expected.hash != move.hash or not _same(expected.action, move.action):
            raise BadRecord(place, "it does not match its hash.")
        yield Replayed(number, move, position, outcome[0])
        position, running = outcome[0], expected.hash
    if not isinstance(position.status, Over):
        raise BadRecord(f"move {len(record.moves) + 1}", "it is missing: the match is not over.")
    result = {**to_plain(position.public.result), "hash": running, "seed": record.seed}
    for key in {**result, **record.result}:
        if key not in result:
            raise BadRecord("result", f"this game's result has no {key!r}.")
        if key not in record.result or not _same(result[key], record.result[key]):
            raise BadRecord("result", f"the moves give {key} = {json.dumps(result[key])}.")


def _same(ours: Any, theirs: Any) -> bool:
    """As JSON values: 1 is 1.0, but it is not true."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(_same(ours[key], theirs[key]) for key in ours)
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(map(_same, ours, theirs))
    return bool(ours == theirs) and isinstance(ours, bool) == isinstance(theirs, bool)


class _UsedCards(Sequence[Any]):
    """A deck of which only the cards that the match used can be read."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        self._size = record.deck_size
        self._cards: Mapping[str, Any] = {
            number: _card(game, number, card) for number, card in record.cards.items()
        }

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, number: Any) -> Any:
        if (card := self._cards.get(str(number))) is None:
            raise BadRecord("cards", f"the match uses card {number}, which is missing.")
        return card


def _card(game: AnyGame, number: str, card: dict[str, Any]) -> Any:
    try:
        return convert(card, game.deck.card)
    except Invalid as error:
        raise BadRecord("cards", f"card {number} is not one of {game.id}. {error}") from None
