"""Follows a scene."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from hullwire._calls.scene_state import SceneState
from hullwire._errors import HullwireError, status_error
from hullwire._types.steps import SceneUpdate, decode_update
from hullwire._wire.connection import Outage
from hullwire._wire.contract import METHODS
from hullwire._wire.transport import NothingYetError, Pipe

if TYPE_CHECKING:
    from typing_extensions import Self

# A slow watcher's backlog belongs in the daemon, which bounds it.
READ_AHEAD = 4


class AsyncWatch:
    """Iterate it for a snapshot, then an update for each step.

    After a broken connection it goes on with a new snapshot, unless ticks were lost.
    """

    _pipe: Pipe | None = None

    def __init__(self, scene: SceneState, include_bodies: bool) -> None:
        self._scene = scene
        self._request = METHODS["Watch"].encode(scene.addressed({"include_bodies": include_bodies}))
        self._closed = False
        self._outage = Outage(scene.connection)
        self._open_pipe()

    async def receive(self, *, timeout: float = math.inf) -> SceneUpdate:
        """The next update. After a timeout the watch is still open."""
        deadline = self._scene.connection.deadline(timeout)
        while not self._closed:
            try:
                data = await self._open_pipe().receive(deadline.left())
                if data is None:
                    raise status_error("UNAVAILABLE", "it ended the watch")
                self._outage.end()
                return decode_update(METHODS["Watch"].decode(data))
            except NothingYetError:
                pass
            except HullwireError as error:
                self._drop_pipe()
                await self._outage.pause_or_raise(self._scene.explain(error), deadline)
            if deadline.left() == 0:
                raise status_error("DEADLINE_EXCEEDED", f"no update in {timeout:g} s")
        raise ValueError("the watch is closed")

    async def close(self) -> None:
        """Also ends a loop over it in another thread or task."""
        self._closed = True
        self._drop_pipe()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> SceneUpdate:
        try:
            return await self.receive()
        except (HullwireError, ValueError):
            if self._closed:
                raise StopAsyncIteration from None
            raise

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __del__(self) -> None:
        self._drop_pipe()

    def _open_pipe(self) -> Pipe:
        pipe = self._pipe
        if pipe is None:
            pipe = self._pipe = self._scene.connection.open("Watch", self._scene.name, READ_AHEAD)
            pipe.send(self._request)
            pipe.send(None)
        return pipe

    def _drop_pipe(self) -> None:
        pipe, self._pipe = self._pipe, None
        if pipe is not None:
            pipe.cancel()
