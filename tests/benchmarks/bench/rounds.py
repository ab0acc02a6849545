"""Runs a row's engines in turn, round by round, so that the machine's moods hit all alike."""

import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench import daemon
from bench.failure import BenchmarkError
from bench.files import Records, read_shapes
from bench.judge import ANSWER, Accuracy, judge, read_exact
from bench.plan import TABLES, Engine, Row
from bench.prepare import Folders

FEWEST_ROUNDS = 7
USUAL_ROUNDS = 21
# A row that has taken this long makes do with fewer than the usual rounds.
ROW_SECONDS = 4


@dataclass(frozen=True)
class Measurement:
    """An item is a pair, or a triangle of a mesh that is cooked."""

    engine: Engine
    # The median over the rounds.
    seconds_per_item: float
    accuracy: Accuracy
    # Of cooking: what the shape holds, and the peak while it is cooked.
    bytes_per_item: tuple[float, ...] = ()


def command(folders: Folders, row: Row, engine: Engine) -> list[str]:
    """Starts an adapter, once it has the daemon's address if it needs one."""
    settings = {
        "job": row.job,
        "shapes": folders.workloads.shape_file(row.workload),
        "pairs": folders.workloads.pair_file(row.workload),
        "clock": TABLES[row.table].clock,
        **engine.settings,
    }
    return [str(folders.adapter(engine.adapter)), *(f"{k}={v}" for k, v in settings.items())]


class _Adapter:
    """One running adapter, and what it has said so far. adapters/rounds.h is its side."""

    def __init__(self, stack: ExitStack, folders: Folders, row: Row, engine: Engine) -> None:
        self._label = f"{engine.label} in {row.name}"
        self._answer_file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answers")
        words = [*command(folders, row, engine), f"answers={self._answer_file}"]
        if engine.daemon_workers is not None:
            starting = daemon.running(folders.daemon, "--workers", str(engine.daemon_workers))
            words.append(f"address={stack.enter_context(starting).address}")
        self._process = stack.enter_context(
            subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        )
        self.seconds: list[float] = []
        self.bytes: list[list[float]] = []
        self.answers: list[Records] = []

    def run_round(self) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(b"\n")
            seconds, *memory = map(float, self._process.stdout.readline().split())
        except (BrokenPipeError, ValueError):
            raise BenchmarkError(f"the adapter of {self._label} stopped") from None
        self.answers.append(np.fromfile(self._answer_file, ANSWER))
        self.seconds.append(seconds)
        self.bytes.append(memory)


def measure(folders: Folders, row: Row, rounds: int | None) -> list[Measurement]:
    with ExitStack() as stack:
        adapters = [_Adapter(stack, folders, row, engine) for engine in row.engines]
        # The extra first round waits for cooking and sizes buffers. It is judged but not counted.
        for adapter in adapters:
            adapter.run_round()
        enough = time.monotonic() + ROW_SECONDS
        for done in range(rounds or USUAL_ROUNDS):
            if rounds is None and done >= FEWEST_ROUNDS and time.monotonic() > enough:
                break
            for adapter in adapters:
                adapter.run_round()
    shape_file = folders.workloads.shape_file(row.workload)
    exact = read_exact(row.job, shape_file, folders.workloads.pair_file(row.workload))
    triangles = len(read_shapes(shape_file)[0].triangles) if row.job == "cooking" else None
    measurements = []
    for engine, adapter in zip(row.engines, adapters, strict=True):
        accuracy = judge(exact, np.concatenate(adapter.answers), values=row.job != "flags")
        items = triangles or len(adapter.answers[0])
        seconds = statistics.median(adapter.seconds[1:]) / items
        # Only the first round's peak is that of one cooking alone.
        memory = tuple(count / items for count in adapter.bytes[0])
        measurements.append(Measurement(engine, seconds, accuracy, memory))
    return measurements
