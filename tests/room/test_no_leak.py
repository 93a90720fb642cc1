"""Changing a secret changes no byte that another socket is sent by the real connections and their caches."""

from dataclasses import replace
from itertools import islice

import pytest

from tablee.engines.chance import Chance
from tablee.engines.match import Match
from tablee.protocol.codec import ENCODINGS
from tablee.protocol.suite.players import at_random, played
from tablee.protocol.suite.profile import World
from tablee.server.live import connections, frames
from tests.engines.profiles import PROFILES
from tests.room.sockets import Sockets
from tests.room.table import Table

PLAYERS = 4


def sent(table, profile, worlds, seat):
    """Returns the bytes for one seat or a watcher: a full view of the first world, then each difference."""
    sockets = Sockets()
    # The others are served first, so that a message wrongly shared between sockets would show.
    others = [person.hash for number, person in enumerate(table) if number != seat]
    tokens = [*others, None if seat is None else table[seat].hash]
    for number, (world, draws) in enumerate(worlds):
        engine = Match(profile.game, "seed", PLAYERS, profile.game.options(), world.cards)
        match = table.room.match._replace(engine=engine, position=engine.position(world.state, draws))
        sockets.show(table.room._replace(match=match))
        if number == 0:
            opened = [sockets.open(token, encoding) for token in tokens for encoding in ENCODINGS.values()]
    return [socket.sent for socket in opened[-len(ENCODINGS) :]]


def leaks(profile):
    """Returns the secrets that were changed, and those of them that showed."""
    cards, chance, tried, shown = profile.deck(profile.game.options()), Chance("frames"), set(), set()
    match = Match(profile.game, "seed", PLAYERS, profile.game.options(), cards)
    table = Table(profile.game.id, PLAYERS).start()
    for turn in islice(played(match, [at_random] * PLAYERS), 20):
        before, after = ((World(PLAYERS, cards, p.state), p.draws) for p in (turn.before, turn.after))
        for seat in (None, chance.below(PLAYERS)):
            truth = sent(table, profile, [after, before, after], seat)
            for secret, disguise in profile.secrets.items():
                if (other := (disguise(after[0], seat, chance), after[1])) != after:
                    tried.add(secret)
                    shown |= (
                        {secret} if sent(table, profile, [other, before, other], seat) != truth else set()
                    )
    return tried, shown


@pytest.mark.parametrize("game", PROFILES)
def test_no_secret_changes_a_byte_of_what_a_seat_or_a_watcher_is_sent(game):
    assert leaks(PROFILES[game]) == (set(PROFILES[game].secrets), set())


def test_a_room_that_gave_watchers_a_seats_view_would_be_caught(monkeypatch):
    honest = connections.views_of

    def careless(room, *others):
        views = honest(room, *others)
        first = room.people[room.seats[0].id].token
        return replace(views, private={**views.private, None: views.private[first]})

    monkeypatch.setattr(connections, "views_of", careless)
    assert "other hands" in leaks(PROFILES["storyteller"])[1]


def test_a_cache_that_shared_a_private_difference_would_be_caught(monkeypatch):
    honest = frames.Frames.view

    def careless(self, encoding, token, seen):
        messages = honest(self, encoding, token, seen)
        return self._common.setdefault((seen, encoding), messages) if seen else messages

    monkeypatch.setattr(frames.Frames, "view", careless)
    assert "other hands" in leaks(PROFILES["storyteller"])[1]
