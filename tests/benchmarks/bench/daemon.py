"""A real daemon on loopback, with a data directory of its own."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench.failure import BenchmarkError

START_SECONDS = 30
SETTLE_SECONDS = 1


@dataclass(frozen=True)
class Daemon:
    pid: int
    address: str
    # With --http-listen.
    http_address: str | None

    def resident_bytes(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return 1024 * int(status.split("VmRSS:")[1].split()[0])


@contextmanager
def running(
    program: Path, *flags: str, unix_socket: bool = False, held_by: Sequence[str] = ()
) -> Iterator[Daemon]:
    """`held_by` is a command that becomes the daemon, such as taskset."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        address = f"unix:{scratch}/socket" if unix_socket else "127.0.0.1:0"
        places = ["--listen", address, "--data-dir", f"{scratch}/data"]
        command = [*held_by, str(program), *places, *flags]
        with log.open("wb") as output, subprocess.Popen(command, stderr=output) as process:
            try:
                listening = _await_address(process, log)
                http = re.search(r"serving HTTP on http://(\S+:\d+)", log.read_text())
                yield Daemon(process.pid, listening, http[1] if http else None)
            finally:
                process.kill()


def idle_resident_bytes(program: Path) -> int:
    """With default settings and no shapes, once start-up has settled."""
    with running(program) as daemon:
        time.sleep(SETTLE_SECONDS)
        return daemon.resident_bytes()


def _await_address(process: subprocess.Popen[bytes], log: Path) -> str:
    give_up = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < give_up:
        if listening := re.search(r"listening on (unix:\S+/socket|\S+:\d+)\D", log.read_text()):
            return listening[1]
        time.sleep(0.02)
    raise BenchmarkError(f"the daemon did not start: {log.read_text()}")
