"""Streams of batches, queries and steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hullwire._calls.exchange import Exchange, Repeat
from hullwire._calls.scene_state import SceneState, Ticket
from hullwire._errors import HullwireError
from hullwire._types.answers import Answers, decode_answers
from hullwire._types.collisions import (
    CollideOptions,
    Collisions,
    collide_request,
    decode_collisions,
)
from hullwire._types.poses import PosesLike
from hullwire._types.queries import Query, encode_queries
from hullwire._types.shape_info import ShapeRefs
from hullwire._types.steps import StepOptions, StepResult, decode_step, step_request
from hullwire._wire.connection import Connection

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class AsyncStream:
    """Send as far ahead as you like; `receive` gives the answers in order.

    A refused request raises from its own `receive`, and the stream goes on. After a timeout the
    request is still pending. One thread or task at a time may use a stream.
    """

    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange

    @property
    def pending(self) -> int:
        """How many requests were sent and not yet received."""
        return len(self._exchange)

    async def close(self) -> None:
        """Abandons what is pending."""
        self._exchange.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            self._exchange.close()
        else:
            await self.close()


class AsyncCollideStream(AsyncStream):
    def __init__(self, connection: Connection) -> None:
        super().__init__(Exchange(connection, "StreamCollide", None))

    async def send(
        self, shapes: ShapeRefs, poses: PosesLike, **options: Unpack[CollideOptions]
    ) -> None:
        """Takes what Client.collide does. The arrays are copied, and may be reused at once."""
        self._exchange.send(collide_request(shapes, poses, **options))

    async def receive(self, *, timeout: float | None = None) -> Collisions:
        return decode_collisions(await self._exchange.receive(timeout))


class AsyncQueryStream(AsyncStream):
    def __init__(self, scene: SceneState) -> None:
        super().__init__(Exchange(scene.connection, "StreamQuery", scene.name))
        self._scene = scene

    async def send(self, *queries: Query) -> None:
        fields = self._scene.addressed({"queries": encode_queries(queries)})
        self._exchange.send(fields, self._scene.explain)

    async def receive(self, *, timeout: float | None = None) -> Answers:
        return decode_answers(await self._exchange.receive(timeout))


class AsyncStepStream(AsyncStream):
    """When a step is refused, those that were sent ahead of its answer raise AbortedError.

    After a broken connection the pending steps are sent again. If several of them had been
    applied, they raise UnavailableError.
    """

    def __init__(self, scene: SceneState) -> None:
        super().__init__(Exchange(scene.connection, "StreamStep", scene.name))
        self._scene = scene
        self._last = Ticket(0, 0)

    async def send(self, *, numbered: bool = True, **changes: Unpack[StepOptions]) -> None:
        """Takes what Scene.step does."""
        scene = self._scene
        fields = scene.addressed(step_request(**changes))
        ticket = await scene.take_ticket(numbered, scene.connection.deadline(None))

        def on_failure(error: HullwireError) -> HullwireError:
            scene.failed(ticket, error)
            return scene.explain(error)

        follows = self.pending > 0 and ticket.follows(self._last)
        repeat = Repeat.WITH_PREVIOUS if follows else Repeat.IF_FIRST if numbered else Repeat.NEVER
        try:
            fields |= {"tick": ticket.tick, "follows_previous": follows}
            self._exchange.send(fields, on_failure, repeat)
        except BaseException as error:
            scene.failed(ticket, error)
            raise
        self._last = ticket

    async def receive(self, *, timeout: float | None = None) -> StepResult:
        response = await self._exchange.receive(timeout)
        self._scene.stepped(response.tick)
        return decode_step(response)

    async def close(self) -> None:
        """Waits for the pending steps, so that none is lost, and raises if one fails."""
        try:
            while self.pending:
                await self.receive()
        finally:
            await super().close()
