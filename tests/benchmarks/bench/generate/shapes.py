"""The shapes that the benchmark makes up, or derives from public meshes."""

import numpy as np
from geometry import Array
from numpy.random import Generator
from scipy.spatial import ConvexHull
from workloads import directions

from bench.files import Kind, Shape

PEBBLES_PER_FAMILY = 32
# A character, 1.8 m tall.
CAPSULE = Shape(Kind.CAPSULE, np.array([[0, -0.5, 0], [0, 0.5, 0]]), radius=0.4)


def hull(points: Array) -> Shape:
    """Only its corners, and its triangles wound outward."""
    points = points.astype(np.float32).astype(float)
    found = ConvexHull(points)
    a, b, c = points[found.simplices].transpose(1, 0, 2)
    inward = np.sum(np.cross(b - a, c - a) * found.equations[:, :3], axis=1) < 0
    triangles = np.where(inward[:, None], found.simplices[:, ::-1], found.simplices)
    corners, renumbered = np.unique(triangles, return_inverse=True)
    return Shape(Kind.HULL, points[corners], renumbered.reshape(-1, 3))


def pebbles(rng: Generator, vertices: int) -> list[Shape]:
    """Points on ellipsoids about 1 m across, so that every point is a corner."""
    return [
        hull(directions(rng, vertices) * rng.uniform(0.4, 0.7, 3))
        for _ in range(PEBBLES_PER_FAMILY)
    ]


def ring(rng: Generator, triangles: int) -> Shape:
    """A closed, rough and rolling torus 80 m across, of a multiple of 500 triangles."""
    around_tube = 250 if triangles < 500_000 else 500
    around_ring = triangles // (2 * around_tube)
    i, j = np.indices((around_ring, around_tube)).reshape(2, -1)
    u = 2 * np.pi * (i + rng.uniform(-0.25, 0.25, len(i))) / around_ring
    v = 2 * np.pi * (j + rng.uniform(-0.25, 0.25, len(j))) / around_tube
    tube = 10 + np.sin(9 * u) * np.cos(5 * v) + rng.uniform(-0.01, 0.01, len(i))
    out = 30 + tube * np.cos(v)
    points = np.column_stack([out * np.cos(u), tube * np.sin(v), out * np.sin(u)])
    a, b, c, d = (
        (i + di) % around_ring * around_tube + (j + dj) % around_tube
        for di, dj in ((0, 0), (0, 1), (1, 1), (1, 0))
    )
    return Shape(Kind.MESH, points, np.column_stack([a, b, c, a, c, d]).reshape(-1, 3))
