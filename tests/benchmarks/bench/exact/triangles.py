"""Segments and triangles, many pairs at once: arrays of N x 2 x 3 and N x 3 x 3."""

import numpy as np
from geometry import Array

EDGES = ((0, 1), (1, 2), (2, 0))
MOST_STEPS = 100
SETTLED = 1e-10


def segment_gaps(segments: Array, triangles: Array) -> Array:
    """The shortest vector from each triangle to its segment; zero where they meet."""
    normals = _unit(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]))
    start, end = segments[:, 0], segments[:, 1]
    gaps = [_between_segments(triangles[:, i], triangles[:, j], start, end) for i, j in EDGES]
    heights = [_dot(point - triangles[:, 0], normals) for point in (start, end)]
    for point, height in zip((start, end), heights, strict=True):
        gaps.append(np.where(_is_over(point, triangles, normals), height * normals, np.inf))
    crossing = start + (end - start) * _share(heights[0], heights[0] - heights[1])
    pierces = (heights[0] * heights[1] < 0) & _is_over(crossing, triangles, normals)
    stacked = np.array(gaps)
    shortest = stacked[np.linalg.norm(stacked, axis=2).argmin(axis=0), np.arange(len(segments))]
    return np.where(pierces, 0, shortest)


def first_reaches(segments: Array, motions: Array, triangles: Array, distance: float) -> Array:
    """The share of its motion at which each segment first comes that near its triangle.

    The gap is convex in the share, so Newton's steps never pass the root. Past 1 it is infinite.
    """
    fractions = np.zeros(len(segments))
    open_ = np.arange(len(segments))
    for _ in range(MOST_STEPS):
        moved = segments[open_] + (fractions[open_, None] * motions[open_])[:, None]
        gaps = segment_gaps(moved, triangles[open_])
        room = np.linalg.norm(gaps, axis=1) - distance
        closing = -_dot(_unit(gaps), motions[open_])[:, 0]
        going = room > SETTLED
        open_, room, closing = open_[going], room[going], closing[going]
        arrives = closing * (1 - fractions[open_]) >= room
        fractions[open_[~arrives]] = np.inf
        open_ = open_[arrives]
        fractions[open_] += room[arrives] / closing[arrives]
        if not len(open_):
            break
    return fractions


def signed_distances(a: Array, b: Array) -> Array:
    """Between two triangles. Where they cross, minus the least overlap on any separating axis."""
    gaps = [segment_gaps(s[:, edge], t) for s, t in ((a, b), (b, a)) for edge in EDGES]
    apart = np.linalg.norm(gaps, axis=2).min(axis=0)
    edges_a, edges_b = ([t[:, j] - t[:, i] for i, j in EDGES] for t in (a, b))
    crossed = [edges_a[:2], edges_b[:2], *((u, v) for u in edges_a for v in edges_b)]
    axes = _unit(np.stack([np.cross(u, v) for u, v in crossed], axis=1))
    along_a, along_b = (np.einsum("nik,njk->nij", axes, t) for t in (a, b))
    overlaps = np.minimum(along_a.max(2) - along_b.min(2), along_b.max(2) - along_a.min(2))
    return np.where(apart > 0, apart, -np.where(axes.any(axis=2), overlaps, np.inf).min(axis=1))


def _between_segments(p0: Array, p1: Array, q0: Array, q1: Array) -> Array:
    """From P to Q: the lines' closest point on P, then each segment's closest to the other's."""
    u, v, w = p1 - p0, q1 - q0, q0 - p0
    across = np.cross(u, v)
    on_p = _share(_dot(np.cross(w, v), across), _dot(across, across))
    on_q = _share(_dot(on_p * u - w, v), _dot(v, v))
    on_p = _share(_dot(w + on_q * v, u), _dot(u, u))
    return w + on_q * v - on_p * u


def _is_over(points: Array, triangles: Array, normals: Array) -> np.ndarray:
    sides = [
        _dot(np.cross(triangles[:, j] - triangles[:, i], points - triangles[:, i]), normals)
        for i, j in EDGES
    ]
    return (np.min(sides, axis=0) >= 0) & normals.any(axis=1, keepdims=True)


def _share(part: Array, whole: Array) -> Array:
    return np.clip(np.divide(part, whole, out=np.zeros_like(part), where=whole != 0), 0, 1)


def _unit(vectors: Array) -> Array:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.divide(vectors, lengths, out=np.zeros_like(vectors), where=lengths > 0)


def _dot(u: Array, v: Array) -> Array:
    return np.einsum("nk,nk->n", u, v)[:, None]
