"""A simulated scene with something of everything, and the steps that keep it busy."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from judge import at, box, capsule, hull, poses, sphere
from scene import Message, Scene

DYNAMIC = "BODY_TYPE_DYNAMIC"
TICK_SECONDS = 1 / 30
FLOOR, BELT, PARCEL, CRATE, DOOR, BOB, WEIGHT, PISTON, ARM, CAR, ROOF, PUSHER, BULLET = range(1, 14)
FIRST_ROCK = 100
HINGE, SPRING, WEAK, SLIDER, BALL = range(1, 6)
WHEELS = [1, 2, 3, 4]


def xyz(*values: float) -> Message:
    return dict(zip("xyz", values, strict=True))


def floor(scene: Scene) -> Message:
    return scene.body(FLOOR, box(40, 0.5, 40), at(0, -0.5), type="BODY_TYPE_STATIC")


def block(scene: Scene, body_id: int, pose: Any, **rigid: Any) -> Message:
    """A dynamic cube of 1 m."""
    return scene.body(body_id, box(0.5, 0.5, 0.5), pose, type=DYNAMIC, rigid=rigid)


def car(scene: Scene, pose: Any) -> Message:
    """The fields of a step that puts one of 800 kg. It faces +z."""
    mounts = [xyz(x, -0.2, z) for z in (1.4, -1.4) for x in (0.8, -0.8)]
    return {
        "put": [scene.body(CAR, box(0.9, 0.25, 2), pose, type=DYNAMIC, rigid={"mass": 800})],
        "put_wheels": [
            {"id": i, "body": CAR, "mount": mount} for i, mount in zip(WHEELS, mounts, strict=True)
        ],
    }


def _rocks(scene: Scene, count: int) -> list[Message]:
    rng = np.random.default_rng(1)
    solids = [hull(rng.uniform(-0.3, 0.3, (12, 3))), box(0.3, 0.2, 0.25), sphere(0.25)]
    shapes = scene.daemon.register(solid.message for solid in [*solids, capsule(0.15, 0.15)])
    side = int(np.ceil(np.sqrt(count / 3)))
    rocks = []
    for i, (y, x, z) in zip(range(count), np.ndindex(3, side, side), strict=False):
        place = np.array([0.65 * x, 0.4 + 0.7 * y, 0.65 * z]) + rng.uniform(-0.05, 0.05, 3)
        pose = [*place, *rng.normal(size=4)]
        material = {"bounciness": 0.3} if i % 2 else None
        rocks.append(
            scene.body(FIRST_ROCK + i, shapes[i % 4], pose, type=DYNAMIC, material=material)
        )
    return rocks


def _first_step(scene: Scene, rocks: int) -> Message:
    vehicle = car(scene, at(-20, 0.75, -20))
    belt = {"surface_velocity": xyz(1, 0, 0), "static_friction": 0.9}
    put = [
        floor(scene),
        scene.body(BELT, box(4, 0.1, 1), at(-10, 0.1), type="BODY_TYPE_STATIC", material=belt),
        block(scene, PARCEL, at(-12, 0.7), mass=5, lock_rotation={"x": True, "z": True}),
        block(scene, CRATE, at(-10, 0.5, 10), density=20),
        *(
            block(scene, body_id, at(-30 + 4 * i, 5, 20), mass=2)
            for i, body_id in enumerate([DOOR, BOB, WEIGHT, PISTON, ARM])
        ),
        *vehicle["put"],
        scene.body(ROOF, sphere(0.25), at(0, 1), parent=CAR, trigger=True),
        scene.body(PUSHER, box(0.2, 1, 2), at(-1, 1), type="BODY_TYPE_KINEMATIC"),
        *_rocks(scene, rocks),
    ]
    limits = {"lower": -0.5, "upper": 0.5}
    joints = [
        {"id": HINGE, "type": "JOINT_TYPE_HINGE", "body": DOOR, "motor": {"speed": 1}},
        {"id": SPRING, "type": "JOINT_TYPE_SPRING", "body": BOB}
        | {"connected_anchor": xyz(-26, 7, 20), "spring": {"stiffness": 50, "target": 2}},
        {"id": WEAK, "body": WEIGHT, "break_force": 100},
        {"id": SLIDER, "type": "JOINT_TYPE_SLIDER", "body": PISTON, "axis": xyz(1, 1, 0)} | limits,
        {"id": BALL, "type": "JOINT_TYPE_BALL", "body": ARM, "connected": PISTON}
        | {"anchor": xyz(-2, 0, 0), "max_swing": 0.6},
    ]
    return {"put": put, "put_joints": joints, "put_wheels": vehicle["put_wheels"]}


def playground_steps(scene: Scene, count: int = 40, rocks: int = 24) -> Iterator[Message]:
    """The crate is asleep from about tick 17 to 28. The weak joint breaks in tick 24."""
    shot = {"velocity": xyz(0, -200, 0)}
    bullet = scene.body(BULLET, sphere(0.25), at(20, 3, -20), type=DYNAMIC, rigid=shot)
    spin = {"bodies": [FIRST_ROCK], "linear": [0, 3, 0], "angular": [1, 2, 3]}
    kick = {"bodies": [FIRST_ROCK + 1], "forces": [5, 0, 0], "points": [0, 1, 0]}
    events: dict[int, Message] = {
        1: _first_step(scene, rocks),
        4: {"wheel_inputs": {"wheels": WHEELS, "motor_torques": [0, 0, 300, 300]}},
        6: {"put": [bullet | {"detection": "DETECTION_CONTINUOUS"}]},
        9: {"velocities": spin, "forces": [kick | {"mode": "FORCE_MODE_IMPULSE"}]},
        12: {"wheel_inputs": {"wheels": WHEELS[:2], "steer_angles": [0.3, 0.3]}},
        14: {"joint_targets": {"joints": [HINGE], "motor_speeds": [-2]}},
        16: {"paused": True},
        24: {"forces": [{"bodies": [WEIGHT], "forces": [0, -500, 0]}]},
        26: {"remove": [FIRST_ROCK + 2], "sleep": [BOB]},
        28: {"wake": [CRATE, BOB]},
        34: {"remove_joints": [BALL], "remove_wheels": WHEELS[:1]},
    }
    for tick in range(1, count + 1):
        push = {"moved": [PUSHER], "poses": poses([at(-1 + 0.04 * (tick - 1), 1)])}
        clock = {"tick": tick, "time": tick * TICK_SECONDS, "report_velocities": tick % 2 == 0}
        yield clock | push | events.get(tick, {})


def bits(response: Any) -> bytes:
    """Of a step's response, without what tells one scene from another."""
    copy = type(response).FromString(response.SerializeToString())
    copy.instance = copy.epoch = 0
    return bytes(copy.SerializeToString())


def contents(scene: Scene) -> Any:
    """What GetScene says, without what tells one scene from another."""
    found = scene.call("GetScene", include_bodies=True)
    for name in ("name", "instance", "epoch", "memory_bytes"):
        found.info.ClearField(name)
    return found
