"""A PostgreSQL of the tests' own, in a temporary folder and on a free loopback port."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

USER = "hullwire"
PASSWORD = "pa55/w@rd-of-the-tests"
DEADLINE_SECONDS = 60
# The server's files need not survive the machine, and it shares that with the rest of the suite.
SETTINGS = "fsync=off shared_buffers=16MB listen_addresses=127.0.0.1 unix_socket_directories="


def _programs() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "PostgreSQL is not installed; run tests/run.sh install"
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder: Path, **popen_options: Any) -> None:
        self._programs = _programs()
        self._folder = folder
        self._numbers = itertools.count(1)
        self._server: subprocess.Popen | None = None
        self._paused: list[int] = []
        self._popen_options = popen_options
        self._as_owner: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # which PostgreSQL refuses to be
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = self._url("postgres")

        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        flags = f"-D data -U {USER} --pwfile password -A scram-sha-256 -E UTF8 --no-sync"
        # Text here sorts as English does, not by its bytes.
        flags += " --locale C --locale-provider icu --icu-locale en"
        command = [self.program("initdb"), *flags.split()]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)

    def new_database(self) -> str:
        """The URL of an empty one."""
        name = f"store{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self._url(name)

    def new_schema(self) -> str:
        """As above, and much quicker."""
        name = f"store{next(self._numbers)}"
        self.sql(f"CREATE SCHEMA {name}")
        return f"{self.url}?options=-csearch_path%3D{name}"

    def sql(self, statements: str, url: str | None = None) -> str:
        """What they print: a line per row, with | between columns."""
        return self.run("psql", "-XqAt", "-vON_ERROR_STOP=1", url or self.url, feed=statements)

    def program(self, name: str) -> str:
        return str(self._programs / name)

    def run(self, program: str, *arguments: str, feed: str = "") -> str:
        command = [self.program(program), *arguments]
        output = subprocess.check_output(command, input=feed, text=True, timeout=DEADLINE_SECONDS)
        return output.strip()

    def start(self) -> None:
        """Unless it is running."""
        if self._server is not None:
            return
        command = [self.program("postgres"), "-D", "data", "-p", str(self.port)]
        command += [f"--{setting}" for setting in SETTINGS.split()]
        with (self._folder / "log").open("ab") as log:
            self._server = subprocess.Popen(
                command, stderr=log, **self._as_owner, **self._popen_options
            )
        ready = [self.program("pg_isready"), "-q", "-d", self.url]
        give_up = time.monotonic() + DEADLINE_SECONDS
        while subprocess.run(ready, check=False).returncode != 0:
            alive = self._server.poll() is None and time.monotonic() < give_up
            assert alive, (self._folder / "log").read_text()
            time.sleep(0.05)

    def stop(self, crash: bool = False) -> None:
        if self._server is None:
            return
        self.resume()
        self._server.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self._server.wait(DEADLINE_SECONDS)
        self._server = None

    def restart(self) -> None:
        self.stop()
        self.start()

    def pause(self) -> None:
        """Its connections stay open, and nothing answers."""
        assert self._server is not None
        self._server.send_signal(signal.SIGSTOP)
        self._paused = [self._server.pid]
        # Each child has a process group of its own.
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self._server.pid:
                    os.kill(int(stat.parent.name), signal.SIGSTOP)
                    self._paused.append(int(stat.parent.name))

    def resume(self) -> None:
        while self._paused:
            with suppress(ProcessLookupError):
                os.kill(self._paused.pop(), signal.SIGCONT)

    def _url(self, database: str) -> str:
        return f"postgresql://{USER}:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{database}"


@contextmanager
def running_postgres(**popen_options: Any) -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(Path(folder), **popen_options)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop(crash=True)
