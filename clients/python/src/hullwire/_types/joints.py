"""Joints, their targets and their states. Angles are radians."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias, get_args

from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import FLOAT, INDEX, Floats, Indices, from_column
from hullwire._types.records import INTEGER, SWITCH, VECTOR, XYZW, Record, one_of
from hullwire._wire.contract import Fields, Message

JointType: TypeAlias = Literal["fixed", "hinge", "slider", "ball", "spring"]


@dataclass(kw_only=True, slots=True)
class JointSpring:
    """Pulls by stiffness * (target - position) - damping * speed."""

    stiffness: float = 0
    damping: float = 0
    target: float = 0


@dataclass(kw_only=True, slots=True)
class JointMotor:
    """Holds a speed. With a speed of 0 it is friction."""

    speed: float = 0
    # A torque, where the position is an angle. None: any.
    max_force: float | None = None


@dataclass(eq=False, slots=True)
class Joint:
    """Ties `body` to `connected`, or with None to the world, under an id that you choose.

    Limits, spring and motor act on its position: a hinge's angle, a slider's travel, a ball's twist
    about the axis, or the distance between a spring's anchors. It is removed with either body.
    """

    id: int
    body: int
    connected: int | None = None
    _: KW_ONLY
    type: JointType = "fixed"
    # These two are in the frame of `body`.
    anchor: ArrayLike = (0, 0, 0)
    axis: ArrayLike = (1, 0, 0)
    # In the frame of `connected`. None: where `anchor` is at the step's start.
    connected_anchor: ArrayLike | None = None
    # The quaternion of `body` in the frame of `connected` at which the joint is not turned.
    # None: the one at the step's start.
    rest_xyzw: ArrayLike | None = None
    lower: float | None = None
    upper: float | None = None
    # Of a ball joint: how far the axis may swing from where it rests.
    max_swing: float | None = None
    spring: JointSpring | None = None
    motor: JointMotor | None = None
    # Past either, it breaks and is removed.
    break_force: float | None = None
    break_torque: float | None = None
    # Without this its two bodies do not push each other.
    collide: bool = False


@dataclass(frozen=True, eq=False)
class JointTargets:
    """Each is one value for all `joints`, or one for each, and lasts until it is set again."""

    joints: ArrayLike
    _: KW_ONLY
    spring_targets: ArrayLike | None = None
    motor_speeds: ArrayLike | None = None


@dataclass(frozen=True, eq=False)
class JointStates:
    """Read-only arrays with a row for each joint of a body that moved, by ascending id."""

    joints: Indices
    # 0 for a fixed joint.
    positions: Floats
    # (N, 3) each: the mean on `body` in the last interval, in world axes, about its anchor.
    forces: Floats
    torques: Floats


JOINT = Record(
    Joint,
    id=INTEGER,
    body=INTEGER,
    connected=INTEGER,
    type=one_of(get_args(JointType)),
    anchor=VECTOR,
    axis=VECTOR,
    connected_anchor=VECTOR,
    rest_xyzw=XYZW,
    spring=Record(JointSpring),
    motor=Record(JointMotor),
    collide=SWITCH,
)


def encode_joint_targets(targets: JointTargets, name: str) -> Fields:
    columns = {"spring_targets": FLOAT, "motor_speeds": FLOAT}
    return arrays.keyed_columns(targets, name, JointTargets, "joints", columns)


def decode_joint_states(message: Message) -> JointStates:
    return JointStates(
        joints=from_column(message.joints, INDEX),
        positions=from_column(message.positions, FLOAT),
        forces=from_column(message.forces, FLOAT, 3),
        torques=from_column(message.torques, FLOAT, 3),
    )
