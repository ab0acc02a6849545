"""Contacts, as arrays and as rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from hullwire._types import arrays
from hullwire._types.arrays import DOUBLE, FLOAT, INDEX, Doubles, Floats, Indices, from_column
from hullwire._wire.contract import Message

Detail: TypeAlias = Literal["flags", "deepest", "manifold", "polygon"]
StepDetail: TypeAlias = Literal[Detail, "events"]


@dataclass(frozen=True, eq=False)
class Contact:
    """One row of Contacts. What the request's detail leaves out is None, or empty."""

    bodies: tuple[int, int]
    parts: tuple[int, int] | None
    distance: float | None
    normal: Floats | None
    points: Doubles
    separations: Floats
    point_ids: Indices
    fraction: float | None
    pair: int | None


@dataclass(frozen=True, eq=False)
class Contacts:
    """Read-only arrays with a row for each contact. Index or iterate it for single contacts."""

    # (N, 2): A and B, as indices into the batch or as a scene's ids.
    bodies: Indices
    # (N, 2): a compound's child or a mesh's triangle; 0 for a convex shape.
    parts: Indices
    # The gap if positive, minus the depth if negative.
    distances: Floats
    # (N, 3), from A towards B.
    normals: Floats
    # How many rows of the next three belong to each contact.
    point_counts: Indices
    # (P, 3), on A's surface. A point's partner on B is point + separation * normal.
    points: Doubles
    separations: Floats
    # Each stays the same while the same two features touch.
    point_ids: Indices
    # Of a sweep: the share of the motion at which the contact occurs.
    fractions: Floats
    # Where the request lists pairs: the index in that list.
    pairs: Indices
    # (K, 2): the pairs of bodies with over 256 contacts, of which the least distant were kept.
    truncated: Indices

    @cached_property
    def point_starts(self) -> NDArray[np.int64]:
        """Each contact's first row in `points`."""
        return np.cumsum(self.point_counts, dtype=np.int64) - self.point_counts

    def __len__(self) -> int:
        return len(self.bodies)

    def __iter__(self) -> Iterator[Contact]:
        return (self[row] for row in range(len(self)))

    def __getitem__(self, row: int) -> Contact:
        bodies = tuple(self.bodies[row].tolist())
        own = slice(0)
        if len(self.point_counts):
            own = slice(self.point_starts[row], self.point_starts[row] + self.point_counts[row])
        return Contact(
            bodies=bodies,
            parts=tuple(self.parts[row].tolist()) if len(self.parts) else None,
            distance=float(self.distances[row]) if len(self.distances) else None,
            normal=self.normals[row] if len(self.normals) else None,
            points=self.points[own],
            separations=self.separations[own],
            point_ids=self.point_ids[own],
            fraction=float(self.fractions[row]) if len(self.fractions) else None,
            pair=int(self.pairs[row]) if len(self.pairs) else None,
        )


def encode_detail(detail: StepDetail, *, for_step: bool = False) -> int:
    return arrays.choice(detail, "detail", get_args(StepDetail if for_step else Detail))


def decode_contacts(message: Message) -> Contacts:
    return Contacts(
        bodies=from_column(message.bodies, INDEX, 2),
        parts=from_column(message.parts, INDEX, 2),
        distances=from_column(message.distances, FLOAT),
        normals=from_column(message.normals, FLOAT, 3),
        point_counts=from_column(message.point_counts, INDEX),
        points=from_column(message.points, DOUBLE, 3),
        separations=from_column(message.separations, FLOAT),
        point_ids=from_column(message.point_ids, INDEX),
        fractions=from_column(message.fractions, FLOAT),
        pairs=from_column(message.pairs, INDEX),
        truncated=from_column(message.truncated, INDEX, 2),
    )
