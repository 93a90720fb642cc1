"""Seeded random commands. No secret goes out without consent, and no room gets stuck."""

import random
from contextlib import suppress

import pytest

from tablee.protocol.messages import Refused
from tablee.protocol.values import pack
from tablee.server.room import admitting
from tablee.server.store.room_format import changed_fields, read_fields, room_of
from tests.room.table import Table

GAMES = ["bac", "storyteller", "timeline", "vip"]
ANYBODY = "ask ask ask admit admit decline team sit_out back resume profile leave"
HOST = "sit_in sit_in sit_in admit admit cover cover make_host kick add_bot start start start end pause mute"


class Mob:
    def __init__(self, seed):
        self.chance, self.table = random.Random(seed), Table(GAMES[seed % 4], 4, seed, teams=seed % 3 == 0)
        self.people = list(self.table.people)

    def somebody(self, hosts=False):
        here = [
            person for person in self.people if not person.removed and person.id in self.table.room.online
        ]
        able = [person for person in here if self.table.room.hosts(self.table.room.people[person.id])]
        return self.chance.choice(able if hosts and able else here) if here else None

    def step(self):
        """Does one thing. Returns who sent it and what it was, if it was a command."""
        chance, table, luck = self.chance, self.table, self.chance.random()
        anybody, sender = chance.choice(self.people), self.somebody(hosts=luck < 0.4)
        if luck < 0.6 and sender:
            kind = chance.choice((HOST if luck < 0.4 else ANYBODY).split())
            bench = [guest.id for guest in table.room.bench]
            player = chance.choice(bench) if bench and chance.random() < 0.7 else anybody.id
            sender(kind, player=player, seat=chance.choice([None, 0, 1, 2, 3]), on=True, name=f"N{luck:.3}")
            return sender.id, kind
        if luck < 0.66 and (host := self.somebody(hosts=True)):
            switches = {name: chance.random() < 0.3 for name in ("locked", "approve")}
            game = {"game": chance.choice(GAMES), "options": {"teams": chance.random() < 0.5}}
            host("configure", **chance.choice([switches, game]))
        elif luck < 0.8:
            name = chance.choice(
                [f"Guest {luck:.3}", *(person.name for person in table.room.people.values())]
            )
            fields = {"claim": chance.random() < 0.7, "seat": chance.random() < 0.8, "screen": luck < 0.67}
            self.people.append(
                table.join(name, bench=True, via=anybody.token if luck < 0.7 else None, **fields)
            )
        elif luck < 0.94:
            anybody.disconnect() if chance.random() < 0.5 else anybody.reconnect()
        else:
            table.wait(chance.choice([1, 31, 400]))
        return None, None


def check_consent(before, after, sender, kind):
    if not (before.in_match and after.in_match and before.matches == after.matches):
        return
    for was, now in zip(before.seats, after.seats, strict=True):
        if set(now.people) - set(was.people) and before.online.intersection(was.people):
            assert sender in was.people and kind in ("admit", "sit_in"), (
                "A seat was given out without consent."
            )


def check_shape(room):
    seated = [person for seat in room.seats for person in seat.people]
    assert len(seated) == len(set(seated))
    assert all(room.people[person].admitted for person in seated)
    assert all(seat.people or seat.bot.id for seat in room.seats)
    assert room.options["teams"] or all(len(seat.people) <= 1 for seat in room.seats)
    assert all({person.via, person.claims} <= {None, *room.people} for person in room.people.values())
    assert room.people[room.host].admitted if room.people else room.host is None
    assert not room.match or len(room.seats) == room.match.engine.deal.players


def check_stored_whole(room):
    lobby = room._replace(match=None)
    assert room_of(read_fields(room.code, dict(changed_fields(lobby, None)))[0]) == lobby
    assert pack(dict(changed_fields(room, None)))


def go_on(mob):
    """Whoever is left can always get a match dealt. With nobody left, a newcomer can."""
    table = mob.table
    admitted = [p for p in mob.people if not p.removed and table.room.people[p.id].admitted]
    table.set_online([])
    survivor = (
        table.join(token=mob.chance.choice(admitted).token) if admitted else table.join("New", bench=True)
    )
    table.wait(31)
    survivor("end")
    survivor("configure", game="quiz", options={"first": None})
    while len(table.room.seats) < 2:
        survivor("add_bot")
    survivor("start")
    assert table.view["waiting"]


def run(seed):
    mob = Mob(seed)
    for _ in range(150):
        before, command = mob.table.room, (None, None)
        with suppress(Refused):
            command = mob.step()
        check_consent(before, mob.table.room, *command)
        check_shape(mob.table.room)
    check_stored_whole(mob.table.room)
    assert mob.table.view["room"]["code"]
    go_on(mob)


@pytest.mark.parametrize("seed", range(60))
def test_random_commands_give_no_secret_away_and_leave_a_way_on(seed):
    run(seed)


def test_a_host_who_could_hand_over_any_seat_would_be_caught(monkeypatch):
    monkeypatch.setattr(
        admitting,
        "admit",
        lambda room, sender, guest, now: admitting.grant_claim(room, guest) if guest.claims else room,
    )
    with pytest.raises(AssertionError, match="without consent"):
        for seed in range(60):
            run(seed)
