import os
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
sys.path += [str(PROJECT / "tests/acceptance"), str(PROJECT / "tests/conformance")]


@pytest.fixture(scope="session", autouse=True)
def environment():
    """A Go that is new enough, the daemon under test, and none of the user's own settings."""
    find_go = ["bash", "-ec", 'source clients/go/toolchain.sh; printf %s "$PATH"']
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", subprocess.check_output(find_go, cwd=PROJECT, text=True))
        built = PROJECT / "build/release/bin/hullwired"
        patch.setenv("HULLWIRED", os.environ.get("HULLWIRED", str(built)))
        for name in ("GOROOT", "HULLWIRE_ADDRESS", "HULLWIRE_TOKEN"):
            patch.delenv(name, raising=False)
        yield
