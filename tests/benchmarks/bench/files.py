"""The workloads' files, little-endian. tests/reference/workloads.py describes .hulls and .pairs.

FAMILY.shapes       u32 shape count; per shape: u32 kind, f32 radius, u32 point count, f32 x y z,
                    u32 triangle count, u32 a b c
FAMILY-KIND.sweeps  u32 pair count, then SWEEP records
"""

import enum
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from geometry import Array
from numpy.typing import NDArray
from workloads import PAIR, u32

from bench.failure import BenchmarkError

Records = np.ndarray
Indices = NDArray[np.intp]

SWEEP = np.dtype(
    [
        ("hulls", "<u4", 2),
        ("pose_a", "<f4", 7),
        ("pose_b", "<f4", 7),
        ("motion", "<f4", 3),
        # The shares of B's motion at which the signed distance falls to the contract's bound, to
        # zero, and to minus the bound. Past 1, or infinite, where the motion ends before that.
        ("fractions", "<f4", 3),
    ]
)


class Kind(enum.IntEnum):
    """As in adapters/pair_workload.h."""

    HULL = 0
    BOX = 1
    CAPSULE = 2
    MESH = 3


@dataclass(frozen=True)
class Shape:
    kind: Kind
    # A capsule's are its caps' centres, on Y.
    points: Array
    triangles: Indices = field(default_factory=lambda: np.empty((0, 3), np.intp))
    radius: float = 0

    @property
    def size(self) -> float:
        """As the contract means it: twice the reach from the origin."""
        return 2 * (float(np.linalg.norm(self.points, axis=1).max()) + self.radius)


def read_shapes(path: Path) -> list[Shape]:
    with path.open("rb") as file:

        def read(kind: str, count: int = 1) -> np.ndarray:
            values = np.fromfile(file, kind, count)
            if len(values) < count:
                raise BenchmarkError(f"{path} ends early; delete it to have it written again")
            return values

        def rows(kind: str) -> np.ndarray:
            return read(kind, 3 * int(read("<u4")[0])).reshape(-1, 3)

        def shape() -> Shape:
            if path.suffix == ".hulls":
                return Shape(Kind.HULL, rows("<f4").astype(float))
            kind, radius = Kind(read("<u4")[0]), float(read("<f4")[0])
            return Shape(kind, rows("<f4").astype(float), rows("<u4").astype(np.intp), radius)

        return [shape() for _ in range(read("<u4")[0])]


def write_shapes(path: Path, shapes: Sequence[Shape]) -> None:
    parts = [u32(len(shapes))]
    for shape in shapes:
        parts += [u32(shape.kind), np.array(shape.radius, "<f4")]
        parts += [u32(len(shape.points)), shape.points.astype("<f4")]
        parts += [u32(len(shape.triangles)), shape.triangles.astype("<u4")]
    _write(path, parts)


def read_pairs(path: Path) -> Records:
    return np.fromfile(path, SWEEP if path.suffix == ".sweeps" else PAIR, offset=4)


def write_pairs(path: Path, pairs: Records) -> None:
    _write(path, [u32(len(pairs)), pairs])


def _write(path: Path, parts: Sequence[np.ndarray]) -> None:
    """An interrupted run must not leave a file that looks finished."""
    unfinished = path.with_name(f"{path.name}.{os.getpid()}")
    unfinished.write_bytes(b"".join(part.tobytes() for part in parts))
    unfinished.replace(path)
