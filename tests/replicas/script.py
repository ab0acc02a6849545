"""The steps of a match. Those of one tick differ only in where they put a marker, far from the
rest, so a response says both which step was applied and which came before it."""

import threading
from typing import Any

from busy_scene import STEP_SECONDS, busy_steps
from daemon import Daemon, pb
from judge import box
from scene import Scene, shot

MARKER = box(1, 1, 1)
MARKER_ID, MARKER_X = 1000, 1000.0


def _ray_to_marker(time: float) -> dict[str, Any]:
    view = {"times": [time]}
    return {"origins": [MARKER_X, 0, 0], "displacements": [2**20, 0, 0], "view": view}


def marks_in(response: Any) -> list[int | None]:
    """Of this step, and of the one before."""
    rays = response.answers.rays[:2]
    return [round((hit.points[0] - MARKER_X) / 4) if hit.points else None for hit in rays]


def unmarked(response: Any) -> Any:
    rest = pb.StepResponse.FromString(response.SerializeToString())
    del rest.answers.rays[:2]
    rest.instance = rest.epoch = 0
    return rest


class Script:
    """Any thread may ask it for a step."""

    def __init__(self, single: Daemon) -> None:
        self._scene = Scene(single)
        self._source = busy_steps(self._scene, seed=7, size=12)
        self._lock = threading.Lock()
        self._steps: list[bytes] = []
        self._answers: list[Any] = []
        (self._marker,) = single.register([MARKER.message])

    def step(self, tick: int, mark: int) -> Any:
        """`mark` is from 1 to 250,000."""
        with self._lock:
            while len(self._steps) < tick:
                self._steps.append(pb.StepRequest(**next(self._source)).SerializeToString())
        step = pb.StepRequest.FromString(self._steps[tick - 1])
        step.tick = tick
        pose = {"position": {"x": MARKER_X + 4 * mark + 1}}
        step.put.add(id=MARKER_ID, shape=self._marker, pose=pose)
        view = {"times": [step.time - 0.7], "include_triggers": True}
        rays = [_ray_to_marker(step.time), _ray_to_marker(step.time - STEP_SECONDS / 2)]
        rays += [shot(x, **view) | {"all_hits": True} for x in (-1, 0, 1)]
        step.queries.CopyFrom(pb.Queries(rays=rays))
        return step

    def answer(self, tick: int) -> Any:
        """The single daemon's, unmarked. For one thread at a time."""
        while len(self._answers) < tick:
            step = self.step(len(self._answers) + 1, mark=1)
            fields = {field.name: value for field, value in step.ListFields()}
            self._answers.append(unmarked(self._scene.step(**fields)))
        return self._answers[tick - 1]
