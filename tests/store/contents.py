"""A small store with something of everything in it, and what a client can see of one."""

import itertools
from typing import Any

import numpy as np
import pytest
from busy_scene import busy_steps, shots_through_time
from catalogue import CATALOGUE
from daemon import Daemon, pb
from google.protobuf.json_format import MessageToDict
from judge import at, poses
from playground import playground_steps
from raw_calls import REGISTER, field, register_named, send
from scene import Scene
from stores import listing, scene_names

ODD_NAMES = ["a\0b", "'; DROP TABLE names; --", "箱\n", "Zebra"]
SCENE = "arena \0箱"
SIMULATED = "playground"


def fill(daemon: Daemon) -> None:
    register_named(daemon, CATALOGUE | dict.fromkeys(ODD_NAMES, CATALOGUE["rock"]))
    scene = Scene(daemon, SCENE, durable=True, margin=0.1)
    for step in itertools.islice(busy_steps(scene, seed=1, size=12), 12):
        scene.step(**step)
    Scene(daemon, "empty", durable=True)
    simulated = Scene(daemon, SIMULATED, durable=True, simulation={}, history_seconds=0.1)
    # By then it has joints, wheels, contacts and a sleeping body.
    for step in playground_steps(simulated, count=22, rocks=4):
        simulated.step(**step)


def large_field(daemon: Daemon, first_height: int, name: str = "") -> str:
    """Registers a height field of just over 1 MiB, which takes the name."""
    heights = np.random.default_rng(first_height).random(512 * 512, "f4")
    heights[0] = first_height
    spaced = pb.HeightField(rows=512, columns=512, row_spacing=1, column_spacing=1)
    shape = field(7, spaced.SerializeToString() + field(3, heights.tobytes()))
    request = field(1, field(1, name.encode()) + field(2, shape)) + field(2, 1)
    return pb.RegisterShapesResponse.FromString(send(daemon, REGISTER, request)).shapes[0].id


def _plain(message: Any) -> Any:
    return MessageToDict(message, preserving_proto_field_name=True)


def _scene(daemon: Daemon, name: str) -> Any:
    scene = Scene(daemon, name, create=False)
    found = scene.call("GetScene", include_bodies=True)
    for differs_by_right in ("epoch", "memory_bytes"):
        found.info.ClearField(differs_by_right)
    shots = shots_through_time(scene).rays if found.bodies else []
    past = [{"bodies": list(shot.bodies), "fractions": list(shot.fractions)} for shot in shots]
    return _plain(found) | {"past": past}


def answers(daemon: Daemon) -> Any:
    """As JSON."""
    ids = list(listing(daemon))
    placed = [at(0.37 * (i % 3), 0.29 * (i // 3 % 3), 0.41 * (i // 9)) for i in range(len(ids))]
    bodies = {"shapes": ids, "poses": poses(placed)}
    pairs = {"bodies": [i for pair in itertools.combinations(range(len(ids)), 2) for i in pair]}
    flags = daemon.call(
        "CollisionService/Collide", bodies=bodies, pairs=pairs, detail="DETAIL_FLAGS"
    )
    return {
        "shapes": {id_: _plain(daemon.call("ShapeService/GetShape", shape=id_)) for id_ in ids},
        "hits": "".join(str(int(hit)) for hit in flags.hits),
        "scenes": {name: _scene(daemon, name) for name in scene_names(daemon)},
    }


def assert_gives(found: Any, expected: Any, path: str = "") -> None:
    """A later release may add fields, and round its sums differently."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_gives(found[key], value, f"{path}/{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), path
        for index, value in enumerate(expected):
            assert_gives(found[index], value, f"{path}/{index}")
    elif isinstance(expected, float) and "/past/" in path:
        assert found == pytest.approx(expected, abs=1e-5), path
    else:
        assert found == expected, path
