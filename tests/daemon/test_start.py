"""Flags, defaults, and every reason for which the daemon does not start."""

import os
import platform
import re
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from daemon import Daemon, running
from judge import box

NOBODY = 65534


def refusal(binary, data_dir, *flags, **options):
    """The one line with which it must refuse to start."""
    listen = [] if "--listen" in flags else ["--listen", "127.0.0.1:0"]
    command = [binary, "--data-dir", str(data_dir), *listen, *flags]
    ended = subprocess.run(
        command, capture_output=True, text=True, timeout=30, check=False, **options
    )
    assert ended.returncode in (1, 2)
    assert ended.stdout == ""
    (line,) = ended.stderr.splitlines()
    return line


def stopped_store(binary, directory):
    with running(binary, data_dir=str(directory)) as daemon:
        daemon.register(box(1, 1, size).message for size in range(1, 200))
        daemon.process.terminate()
        assert daemon.process.wait(30) == 0
    return directory / "hullwire.db"


def test_help_and_version(binary):
    usage = subprocess.check_output([binary, "--help"], text=True)
    for expected in ("--listen", "127.0.0.1:7447", "--data-dir", "--workers", "--simd"):
        assert expected in usage
    version = subprocess.check_output([binary, "--version"], text=True)
    assert re.fullmatch(r"hullwired \d+\.\d+\.\d+\n", version)


@pytest.mark.parametrize(
    "flags",
    [
        ["--no-such-flag"],
        ["--workers"],
        ["--workers", "0"],
        ["--workers", "two\nlines"],
        ["--listen", "7447"],
        ["--listen", "127.0.0.1:65536"],
        ["--log-level", "loud"],
        ["--simd", "mmx"],
        ["--simd", "neon" if platform.machine() == "x86_64" else "avx2"],
    ],
    ids=repr,
)
def test_a_bad_flag_is_named_and_creates_nothing(binary, tmp_path, flags):
    assert flags[0] in refusal(binary, tmp_path / "data", *flags)
    assert not (tmp_path / "data").exists()


def test_defaults_follow_the_home_directory_and_the_affinity(binary, tmp_path):
    one_core = {min(os.sched_getaffinity(0))}
    daemon = Daemon(
        [binary],
        tmp_path / "log",
        env={"HOME": str(tmp_path)},
        preexec_fn=lambda: os.sched_setaffinity(0, one_core),
    )
    daemon.kill()
    assert "workers 1," in daemon.log()
    assert (tmp_path / ".local/share/hullwire/hullwire.db").exists()


def test_a_port_that_another_daemon_holds(binary, daemon, tmp_path):
    line = refusal(binary, tmp_path, "--listen", daemon.address)
    assert daemon.address in line and "in use" in line


def test_a_port_that_its_holder_offers_to_share(binary, tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as holder:
        address = f"127.0.0.1:{holder.getsockname()[1]}"
        assert "in use" in refusal(binary, tmp_path, "--listen", address)


def test_a_locked_data_directory(binary, tmp_path):
    with running(binary, data_dir=str(tmp_path)) as first:
        line = refusal(binary, tmp_path)
        assert str(tmp_path) in line and "locked" in line
        assert first.register([box(1, 1, 1).message])


def test_a_data_directory_that_is_a_file(binary, tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "file", tmp_path / "file" / "below"):
        assert f"{path}: Not a directory" in refusal(binary, path)


def test_an_unwritable_data_directory(binary):
    with tempfile.TemporaryDirectory() as scratch:
        # Root may write anywhere, so it runs a copy that is within any user's reach as nobody.
        copy = Path(scratch, "hullwired")
        copy.write_bytes(Path(binary).read_bytes())
        for path in (copy, Path(scratch)):
            path.chmod(0o555)
        user = {"user": NOBODY} if os.geteuid() == 0 else {}
        assert f"{scratch}: Permission denied" in refusal(copy, scratch, **user)


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 999", "newer"), ("PRAGMA application_id = 7", "not a hullwire store")],
)
def test_a_store_in_another_format_is_left_untouched(binary, tmp_path, change, cause):
    file = stopped_store(binary, tmp_path)
    with closing(sqlite3.connect(file)) as database:
        database.execute(change)
    before = file.read_bytes()
    assert cause in refusal(binary, tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" + data[14:],
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["header", "truncated", "tables"],
)
def test_a_damaged_store_is_left_untouched(binary, tmp_path, damage):
    file = stopped_store(binary, tmp_path)
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert "damaged" in refusal(binary, tmp_path)
    assert file.read_bytes() == damaged
