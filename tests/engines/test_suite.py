"""Every built-in game, at every player count, through the one suite."""

from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from tablee.engines.chance import Chance
from tablee.engines.contract import SandOut
from tablee.engines.match import Match
from tablee.engines.registry import built_in
from tablee.protocol.suite import check
from tablee.protocol.suite.players import at_random, played
from tests.engines.profiles import PROFILES
from tests.processes import LONG_RUN

# The Exam has few player counts, and phases that come once in several matches.
MATCHES = {"bac": 12}


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
def test_the_game_keeps_the_contract_in_every_phase_action_and_timeout(game):
    """One match at each player count, then more, count by count, until all is met. A long run plays all."""
    phases = get_args(get_type_hints(game.public_type)["phase"])
    expected = {
        *(f"phase {phase}" for phase in phases),
        *(f"sand out in {phase}" for phase in phases if phase != "over"),
        *(f"action {action}" for action in game.actions),
    }
    met = check(PROFILES[game.id], matches=1)
    for players in range(game.min_players, game.max_players + 1):
        met += check(PROFILES[game.id], [players], MATCHES.get(game.id, 4))
        if expected <= set(met) and not LONG_RUN:
            break
    assert expected - set(met) == set()


def test_players_who_aim_end_vip_with_an_empty_hand():
    profile = PROFILES["vip"]
    options = profile.game.options()
    match = Match(profile.game, "aim", 4, options, profile.deck(options))
    *_, last = played(match, [profile.aim] * 4)
    assert 0 in last.after.public.counts
    assert last.after.public.round < 10


@pytest.mark.parametrize("players", [3, 6])
def test_the_order_of_the_storytellers_table_does_not_depend_on_who_offered_what(players):
    game = PROFILES["storyteller"].game
    match = Match(game, "table", players, game.options(), game.deck.builtin("en"))
    shown = next(t.after for t in played(match, [at_random] * players) if t.after.public.phase == "vote")

    tables = set()
    for number in range(20):
        offers = Chance("owners", draws=10 * number).shuffled(shown.state.offers)
        sealed = match.position(replace(shown.state, phase="offer", table=(), offers=offers), shown.draws)
        tables.add(match.after(sealed, SandOut())[0].public.table)
    assert len(tables) == 1
