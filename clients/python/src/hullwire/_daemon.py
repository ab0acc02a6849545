"""A private daemon, for a notebook or a test."""

from __future__ import annotations

import atexit
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hullwire._calls.blocking import Client, connect

if TYPE_CHECKING:
    from typing_extensions import Self

START_SECONDS = 30
# The shell stops the daemon once its input closes, which happens however this process ends.
# A notebook's kernel is often killed outright, and then no exit handler runs.
KEEPER = """
folder=$1; shift
exec 3<&0
"$@" </dev/null 3<&- &
daemon=$!
(read -r _ <&3; kill "$daemon") &
watcher=$!
wait "$daemon"
kill "$watcher" 2>/dev/null
rm -rf -- "$folder"
"""
# A daemon lasts until it is closed, also if the user keeps only its client.
_running: dict[Daemon, int] = {}


@atexit.register
def _close_our_own() -> None:
    for daemon, owner in list(_running.items()):
        if owner == os.getpid():  # A forked child must not stop its parent's.
            daemon.close()


class Daemon:
    """What serve() started. It stops when closed, or when this process ends."""

    def __init__(self, binary: str, flags: Sequence[str]) -> None:
        folder = tempfile.mkdtemp(prefix="hullwire-")
        defaults = {"--listen": "127.0.0.1:0", "--data-dir": f"{folder}/data"}
        given = {flag.partition("=")[0] for flag in flags}
        flags = [*flags, *(f"{k}={v}" for k, v in defaults.items() if k not in given)]
        log = Path(folder, "log")
        with log.open("ab") as output:
            # Held open, because the keeper removes the file as soon as the daemon ends.
            self._log = log.open("rb", buffering=0)
            self._keeper = subprocess.Popen(
                ["/bin/sh", "-c", KEEPER, "hullwire-keeper", folder, binary, *flags],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                # Interrupting a notebook's cell must not stop the daemon.
                start_new_session=True,
            )
        self._logged = b""
        _running[self] = os.getpid()
        try:
            self.address = self._await_address(binary)
        except BaseException:
            self.close()
            raise

    def connect(self) -> Client:
        return connect(self.address, token="")

    def log(self) -> str:
        if not self._log.closed:
            self._logged += self._log.read()
        return self._logged.decode(errors="replace")

    def close(self) -> None:
        # A line as well as the end, since a forked process may hold the pipe open.
        if _running.pop(self, None):
            self._keeper.communicate(b"\n")
        self.log()
        self._log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _await_address(self, binary: str) -> str:
        give_up = time.monotonic() + START_SECONDS
        while not (started := re.search(r"listening on (.+)\n", self.log())):
            if self._keeper.poll() is not None or time.monotonic() > give_up:
                cause = self.log().strip() or "it logged no address, which needs --log-level info"
                raise RuntimeError(f"{binary} did not start: {cause}")
            time.sleep(0.005)
        return started[1]


def serve(*flags: str, binary: str | os.PathLike[str] | None = None) -> Daemon:
    """Starts a daemon on a free loopback port, with a store that goes when it stops.

    flags: the daemon's own, as in serve("--workers", "2").
    binary: by default $HULLWIRED, else hullwired on PATH.
    """
    wanted = os.fspath(binary or os.environ.get("HULLWIRED") or "hullwired")
    found = shutil.which(wanted)
    if found is None:
        raise FileNotFoundError(
            f"cannot find the daemon's program, {wanted}. Build it with deploy/quickstart.sh, "
            "then put it on PATH or give its path in HULLWIRED"
        )
    return Daemon(found, [str(flag) for flag in flags])
