import sys
from pathlib import Path

import pytest

sys.path.extend(
    str(Path(__file__).resolve().parents[1] / name)
    for name in ("acceptance", "daemon", "conformance")
)

from cluster import running_cluster
from daemon import BINARY, running
from postgres import running_postgres

# These take minutes, and run only when they are named, as in `tests/run.sh replicas`.
collect_ignore = ["test_clients.py", "test_faults.py"]


def pytest_addoption(parser):
    parser.addoption("--daemon", default=BINARY)


@pytest.fixture(scope="session")
def binary(request):
    return str(Path(request.config.getoption("--daemon")).resolve())


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as started:
        yield started


@pytest.fixture(scope="session")
def single(binary):
    """A daemon on its own, to which nothing happens."""
    with running(binary) as started:
        yield started


@pytest.fixture
def cluster(binary, postgres):
    postgres.start()
    with running_cluster(binary, postgres.new_schema()) as started:
        yield started
