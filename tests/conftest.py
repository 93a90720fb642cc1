import contextlib
import itertools
import os
import sys

import pytest

from tests.processes import MountedServer, RedisServer, Server

# Without cached bytecode, each of the many processes that the tests start would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_modifyitems(items):
    """Orders the files for several workers, so that those that mostly wait run beside those that compute.

    The many short ones come last, and fill the gaps at the end.
    """
    files = list(dict.fromkeys(item.path for item in items))
    waiting = [path for path in files if path.parent.name == "faults"]
    heavy = [path for path in files if path.stem in ("test_install", "test_suite")]
    heavy += [path for path in files if path.parent.name == "browser"]
    servers = [path for path in files if path.parent.name == "server"]
    order = [*itertools.chain(*itertools.zip_longest(waiting + servers, heavy)), *files]
    places = {path: order.index(path) for path in files}
    items.sort(key=lambda item: places[item.path])


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as redis:
        yield redis.url


@pytest.fixture(scope="session")
def server(redis_url):
    with Server(redis_url) as started:
        yield started
    assert "Traceback" not in started.log, started.log


@pytest.fixture
def serve(redis_url):
    """Starts another server, on the same Redis unless `redis` names one. It is stopped after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *flags, redis=redis_url, **more: stack.enter_context(Server(redis, *flags, **more))


@pytest.fixture(params=[Server, MountedServer], ids=["direct", "mounted"])
def serve_each(request, redis_url):
    """Like `serve`, and runs the test once for each transport."""
    with contextlib.ExitStack() as stack:
        yield lambda *flags, **more: stack.enter_context(request.param(redis_url, *flags, **more))
