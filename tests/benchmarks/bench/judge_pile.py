"""How well a pile has settled, from nothing but the poses that an engine gave."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import geometry
import numpy as np
from geometry import Array
from scipy.spatial.transform import Rotation

from bench.files import FRAMES_PER_SECOND, Pile, Records, Shape

# A rock that is farther than this from everything rests on nothing.
SUPPORT_REACH = 0.05
# In metres a second. A rock that rests on nothing and is slower than this is not falling either.
HANGING_SPEED = 0.01
CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))


@dataclass(frozen=True)
class Settling:
    """In metres and seconds. All but `escaped` are of the rocks that end in the pit."""

    escaped: int
    # An engine that moved nothing would otherwise have the best figures.
    hanging: int
    # Of each rock's deepest overlap at the end, which is 0 if it has none.
    largest_penetration: float
    mean_penetration: float
    # Of each rock's speed in the last second: the root mean square over its vertices and steps.
    median_jitter: float
    rms_jitter: float


def judge_pile(shapes: Sequence[Shape], pile: Pile, poses: Array) -> Settling:
    """`poses` are per step and rock."""
    last_second = poses[-FRAMES_PER_SECOND - 1 :].astype(float)
    inside = _in_pit(pile.slabs, last_second[-1]) & np.isfinite(last_second).all(axis=(0, 2))
    if not inside.any():
        return Settling(len(inside), 0, np.nan, np.nan, np.nan, np.nan)
    paths = [
        _vertex_paths(shapes[pile.rocks["hull"][rock]].points, last_second[:, rock])
        for rock in np.flatnonzero(inside)
    ]
    speeds = np.array([_rms_speed(path) for path in paths])
    nearest = _nearest_distances([path[-1] for path in paths], pile.slabs)
    depths = np.maximum(-nearest, 0)
    return Settling(
        escaped=int((~inside).sum()),
        hanging=int(((nearest > SUPPORT_REACH) & (speeds < HANGING_SPEED)).sum()),
        largest_penetration=float(depths.max()),
        mean_penetration=float(depths.mean()),
        median_jitter=float(np.median(speeds)),
        rms_jitter=float(np.sqrt(np.mean(speeds**2))),
    )


def _in_pit(slabs: Records, poses: Array) -> np.ndarray:
    """Whether each origin is within the slabs' joint bounds, and inside none of them."""
    lows, highs = slabs["centre"] - slabs["half_extents"], slabs["centre"] + slabs["half_extents"]
    origins = poses[:, :3]
    within = ((lows.min(axis=0) < origins) & (origins < highs.max(axis=0))).all(axis=1)
    buried = ((lows <= origins[:, None]) & (origins[:, None] <= highs)).all(axis=2).any(axis=1)
    return within & ~buried


def _vertex_paths(points: Array, poses: Array) -> Array:
    """Per step and vertex."""
    turns = Rotation.from_quat(poses[:, 3:]).as_matrix()
    return points @ turns.transpose(0, 2, 1) + poses[:, None, :3]


def _rms_speed(path: Array) -> float:
    return FRAMES_PER_SECOND * float(np.sqrt((np.diff(path, axis=0) ** 2).sum(axis=2).mean()))


def _nearest_distances(rocks: Sequence[Array], slabs: Records) -> Array:
    """Each rock's least signed distance to anything. Past SUPPORT_REACH, it may be too large."""
    hulls = [*rocks, *(slab["centre"] + CORNERS * slab["half_extents"] for slab in slabs)]
    lows = np.array([hull.min(axis=0) for hull in hulls])
    highs = np.array([hull.max(axis=0) for hull in hulls]) + SUPPORT_REACH
    close = (lows[:, None] <= highs).all(axis=2)
    nearest = np.full(len(hulls), np.inf)
    for a, b in np.argwhere(np.triu(close & close.T, 1)[: len(rocks)]):
        distance = geometry.separation(hulls[a], hulls[b]).distance
        nearest[[a, b]] = np.minimum(nearest[[a, b]], distance)
    return nearest[: len(rocks)]
