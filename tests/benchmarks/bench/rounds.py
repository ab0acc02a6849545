"""Runs a row's engines in turn, round by round, so that the machine's moods hit all alike."""

import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from bench import daemon
from bench.engines import Engine
from bench.failure import BenchmarkError
from bench.plan import TABLES, Row
from bench.prepare import PROJECT, Folders

FEWEST_ROUNDS = 7
USUAL_ROUNDS = 21
# A row that has taken this long makes do with fewer than the usual rounds.
ROW_SECONDS = 4


@dataclass(frozen=True)
class Round:
    seconds: float
    # What else the adapter printed, and `resident`: the bytes that its daemon has gained.
    figures: dict[str, float]
    answers: bytes


def command(folders: Folders, row: Row, engine: Engine) -> list[str]:
    """Starts an adapter, once it has the daemon's address if it needs one."""
    settings = {
        "job": row.job,
        **folders.workloads.settings(row.workload_of(engine)),
        "clock": TABLES[row.table].clock,
        **engine.settings,
    }
    return [*folders.start(engine.adapter), *(f"{k}={v}" for k, v in settings.items())]


class _Adapter:
    """One running adapter, and what it has said so far. adapters/rounds.h is its side."""

    def __init__(self, stack: ExitStack, folders: Folders, row: Row, engine: Engine) -> None:
        self._label = f"{engine.label} in {row.name}"
        self._answer_file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answers")
        words = [*command(folders, row, engine), f"answers={self._answer_file}"]
        self._daemon = None
        if engine.daemon_workers is not None:
            flags = ["--workers", str(engine.daemon_workers)]
            starting = daemon.running(folders.daemon, *flags, unix_socket=engine.unix_socket)
            self._daemon = stack.enter_context(starting)
            self._idle_bytes = self._daemon.resident_bytes()
            words.append(f"address={self._daemon.address}")
        pipe = subprocess.PIPE
        self._process = stack.enter_context(
            subprocess.Popen(words, stdin=pipe, stdout=pipe, bufsize=0, cwd=PROJECT)
        )
        self.rounds: list[Round] = []

    def run_round(self) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(b"\n")
            first, *rest = self._process.stdout.readline().decode().split()
            seconds = float(first)
            figures = {name: float(value) for name, value in (word.split("=") for word in rest)}
        except (BrokenPipeError, ValueError):
            raise BenchmarkError(f"the adapter of {self._label} stopped") from None
        if self._daemon:
            figures["resident"] = self._daemon.resident_bytes() - self._idle_bytes
        self.rounds.append(Round(seconds, figures, self._answer_file.read_bytes()))


def take_turns(folders: Folders, row: Row, count: int | None) -> list[list[Round]]:
    """Each engine's rounds. An extra first one waits for cooking and sizes buffers."""
    with ExitStack() as stack:
        adapters = [_Adapter(stack, folders, row, engine) for engine in row.engines]
        for adapter in adapters:
            adapter.run_round()
        enough = time.monotonic() + ROW_SECONDS
        for done in range(count or USUAL_ROUNDS):
            if count is None and done >= FEWEST_ROUNDS and time.monotonic() > enough:
                break
            for adapter in adapters:
                adapter.run_round()
    return [adapter.rounds for adapter in adapters]
