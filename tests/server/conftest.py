import pytest

from tests.cluster import Cluster
from tests.party import Party
from tests.processes import MountedServer, Server


@pytest.fixture(scope="session")
def pair(server, redis_url):
    """One `tablee serve`, and one `create_app` inside another site."""
    with MountedServer(redis_url) as second:
        yield [server.url, second.url]
    assert "Traceback" not in second.log, second.log


@pytest.fixture(scope="module")
def pair_on_a_cluster(tmp_path_factory):
    with (
        Cluster(tmp_path_factory.mktemp("cluster")) as cluster,
        Server(cluster.url) as one,
        Server(cluster.url) as two,
    ):
        yield [one.url, two.url]
    assert "Traceback" not in one.log + two.log, one.log + two.log


@pytest.fixture(params=["pair", "pair_on_a_cluster"])
def urls(request):
    """Two server processes: on one Redis, then on three masters."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def party(urls):
    async with Party(urls) as made:
        yield made


@pytest.fixture
async def plain_party(pair):
    """For tests that take long, or that Redis has no part in."""
    async with Party(pair) as made:
        yield made
