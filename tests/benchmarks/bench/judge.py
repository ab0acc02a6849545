"""Holds an engine's answers against the exact ones in a workload's file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from geometry import Array
from numpy.typing import ArrayLike

from bench.exact import meshes
from bench.failure import BenchmarkError
from bench.files import Kind, Records, read_pairs, read_sets, read_shapes

# As in adapters/rounds.h.
ANSWER = np.dtype([("hit", "<u4"), ("value", "<f4")])


@dataclass(frozen=True)
class Exact:
    """Per pair, a signed distance or a sweep's fraction, and the range that the contract allows."""

    values: Array
    least: Array
    most: Array
    # A pair hits when its value is at most this.
    limit: float
    # Turns a difference of values into a length.
    scales: Array | float = 1
    # A contact at a mesh's inner edge may take its face's normal and the distance along that, which
    # is deeper. Per pair, a row of those that could then be the least, padded with infinity.
    corrected: Array | None = None


@dataclass(frozen=True)
class Accuracy:
    """Counts of pairs that were wrong in any round. Flags have no values, and an echo no flags."""

    wrong_flags: int | None
    largest_error: float | None
    values_over_bound: int | None

    @property
    def keeps_contract(self) -> bool:
        return not self.wrong_flags and not self.values_over_bound


def contract_bound(size_a: ArrayLike, size_b: ArrayLike, distance: ArrayLike = 0) -> Array:
    """On the error of a distance."""
    smaller, larger = np.minimum(size_a, size_b), np.maximum(size_a, size_b)
    return 2e-5 * smaller + 1e-6 * (larger + np.abs(distance))


def read_exact(job: str, shape_file: Path, pair_file: Path) -> Exact:
    if job == "self-collision":
        least = read_sets(pair_file).distances.astype(float)
        size = min(shape.size for shape in read_shapes(shape_file))
        bound = contract_bound(size, size)
        return Exact(least, least - bound, least + bound, limit=0)
    pairs = read_pairs(pair_file)
    if job in ("sweeps", "rays"):
        earliest, fractions, latest = pairs["fractions"].astype(float).T
        return Exact(fractions, earliest, latest, 1, np.linalg.norm(pairs["motion"], axis=1))
    shapes = read_shapes(shape_file)
    sizes = np.array([shape.size for shape in shapes])[pairs["hulls"]]
    distances = pairs["distance"].astype(float)
    bounds = contract_bound(sizes[:, 0], sizes[:, 1], distances)
    margin = np.inf if job == "distance" else 0
    corrected = None
    if shapes[-1].kind == Kind.CAPSULE:
        mesh, capsule = shapes
        segments = pairs["pose_b"][:, None, :3] + capsule.points
        along = meshes.capsule_face_distances(mesh.points[mesh.triangles], segments, capsule.radius)
        corrected = np.where(along < distances[:, None], along, np.inf)
    return Exact(distances, distances - bounds, distances + bounds, margin, corrected=corrected)


def judge(exact: Exact, answers: Records, *, values: bool) -> Accuracy:
    """`answers` goes over the pairs any whole number of times."""
    if not len(answers) or len(answers) % len(exact.values):
        raise BenchmarkError(f"{len(answers)} answers do not match {len(exact.values)} pairs")
    passes = answers.reshape(-1, len(exact.values))
    hits = passes["hit"] != 0
    wrong = np.where(hits, exact.least > exact.limit, exact.most < exact.limit)
    wrong_flags = int(wrong.any(axis=0).sum())
    if not values:
        return Accuracy(wrong_flags, None, None)
    found = passes["value"]
    outside = hits & ~((exact.least <= found) & (found <= exact.most))
    # A sweep that never touches has no fraction to be far from.
    errors = np.where(hits & np.isfinite(exact.values), np.abs(found - exact.values), 0)
    if exact.corrected is not None:
        errors = np.minimum(errors, np.abs(found[..., None] - exact.corrected).min(axis=2))
        outside &= ~(errors <= exact.most - exact.values)
    largest = np.where(np.isnan(errors), np.inf, errors * exact.scales).max()
    return Accuracy(wrong_flags, float(largest), int(outside.any(axis=0).sum()))
