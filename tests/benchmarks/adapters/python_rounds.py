"""For adapters in Python: what invocation.h, pair_workload.h and rounds.h do."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from geometry import Array
from workloads import PAIR

from bench.files import Kind, Records, read_shapes


class Invocation:
    def __init__(self, words: list[str]) -> None:
        self.settings = dict(word.split("=", 1) for word in words)

    def take(self, name: str, otherwise: str | None = None) -> str:
        value = self.settings.pop(name, otherwise)
        if value is None:
            sys.exit(f"error: {name}=... is missing")
        return value


def read_pair_workload(invocation: Invocation) -> tuple[list[Array], Records]:
    shapes = read_shapes(Path(invocation.take("shapes")))
    if invocation.take("job") != "manifolds" or any(shape.kind != Kind.HULL for shape in shapes):
        sys.exit("error: this adapter answers only manifolds of hulls")
    return [shape.points for shape in shapes], np.fromfile(invocation.take("pairs"), PAIR, offset=4)


def serve_rounds(
    invocation: Invocation, run_round: Callable[[], None], answers: Callable[[], Records]
) -> None:
    clock = {"wall": time.perf_counter, "cpu": time.process_time}[invocation.take("clock", "wall")]
    answer_file = invocation.take("answers", "")
    for name in invocation.settings:
        sys.exit(f"error: {name} is not a setting of this adapter")
    for _ in sys.stdin:
        start = clock()
        run_round()
        seconds = clock() - start
        if answer_file:
            answers().tofile(answer_file)
        print(seconds, flush=True)
