import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / name) for name in ("acceptance", "cli")]


@pytest.fixture(scope="session")
def inspector():
    """Its folder, with its packages installed."""
    folder = TESTS.parent / "clients" / "inspector"
    subprocess.run([folder / "dependencies.sh"], check=True)
    return folder
