"""A data directory that a crash left with its log, and that must be refused."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from judge import box
from raw_calls import name_shape
from stores import stop

CRASH_AFTER = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript(sys.argv[2])
os._exit(0)
"""


def files(store):
    """Less the index of the log, which SQLite builds afresh."""
    kept = [file for file in store.data_dir.iterdir() if not file.name.endswith("-shm")]
    return {file.name: file.read_bytes() for file in kept if file.stat().st_size}


@pytest.fixture
def used(new_store):
    store = new_store("sqlite")
    daemon = store.start()
    daemon.register(box(1, 1, size).message for size in range(1, 100))
    name_shape(daemon, "cube")
    stop(daemon)
    return store


def test_a_newer_format_that_is_still_in_the_log_is_refused_and_untouched(used):
    upgrade = "CREATE TABLE later (x); PRAGMA user_version = 999"
    subprocess.run([sys.executable, "-c", CRASH_AFTER, used.file, upgrade], check=True)
    before = files(used)
    assert "hullwire.db-wal" in before
    assert "a newer release wrote it in format 999" in used.refusal()
    assert files(used) == before


def test_an_emptied_file_does_not_cost_its_log(used):
    daemon = used.start()
    name_shape(daemon, "in the log")
    daemon.kill()
    used.file.write_bytes(b"")
    before = files(used)
    assert "damaged" in used.refusal()
    assert files(used) == before


def test_damage_to_the_first_page_of_any_table_is_refused_and_untouched(used):
    with closing(sqlite3.connect(used.file)) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
        roots = database.execute("SELECT rootpage FROM sqlite_master WHERE type = 'table'")
        starts = [(root - 1) * size for (root,) in roots]
    whole = used.file.read_bytes()
    assert len(starts) > 8
    for start in starts:
        used.file.write_bytes(whole[:start] + b"\xff" * size + whole[start + size :])
        before = files(used)
        assert "damaged" in used.refusal()
        assert files(used) == before


def test_a_missing_table_is_refused_and_untouched(used):
    whole = used.file.read_bytes()
    with closing(sqlite3.connect(used.file)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    assert len(tables) > 8
    for (table,) in tables:
        with closing(sqlite3.connect(used.file)) as database:
            database.execute(f"DROP TABLE {table}")
        before = files(used)
        assert used.refusal().endswith(f"damaged: it has no table {table}")
        assert files(used) == before
        used.file.write_bytes(whole)
