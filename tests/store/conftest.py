import sys
from pathlib import Path

import pytest

sys.path += [str(Path(__file__).parents[1] / suite) for suite in ("acceptance", "daemon")]

from daemon import BINARY
from postgres import running_postgres
from stores import Store


def pytest_addoption(parser):
    parser.addoption("--daemon", default=BINARY)
    parser.addoption("--kills", type=int, default=3, help="for each kind of store")
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: waits out a timeout, or moves much data")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session")
def binary(request):
    return str(Path(request.config.getoption("--daemon")).resolve())


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres() as started:
        yield started


@pytest.fixture
def postgres(postgres_server):
    """A test may leave it stopped or paused."""
    yield postgres_server
    postgres_server.resume()
    postgres_server.start()


@pytest.fixture
def new_store(request, binary, tmp_path):
    """Makes an empty one: "sqlite" or "postgres"."""
    stores = []

    def make(kind):
        url = request.getfixturevalue("postgres").new_schema() if kind == "postgres" else ""
        stores.append(Store(binary, tmp_path / f"store{len(stores)}", url))
        return stores[-1]

    yield make
    for store in stores:
        store.close()


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, new_store):
    return new_store(request.param)


@pytest.fixture
def shared(new_store):
    return new_store("postgres")
