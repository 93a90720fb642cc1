"""Non-interference on the very frames: what the room adds to a game's views lets no secret out either."""

from dataclasses import replace
from itertools import islice

import pytest

from tablee.engines.chance import Chance
from tablee.engines.match import Match
from tablee.protocol.codec import ENCODINGS
from tablee.protocol.options import completed
from tablee.protocol.suite.players import at_random, played
from tablee.protocol.suite.profile import World
from tablee.server.live.frames import Frames
from tablee.server.room import flow, scene
from tablee.server.room.stored import FORMAT, CardList, Dealt, Member, Room
from tablee.server.room.table import Table
from tests.engines.profiles import PROFILES

PLAYERS = 4


def sent(profile, world, draws, seat):
    game, options = profile.game, completed(profile.game, {})
    match = Match(game, "seed", PLAYERS, game.options(), world.cards)
    seats = [Member(f"id{n}", f"Player {n}", token=bytes([n])) for n in range(PLAYERS)]
    table = Table("BCFGHJ", Room(FORMAT, game.id, options, 0, seats=seats))
    flow.begin(table, match, Dealt(game.version, match.seed, options, CardList(None, None, None), []))
    table.running.position = match.position(world.state, draws)
    frames, token = Frames(scene.scene_of(table, 1)), None if seat is None else bytes([seat])
    for other in seats:  # First, so that a frame wrongly shared between sockets would show.
        frames.view(ENCODINGS["json"], other.token, None)
    return [frames.view(encoding, token, None) for encoding in ENCODINGS.values()]


def leaks(profile):
    """The secrets that were changed, and those of them that showed."""
    cards, chance, tried, shown = profile.deck(profile.game.options()), Chance("frames"), set(), set()
    match = Match(profile.game, "seed", PLAYERS, profile.game.options(), cards)
    for turn in islice(played(match, [at_random] * PLAYERS), 30):
        world, draws = World(PLAYERS, cards, turn.after.state), turn.after.draws
        for seat in (None, chance.below(PLAYERS)):
            truth = sent(profile, world, draws, seat)
            for secret, disguise in profile.secrets.items():
                if (other := disguise(world, seat, chance)) != world:
                    tried.add(secret)
                    shown |= {secret} if sent(profile, other, draws, seat) != truth else set()
    return tried, shown


@pytest.mark.parametrize("game", PROFILES)
def test_no_secret_changes_a_byte_of_a_seats_or_a_watchers_frames(game):
    assert leaks(PROFILES[game]) == (set(PROFILES[game].secrets), set())


def test_a_room_that_gave_watchers_a_seats_view_would_be_caught(monkeypatch):
    honest = scene.scene_of

    def careless(table, seq):
        made = honest(table, seq)
        return replace(made, private={**made.private, None: made.private[bytes([0])]})

    monkeypatch.setattr(scene, "scene_of", careless)
    assert "other hands" in leaks(PROFILES["storyteller"])[1]
