"""With a PATH of stand-ins, so that nothing is installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "deploy/install-packages.sh"


@pytest.fixture
def path(tmp_path):
    for tool in ("bash", "dpkg", "dpkg-query", "env", "grep", "sed", "sort"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    return tmp_path


def add_apt(path):
    for tool, body in (("apt-get", 'echo "apt-get $*"'), ("sudo", 'exec "$@"')):
        (path / tool).write_text(f"#!/bin/sh\n{body}\n")
        (path / tool).chmod(0o755)


def install(path, packages):
    (path / "list").write_bytes(packages)
    result = subprocess.run(
        [SCRIPT, path / "list"], env={"PATH": str(path)}, capture_output=True, text=True, check=True
    )
    return result.stderr.splitlines()


def test_it_says_what_is_missing_and_then_installs_only_that(path):
    add_apt(path)
    said = install(path, b"# A comment\r\n\r\nbash\r\nhullwire-absent # why\r\n")
    assert said[0] == "Installing with apt-get: hullwire-absent"
    assert said[-1].endswith("install --no-install-recommends hullwire-absent")


def test_it_is_silent_when_nothing_is_missing(path):
    add_apt(path)
    # One package for this architecture, and one for all.
    assert install(path, b"bash\ndebconf\n") == []


def test_another_system_is_told_the_packages(path):
    assert install(path, b"cmake\nlibqhull-dev\n")[-1].endswith("packages: cmake libqhull-dev")
