"""A cell's obstacles, kept in a scene of their own."""

import contextlib
import itertools
import uuid
from collections.abc import Awaitable, Callable
from typing import TypeVar

from hullwire._calls.client import AsyncClient
from hullwire._calls.scene import AsyncScene
from hullwire._errors import InvalidArgumentError, NotFoundError, SceneLostError
from hullwire._types.bodies import Body
from hullwire._types.poses import Pose

LAYER_COUNT = 32
# A cell that is never closed leaves its scene for this long. One that rests longer makes another.
IDLE_SECONDS = 600

Result = TypeVar("Result")


class Obstacles:
    def __init__(self, client: AsyncClient) -> None:
        self._client = client
        self._scene: AsyncScene | None = None
        self._bodies: dict[str, Body] = {}
        self._ids = itertools.count()
        # The links that are blind to each layer.
        self._blind: list[frozenset[str]] = []

    def names(self) -> dict[int, str]:
        return {body.id: name for name, body in self._bodies.items()}

    def mask(self, link: str) -> int:
        return sum(1 << layer for layer, links in enumerate(self._blind) if link not in links)

    async def put(self, name: str, shape: str, pose: Pose, ignore: frozenset[str]) -> None:
        if ignore not in self._blind:
            if len(self._blind) == LAYER_COUNT:
                raise ValueError(f"ignore: a cell has at most {LAYER_COUNT} different such lists")
            self._blind.append(ignore)
        number = self._bodies[name].id if name in self._bodies else next(self._ids)
        body = Body(number, shape, pose, type="static", layers=1 << self._blind.index(ignore))
        await self._step([body], [])
        self._bodies[name] = body

    async def remove(self, name: str) -> None:
        if name not in self._bodies:
            raise KeyError(f"the cell has no obstacle named {name!r}")
        await self._step([], [self._bodies[name].id])
        del self._bodies[name]

    async def use(self, action: Callable[[AsyncScene], Awaitable[Result]]) -> Result:
        if self._scene is not None:
            with contextlib.suppress(SceneLostError):
                return await action(self._scene)
        name = f"robot-cell-{uuid.uuid4().hex}"
        scene = await self._client.create_scene(name, idle_seconds=IDLE_SECONDS)
        await scene.step(put=self._bodies.values(), detail="events")
        self._scene = scene
        return await action(scene)

    async def close(self) -> None:
        scene, self._scene = self._scene, None
        if scene is not None:
            with contextlib.suppress(SceneLostError):
                await scene.delete()

    async def _step(self, put: list[Body], remove: list[int]) -> None:
        try:
            await self.use(lambda scene: scene.step(put=put, remove=remove, detail="events"))
        except (InvalidArgumentError, NotFoundError):
            raise
        except BaseException:
            # It may have been applied after all. A new scene is sure to hold what we know of.
            self._scene = None
            raise
