"""Convex hulls of any size, each a cloud of points in one frame."""

import itertools

import geometry
import numpy as np
from geometry import Array, Separation

from bench.failure import BenchmarkError

# Far below the contract's bound, and far above the rounding of doubles.
CERTAIN = 1e-9
MOST_STEPS = 500
CORNERS_A_STEP = 4
DIAGONALS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))


def separation(a: Array, b: Array, guess: Array) -> Separation:
    """As geometry.separation, from as much of the Minkowski difference as it takes.

    A part of the difference gives a signed distance that is too large if anything, and the gap
    along any axis one that is too small. The part grows until the two meet.
    """
    part = np.vstack([*(_farthest(a, b, d, 1) for d in DIAGONALS), _farthest(a, b, guess)])
    for _ in range(MOST_STEPS):
        found = geometry.separation(part, np.zeros((1, 3)))
        if found.distance - geometry.separation_along(a, b, found.normal) < CERTAIN:
            return found
        part = np.vstack([part, _farthest(a, b, found.normal)])
    raise BenchmarkError("the exact distance of two hulls did not settle; try another --seed")


def first_reaches(a: Array, b: Array, motion: Array, distances: Array) -> list[float]:
    """For each signed distance, the share of B's motion at which the pair first comes that near.

    The difference's faces are moved out or in by the distance, so a positive one is reached a
    little early at a corner. It is 0 if the pair starts that near, and infinite if it never is.
    """
    planes = geometry.difference(a, b).equations
    rates = planes[:, :3] @ motion
    fractions = []
    for distance in distances:
        room = distance - planes[:, 3]
        enter = np.max(room[rates < 0] / rates[rates < 0], initial=0)
        leave = np.min(room[rates > 0] / rates[rates > 0], initial=np.inf)
        alongside = np.any((rates == 0) & (room < 0))
        fractions.append(float(enter) if enter <= leave and not alongside else np.inf)
    return fractions


def _farthest(a: Array, b: Array, direction: Array, count: int = CORNERS_A_STEP) -> Array:
    """Points of A minus B, the farthest along `direction` among them."""
    of_a = a[np.argpartition(a @ -direction, count - 1)[:count]]
    of_b = b[np.argpartition(b @ direction, count - 1)[:count]]
    return (of_a[:, None] - of_b[None]).reshape(-1, 3)
