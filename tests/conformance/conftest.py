import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "acceptance"))


@pytest.fixture(scope="session")
def daemon():
    from daemon import BINARY, running

    with running(BINARY) as started:
        yield started
