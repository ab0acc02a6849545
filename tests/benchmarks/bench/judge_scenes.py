"""Holds the contacts of a swarm against exact ones.

There are too many to work out, so each round has a sample: every contact of a few random bodies,
and the pairs on which engines that saw the same poses disagree.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import geometry
import numpy as np
from geometry import Array
from numpy.random import Generator

from bench.files import Records, Shape, Swarm
from bench.judge import ANSWER, Accuracy, Exact, contract_bound, judge

# As in adapters/rounds.h.
TOUCH = np.dtype([("bodies", "<u4", 2), ("distance", "<f4")])
SAMPLED_BODIES = 12
MOST_DISPUTED_PAIRS = 64
# A gap along one axis of more than this, in metres, spares the exact distance.
PLAINLY_APART = 1e-3
# Less than the contract's bound for any two rocks.
SAME_DISTANCE = 1e-5


@dataclass(frozen=True)
class Moment:
    """Where a swarm stands. adapters/scene_workload.h follows the same course."""

    steps: int
    moving_percent: int = 100

    def movers(self, swarm: Swarm) -> np.ndarray:
        return np.arange(len(swarm.hulls)) % 100 < self.moving_percent

    def poses(self, swarm: Swarm) -> Array:
        cycle = 2 * (len(swarm.poses) - 1)
        frame = min(self.steps % cycle, -self.steps % cycle)
        return np.where(self.movers(swarm)[:, None], swarm.poses[frame], swarm.poses[0])


class _Contacts:
    """One engine's, sorted by a key for each pair."""

    def __init__(self, touches: Records) -> None:
        lower, upper = np.sort(touches["bodies"], axis=1).astype(np.int64).T
        self.keys, first = np.unique(lower << 32 | upper, return_index=True)
        self.distances = touches["distance"][first]
        self.repeats = len(touches) - len(self.keys)

    def answers(self, keys: np.ndarray) -> Records:
        answers = np.zeros(len(keys), ANSWER)
        _, asked, found = np.intersect1d(keys, self.keys, assume_unique=True, return_indices=True)
        answers["hit"][asked], answers["value"][asked] = 1, self.distances[found]
        return answers

    def disputed_by(self, other: "_Contacts") -> np.ndarray:
        keys = np.union1d(self.keys, other.keys)
        mine, theirs = self.answers(keys), other.answers(keys)
        close = np.abs(mine["value"] - theirs["value"]) <= SAME_DISTANCE
        return keys[(mine["hit"] != theirs["hit"]) | ~close]


def judge_swarm(
    shapes: Sequence[Shape],
    swarm: Swarm,
    reports: Sequence[Mapping[Moment, Records]],
    *,
    values: bool,
) -> list[Accuracy]:
    """Takes and answers one entry for each engine. Here every round's wrong pairs count."""
    rng = np.random.default_rng(0)
    found = defaultdict(list)
    for moment in dict.fromkeys(moment for report in reports for moment in report):
        contacts = {i: _Contacts(seen[moment]) for i, seen in enumerate(reports) if moment in seen}
        keys = _sample(rng, shapes, swarm, moment, list(contacts.values()))
        exact = _exact(shapes, swarm, moment.poses(swarm), keys)
        for engine, reported in contacts.items():
            found[engine].append(Accuracy(reported.repeats, None, None))
            if len(keys):
                found[engine].append(judge(exact, reported.answers(keys), values=values))
    return [
        Accuracy(
            sum(part.wrong_flags or 0 for part in found[engine]),
            max(part.largest_error or 0 for part in found[engine]) if values else None,
            sum(part.values_over_bound or 0 for part in found[engine]) if values else None,
        )
        for engine in range(len(reports))
    ]


def _sample(
    rng: Generator, shapes: Sequence[Shape], swarm: Swarm, moment: Moment, said: list[_Contacts]
) -> np.ndarray:
    # Half are of those that move, however few those are.
    pools = np.arange(len(swarm.hulls)), np.flatnonzero(moment.movers(swarm))
    bodies = np.concatenate([rng.choice(pool, SAMPLED_BODIES // 2) for pool in pools if len(pool)])
    centres = moment.poses(swarm)[:, :3]
    reaches = np.array([shape.size / 2 for shape in shapes])[swarm.hulls]
    keys = []
    for body in bodies:
        gaps = np.linalg.norm(centres - centres[body], axis=1) - reaches - reaches[body]
        near = np.setdiff1d(np.flatnonzero(gaps < PLAINLY_APART), body)
        keys.append(np.minimum(near, body) << 32 | np.maximum(near, body))
    for one in said:
        named = np.isin(one.keys >> 32, bodies) | np.isin(one.keys & 0xFFFFFFFF, bodies)
        keys.append(one.keys[named])
    for one, other in pairwise(said):
        keys.append(rng.permutation(one.disputed_by(other))[:MOST_DISPUTED_PAIRS])
    return np.unique(np.concatenate(keys))


def _exact(shapes: Sequence[Shape], swarm: Swarm, poses: Array, keys: np.ndarray) -> Exact:
    # What is no pair of this swarm is wrong to report.
    distances, bounds = np.full(len(keys), np.inf), np.zeros(len(keys))
    for row, (i, j) in enumerate(zip(keys >> 32, keys & 0xFFFFFFFF, strict=True)):
        if not 0 <= i < j < len(poses):
            continue
        shape_a, shape_b = shapes[swarm.hulls[i]], shapes[swarm.hulls[j]]
        a, b = geometry.place(shape_a.points, poses[i]), geometry.place(shape_b.points, poses[j])
        axis = poses[j, :3] - poses[i, :3]
        gap = geometry.separation_along(a, b, axis / (np.linalg.norm(axis) or 1))
        distances[row] = gap if gap > PLAINLY_APART else geometry.separation(a, b).distance
        bounds[row] = contract_bound(shape_a.size, shape_b.size, distances[row])
    return Exact(distances, distances - bounds, distances + bounds, limit=0)
