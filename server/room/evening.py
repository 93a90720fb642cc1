"""The room's memory of its matches: who won them, who earned which award, and whose records are kept."""

from collections.abc import Iterable
from dataclasses import replace

from tablee.engines.contract import Feat, Over
from tablee.protocol.record import Record
from tablee.protocol.view import Award, PlayedMatch

from .change import Change, Effect, MatchRecorded, RecordDropped
from .model import KeptRecord, Match, PersonId, Room

KEPT_RECORDS = 10
_LISTED_MATCHES = 30
_AWARDS_FOR_A_SEAT = 2
FOR_TAKING_PART = "good_company"


def note_feats(room: Room, feats: Iterable[Feat]) -> Room:
    """Keeps, for each award and each seat, the best feat so far, or their sum if they add up."""
    kept = {(feat.award, feat.seat): feat for feat in room.feats}
    for feat in feats:
        before = kept.get((feat.award, feat.seat))
        if before and feat.adds_up:
            feat = replace(feat, merit=before.merit + feat.merit)
        if before is None or feat.merit > before.merit:
            kept[feat.award, feat.seat] = feat
    return room._replace(feats=tuple(kept.values()))


def _awards(room: Room) -> tuple[Award, ...]:
    """Each award goes to the people who did best at it, two at most for a seat. Nobody goes without."""
    earned: dict[int, list[Feat]] = {number: [] for number, seat in enumerate(room.seats) if seat.people}
    for award in dict.fromkeys(feat.award for feat in room.feats):
        rivals = [feat for feat in room.feats if feat.award == award and feat.seat in earned]
        best = max(rivals, key=lambda feat: (feat.merit, -len(earned[feat.seat])), default=None)
        if best and len(earned[best.seat]) < _AWARDS_FOR_A_SEAT:
            earned[best.seat].append(best)
    return tuple(
        Award(feat.award, person, f"{feat.merit:g}" if feat.adds_up else feat.about, feat.image)
        for number, feats in earned.items()
        for feat in feats or [Feat(FOR_TAKING_PART, number)]
        for person in room.seats[number].people
    )


def add_match(room: Room, match: Match, status: Over, record: Record) -> Change:
    number = room.evening[-1].n + 1 if room.evening else 1
    winning = [room.seats[seat] for seat in status.winners]
    played = PlayedMatch(
        game=room.game_id,
        winners=tuple(person for seat in winning for person in seat.people),
        awards=_awards(room),
        n=number,
        bots=tuple(room.occupant(seat).name for seat in winning if not seat.people),
        names={person: room.people[person].name for seat in room.seats for person in seat.people},
    )
    records = (*room.records, KeptRecord(number, room.matches, match.moves, f"record:{room.matches}"))
    effects: list[Effect] = [MatchRecorded(records[-1], record), *map(RecordDropped, records[:-KEPT_RECORDS])]
    evening = (*room.evening, played)[-_LISTED_MATCHES:]
    return Change(room._replace(evening=evening, records=records[-KEPT_RECORDS:], feats=()), tuple(effects))


def with_new_id(room: Room, old: PersonId, new: PersonId) -> Room:
    """Gives somebody who has claimed their place back what they had won under their old id."""
    new_id = {old: new}
    evening = (
        replace(
            played,
            winners=tuple(new_id.get(person, person) for person in played.winners),
            awards=tuple(
                replace(award, player=new_id.get(award.player, award.player)) for award in played.awards
            ),
            names={new_id.get(person, person): name for person, name in played.names.items()},
        )
        for played in room.evening
    )
    return room._replace(evening=tuple(evening))
