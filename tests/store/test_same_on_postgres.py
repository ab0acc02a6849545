"""The tests of the SQLite store, run again on PostgreSQL."""

import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]

# In place of the daemon. Each data directory becomes a schema.
STAND_IN = """#!/bin/bash
schema=s$(md5sum <<<"$2" | cut -c-16)
"{psql}" -Xq "{url}" -c "SET client_min_messages = error; CREATE SCHEMA IF NOT EXISTS $schema"
exec "{binary}" --store "{url}?options=-csearch_path%3D$schema" "${{@:3}}"
"""


def test_the_stores_unit_tests_pass_on_postgres(binary, postgres):
    program = Path(binary).parents[1] / "test-bin" / "server_tests"
    url = postgres.new_database()
    environment = os.environ | {"HULLWIRE_TEST_POSTGRES": url}
    subprocess.run([program, "--gtest_filter=Store.*"], env=environment, check=True, timeout=600)
    assert postgres.sql("SELECT count(*) FROM hullwire_format", url) == "1"


def test_the_daemons_shape_tests_pass_on_postgres(binary, postgres, tmp_path):
    url = postgres.new_database()
    stand_in = tmp_path / "hullwired"
    stand_in.write_text(STAND_IN.format(psql=postgres.program("psql"), url=url, binary=binary))
    stand_in.chmod(0o755)
    files = [TESTS / "daemon" / f"test_shape_{part}.py" for part in ("store", "kinds")]
    # test_full_disk.py and test_kills.py have these two's counterparts.
    others = "not the_disk_refuses and not a_kill_loses"
    command = [sys.executable, "-m", "pytest", "-q", *files, "--daemon", stand_in, "-k", others]
    subprocess.run(command, check=True, timeout=600)
    schemas = postgres.sql("SELECT count(*) FROM pg_tables WHERE tablename = 'shapes'", url)
    assert int(schemas) > 2
