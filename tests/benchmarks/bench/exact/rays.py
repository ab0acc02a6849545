"""The nearest hits of rays on posed hulls, by clipping each ray with every face of those near it."""

from collections.abc import Sequence

import numpy as np
from geometry import Array
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from bench.files import Indices, Shape


def face_planes(shapes: Sequence[Shape]) -> Array:
    """Per shape, rows of an outward normal and an offset, repeated to one length."""
    planes = [ConvexHull(shape.points).equations for shape in shapes]
    return np.array([np.resize(rows, (max(map(len, planes)), 4)) for rows in planes])


def passing_within(origins: Array, motions: Array, centres: Array, reach: float) -> Indices:
    """A row of rays and a row of centres: each two that come within `reach` of each other."""
    lengths = np.sum(motions**2, axis=1, keepdims=True)
    along = motions @ centres.T - np.sum(motions * origins, axis=1, keepdims=True)
    share = np.clip(along / lengths, 0, 1)
    apart = np.sum(origins**2, axis=1, keepdims=True) + np.sum(centres**2, axis=1)
    squared = apart - 2 * origins @ centres.T + share * (share * lengths - 2 * along)
    return np.array(np.nonzero(squared <= reach**2))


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
