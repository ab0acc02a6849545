import gc
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

import hullwire


def store_of(log):
    return Path(re.search(r"data in (.*?)\) listening", log)[1])


def test_a_daemon_lasts_until_it_is_closed_and_leaves_nothing():
    daemon = hullwire.serve("--workers=1")
    store = store_of(daemon.log())
    with daemon.connect() as client:
        assert (client.server_info().workers, store.is_dir()) == (1, True)
    daemon.close()
    daemon.close()
    assert not store.parent.exists()
    assert "listening on" in daemon.log()
    with pytest.raises(hullwire.UnavailableError):
        daemon.connect()


def test_a_daemon_outlives_its_handle():
    with hullwire.serve().connect() as client:
        gc.collect()
        time.sleep(0.1)
        assert client.list_shapes() == []


def test_a_daemon_ends_with_a_process_that_is_killed():
    code = "import hullwire, os; print(hullwire.serve().log(), flush=True); os.kill(os.getpid(), 9)"
    log = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    give_up = time.monotonic() + 30
    while store_of(log.stdout).parent.exists():
        assert time.monotonic() < give_up
        time.sleep(0.01)
    with pytest.raises(hullwire.UnavailableError):
        hullwire.connect(log.stdout.split()[-1])


def test_the_program_is_found_on_path_or_named_as_missing(monkeypatch, tmp_path):
    folder = tmp_path / "a b"
    folder.mkdir()
    (folder / "hullwired").symlink_to(os.environ["HULLWIRED"])
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    monkeypatch.setenv("HULLWIRED", str(tmp_path / "absent"))
    with pytest.raises(FileNotFoundError, match=r"absent.*HULLWIRED"):
        hullwire.serve()
    monkeypatch.delenv("HULLWIRED")
    with hullwire.serve() as daemon, daemon.connect() as client:
        assert client.list_scenes() == []


def test_a_daemon_that_does_not_start_gives_its_reason():
    with pytest.raises(RuntimeError, match=r"did not start.*--no-such-flag"):
        hullwire.serve("--no-such-flag")
