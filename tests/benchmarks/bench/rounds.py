"""Runs a row's engines in turn, round by round, so that the machine's moods hit all alike."""

import statistics
import subprocess
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench import daemon
from bench.failure import BenchmarkError
from bench.judge import ANSWER, Accuracy, judge, read_exact
from bench.plan import Engine, Row
from bench.prepare import Folders


@dataclass(frozen=True)
class Measurement:
    engine: Engine
    # The median over the rounds.
    seconds_per_pair: float
    accuracy: Accuracy


class _Adapter:
    """One running adapter, and what it has said so far. adapters/rounds.h is its side."""

    def __init__(self, stack: ExitStack, folders: Folders, row: Row, engine: Engine) -> None:
        self._label = engine.label
        self._answer_file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "answers")
        settings: dict[str, object] = {
            "job": row.job,
            "hulls": folders.hull_file(row),
            "pairs": folders.pair_file(row),
            "answers": self._answer_file,
            **engine.settings,
        }
        if engine.daemon_workers is not None:
            starting = daemon.running(folders.daemon, "--workers", str(engine.daemon_workers))
            settings["address"] = stack.enter_context(starting).address
        command = [str(folders.adapter(engine.adapter)), *(f"{k}={v}" for k, v in settings.items())]
        self._process = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        )
        self.seconds_per_pair: list[float] = []
        self.answers: list[NDArray[np.void]] = []

    def run_round(self) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(b"\n")
            seconds = float(self._process.stdout.readline())
        except (BrokenPipeError, ValueError):
            raise BenchmarkError(f"the adapter of {self._label} stopped") from None
        self.answers.append(np.fromfile(self._answer_file, ANSWER))
        self.seconds_per_pair.append(seconds / len(self.answers[-1]))


def measure(folders: Folders, row: Row, rounds: int) -> list[Measurement]:
    with ExitStack() as stack:
        adapters = [_Adapter(stack, folders, row, engine) for engine in row.engines]
        # The extra first round waits for cooking and sizes buffers. It is judged but not counted.
        for _ in range(1 + rounds):
            for adapter in adapters:
                adapter.run_round()
    exact = read_exact(folders.hull_file(row), folders.pair_file(row))
    return [
        Measurement(
            engine,
            statistics.median(adapter.seconds_per_pair[1:]),
            judge(exact, np.concatenate(adapter.answers), depths=row.job != "flags"),
        )
        for engine, adapter in zip(row.engines, adapters, strict=True)
    ]
