"""Where bodies are and how they are turned."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwire._types import arrays, rotations
from hullwire._types.arrays import DOUBLE, FLOAT, Doubles
from hullwire._wire.contract import Fields, Message

NO_TURN = (0.0, 0.0, 0.0, 1.0)


@runtime_checkable
class HasMatrix(Protocol):
    """SciPy's Rotation and RigidTransform."""

    def as_matrix(self) -> Any: ...


@dataclass(init=False, eq=False)
class Pose:
    """A position and at most one form of rotation, as in Poses.

    With none, a body that is placed is unturned, and one that is moved or swept keeps its rotation.
    """

    position: Doubles
    xyzw: Doubles

    def __init__(
        self,
        position: ArrayLike = (0, 0, 0),
        *,
        xyzw: ArrayLike | None = None,
        wxyz: ArrayLike | None = None,
        rotation: HasMatrix | ArrayLike | None = None,
    ) -> None:
        self.position = arrays.vector(position, "position")
        turn = _quaternions(1, xyzw, wxyz, rotation)
        self.xyzw = np.array(NO_TURN if turn is None else turn[0], DOUBLE)
        self._no_rotation = self.xyzw if turn is None else None

    def _rotation(self) -> Doubles | None:
        """`xyzw` if it was given, at first or since."""
        untouched = self.xyzw is self._no_rotation and tuple(self.xyzw) == NO_TURN
        return None if untouched else self.xyzw

    @property
    def wxyz(self) -> Doubles:
        return np.roll(self.xyzw, 1)

    def as_matrix(self) -> Doubles:
        """4 x 4, for column vectors."""
        return rotations.to_matrices(self.position[None], self.xyzw[None]).reshape(4, 4)


@dataclass(init=False, eq=False)
class Poses:
    """(N, 3) positions, and at most one form of rotation: one for each, or one for all.

    `xyzw` and `wxyz` are quaternions in that order. `rotation` is a SciPy Rotation or 3 x 3
    matrices. With none, a body that is moved or swept keeps the rotation that it has.
    """

    positions: NDArray[Any]
    xyzw: NDArray[Any] | None

    def __init__(
        self,
        positions: ArrayLike,
        *,
        xyzw: ArrayLike | None = None,
        wxyz: ArrayLike | None = None,
        rotation: HasMatrix | ArrayLike | None = None,
    ) -> None:
        self.positions = arrays.rows(positions, "positions", 3)
        self.xyzw = _quaternions(len(self.positions), xyzw, wxyz, rotation)

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, index: int) -> Pose:
        return Pose(self.positions[index], xyzw=None if self.xyzw is None else self.xyzw[index])

    @property
    def wxyz(self) -> NDArray[Any] | None:
        return None if self.xyzw is None else np.roll(self.xyzw, 1, axis=1)

    def as_matrix(self) -> Doubles:
        """(N, 4, 4), for column vectors."""
        xyzw = np.tile(NO_TURN, (len(self), 1)) if self.xyzw is None else self.xyzw
        return rotations.to_matrices(self.positions, xyzw)


# An array is positions or 4 x 4 matrices.
PoseLike: TypeAlias = Pose | HasMatrix | ArrayLike
PosesLike: TypeAlias = Poses | PoseLike | Sequence[PoseLike]


def _quaternions(
    count: int,
    xyzw: ArrayLike | None,
    wxyz: ArrayLike | None,
    rotation: HasMatrix | ArrayLike | None,
) -> NDArray[Any] | None:
    if (xyzw is not None) + (wxyz is not None) + (rotation is not None) > 1:
        raise TypeError("give only one of xyzw, wxyz and rotation")
    if xyzw is not None:
        name, turns = "xyzw", arrays.rows(xyzw, "xyzw", 4)
    elif wxyz is not None:
        name, turns = "wxyz", np.roll(arrays.rows(wxyz, "wxyz", 4), -1, axis=1)
    elif rotation is not None:
        given = rotation.as_matrix() if isinstance(rotation, HasMatrix) else rotation
        given = arrays.numbers(given, "rotation")
        if given.ndim < 3 and given.shape[-1:] == (4,):
            raise ValueError(f"rotation has shape {given.shape}; give quaternions as xyzw or wxyz")
        matrices = arrays.rows(given, "rotation", 3, 3).astype(DOUBLE)
        rotations.check_rigid(matrices, "rotation")
        name, turns = "rotation", rotations.to_xyzw(matrices)
    else:
        return None
    return arrays.one_or_each(turns, name, count, "positions")


