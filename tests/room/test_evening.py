"""What a room remembers of its matches."""

from dataclasses import replace

from tablee.engines.contract import Feat
from tablee.engines.registry import games
from tablee.server.room.change import RecordDropped
from tests.room.table import Table


def matches(table):
    return table.view["evening"]["matches"]


def test_finished_matches_are_listed_with_their_winners_and_an_abandoned_one_is_not():
    table = Table("quiz", 3, reveal=0)
    table.start()[0]("end")
    winners = table.start().play().view["result"]["winners"]
    table[0]("configure", game="timeline")
    table.start().play()
    assert [(played["n"], played["game"]) for played in matches(table)] == [(1, "quiz"), (2, "timeline")]
    assert matches(table)[0]["winners"] == [table[seat].id for seat in winners]


def test_only_the_last_ten_records_are_kept():
    table = Table("quiz", 6, reveal=0)
    for _ in range(11):
        table.start().play()
    assert [effect.kept.n for effect in table.effects if isinstance(effect, RecordDropped)] == [1]
    assert ([kept.n for kept in table.room.records], len(matches(table))) == (list(range(2, 12)), 11)


def test_each_award_goes_to_the_best_of_the_people_and_everybody_gets_something(monkeypatch):
    def feats(public):
        yield from (Feat("steady", 0, adds_up=True), Feat("bold", 1, public.round, f"round {public.round}"))
        yield from (Feat("bold", 0, 2), Feat("bold", 3, 99))

    monkeypatch.setitem(games(), "quiz", replace(games()["quiz"], feats=feats))
    table = Table("quiz", 3)
    table[0]("add_bot")
    awards = [tuple(award.values())[:3] for award in matches(table.start().play())[0]["awards"]]
    assert awards == [
        ("steady", table[0].id, "8"),
        ("bold", table[1].id, "round 8"),
        ("good_company", table[2].id, None),
    ]


def test_somebody_who_claims_their_place_back_keeps_their_evening():
    table = Table("quiz", 2).start().play()
    claimant = table.join("Player 1", claim=True)
    table[1]("admit", player=claimant.id)
    (played,) = matches(table)
    assert (
        set(played["names"]) == {award["player"] for award in played["awards"]} == {table[0].id, claimant.id}
    )
