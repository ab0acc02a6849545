"""Pairs of hulls or meshes at any orientation."""

from collections.abc import Sequence

import geometry
import numpy as np
from geometry import Array
from numpy.random import Generator
from scipy.spatial.transform import Rotation
from workloads import PAIR, directions

from bench.exact import hulls, meshes
from bench.files import SWEEP, Records, Shape
from bench.judge import contract_bound

# How far from the origin A lies, on each axis. A robot stays near its base.
SPREAD = 1


def at_distances(
    rng: Generator, shapes: Sequence[Shape], count: int, between: tuple[float, float]
) -> Records:
    """B starts just clear of A's hull, then slides along their normal to a signed distance.

    A depth can come out smaller than was drawn, since another way out may be shorter.
    """
    pairs = np.zeros(count, PAIR)
    for pair in pairs:
        a, b = _turn(rng, shapes, pair, SPREAD)
        away = directions(rng, 1)[0]
        shift = a.mean(axis=0) - b.mean(axis=0)
        shift += away * (0.01 - geometry.separation_along(a, b + shift, away))
        clear = hulls.separation(a, b + shift, away)
        pair["pose_b"][:3] = shift + clear.normal * (rng.uniform(*between) - clear.distance)
        exact = hulls.separation(a, b + pair["pose_b"][:3], clear.normal)
        pair["distance"], pair["normal"] = exact.distance, exact.normal
    return pairs


def as_meshes(shapes: Sequence[Shape], hull_pairs: Records) -> Records:
    """The same poses, with the distances between the surfaces and no normals."""
    pairs = hull_pairs.copy()
    for pair in pairs:
        # Boxes spare the most work with an axis along the hulls' normal.
        frame = np.linalg.svd(pair["normal"].astype(float)[None])[2]
        a, b = (
            (geometry.place(shapes[i].points, pair[pose]) @ frame.T)[shapes[i].triangles]
            for i, pose in zip(pair["hulls"], ("pose_a", "pose_b"), strict=True)
        )
        pair["distance"], pair["normal"] = meshes.distance(a, b), 0
    return pairs


def passing(rng: Generator, rocks: Sequence[Shape], count: int) -> Records:
    """B starts 2 m from A, and moves 1 to 3 m roughly towards it. About half hit."""
    pairs = np.zeros(count, SWEEP)
    sizes = np.array([rock.size for rock in rocks])
    for pair in pairs:
        a, b = _turn(rng, rocks, pair, 20)
        away, astray = directions(rng, 2)
        heading = 0.55 * astray - away
        pair["pose_b"][:3] = pair["pose_a"][:3] + 2 * away
        pair["motion"] = heading / np.linalg.norm(heading) * rng.uniform(1, 3)
        distances = contract_bound(*sizes[pair["hulls"]]) * np.array([1, 0, -1])
        pair["fractions"] = hulls.first_reaches(
            a, b + pair["pose_b"][:3], pair["motion"], distances
        )
    return pairs


def _turn(
    rng: Generator, shapes: Sequence[Shape], pair: np.void, spread: float
) -> tuple[Array, Array]:
    """Draws the shapes, A's pose and B's rotation. Returns their points, B's about the origin."""
    pair["hulls"] = rng.integers(len(shapes), size=2)
    pair["pose_a"][:3] = rng.uniform(-spread, spread, 3)
    pair["pose_a"][3:], pair["pose_b"][3:] = Rotation.random(2, random_state=rng).as_quat()
    a, b = (shapes[i].points for i in pair["hulls"])
    return geometry.place(a, pair["pose_a"]), geometry.place(b, pair["pose_b"])
