"""A scene's settings, summary and contents."""

from dataclasses import dataclass, fields
from typing import Any

from numpy.typing import ArrayLike

from hullwire._types.arrays import INDEX, Indices, from_column
from hullwire._types.bodies import Body, decode_body
from hullwire._types.joints import JOINT, Joint
from hullwire._types.records import INTEGER, VECTOR, Record
from hullwire._types.wheels import WHEEL, Wheel
from hullwire._wire.contract import Fields, Message


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """Makes a scene move its own dynamic bodies. None takes the daemon's default.

    A step's time is cut into equal intervals, which each find contacts, and those into substeps.
    """

    gravity: ArrayLike = (0, -9.81, 0)
    # Contacts and joints get stiffer with its square.
    substeps_per_second: int | None = None
    max_interval_seconds: float | None = None
    # The solver knows of bodies this close.
    contact_offset: float | None = None
    # Slower impacts do not bounce.
    bounce_threshold: float | None = None
    # Bodies that overlap are moved apart at up to this speed, which they do not keep.
    max_depenetration_speed: float | None = None
    max_speed: float | None = None
    # An island sleeps once no point of it has been this fast for `sleep_seconds`. 0: only if told.
    sleep_speed: float | None = None
    sleep_seconds: float | None = None


SIMULATION = Record(Simulation, gravity=VECTOR, substeps_per_second=INTEGER)


@dataclass(frozen=True, kw_only=True)
class SceneOptions:
    # Bodies this close already make a contact.
    margin: float = 0
    # How far back, and how far past the last step, queries can look.
    history_seconds: float = 0
    extrapolation_seconds: float = 0
    # Two solid bodies meet only if at least one is dynamic.
    dynamic_contacts_only: bool = False
    # The scene is deleted once nobody has used it for this long. 0: never.
    idle_seconds: float = 0
    # It outlives its daemon: a restart loses nothing, and a crash only its last steps.
    durable: bool = False
    simulation: Simulation | None = None


@dataclass(frozen=True)
class SceneInfo:
    name: str
    options: SceneOptions
    tick: int
    time: float
    body_count: int
    # A scene that is made again under the same name has another.
    instance: int
    # The earliest time that a query can look at.
    oldest_time: float
    memory_bytes: int
    # 1 at first. It rises whenever steps may have been lost.
    epoch: int


@dataclass(frozen=True, eq=False)
class SceneContents:
    """All as of one step. Bodies have their present velocities; joints and wheels, their inputs."""

    info: SceneInfo
    bodies: list[Body]
    joints: list[Joint]
    wheels: list[Wheel]
    # Ids of bodies.
    asleep: Indices


def decode_scene_info(message: Message) -> SceneInfo:
    def copy(source: Message, kind: Any) -> Fields:
        return {field.name: getattr(source, field.name) for field in fields(kind)}

    info = copy(message, SceneInfo)
    options = copy(message.options, SceneOptions)
    options["simulation"] = SIMULATION.decode_optional(message.options, "simulation")
    info["options"] = SceneOptions(**options)
    return SceneInfo(**info)


def decode_contents(message: Message) -> SceneContents:
    return SceneContents(
        info=decode_scene_info(message.info),
        bodies=[decode_body(body) for body in message.bodies],
        joints=[JOINT.decode(joint) for joint in message.joints],
        wheels=[WHEEL.decode(wheel) for wheel in message.wheels],
        asleep=from_column(message.asleep, INDEX),
    )
