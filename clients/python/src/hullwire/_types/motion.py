"""Velocities, forces and impulses of many bodies, in world axes."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwire._types import arrays
from hullwire._types.arrays import DOUBLE, FLOAT, INDEX, Doubles, Floats, Indices, from_column
from hullwire._wire.contract import Fields, Message

ForceMode: TypeAlias = Literal["force", "acceleration", "impulse", "velocity_change"]


@dataclass(init=False, eq=False, slots=True)
class Velocities:
    """Of centres of mass: one vector for all `bodies`, or one for each.

    Where `linear` or `angular` is left out, it has no rows, and the bodies keep what they have.
    """

    bodies: Indices
    linear: NDArray[Any]
    angular: NDArray[Any]

    def __init__(self, bodies: ArrayLike, linear: ArrayLike = (), angular: ArrayLike = ()) -> None:
        self.bodies = arrays.indices(bodies, "bodies")
        self.linear = self._vectors(linear, "linear")
        self.angular = self._vectors(angular, "angular")

    def _vectors(self, value: ArrayLike, name: str) -> NDArray[Any]:
        rows = arrays.rows(value, name, 3)
        return arrays.one_or_each(rows, name, len(self.bodies), "bodies") if len(rows) else rows


@dataclass(frozen=True, eq=False)
class Forces:
    """On dynamic bodies, which may come many times. Each is one vector for all, or one for each."""

    bodies: ArrayLike
    forces: ArrayLike | None = None
    _: KW_ONLY
    # Where in the world each force acts at the step's start. None: at the centre of mass.
    points: ArrayLike | None = None
    torques: ArrayLike | None = None
    # "force" acts throughout the step, and "impulse" at its start. "acceleration" and
    # "velocity_change" are the same, whatever the mass and inertia.
    mode: ForceMode = "force"


@dataclass(frozen=True, eq=False)
class Impulses:
    """Read-only arrays with a row for each contact point at which the simulation pushed."""

    # These three as in Contacts.
    bodies: Indices
    parts: Indices
    point_ids: Indices
    # (N, 3) each. The normal is from A towards B.
    points: Doubles
    normals: Floats
    # (N, 3): all that B got there during the step, friction included. A got the opposite.
    impulses: Floats


def encode_velocities(velocities: Velocities, name: str) -> Fields:
    arrays.check_type(velocities, name, Velocities)
    # Any field may have been assigned since.
    checked = Velocities(velocities.bodies, velocities.linear, velocities.angular)
    return {
        "bodies": arrays.to_column(checked.bodies, INDEX),
        "linear": arrays.to_column(checked.linear, FLOAT),
        "angular": arrays.to_column(checked.angular, FLOAT),
    }


def decode_velocities(message: Message, bodies: Indices) -> Velocities:
    linear, angular = from_column(message.linear, FLOAT, 3), from_column(message.angular, FLOAT, 3)
    return Velocities(bodies[: len(linear)], linear, angular)


def encode_forces(forces: Forces, name: str) -> Fields:
    columns: dict[str, np.dtype[Any]] = {"forces": FLOAT, "points": DOUBLE, "torques": FLOAT}
    fields = arrays.keyed_columns(forces, name, Forces, "bodies", columns, 3)
    return fields | {"mode": arrays.choice(forces.mode, f"{name}.mode", get_args(ForceMode))}


def decode_impulses(message: Message) -> Impulses:
    return Impulses(
        bodies=from_column(message.bodies, INDEX, 2),
        parts=from_column(message.parts, INDEX, 2),
        point_ids=from_column(message.point_ids, INDEX),
        points=from_column(message.points, DOUBLE, 3),
        normals=from_column(message.normals, FLOAT, 3),
        impulses=from_column(message.impulses, FLOAT, 3),
    )
