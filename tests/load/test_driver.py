"""One table against a real server, sound or spoiled."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import perf_counter

import pytest

from tablee.engines.registry import built_in
from tablee.server.cli.load.driver import RoomDriver
from tablee.server.cli.load.plan import LoadPlan
from tablee.server.cli.load.tally import Meter, Tally
from tests.load.plans import plan
from tests.load.relay import relay


class Playing:
    def __init__(self, plan: LoadPlan) -> None:
        meter = Meter()
        self.tally = meter.tally
        self.driver = RoomDriver(plan, meter, 0, asyncio.Semaphore())
        self.task = asyncio.create_task(self.driver.play())

    async def until(self, holds: Callable[[Tally], object], looking: bool = True) -> Tally:
        """Looks for stalls meanwhile, as a worker does."""
        async with asyncio.timeout(60):
            while not holds(self.tally):
                if (await asyncio.wait([self.task], timeout=0.01))[0]:
                    self.task.result()
                if looking:
                    self.driver.check()
        return self.tally


@asynccontextmanager
async def playing(url: str, **changes) -> AsyncIterator[Playing]:
    play = Playing(plan(url, **changes))
    try:
        yield play
    finally:
        play.task.cancel()
        await play.driver.close()


class Gate:
    """Holds back what the server sends to one websocket, while it is shut."""

    def __init__(self, websocket: int) -> None:
        self.websocket = websocket
        self.open = asyncio.Event()
        self.open.set()

    async def __call__(self, websocket: int, data: bytes) -> bytes:
        if websocket == self.websocket:
            await self.open.wait()
        return data


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
async def test_every_game_is_played_to_its_end_and_dealt_again(server, game):
    async with playing(server.url, tables=((game.id, game.min_players),), encoding="msgpack") as play:
        first_match = (await play.until(lambda tally: tally.matches[game.id])).actions
        tally = await play.until(lambda tally: tally.actions > first_match + 1)
        assert not tally.errors, tally.notes
        assert tally.latency.count == tally.actions
        assert tally.compared >= tally.actions


async def test_players_who_drop_come_back_and_watchers_are_timed(server):
    async with playing(server.url, drop=1, watchers=2) as play:
        tally = await play.until(lambda tally: tally.rejoins >= 3 and tally.watched.count >= 20)
        assert tally.drops >= tally.rejoins
        assert not tally.errors, tally.notes


async def test_an_hourglass_that_is_left_to_run_out_is_timed(server):
    async with playing(server.url, tables=(("timeline", 2),), idle=1, hourglass=1) as play:
        tally = await play.until(lambda tally: tally.lateness.count)
        assert (tally.actions, tally.errors) == (0, {})


@pytest.mark.parametrize("websocket", [1, 3], ids=["a player", "a watcher"])
async def test_one_connection_that_is_told_another_score_is_noticed(server, websocket):
    async def cheat(number: int, data: bytes) -> bytes:
        return data.replace(b'"scores":[0,0,0]', b'"scores":[0,9,0]') if number == websocket else data

    async with relay(server.url, cheat) as url, playing(url, watchers=1, stall=0.5) as play:
        tally = await play.until(lambda tally: tally.errors["disagreement"])
        assert any("was told another scores (room" in note for note in tally.notes)


@pytest.mark.parametrize("websocket", [1, 3], ids=["a player", "a watcher"])
async def test_one_connection_that_hears_nothing_more_is_a_stall(server, websocket):
    gate = Gate(websocket)
    async with relay(server.url, gate) as url, playing(url, watchers=1, stall=0.3) as play:
        before = (await play.until(lambda tally: tally.actions)).errors["stalled"]
        gate.open.clear()
        tally = await play.until(lambda tally: tally.errors["stalled"] > before)
        counted = tally.errors["stalled"]
        play.driver.check()
        assert tally.errors == {"stalled": counted}
        gate.open.set()


async def test_a_stall_that_ends_before_anybody_looks_is_counted(server):
    async def hold(_: int, data: bytes) -> bytes:
        if b'"type":"ack"' in data:
            await asyncio.sleep(0.2)
        return data

    async with relay(server.url, hold) as url, playing(url, stall=0.1) as play:
        tally = await play.until(lambda tally: tally.actions, looking=False)
        assert tally.errors["stalled"] >= 1


async def test_with_a_rate_every_move_that_a_stall_held_up_counts_it(server):
    gate = Gate(1)
    async with relay(server.url, gate) as url, playing(url, rate=50, stall=0.5) as play:
        await play.until(lambda tally: tally.actions)
        gate.open.clear()
        shut, before = perf_counter(), play.tally.actions
        await play.until(lambda _: perf_counter() > shut + 0.6)
        gate.open.set()
        tally = await play.until(lambda tally: tally.actions >= before + 15)
        # Ten moves or more were due in the stall's first 300 ms. Timed from their sending, one would be slow.
        assert tally.latency.quantile(1 - 10 / tally.actions) >= 250


async def test_moves_that_are_still_owed_at_the_end_are_timed_too(server):
    gate = Gate(1)
    async with relay(server.url, gate) as url, playing(url, rate=50, stall=0.5) as play:
        await play.until(lambda tally: tally.actions)
        gate.open.clear()
        shut = perf_counter()
        tally = await play.until(lambda _: perf_counter() > shut + 0.5)
        play.driver.stop_moving()
        await play.until(lambda _: play.driver.settled)
        play.driver.count_unplayed()
        assert tally.unplayed >= 20
        assert tally.latency.count == tally.actions + tally.unplayed
        assert tally.latency.longest >= 450
        gate.open.set()


@pytest.mark.parametrize("game", built_in(), ids=lambda game: game.id)
async def test_a_crowd_answers_in_every_game(server, game):
    async with playing(server.url, tables=((game.id, game.min_players),), crowd=3, watchers=1) as play:
        tally = await play.until(lambda tally: tally.answers.count >= 6 and tally.watched.count)
        assert not tally.errors, tally.notes


async def test_a_crowd_on_two_processes_answers_every_question_and_all_agree(server, serve):
    settings = {"urls": (server.url, serve().url), "tables": (("quiz", 2),), "crowd": 5, "drop": 1}
    async with playing(server.url, **settings) as play:
        tally = await play.until(lambda tally: tally.matches["quiz"])
        # Each of two players bets six times, and the next match may have begun.
        assert tally.answers.count >= 5 * 12
        assert tally.compared >= tally.actions
        assert not tally.errors, tally.notes


@pytest.mark.parametrize("websocket", [1, 3], ids=["a player", "in the crowd"])
async def test_with_a_crowd_one_connection_that_is_told_another_name_is_noticed(server, websocket):
    async def cheat(number: int, data: bytes) -> bytes:
        return data.replace(b"Player 1", b"Player 9") if number == websocket else data

    async with relay(server.url, cheat) as url, playing(url, crowd=2, stall=0.5) as play:
        tally = await play.until(lambda tally: tally.errors["disagreement"])
        assert any("was told another players" in note for note in tally.notes)
