"""A scene's bodies."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import INDEX, LARGEST_INDEX, Indices
from hullwire._types.poses import Pose, PoseLike, as_pose, decode_pose, encode_pose
from hullwire._types.rigid_bodies import MATERIAL, RIGID_BODY, Material, RigidBody
from hullwire._types.shape_info import ShapeRef, reference
from hullwire._wire.contract import Fields, Message

BodyType: TypeAlias = Literal["static", "kinematic", "dynamic"]
Detection: TypeAlias = Literal["discrete", "continuous", "continuous_dynamic", "speculative"]
BODY_TYPES: tuple[BodyType, ...] = get_args(BodyType)
DETECTIONS: tuple[Detection, ...] = get_args(Detection)


@dataclass(init=False, eq=False)
class Body:
    """A registered shape in a scene, under an id that you choose.

    Two bodies meet if each one's `layers` shares a bit with the other's `mask`, unless both are
    static, they share a `group` other than 0, or one lists the other in `ignore`. A `trigger`
    raises events but makes no contact. `detection` says how its motion between steps is checked.
    `margin` adds to the scene's. With a `parent`, it moves with that body, in whose frame its
    pose then is. `material`, and a dynamic body's `rigid`, are for a scene with a simulation.
    """

    id: int
    shape: str
    pose: Pose
    type: BodyType
    trigger: bool
    layers: int
    mask: int
    group: int
    detection: Detection
    ignore: Indices
    margin: float
    parent: int | None
    rigid: RigidBody | None
    material: Material | None

    def __init__(
        self,
        id: int,
        shape: ShapeRef,
        pose: PoseLike = (0, 0, 0),
        *,
        type: BodyType = "kinematic",
        trigger: bool = False,
        layers: int = 1,
        mask: int = LARGEST_INDEX,
        group: int = 0,
        detection: Detection = "discrete",
        ignore: ArrayLike = (),
        margin: float = 0,
        parent: int | None = None,
        rigid: RigidBody | None = None,
        material: Material | None = None,
    ) -> None:
        self.id = arrays.index(id, "id")
        self.shape = reference(shape, "shape")
        self.pose = as_pose(pose, "pose")
        self.type = type
        self.trigger = bool(trigger)
        self.layers = arrays.index(layers, "layers")
        self.mask = arrays.index(mask, "mask")
        self.group = arrays.index(group, "group")
        self.detection = detection
        self.ignore = arrays.index_set(ignore, "ignore")
        self.margin = arrays.number(margin, "margin")
        self.parent = None if parent is None else arrays.index(parent, "parent")
        self.rigid = rigid
        self.material = material


def encode_body(body: Body, name: str) -> Fields:
    arrays.check_type(body, name, Body)
    # Any field may have been assigned since, as when a body that was read is changed and put.
    return vars(body) | {
        "shape": reference(body.shape, f"{name}.shape"),
        "pose": encode_pose(as_pose(body.pose, f"{name}.pose")),
        "type": arrays.choice(body.type, f"{name}.type", BODY_TYPES),
        "detection": arrays.choice(body.detection, f"{name}.detection", DETECTIONS),
        "ignore": arrays.to_column(arrays.index_set(body.ignore, f"{name}.ignore"), INDEX),
        "rigid": RIGID_BODY.encode_optional(body.rigid, f"{name}.rigid"),
        "material": MATERIAL.encode_optional(body.material, f"{name}.material"),
    }


def decode_body(message: Message) -> Body:
    return Body(
        message.id,
        message.shape,
        decode_pose(message.pose),
        type=BODY_TYPES[message.type - 1] if message.type else "kinematic",
        trigger=message.trigger,
        layers=message.layers if message.HasField("layers") else 1,
        mask=message.mask if message.HasField("mask") else LARGEST_INDEX,
        group=message.group,
        detection=DETECTIONS[message.detection - 1] if message.detection else "discrete",
        ignore=arrays.from_column(message.ignore, INDEX),
        margin=message.margin,
        parent=message.parent if message.HasField("parent") else None,
        rigid=RIGID_BODY.decode_optional(message, "rigid"),
        material=MATERIAL.decode_optional(message, "material"),
    )