def as_poses(value: PosesLike, name: str, *, moving: bool = False) -> Poses:
    """`moving`: the bodies have rotations already, which a pose without one leaves alone."""
    if isinstance(value, Poses):
        return value
    if isinstance(value, Pose):
        return Poses(value.position, xyzw=value._rotation())
    if isinstance(value, list | tuple) and any(hasattr(entry, "as_matrix") for entry in value):
        each = [as_pose(entry, f"{name}[{i}]") for i, entry in enumerate(value)]
        positions = [pose.position for pose in each]
        bare = [i for i, pose in enumerate(each) if pose._rotation() is None]
        if len(bare) == len(each):
            return Poses(positions)
        if bare and moving:
            # The wire has rotations for all bodies or for none.
            raise ValueError(f"{name}[{bare[0]}] has no rotation; give every pose one, or none")
        return Poses(positions, xyzw=[pose.xyzw for pose in each])
    given: Any = value
    has_matrix = hasattr(given, "as_matrix")
    array = arrays.numbers(given.as_matrix() if has_matrix else given, name)
    if array.ndim <= 3 and array.shape[-2:] == (4, 4):
        matrices = array.reshape(-1, 4, 4).astype(DOUBLE, copy=False)
        rotations.check_rigid(matrices, name)
        return Poses(matrices[:, :3, 3], xyzw=rotations.to_xyzw(matrices))
    if has_matrix:
        raise TypeError(f"{name} is only a rotation; write Poses(positions, rotation=...)")
    if array.shape == (0,) or (array.ndim <= 2 and array.shape[-1:] == (3,)):
        return Poses(array)
    raise ValueError(
        f"{name} has shape {array.shape}, not (N, 3) positions or (N, 4, 4) matrices; "
        "for quaternions, write Poses(positions, xyzw=...) or Poses(positions, wxyz=...)"
    )


def as_pose(value: PoseLike, name: str) -> Pose:
    if isinstance(value, Pose):
        return value
    poses = as_poses(value, name)
    if len(poses) != 1:
        raise ValueError(f"{name} holds {len(poses)} poses, not one")
    return poses[0]


def encode_pose(pose: Pose) -> Fields:
    rotation = dict(zip("xyzw", pose.xyzw.tolist(), strict=True))
    return {"position": arrays.to_vec3(pose.position), "rotation": rotation}


def decode_pose(message: Message) -> Pose:
    turn = message.rotation
    xyzw = (turn.x, turn.y, turn.z, turn.w) if message.HasField("rotation") else NO_TURN
    return Pose(arrays.from_vec3(message.position), xyzw=xyzw)


def encode_poses(poses: Poses) -> Fields:
    return {
        "positions": arrays.to_column(poses.positions, DOUBLE),
        "rotations": arrays.to_column(poses.xyzw, FLOAT),
    }


def encode_poses_for(value: PosesLike, name: str, count: int, things: str) -> Fields:
    """Where bodies go next."""
    poses = as_poses(value, name, moving=True)
    arrays.one_each(poses.positions, name, count, things)
    return encode_poses(poses)


def decode_poses(message: Message) -> Poses:
    xyzw = arrays.from_column(message.rotations, FLOAT, 4)
    return Poses(arrays.from_column(message.positions, DOUBLE, 3), xyzw=xyzw if len(xyzw) else None)
