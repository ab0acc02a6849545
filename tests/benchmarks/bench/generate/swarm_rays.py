"""Rays into a swarm, at its last frame or at any time since its first."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from workloads import SWARM_VOLUME_PER_BODY, directions

from bench.exact import rays as exact
from bench.files import FRAMES_PER_SECOND, RAY, Records, Shape, Swarm
from bench.judge import contract_bound

LENGTH = 10
RAYS_AT_ONCE = 256


def cast(
    rng: Generator, shapes: Sequence[Shape], swarm: Swarm, count: int, *, rewound: bool
) -> Records:
    frames, bodies, _ = swarm.poses.shape
    side = (bodies * SWARM_VOLUME_PER_BODY) ** (1 / 3)
    rays = np.zeros(count, RAY)
    rays["origin"] = rng.uniform(-side / 2, side / 2, (count, 3))
    rays["motion"] = LENGTH * directions(rng, count)
    moments = rng.uniform(0, frames - 1, count) if rewound else np.full(count, frames - 1.0)
    rays["time"] = moments / FRAMES_PER_SECOND

    planes = exact.face_planes(shapes)
    sizes = np.array([shape.size for shape in shapes])
    growth = contract_bound(sizes, sizes, LENGTH)[:, None] * np.array([1, 0, -1])
    fractions = np.full((count, 3), np.inf)
    steps = np.minimum(moments.astype(int), frames - 2)
    for step in np.unique(steps):
        before, after = swarm.poses[step : step + 2].astype(float)
        stride = np.linalg.norm(after[:, :3] - before[:, :3], axis=1).max()
        reach = sizes.max() / 2 + stride + 2 * growth.max()
        during = np.flatnonzero(steps == step)
        for some in np.array_split(during, -(-len(during) // RAYS_AT_ONCE)):
            origins, motions = (rays[name][some].astype(float) for name in ("origin", "motion"))
            ray, body = exact.passing_near(origins, motions, before[:, :3], reach)
            if len(ray):
                poses = exact.between(before[body], after[body], moments[some[ray]] - step)
                hull = swarm.hulls[body]
                found = exact.entries(origins[ray], motions[ray], planes[hull], poses, growth[hull])
                np.minimum.at(fractions, some[ray], found)
    rays["fractions"] = fractions
    return rays
