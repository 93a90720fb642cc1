import pytest

from tests.party import Party


@pytest.fixture
async def party(server):
    async with Party([server.url]) as made:
        yield made
