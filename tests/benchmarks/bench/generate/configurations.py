"""Random configurations of a robot, and how near each comes to touching itself."""

from collections.abc import Mapping

import geometry
import numpy as np
from geometry import Array
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from bench.exact import hulls
from bench.failure import BenchmarkError
from bench.files import Sets, Shape
from bench.generate.robot import Robot

PLAINLY_APART = 1e-3
AXES_TRIED = 16


def posed(rng: Generator, robot: Robot, meshes: Mapping[str, Shape], count: int) -> Sets:
    """`meshes` are the hulls by name, in the order of their file."""
    if unknown := [link for link in robot.links if link.mesh not in meshes]:
        raise BenchmarkError(f"link {unknown[0].name} has the unknown mesh {unknown[0].mesh}")
    poses = robot.poses(robot.draw(rng, count)).astype(np.float32).astype(float)
    distances = np.full(count, np.inf)
    for a, b in robot.pairs:
        points_a, points_b = (meshes[robot.links[link].mesh].points for link in (a, b))
        gaps = _gaps(points_a, poses[:, a], points_b, poses[:, b])
        for row in np.flatnonzero(gaps <= PLAINLY_APART):
            at_a = geometry.place(points_a, poses[row, a])
            at_b = geometry.place(points_b, poses[row, b])
            gaps[row] = hulls.separation(at_a, at_b, at_b.mean(0) - at_a.mean(0)).distance
        distances = np.minimum(distances, gaps)
    shapes = np.array([list(meshes).index(link.mesh) for link in robot.links])
    return Sets(shapes, np.array(robot.pairs), poses, distances)


def _gaps(a: Array, poses_a: Array, b: Array, poses_b: Array) -> Array:
    """Lower bounds: the widest gap along any axis of Gilbert's walk towards the nearest points."""

    def farthest(points: Array, poses: Array, axes: Array) -> Array:
        turns = Rotation.from_quat(poses[:, 3:])
        corners = points[np.argmax(turns.inv().apply(axes) @ points.T, axis=1)]
        return turns.apply(corners) + poses[:, :3]

    def dot(u: Array, v: Array) -> Array:
        return np.sum(u * v, axis=1)

    tiny = np.finfo(float).tiny
    gaps, rows = np.full(len(poses_a), -np.inf), np.arange(len(poses_a))
    axes = poses_b[:, :3] - poses_a[:, :3]
    for tried in range(AXES_TRIED):
        across = farthest(b, poses_b[rows], -axes) - farthest(a, poses_a[rows], axes)
        gaps[rows] = dot(across, axes) / (np.linalg.norm(axes, axis=1) + tiny)
        stride = across - axes
        share = np.clip(-dot(axes, stride) / (dot(stride, stride) + tiny), 0, 1) if tried else 1
        unsure = gaps[rows] <= PLAINLY_APART
        axes, rows = (axes + np.reshape(share, (-1, 1)) * stride)[unsure], rows[unsure]
        if not len(rows):
            break
    return gaps
