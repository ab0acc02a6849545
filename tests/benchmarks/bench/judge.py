"""Holds an engine's answers against the exact ones in a pair file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from workloads import PAIR

from bench.failure import BenchmarkError

# As in adapters/rounds.h.
ANSWER = np.dtype([("hit", "<u4"), ("distance", "<f4")])


@dataclass(frozen=True)
class Exact:
    distances: NDArray[np.float64]
    # The contract's bound on the error of each.
    bounds: NDArray[np.float64]


@dataclass(frozen=True)
class Accuracy:
    """Counts of pairs that were wrong in any round. Flags have no depths."""

    wrong_flags: int
    largest_depth_error: float | None
    depths_over_bound: int | None

    @property
    def keeps_contract(self) -> bool:
        return not self.wrong_flags and not self.depths_over_bound


def read_exact(hull_file: Path, pair_file: Path) -> Exact:
    pairs = np.fromfile(pair_file, PAIR, offset=4)
    sizes = _hull_sizes(hull_file)[pairs["hulls"]]
    distances = pairs["distance"].astype(np.float64)
    bounds = 2e-5 * sizes.min(axis=1) + 1e-6 * (sizes.max(axis=1) + np.abs(distances))
    return Exact(distances, bounds)


def judge(exact: Exact, answers: NDArray[np.void], *, depths: bool) -> Accuracy:
    """`answers` goes over the pairs any whole number of times."""
    if not len(answers) or len(answers) % len(exact.distances):
        raise BenchmarkError(f"{len(answers)} answers do not match {len(exact.distances)} pairs")
    passes = answers.reshape(-1, len(exact.distances))
    hits = passes["hit"] != 0
    decided = np.abs(exact.distances) > exact.bounds
    wrong_flags = int((decided & (hits != (exact.distances < 0))).any(axis=0).sum())
    if not depths:
        return Accuracy(wrong_flags, None, None)
    errors = np.where(hits, np.abs(passes["distance"] - exact.distances), 0)
    worst = np.where(np.isnan(errors), np.inf, errors).max(axis=0)
    return Accuracy(wrong_flags, float(worst.max()), int((worst > exact.bounds).sum()))


def _hull_sizes(hull_file: Path) -> NDArray[np.float64]:
    """Twice each hull's reach from its origin."""
    with hull_file.open("rb") as file:

        def read_count() -> int:
            return int.from_bytes(file.read(4), "little")

        hulls = [np.frombuffer(file.read(12 * read_count()), "<f4") for _ in range(read_count())]
    return np.array([2 * np.linalg.norm(h.reshape(-1, 3), axis=1).max() for h in hulls], float)
