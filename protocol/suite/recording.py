"""A match played by the suite, as a record and as text."""

from collections.abc import Sequence
from dataclasses import fields

from tablee.engines.chance import commitment
from tablee.engines.contract import Move
from tablee.engines.match import Match

from ..narration import titles, told, told_move
from ..options import options_type
from ..record import FORMAT, Record, RecordedMove, RecordedPlayer, recorded
from ..steps import step
from ..values import to_plain
from .players import Turn, at_random, played
from .profile import Profile


def record_of(match: Match, turns: Sequence[Turn]) -> Record:
    deal, end = match.deal, turns[-1].after
    moves: list[RecordedMove] = []
    for turn in turns:
        moves.append(recorded(moves[-1].hash if moves else commitment(match.seed), turn.event))
    offered = {option.name for option in fields(options_type(match.game))}
    return Record(
        format=FORMAT,
        game=match.game.id,
        rules=match.game.version,
        options={name: value for name, value in to_plain(deal.options).items() if name in offered},
        players=[RecordedPlayer(f"p{seat}", f"Seat {seat}", bot=True) for seat in deal.seats],
        commitment=commitment(match.seed),
        seed=match.seed,
        deck_size=len(deal.cards),
        seen=sorted(deal.seen),
        cards={str(n): to_plain(deal.cards[n]) for n in sorted(match.game.used(deal, end.state))},
        moves=moves,
        result={**to_plain(end.public.result), "hash": moves[-1].hash, "seed": match.seed},
    )


def playthrough(profile: Profile, players: int, seed: str = "playthrough") -> str:
    """One match, with what each move changed. Kept in a file, it shows a change of rule as a diff.

    No bot plays, so that a better bot leaves the text as it is.
    """
    options = profile.game.options()
    match = Match(profile.game, seed, players, options, profile.deck(options))
    table = [*[profile.aim or at_random] * (players - 1), at_random]
    turns = list(played(match, table, timeouts=0.08))
    cards: dict[str, str] = {}
    lines = []
    changes = [(None, turns[0].before), *((turn, turn.after) for turn in turns)]
    for number, (turn, position) in enumerate(changes):
        if turn is None:
            lines.append(f"{profile.game.id}, {players} players, seed {seed!r}")
        elif isinstance(move := turn.event, Move):
            lines.append(
                f"{number}. seat {move.seat}: {told_move(move.action, turn.before.prompts[move.seat])}"
            )
        else:
            lines.append(f"{number}. the sand runs out")
        changed = step(None, None, turn.before if turn else None, position)
        cards |= titles(changed)
        for whose, keys in [("", changed.public), *((f"[{n}] ", k) for n, k in enumerate(changed.private))]:
            lines += [f"    {whose}{key}: {told(value, cards)}" for key, value in keys.items()]
    return "\n".join(lines) + "\n"
