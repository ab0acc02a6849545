import os
import sys
from pathlib import Path

import pytest
from packaging_steps import PROJECT, run

sys.path += [str(Path(__file__).parents[1] / "acceptance"), str(PROJECT / "clients/c")]


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    """Installs one component alone, and moves it afterwards, as a packager would."""

    def install_component(name):
        folder = tmp_path_factory.mktemp(name) / "first"
        run(
            "cmake", "--install", PROJECT / "build/release", "--component", name, "--prefix", folder
        )
        return folder.rename(folder.with_name("moved"))

    return install_component


@pytest.fixture
def environment():
    """For a program that talks to a fresh daemon."""
    from daemon import BINARY, running

    with running(BINARY) as daemon:
        yield {**os.environ, "HULLWIRE_ADDRESS": daemon.address}
