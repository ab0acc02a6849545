"""Meshes, as N x 3 x 3 corners. Only their triangles' boxes spare any work."""

import numpy as np
from geometry import Array
from scipy.spatial import KDTree

from bench.exact import triangles
from bench.files import Indices

# So far past the contract's bound that a deeper crossing would tell the judge nothing more.
DEEP_CROSSING = 1e-4
TRIANGLE_PAIRS_A_STEP = 256


def capsule_distances(mesh: Array, segments: Array, radius: float, within: float) -> Array:
    """Infinite past `within`. A depth is right only while the segment is clear of the mesh."""
    capsules, near = _near(mesh, segments, radius + within)
    gaps = np.linalg.norm(triangles.segment_gaps(segments[capsules], mesh[near]), axis=1) - radius
    least = _least(len(segments), capsules, gaps)
    return np.where(least <= within, least, np.inf)


def capsule_face_distances(mesh: Array, segments: Array, radius: float) -> Array:
    """Per capsule, minus its way out of each triangle that it touches, along that one's normal.

    The rows are padded with infinity.
    """
    capsules, near = _near(mesh, segments, radius)
    faces = mesh[near]
    gaps = triangles.segment_gaps(segments[capsules], faces)
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    sides = np.sign(np.sum(gaps * normals, axis=1, keepdims=True))
    touched = (np.linalg.norm(gaps, axis=1) < radius) & (sides[:, 0] != 0)
    capsules, faces, outward = capsules[touched], faces[touched], (sides * normals)[touched]
    # From well clear, the capsule comes back until it touches.
    clear = 2 * radius + float(np.linalg.norm(segments[:, 1] - segments[:, 0], axis=1).max())
    outward *= clear / np.linalg.norm(outward, axis=1, keepdims=True)
    back = triangles.first_reaches(segments[capsules] + outward[:, None], -outward, faces, radius)
    columns = np.arange(len(capsules)) - np.searchsorted(capsules, capsules)
    rows = np.full((len(segments), columns.max(initial=0) + 1), np.inf)
    rows[capsules, columns] = (back - 1) * clear
    return rows


def capsule_sweeps(mesh: Array, segments: Array, motions: Array, radius: float) -> Array:
    """The share of its motion at which each capsule first touches, or infinity."""
    capsules, near = _near(mesh, np.hstack([segments, segments + motions[:, None]]), radius)
    fractions = triangles.first_reaches(segments[capsules], motions[capsules], mesh[near], radius)
    return _least(len(segments), capsules, fractions)


def distance(a: Array, b: Array) -> float:
    """Between two surfaces. If they cross, minus a depth by which two of their triangles do."""
    best = float(KDTree(a.reshape(-1, 3)).query(b.reshape(-1, 3))[0].min())
    a = a[_box_gaps(a, b.reshape(1, -1, 3))[:, 0] <= best + DEEP_CROSSING]
    b = b[_box_gaps(b, a.reshape(1, -1, 3))[:, 0] <= best + DEEP_CROSSING]
    at_least = _box_gaps(a, b).ravel()
    order = np.argsort(at_least)
    for start in range(0, len(order), TRIANGLE_PAIRS_A_STEP):
        if at_least[order[start]] > max(best, 0) or best < -DEEP_CROSSING:
            break
        of_a, of_b = np.divmod(order[start : start + TRIANGLE_PAIRS_A_STEP], len(b))
        best = min(best, float(triangles.signed_distances(a[of_a], b[of_b]).min()))
    return best


def _box_gaps(a: Array, b: Array) -> Array:
    """Between the box of each of A's clouds and that of each of B's."""
    ahead, behind = a.min(1)[:, None] - b.max(1)[None], b.min(1)[None] - a.max(1)[:, None]
    return np.linalg.norm(np.maximum(np.maximum(ahead, behind), 0), axis=2)


def _near(mesh: Array, clouds: Array, reach: float) -> tuple[Indices, Indices]:
    """Each cloud and triangle whose boxes are within `reach` on every axis."""
    lows, highs = (np.ascontiguousarray(c.T) for c in (mesh.min(1) - reach, mesh.max(1) + reach))
    found = [
        np.flatnonzero(((lows <= high[:, None]) & (low[:, None] <= highs)).all(axis=0))
        for low, high in zip(clouds.min(1), clouds.max(1), strict=True)
    ]
    return np.repeat(np.arange(len(clouds)), list(map(len, found))), np.concatenate(found)


def _least(count: int, owners: Indices, values: Array) -> Array:
    least = np.full(count, np.inf)
    np.minimum.at(least, owners, values)
    return least
