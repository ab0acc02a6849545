import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parent.parent / "acceptance"))

from daemon import BINARY, running
from judge import box


def pytest_addoption(parser):
    parser.addoption("--daemon", default=BINARY)


@pytest.fixture(scope="session")
def binary(request):
    return str(Path(request.config.getoption("--daemon")).resolve())


@pytest.fixture(scope="module")
def daemon(binary):
    """Holds the shape "cube". Whatever a module sends it, it must stay up and log nothing."""
    with running(binary) as started:
        entries = [{"name": "cube", "shape": box(1, 1, 1).message}]
        started.call("ShapeService/RegisterShapes", entries=entries)
        yield started
        assert started.process.poll() is None
        assert len(started.remarks()) == 1
