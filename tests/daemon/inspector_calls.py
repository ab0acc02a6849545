"""InspectorService, whose package is not with the rest of the contract."""

import runpy
import subprocess
import tempfile
from typing import Any

import numpy as np
from daemon import CONTRACT, DEADLINE_SECONDS
from scene import Scene

TRIGGER, TOUCHES, NEAR, IN_TRIGGER, PASSED_OVER, ASLEEP = 4, 8, 16, 32, 64, 128


def _compile() -> dict[str, Any]:
    stem = "hullwire/inspector/v1/inspector"
    with tempfile.TemporaryDirectory() as out:
        command = ["protoc", f"-I{CONTRACT}", f"--python_out={out}", f"{CONTRACT}/{stem}.proto"]
        subprocess.run(command, check=True)
        return runpy.run_path(f"{out}/{stem}_pb2.py")


MESSAGES = _compile()


def inspect(scene: Scene, method: str, **fields: Any) -> Any:
    request, response = MESSAGES[f"{method}Request"], MESSAGES[f"{method}Response"]
    rpc = scene.daemon.channel.unary_unary(
        f"/hullwire.inspector.v1.InspectorService/{method}",
        request.SerializeToString,
        response.FromString,
    )
    return rpc(request(scene=scene.name, **fields), timeout=DEADLINE_SECONDS)


def by_id(bodies: Any) -> dict[int, tuple[str, list[float], int]]:
    """Each body's shape, pose and state."""
    placed = bodies.placements
    columns = (
        np.reshape(placed.poses.positions, (-1, 3)),
        np.reshape(placed.poses.rotations, (-1, 4)),
    )
    shapes = [placed.shapes[index] for index in placed.shape_indices]
    rows = zip(shapes, np.hstack(columns).tolist(), bodies.states, strict=True)
    assert len(set(bodies.ids)) == len(bodies.ids)
    return dict(zip(bodies.ids, rows, strict=True))
