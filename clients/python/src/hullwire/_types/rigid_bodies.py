"""What a simulation knows of a body. None leaves a value to the daemon."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from numpy.typing import ArrayLike

from hullwire._types.records import AXES, SWITCH, VECTOR, XYZW, Record, one_of

Combine: TypeAlias = Literal["average", "minimum", "multiply", "maximum"]


@dataclass(eq=False, kw_only=True, slots=True)
class Material:
    """Of two materials' rules for combining a value, the later in Combine counts."""

    # Holds a body that is not sliding. None: `dynamic_friction`.
    static_friction: float | None = None
    # None: 0.6.
    dynamic_friction: float | None = None
    # From 0 to 1: the share of its speed with which an impact rebounds.
    bounciness: float = 0
    friction_combine: Combine = "average"
    bounce_combine: Combine = "average"
    # Two bodies rest this far apart, plus the other's.
    rest_offset: float = 0
    # In the body's frame. Friction acts as if the surface moved so, as a conveyor's belt does.
    surface_velocity: ArrayLike = (0, 0, 0)


@dataclass(eq=False, kw_only=True, slots=True)
class RigidBody:
    """A dynamic body's mass and motion."""

    # At most one of these two. Neither: a density of 1,000.
    mass: float | None = None
    density: float | None = None
    # In the body's frame. None: the shape's centroid.
    center_of_mass: ArrayLike | None = None
    # The three principal moments. None: the shape's. One with no volume needs this and `mass`.
    inertia: ArrayLike | None = None
    # The quaternion that turns the body's axes into those of `inertia`.
    inertia_xyzw: ArrayLike | None = None
    # Of the centre of mass, in world axes.
    velocity: ArrayLike = (0, 0, 0)
    angular_velocity: ArrayLike = (0, 0, 0)
    # A speed falls by the factor e in 1 / damping seconds.
    linear_damping: float = 0
    # None: 0.05.
    angular_damping: float | None = None
    # None: 1.
    gravity_scale: float | None = None
    # None: 50.
    max_angular_speed: float | None = None
    # Letters of the world's axes. A 2D world has lock_position="z" and lock_rotation="xy".
    lock_position: str = ""
    lock_rotation: str = ""
    # It keeps its island awake.
    never_sleep: bool = False


_COMBINE = one_of(get_args(Combine))
MATERIAL = Record(
    Material, friction_combine=_COMBINE, bounce_combine=_COMBINE, surface_velocity=VECTOR
)
RIGID_BODY = Record(
    RigidBody,
    center_of_mass=VECTOR,
    inertia=VECTOR,
    inertia_xyzw=XYZW,
    velocity=VECTOR,
    angular_velocity=VECTOR,
    lock_position=AXES,
    lock_rotation=AXES,
    never_sleep=SWITCH,
)
