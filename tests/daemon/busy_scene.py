"""Seeded steps that use every kind of body and edit."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from judge import box, capsule, poses, scatter, sphere
from scene import Message, Scene, shot
from shape_messages import child, compound, scaled

TYPES = ["BODY_TYPE_STATIC", "BODY_TYPE_KINEMATIC", "BODY_TYPE_DYNAMIC"]
DETECTIONS = ["DETECTION_DISCRETE", "DETECTION_CONTINUOUS_DYNAMIC", "DETECTION_SPECULATIVE"]
DETAILS = ["DETAIL_EVENTS", "DETAIL_FLAGS", "DETAIL_MANIFOLD"]
STEP_SECONDS = 0.125
# Ids below this may be parents, and are never removed.
ROOTS = 4


def assorted_shapes(scene: Scene) -> list[str]:
    solids = (sphere(0.6), box(0.5, 0.4, 0.7), capsule(0.3, 0.5))
    ids = scene.daemon.register(solid.message for solid in solids)
    ids += scene.daemon.register([scaled(ids[1], 2, 1, -1)])
    return ids + scene.daemon.register([compound(child(ids[3], 0.5, 0, 0), child(ids[0]))])


def busy_steps(scene: Scene, seed: int, size: int = 24) -> Iterator[Message]:
    rng, shapes, alive = np.random.default_rng(seed), assorted_shapes(scene), set[int]()
    reach = size ** (1 / 3)

    def some(ids: Any, share: float) -> list[int]:
        return [i for i in sorted(ids) if rng.random() < share]

    def body(body_id: int) -> Message:
        fields: Message = {
            "type": rng.choice(TYPES),
            "detection": rng.choice(DETECTIONS, p=[0.8, 0.1, 0.1]),
            "trigger": bool(rng.random() < 0.2),
            "group": int(rng.integers(3)),
            "layers": int(rng.integers(1, 4)),
            "ignore": rng.integers(size, size=rng.integers(3)).tolist(),
            "margin": rng.choice([0, 0.25]),
        }
        if body_id >= ROOTS and rng.random() < 0.2:
            fields["parent"] = int(rng.integers(ROOTS))
        return scene.body(body_id, str(rng.choice(shapes)), scatter(rng, 1, reach)[0], **fields)

    time = 0.0
    while True:
        remove = some(alive - set(range(ROOTS)), 0.05)
        put = some(range(size), 0.05 if alive else 1)
        alive = alive - set(remove) | set(put)
        moved = some(alive, 0.5)
        time += STEP_SECONDS
        yield {
            "time": time,
            "remove": remove,
            "put": [body(i) for i in put],
            "moved": moved,
            "poses": poses(scatter(rng, len(moved), reach)) if moved else {},
            "detail": rng.choice(DETAILS),
        }


def shots_through_time(scene: Scene) -> Any:
    """What a fan of rays hits, from before the history to past the last step."""
    now = scene.call("GetScene").info.time
    rays = [
        shot(x, times=[now + ahead], include_triggers=True) | {"all_hits": True}
        for x in np.linspace(-2, 2, 9)
        for ahead in (-1.5, -0.9, -0.3, -0.05, 0, 0.1)
    ]
    return scene.ask(rays=rays)
