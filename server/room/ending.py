"""What a match leaves behind: its record, the wins, and the cards that the room has now seen."""

from typing import Any
from zlib import crc32

import msgspec

from tablee.engines.contract import Over
from tablee.protocol import record
from tablee.protocol.options import shown

from .stored import Play, Seen, encode
from .table import Running, Table

_REMEMBERED = 10_000
"""Cards of one game."""


def fingerprint(card: object) -> int:
    return crc32(encode(card))


def _seen(table: Table) -> Seen:
    return msgspec.msgpack.decode(table.seen, type=Seen) if table.seen else {}


def seen_cards(table: Table) -> set[int]:
    return set(_seen(table).get(table.room.game, ()))


def result(running: Running) -> dict[str, Any]:
    # Through JSON, so that it holds lists and not tuples, as the record will once it is read back.
    own = msgspec.json.decode(msgspec.json.encode(running.position.public.result))
    return {**own, "hash": running.play.hash, "seed": running.dealt.seed}


def finish(table: Table, running: Running, status: Over) -> None:
    room, deal = table.room, running.match.deal
    running.play.over = True
    for seat, member in enumerate(room.seats):
        member.wins += seat in status.winners
        member.streak += 1
    if room.recorded:
        table.erase_moves(*room.recorded)
    room.recorded = room.matches, running.play.moves
    used = _remember_cards(table, running)
    without_moves = record.Record(
        format=record.FORMAT,
        game=room.game,
        rules=running.dealt.rules,
        options=shown(running.dealt.options),
        players=[record.RecordedPlayer(member.id, member.name, member.bot) for member in room.seats],
        commitment=running.match.commitment,
        seed=running.dealt.seed,
        deck_size=len(deal.cards),
        seen=running.dealt.seen,
        cards={str(number): msgspec.to_builtins(deal.cards[number]) for number in used},
        moves=[],
        result=result(running),
    )
    table.write("record", without_moves)


def clear(table: Table) -> None:
    """Takes the match off the table. One that is not over leaves no record."""
    if running := table.running:
        if not running.play.over:
            _remember_cards(table, running)
        give_up(table, running.play)


def give_up(table: Table, play: Play) -> None:
    if not play.over:
        table.erase_moves(table.room.matches, play.moves)
    table.running = table.room.play = None
    table.changed = True
    table.next_step()


def _remember_cards(table: Table, running: Running) -> list[int]:
    """The numbers of those that were used."""
    game, deal, seen = running.match.game, running.match.deal, _seen(table)
    used = sorted(set(game.used(deal, running.position.state)))
    just_seen = [fingerprint(deal.cards[number]) for number in used]
    # Once the whole deck has been seen, all is fresh again but the last match's cards.
    exhausted = len(deal.seen.union(used)) == len(deal.cards)
    forgotten = set(map(fingerprint, deal.cards) if exhausted else just_seen)
    kept = [card for card in seen.get(game.id, ()) if card not in forgotten]
    table.seen = table.write("seen", {**seen, game.id: (kept + just_seen)[-_REMEMBERED:]})
    return used
