"""An upright capsule, the second shape, by the first: a mesh at the origin."""

from collections.abc import Sequence

import numpy as np
from geometry import Array
from numpy.random import Generator
from workloads import PAIR, directions

from bench.exact import meshes
from bench.failure import BenchmarkError
from bench.files import SWEEP, Records, Shape
from bench.judge import contract_bound

MOST_DRAWS = 100


def near(rng: Generator, shapes: Sequence[Shape], count: int) -> Records:
    """Within 5 cm of touching, either way."""
    positions, distances = _place(rng, shapes, count, -0.05, 0.05)
    pairs = _records(PAIR, positions)
    pairs["distance"] = distances
    return pairs


def moving(rng: Generator, shapes: Sequence[Shape], count: int) -> Records:
    """From 1 to 50 cm clear, it moves 25 cm to 2 m in any direction."""
    mesh, capsule = shapes
    positions, _ = _place(rng, shapes, count, 0.01, 0.5)
    pairs = _records(SWEEP, positions)
    pairs["motion"] = directions(rng, count) * rng.uniform(0.25, 2, (count, 1))
    segments, motions = positions[:, None] + capsule.points, pairs["motion"].astype(float)
    bound = float(contract_bound(mesh.size, capsule.size))
    for column, distance in enumerate((bound, 0, -bound)):
        pairs["fractions"][:, column] = meshes.capsule_sweeps(
            mesh.points[mesh.triangles], segments, motions, capsule.radius + distance
        )
    return pairs


def _place(
    rng: Generator, shapes: Sequence[Shape], count: int, least: float, most: float
) -> tuple[Array, Array]:
    """Positions, each before a triangle drawn at random, and their distances from the whole mesh.

    Those that the rest of the mesh brings nearer than `least` are drawn again.
    """
    mesh, capsule = shapes
    corners = mesh.points[mesh.triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    have_fronts = np.flatnonzero(normals.any(axis=1))
    kept = np.empty((0, 4))
    for _ in range(MOST_DRAWS):
        drawn = rng.choice(have_fronts, count)
        fronts = normals[drawn] / np.linalg.norm(normals[drawn], axis=1, keepdims=True)
        spots = np.einsum("ni,nik->nk", rng.dirichlet(np.ones(3), count), corners[drawn])
        caps = spots + fronts * (capsule.radius + rng.uniform(least, most, (count, 1)))
        positions = caps + np.sign(fronts[:, 1:2]) * capsule.points[1]
        positions = positions.astype(np.float32).astype(float)
        segments = positions[:, None] + capsule.points
        distances = meshes.capsule_distances(corners, segments, capsule.radius, most)
        fits = (least <= distances) & (distances <= most)
        kept = np.vstack([kept, np.column_stack([positions, distances])[fits]])
        if len(kept) >= count:
            return kept[:count, :3], kept[:count, 3]
    raise BenchmarkError("the mesh has no room for a capsule 1.8 m tall")


def _records(form: np.dtype, positions: Array) -> Records:
    pairs = np.zeros(len(positions), form)
    pairs["hulls"] = 0, 1
    pairs["pose_a"][:, 6] = pairs["pose_b"][:, 6] = 1
    pairs["pose_b"][:, :3] = positions
    return pairs
