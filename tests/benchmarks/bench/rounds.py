"""Runs a row's engines in turn, round by round, so that the machine's moods hit all alike."""

import os
import select
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from bench import daemon
from bench.engines import PAGE, Engine
from bench.failure import BenchmarkError
from bench.prepare import PROJECT, Folders
from bench.rows.row import Row
from bench.tables import TABLES

FEWEST_ROUNDS = 7
USUAL_ROUNDS = 21
# A row that has taken this long makes do with fewer than the usual rounds.
ROW_SECONDS = 4
# No round takes nearly this long.
HUNG_SECONDS = 300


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


def _split_cores() -> tuple[list[str], list[str]]:
    """Commands that hold a program to the last core, and to the others if there are any."""
    *others, last = map(str, sorted(os.sched_getaffinity(0)))
    return ["taskset", "--cpu-list", last], ["taskset", "--cpu-list", ",".join(others) or last]


class _Process:
    """One running adapter. adapters/rounds.h is its side."""

    def __init__(self, stack: ExitStack, name: str, words: list[str]) -> None:
        self._name = name
        pipe = subprocess.PIPE
        self._process = stack.enter_context(
            subprocess.Popen(words, stdin=pipe, stdout=pipe, bufsize=0, cwd=PROJECT)
        )

    def run_round(self) -> tuple[float, dict[str, float]]:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(b"\n")
            if not select.select([self._process.stdout], [], [], HUNG_SECONDS)[0]:
                self._process.kill()
                raise BenchmarkError(f"the adapter of {self._name} hung")
            seconds, *rest = self._process.stdout.readline().decode().split()
            return float(seconds), {k: float(v) for k, v in (word.split("=") for word in rest)}
        except (BrokenPipeError, ValueError):
            raise BenchmarkError(f"the adapter of {self._name} stopped") from None

    @contextmanager
    def kept_busy(self) -> Iterator[None]:
        done = threading.Event()

        def keep_on() -> None:
            while not done.is_set():
                self.run_round()

        # The first shows that it has started.
        self.run_round()
        with ThreadPoolExecutor(1) as thread:
            busy = thread.submit(keep_on)
            try:
                yield
            finally:
                done.set()
            busy.result()


class _Contestant:
    """An engine's adapter, with the daemon and the other client that it needs."""

    def __init__(self, stack: ExitStack, folders: Folders, row: Row, engine: Engine) -> None:
        self._answer_file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answers")
        self._daemon, address = None, []
        for_daemon, for_clients = _split_cores() if engine.one_core else ([], [])
        if engine.daemon_workers is not None:
            flags = ["--workers", str(engine.daemon_workers)]
            flags += ["--http-listen", "127.0.0.1:0"] if engine.http else []
            starting = daemon.running(
                folders.daemon, *flags, unix_socket=engine.unix_socket, held_by=for_daemon
            )
            self._daemon = stack.enter_context(starting)
            self._idle_bytes = self._daemon.resident_bytes()
            address = [f"address={self._daemon.address}"]

        def start(which: Engine, *more: str) -> _Process:
            if which.adapter == PAGE and self._daemon:
                more += (f"http={self._daemon.http_address}",)
            words = [*for_clients, *command(folders, row, which), *address, *more]
            return _Process(stack, f"{which.label} in {row.name}", words)

        self._adapter = start(engine, f"answers={self._answer_file}")
        self._beside = start(engine.beside) if engine.beside else None
        self.rounds: list[Round] = []

    def run_round(self) -> None:
        with self._beside.kept_busy() if self._beside else nullcontext():
            seconds, figures = self._adapter.run_round()
        if self._daemon:
            figures["resident"] = self._daemon.resident_bytes() - self._idle_bytes
        self.rounds.append(Round(seconds, figures, self._answer_file.read_bytes()))


def take_turns(folders: Folders, row: Row, count: int | None) -> list[list[Round]]:
    """Each engine's rounds. An extra first one waits for cooking and sizes buffers."""
    with ExitStack() as stack:
        contestants = [_Contestant(stack, folders, row, engine) for engine in row.engines]
        for contestant in contestants:
            contestant.run_round()
        enough = time.monotonic() + ROW_SECONDS
        for done in range(count or USUAL_ROUNDS):
            if count is None and done >= FEWEST_ROUNDS and time.monotonic() > enough:
                break
            for contestant in contestants:
                contestant.run_round()
    return [contestant.rounds for contestant in contestants]
