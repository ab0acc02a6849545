"""Writes what this release stores, and what it answers, for every later release to open.

usage: write_fixture.py FOLDER, once per format. What it wrote is never written again.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / suite) for suite in ("acceptance", "daemon", "reference")]

from contents import answers, fill  # noqa: E402
from daemon import BINARY  # noqa: E402
from postgres import running_postgres  # noqa: E402
from stores import Store, hullwire, stop  # noqa: E402


def write(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    local = Store(BINARY, scratch / "local")
    daemon = local.start()
    fill(daemon)
    (folder / "answers.json").write_text(json.dumps(answers(daemon)) + "\n")
    hullwire(daemon, "backup", folder / "store.backup")
    stop(daemon)
    assert not local.file.with_name("hullwire.db-wal").exists()
    (folder / "hullwire.db").write_bytes(local.file.read_bytes())

    with running_postgres() as postgres:
        shared = Store(BINARY, scratch / "shared", postgres.new_database())
        daemon = shared.start()
        hullwire(daemon, "restore", folder / "store.backup")
        answers(daemon)  # so that the replica holds the scenes, and releases them as it stops
        stop(daemon)
        dump = postgres.run("pg_dump", "--no-owner", "--inserts", shared.url).splitlines()
    # Less the commands that only some versions of psql know.
    plain = "".join(f"{line}\n" for line in dump if not line.startswith("\\"))
    (folder / "postgres.sql.gz").write_bytes(gzip.compress(plain.encode(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(sys.argv[1]), Path(temporary))
