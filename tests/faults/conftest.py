import contextlib

import pytest

from tests.faults.link import Link
from tests.party import Party
from tests.processes import RedisServer


@pytest.fixture
def redis(tmp_path):
    """A durable Redis for this test alone to break."""
    with RedisServer(tmp_path / "redis", appendonly="yes", appendfsync="always") as started:
        yield started


@pytest.fixture
def link(redis):
    with Link(redis.port) as made:
        yield made


@pytest.fixture
async def party_at():
    async with contextlib.AsyncExitStack() as stack:

        def party_at(*servers, **settings):
            party = Party([server.url for server in servers], **settings)
            stack.push_async_callback(party.aclose)
            return party

        yield party_at
