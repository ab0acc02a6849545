"""The nearest hits of rays on posed hulls, by clipping each with the faces of those near it."""

from collections.abc import Sequence

import numpy as np
from geometry import Array
from scipy.spatial import ConvexHull, KDTree
from scipy.spatial.transform import Rotation

from bench.files import Indices, Shape


def face_planes(shapes: Sequence[Shape]) -> Array:
    """Per shape, rows of an outward normal and an offset, repeated to one length."""
    planes = [ConvexHull(shape.points).equations for shape in shapes]
    return np.array([np.resize(rows, (max(map(len, planes)), 4)) for rows in planes])


def passing_near(origins: Array, motions: Array, centres: Array, reach: float) -> Indices:
    """A row of rays and a row of centres, which hold each two that come within `reach`."""
    length = np.linalg.norm(motions, axis=1).max()
    stops = int(length / reach) + 2
    points = origins[:, None] + np.linspace(0, 1, stops)[:, None] * motions[:, None]
    radius = np.hypot(reach, length / (stops - 1) / 2)
    near = KDTree(points.reshape(-1, 3)).sparse_distance_matrix(
        KDTree(centres), radius, output_type="ndarray"
    )
    return np.array(divmod(np.unique(near["i"] // stops * len(centres) + near["j"]), len(centres)))


def between(before: Array, after: Array, shares: Array) -> Array:
    """Poses part of the way on, moving and turning steadily."""
    start, shares = Rotation.from_quat(before[:, 3:]), shares[:, None]
    turn = (Rotation.from_quat(after[:, 3:]) * start.inv()).as_rotvec()
    position = before[:, :3] + shares * (after[:, :3] - before[:, :3])
    return np.hstack([position, (Rotation.from_rotvec(turn * shares) * start).as_quat()])


def entries(origins: Array, motions: Array, planes: Array, poses: Array, growth: Array) -> Array:
    """Row by row, the share of the ray's motion at which it is first in the hull, or infinity.

    The faces are moved out by each of the row's `growth` in turn, and each gives a column.
    """
    back = Rotation.from_quat(poses[:, 3:]).inv()
    normals = planes[..., :3]
    heights = np.einsum("rfx,rx->rf", normals, back.apply(origins - poses[:, :3])) + planes[..., 3]
    rates = np.einsum("rfx,rx->rf", normals, back.apply(motions))[:, None]
    room = growth[..., None] - heights[:, None]
    crossings = room / np.where(rates == 0, 1, rates)
    enter = np.max(crossings, axis=2, where=rates < 0, initial=0)
    leave = np.min(crossings, axis=2, where=rates > 0, initial=np.inf)
    alongside = np.any((rates == 0) & (room < 0), axis=2)
    return np.where((enter <= leave) & ~alongside, enter, np.inf)
