"""Decks in a real Redis."""

import contextlib

import pytest

from tablee.engines.decks import TextCard
from tablee.engines.registry import games
from tablee.server.decks.findings import BadDeck, Reading
from tablee.server.store.decks import LIFE, WRITING_LIFE, DeckStore
from tablee.server.store.redis.client import Redis, Unavailable
from tests.cluster import Cluster
from tests.processes import RedisServer

VIP, STORYTELLER = games()["vip"], games()["storyteller"]
EXPIRIES, SIZES = "tablee:{decks}:expiries", "tablee:{decks}:sizes"


@contextlib.asynccontextmanager
async def connected(address):
    await (redis := Redis(address)).connect()
    try:
        yield redis
    finally:
        await redis.close()


@pytest.fixture
def store(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
async def redis(store):
    async with connected(store.url) as client:
        yield client


def lines(count):
    return Reading([{"text": f"Card {n}"} for n in range(count)])


def photos(count, size=100_000):
    names = [f"{n}.webp" for n in range(count)]
    return Reading([{"image": name, "alt": "It"} for name in names], [], dict.fromkeys(names, b"x" * size))


def deck_key(store):
    (key,) = store.client.zrange(EXPIRIES, 0, -1)
    return key


async def test_a_deck_comes_back_whole_and_only_for_its_game(redis):
    deck_id, _ = await DeckStore(redis, 500).put(VIP, lines(1234))
    assert await DeckStore(redis, 500).cards(VIP, deck_id) == [TextCard(f"Card {n}") for n in range(1234)]
    assert await DeckStore(redis, 500).cards(games()["bac"], deck_id) is None
    assert await DeckStore(redis, 500).cards(VIP, "0" * 32) is None
    assert await DeckStore(redis, 500).cards(VIP, "\ud800") is None


async def test_every_key_expires_and_a_use_gives_months_again(redis, store):
    deck_id, _ = await DeckStore(redis, 500).put(VIP, lines(1))
    for key in store.client.scan_iter():
        assert store.client.ttl(key) > 90 * 24 * 3600
        store.client.expire(key, 1000)
    await DeckStore(redis, 500).cards(VIP, deck_id)
    assert [store.client.ttl(key) > LIFE - 1000 for key in store.client.scan_iter()] == [True] * 3
    assert store.client.zscore(EXPIRIES, deck_key(store)) == store.client.expiretime(deck_key(store))


async def test_a_deck_in_another_format_is_unknown(redis, store):
    deck_id, _ = await DeckStore(redis, 500).put(VIP, lines(1))
    store.client.hset(deck_key(store), "format", 2)
    assert await DeckStore(redis, 500).cards(VIP, deck_id) is None


async def test_a_full_shelf_refuses_new_decks_until_an_old_one_expires(redis, store):
    shelf = DeckStore(redis, megabytes=1)
    first, _ = await shelf.put(STORYTELLER, photos(6))
    with pytest.raises(BadDeck) as caught:
        await shelf.put(STORYTELLER, photos(6))
    assert (caught.value.reason, caught.value.limit) == ("shelf_full", 1_000_000)
    assert len(await shelf.cards(STORYTELLER, first)) == 6

    store.client.delete(key := deck_key(store))
    store.client.zadd(EXPIRIES, {key: 1})
    await shelf.put(STORYTELLER, photos(6))
    assert int(store.client.hget(SIZES, "total")) == int(store.client.hget(SIZES, deck_key(store))) > 600_000


async def test_decks_leave_three_quarters_of_a_bounded_redis_to_the_rooms(redis, store):
    store.client.config_set("maxmemory", 8_000_000)
    with pytest.raises(BadDeck) as caught:
        await DeckStore(redis, 500).put(STORYTELLER, photos(30))
    assert caught.value.limit == 2_000_000


async def test_no_command_carries_more_than_one_picture(redis, monkeypatch):
    sizes, run = [], redis.run

    async def measuring(script, keys, args):
        sizes.append(sum(len(argument) for argument in args if isinstance(argument, bytes)))
        return await run(script, keys, args)

    monkeypatch.setattr(redis, "run", measuring)
    await DeckStore(redis, 500).put(STORYTELLER, photos(30))
    await DeckStore(redis, 500).put(VIP, lines(20_000))
    assert max(sizes) == 100_000


async def test_a_deck_that_loses_a_part_on_the_way_is_never_offered_and_soon_goes(redis, store, monkeypatch):
    run = redis.run

    async def losing(script, keys, args):
        store.client.hdel(keys[0], "picture:0.webp")
        return await run(script, keys, args)

    monkeypatch.setattr(redis, "run", losing)
    with pytest.raises(Unavailable):
        await DeckStore(redis, 500).put(STORYTELLER, photos(3))
    assert 0 < store.client.ttl(deck_key(store)) <= WRITING_LIFE


async def test_decks_live_on_a_cluster_while_their_slot_moves(tmp_path):
    with Cluster(tmp_path) as cluster:
        async with connected(cluster.url) as redis:
            deck_id, cards = await DeckStore(redis, 500).put(STORYTELLER, photos(2, 10))
            for _ in cluster.move_slot(SIZES):
                assert len(await DeckStore(redis, 500).cards(STORYTELLER, deck_id)) == 2
            assert await DeckStore(redis, 500).picture(*cards[1]["image"].split("/")[-2:]) == b"x" * 10
