"""A robot's links and joints, and its forward kinematics."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import DOUBLE, Doubles
from hullwire._types.poses import Pose, PoseLike, as_pose
from hullwire._types.shapes import Shape

# Rows in the order of Robot.joint_names, or for each joint's name one value or one for each row.
Configurations: TypeAlias = ArrayLike | Mapping[str, ArrayLike]


@dataclass(frozen=True, eq=False)
class Joint:
    name: str
    kind: Literal["fixed", "revolute", "prismatic"]
    parent: str
    child: str
    # 4 x 4, in the parent's frame.
    origin: Doubles
    # Unit, in the joint's frame.
    axis: Doubles
    # Its value is multiplier * configuration[column] + offset, which also describes a mimic.
    column: int = 0
    multiplier: float = 1
    offset: float = 0

    def values(self, configurations: Doubles) -> Doubles:
        return self.multiplier * configurations[:, self.column] + self.offset

    def child_in_parent(self, configurations: Doubles) -> Doubles:
        if self.kind == "fixed":
            return self.origin
        values = self.values(configurations)[:, None, None]
        generator = np.zeros((4, 4))
        if self.kind == "prismatic":
            generator[:3, 3] = self.axis
            return self.origin + values * (self.origin @ generator)
        # Rodrigues' formula.
        generator[:3, :3] = np.cross(np.eye(3), self.axis)
        once = self.origin @ generator
        turned: Doubles = np.sin(values) * once + (1 - np.cos(values)) * (once @ generator)
        return self.origin + turned


@dataclass(frozen=True, eq=False)
class Robot:
    """What load() read. It needs no daemon; a Cell checks it against one."""

    name: str
    # The columns of a configuration: the joints that move and mimic no other, in the file's order.
    joint_names: list[str]
    # (joints, 2): lower and upper. They are not enforced.
    limits: Doubles = field(repr=False)
    # The root first, and each link after its parent.
    link_names: list[str] = field(repr=False)
    # For each link that has any: its collision shapes, at their poses in its frame.
    geometry: dict[str, list[tuple[Shape, Pose]]] = field(repr=False)
    # The links that are checked against each other.
    self_pairs: list[tuple[str, str]] = field(repr=False)
    # The SRDF's group states.
    states: dict[str, dict[str, float]] = field(repr=False)
    # By child, each after its parent's.
    _joints: dict[str, Joint] = field(repr=False)

    def link_poses(
        self, configurations: Configurations, base: PoseLike = (0, 0, 0)
    ) -> dict[str, Doubles]:
        """Each link's (N, 4, 4) poses, with the root link at `base`."""
        rows = as_rows(self, configurations, "configurations")
        poses = {self.link_names[0]: np.tile(as_pose(base, "base").as_matrix(), (len(rows), 1, 1))}
        for joint in self._joints.values():
            poses[joint.child] = poses[joint.parent] @ joint.child_in_parent(rows)
        return poses


def joints_to_root(joints: Mapping[str, Joint], link: str) -> list[Joint]:
    chain = []
    while link in joints:
        chain.append(joints[link])
        link = chain[-1].parent
    return chain


def as_rows(robot: Robot, configurations: Configurations, name: str) -> Doubles:
    known = f"{robot.name} has {len(robot.joint_names)} joints: {', '.join(robot.joint_names)}"
    if isinstance(configurations, Mapping):
        for joint in configurations:
            if joint not in robot.joint_names:
                raise ValueError(f"{name} has the unknown joint {joint!r}; {known}")
        if missing := [joint for joint in robot.joint_names if joint not in configurations]:
            raise ValueError(f"{name} has no value for {', '.join(missing)}")
        columns = {
            f"{name}[{joint!r}]": arrays.rows(configurations[joint], f"{name}[{joint!r}]")
            for joint in robot.joint_names
        }
        count = next((len(column) for column in columns.values() if len(column) != 1), 1)
        rows = np.empty((count, len(columns)))
        for i, (label, column) in enumerate(columns.items()):
            rows[:, i] = arrays.one_or_each(column, label, count, "configurations")
    else:
        try:
            rows = arrays.rows(configurations, name, len(robot.joint_names)).astype(DOUBLE)
        except ValueError as error:
            raise ValueError(f"{error}; {known}") from None
    if not np.isfinite(rows).all():
        row, column = np.argwhere(~np.isfinite(rows))[0]
        raise ValueError(f"{name}[{row}] has {rows[row, column]} for {robot.joint_names[column]}")
    return rows
