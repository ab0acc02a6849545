"""A bare Debian 12 in a folder, and commands that run apart from the machine."""

import os
import subprocess
from pathlib import Path

import pytest
from deployment_files import PROJECT

# Waits for the daemon that was last started in the background, given the command that asks it.
AWAIT = 'await() { until "$@" >/dev/null 2>&1; do kill -0 $!; sleep 0.1; done; }\n'


def bare_debian() -> Path:
    """Made once, unless HULLWIRE_TEST_DEBIAN names one. Nothing may change it."""
    if os.geteuid() != 0:
        pytest.skip("a root of its own needs root")
    if given := os.environ.get("HULLWIRE_TEST_DEBIAN"):
        return Path(given)
    base = PROJECT / "build/debian-base"
    if not base.exists():
        partial = base.with_suffix(".partial")
        run("rm", "-rf", "--one-file-system", partial)
        run("debootstrap", "--variant=minbase", "bookworm", partial)
        partial.rename(base)
    return base


def run(*command: str | Path) -> str:
    """What it printed, to either stream."""
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=3600,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def apart(*command: str | Path) -> str:
    """With a loopback of its own and no other network. What it leaves running is killed."""
    alone = ["unshare", "--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
    return run(*alone, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", *command)
