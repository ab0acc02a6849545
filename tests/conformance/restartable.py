"""A daemon that can be stopped, and started again at its address with its data."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

BUILT = Path(__file__).resolve().parents[2] / "build/release/bin/hullwired"


class Restartable:
    def __init__(self, folder: str) -> None:
        # So that a crash loses every step since the start.
        flags = ["--data-dir", folder, "--checkpoint-seconds", "3600"]
        self._command = [os.environ.get("HULLWIRED", str(BUILT)), *flags]
        self.address = "127.0.0.1:0"
        self.start()

    def start(self) -> None:
        command = [*self._command, "--listen", self.address]
        self._process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        said = ""
        for line in self._process.stderr or ():
            if found := re.search(r"listening on (\S+)", line):
                self.address = found[1]
                return
            said += line
        raise AssertionError(f"the daemon did not start: {said}")

    def stop(self, how: signal.Signals) -> None:
        if self._process.returncode is None:
            self._process.send_signal(how)
            self._process.communicate()

    @contextlib.contextmanager
    def starting_soon(self) -> Iterator[None]:
        timer = threading.Timer(0.2, self.start)
        timer.start()
        try:
            yield
        finally:
            timer.join()


@contextlib.contextmanager
def restartable() -> Iterator[Restartable]:
    with tempfile.TemporaryDirectory() as folder:
        daemon = Restartable(folder)
        try:
            yield daemon
        finally:
            daemon.stop(signal.SIGKILL)
