"""Wheels, their inputs and their states. Angles are radians."""

from dataclasses import KW_ONLY, dataclass

from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import DOUBLE, FLAG, FLOAT, INDEX, Doubles, Flags, Floats, Indices
from hullwire._types.records import INTEGER, VECTOR, Record
from hullwire._wire.contract import Fields, Message


@dataclass(slots=True)
class SlipCurve:
    """A tyre's grip, as a share of its load: from 0 to the peak, on to the slide, then level."""

    peak_slip: float
    peak_grip: float
    slide_slip: float
    slide_grip: float


@dataclass(eq=False, slots=True)
class Wheel:
    """A ray that carries a dynamic body on a spring, and grips the first solid body that it meets.

    You choose its id. It is removed with its body.
    """

    id: int
    body: int
    # These three are in the body's frame. This is the hub when the suspension is fully compressed.
    mount: ArrayLike = (0, 0, 0)
    _: KW_ONLY
    up: ArrayLike = (0, 1, 0)
    forward: ArrayLike = (0, 0, 1)
    # None: 0.35.
    radius: float | None = None
    # It gives the wheel a disc's inertia, and adds nothing to the body. None: 20.
    mass: float | None = None
    # How far the hub can drop from `mount`. None: 0.3.
    travel: float | None = None
    # Of the suspension. None: to suit the body's mass and its number of wheels.
    stiffness: float | None = None
    damping: float | None = None
    # None: SlipCurve(0.15, 1, 0.6, 0.8).
    longitudinal: SlipCurve | None = None
    lateral: SlipCurve | None = None
    # Positive drives forwards.
    motor_torque: float = 0
    brake_torque: float = 0
    # About `up`.
    steer_angle: float = 0


@dataclass(frozen=True, eq=False)
class WheelInputs:
    """Each is one value for all `wheels`, or one for each, and lasts until it is set again."""

    wheels: ArrayLike
    _: KW_ONLY
    motor_torques: ArrayLike | None = None
    brake_torques: ArrayLike | None = None
    steer_angles: ArrayLike | None = None


@dataclass(frozen=True, eq=False)
class WheelStates:
    """Read-only arrays with a row for each wheel of a body that moved, by ascending id."""

    wheels: Indices
    # How far the hub is below its mount.
    extensions: Floats
    # Positive rolls forwards.
    spin_angles: Floats
    spin_speeds: Floats
    # Where this is false, the rest is 0.
    grounded: Flags
    ground_bodies: Indices
    # (N, 3) each. The normal points out of the ground.
    points: Doubles
    normals: Floats
    # The force with which it presses on the ground.
    loads: Floats
    longitudinal_slips: Floats
    lateral_slips: Floats


WHEEL = Record(
    Wheel,
    id=INTEGER,
    body=INTEGER,
    mount=VECTOR,
    up=VECTOR,
    forward=VECTOR,
    longitudinal=Record(SlipCurve),
    lateral=Record(SlipCurve),
)


def encode_wheel_inputs(inputs: WheelInputs, name: str) -> Fields:
    columns = {"motor_torques": FLOAT, "brake_torques": FLOAT, "steer_angles": FLOAT}
    return arrays.keyed_columns(inputs, name, WheelInputs, "wheels", columns)


def decode_wheel_states(message: Message) -> WheelStates:
    column = arrays.from_column
    return WheelStates(
        wheels=column(message.wheels, INDEX),
        extensions=column(message.extensions, FLOAT),
        spin_angles=column(message.spin_angles, FLOAT),
        spin_speeds=column(message.spin_speeds, FLOAT),
        grounded=column(message.grounded, FLAG),
        ground_bodies=column(message.ground_bodies, INDEX),
        points=column(message.points, DOUBLE, 3),
        normals=column(message.normals, FLOAT, 3),
        loads=column(message.loads, FLOAT),
        longitudinal_slips=column(message.longitudinal_slips, FLOAT),
        lateral_slips=column(message.lateral_slips, FLOAT),
    )
