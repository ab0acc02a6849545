"""The workloads' files, little-endian. tests/reference/workloads.py describes the other three.

FAMILY.shapes       u32 shape count; per shape: u32 kind, f32 radius, u32 point count, f32 x y z,
                    u32 triangle count, u32 a b c
FAMILY-KIND.sweeps  u32 pair count, then SWEEP records
swarm-N-KIND.rays   u32 ray count, then RAY records
pile-N.pile         u32 slab count, then SLAB records; u32 rock count, then ROCK records
FAMILY-KIND.sets    four lists, each after its u32 count: u32 shape per link; u32 link a, link b per
                    pair; f32 pose[7] per set and link; f32 Sets.distances
"""

import enum
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
from geometry import Array
from numpy.typing import DTypeLike, NDArray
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

# A swarm's first frame is at time 0. The fractions are as a sweep's.
RAY = np.dtype(
    [("origin", "<f4", 3), ("motion", "<f4", 3), ("time", "<f8"), ("fractions", "<f4", 3)]
)
FRAMES_PER_SECOND = 60

# A box along the axes.
SLAB = np.dtype([("centre", "<f4", 3), ("half_extents", "<f4", 3)])
ROCK = np.dtype([("hull", "<u4"), ("pose", "<f4", 7)])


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


@dataclass(frozen=True)
class Swarm:
    # Per body.
    hulls: Indices
    # Per frame and body.
    poses: Array


@dataclass(frozen=True)
class Pile:
    # The pit's floor and walls.
    slabs: Records
    # At the start.
    rocks: Records


@dataclass(frozen=True)
class Sets:
    """A robot's configurations."""

    # Per link.
    shapes: Indices
    # The links that must not touch.
    pairs: Indices
    # Per set and link.
    poses: Array
    # Per set, the least signed distance of its pairs; if over a millimetre, only a lower bound.
    distances: Array


def _read(file: BinaryIO, kind: DTypeLike, count: int = 1) -> np.ndarray:
    values = np.fromfile(file, kind, count)
    if len(values) < count:
        raise BenchmarkError(f"{file.name} ends early; delete it to have it written again")
    return values


def read_swarm(path: Path) -> Swarm:
    with path.open("rb") as file:
        bodies, frames = map(int, _read(file, "<u4", 2))
        hulls = _read(file, "<u4", bodies).astype(np.intp)
        return Swarm(hulls, _read(file, "<f4", frames * bodies * 7).reshape(frames, bodies, 7))


def read_pile(path: Path) -> Pile:
    with path.open("rb") as file:
        return Pile(*(_read(file, kind, int(_read(file, "<u4")[0])) for kind in (SLAB, ROCK)))


def write_pile(path: Path, pile: Pile) -> None:
    _write(path, [u32(len(pile.slabs)), pile.slabs, u32(len(pile.rocks)), pile.rocks])


def read_sets(path: Path) -> Sets:
    with path.open("rb") as file:
        shapes, pairs, poses, distances = (
            _read(file, kind, width * int(_read(file, "<u4")[0]))
            for kind, width in (("<u4", 1), ("<u4", 2), ("<f4", 7), ("<f4", 1))
        )
    return Sets(shapes, pairs.reshape(-1, 2), poses.reshape(-1, len(shapes), 7), distances)


def write_sets(path: Path, sets: Sets) -> None:
    lists = [sets.shapes.astype("<u4"), sets.pairs.astype("<u4")]
    lists += [sets.poses.reshape(-1, 7).astype("<f4"), sets.distances.astype("<f4")]
    _write(path, [part for rows in lists for part in (u32(len(rows)), rows)])


def read_shapes(path: Path) -> list[Shape]:
    with path.open("rb") as file:
        read = partial(_read, file)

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
    return np.fromfile(path, {".sweeps": SWEEP, ".rays": RAY}.get(path.suffix, PAIR), offset=4)


def write_pairs(path: Path, pairs: Records) -> None:
    _write(path, [u32(len(pairs)), pairs])


def _write(path: Path, parts: Sequence[np.ndarray]) -> None:
    """An interrupted run must not leave a file that looks finished."""
    unfinished = path.with_name(f"{path.name}.{os.getpid()}")
    unfinished.write_bytes(b"".join(part.tobytes() for part in parts))
    unfinished.replace(path)
