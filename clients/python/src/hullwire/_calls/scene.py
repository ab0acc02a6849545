"""A handle on one scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hullwire._calls.scene_state import SceneState
from hullwire._calls.streams import AsyncQueryStream, AsyncStepStream
from hullwire._calls.watch import AsyncWatch
from hullwire._errors import HullwireError
from hullwire._types.answers import Answers, decode_answers
from hullwire._types.bodies import Body
from hullwire._types.queries import Query, encode_queries
from hullwire._types.scene_info import SceneContents, SceneInfo, decode_contents, decode_scene_info
from hullwire._types.steps import StepOptions, StepResult, decode_step, step_request

if TYPE_CHECKING:
    from typing_extensions import Unpack


class AsyncScene:
    """A world that remembers its bodies, contacts and recent past.

    The handle belongs to the scene that it was made for. Once that is gone, every call raises
    SceneLostError, even if another scene has taken the name. Once it has gone back to a
    checkpoint, every call but `delete` raises TicksLostError.
    """

    def __init__(self, state: SceneState) -> None:
        self._state = state
        self._deadline = state.connection.deadline

    @property
    def name(self) -> str:
        return self._state.name

    @property
    def tick(self) -> int:
        """Of the last step that this handle knows of."""
        return self._state.tick

    async def step(
        self, *, numbered: bool = True, timeout: float | None = None, **changes: Unpack[StepOptions]
    ) -> StepResult:
        """Applies one tick's changes, all or nothing, and reports what touches.

        Calls from several threads or tasks take turns.

        time: your clock in seconds, which never falls. Without it, the daemon's.
        remove: ids of bodies to take out.
        put: Body objects to add or replace, which teleports them.
        moved, poses: ids of bodies that moved, and a pose for each.
        detail: as in Client.collide, or "events" for no contacts at all.
        queries: Rays, Probes and Slides to answer after the step.
        numbered: a numbered step is safe to retry, and raises AbortedError if someone else has
            stepped the scene. Pass False where several clients step one scene.

        With a simulation, these are applied next, in this order. It then advances by the time
        since the last step.

        remove_joints, remove_wheels: their ids.
        put_joints, put_wheels: Joint and Wheel objects to add or replace.
        joint_targets, wheel_inputs, velocities: a JointTargets, a WheelInputs and a Velocities.
        forces: a list of Forces.
        wake: ids of bodies.
        sleep: ids of bodies that stop and sleep at the step's end, with their islands.
        paused: the time passes, but the simulation does not advance.
        report_velocities: fills the result's `velocities`.
        """
        state, deadline = self._state, self._deadline(timeout)
        fields = state.addressed(step_request(**changes))
        async with state.stepping.take(deadline.left()) as in_time:
            if not in_time:
                raise state.connection.too_late()
            ticket = await state.take_ticket(numbered, deadline)
            try:
                fields["tick"] = ticket.tick
                response = await state.call("Step", fields, deadline, repeatable=numbered)
            except BaseException as error:
                state.failed(ticket, error)
                raise
            state.stepped(response.tick)
        return decode_step(response)

    async def query(self, *queries: Query, timeout: float | None = None) -> Answers:
        """Answers Rays, Probes and Slides, all as of one step."""
        fields = self._state.addressed({"queries": encode_queries(queries)})
        return decode_answers(await self._state.call("Query", fields, self._deadline(timeout)))

    def step_stream(self) -> AsyncStepStream:
        return AsyncStepStream(self._state)

    def query_stream(self) -> AsyncQueryStream:
        return AsyncQueryStream(self._state)

    def watch(self, *, include_bodies: bool = False) -> AsyncWatch:
        """Follows the scene's events, and on request its bodies and their poses."""
        return AsyncWatch(self._state, bool(include_bodies))

    async def info(self, *, timeout: float | None = None) -> SceneInfo:
        return decode_scene_info((await self._state.get(self._deadline(timeout))).info)

    async def bodies(self, *, timeout: float | None = None) -> list[Body]:
        return (await self.contents(timeout=timeout)).bodies

    async def contents(self, *, timeout: float | None = None) -> SceneContents:
        """The bodies, with a simulation's joints and wheels and what sleeps."""
        return decode_contents(await self._state.get(self._deadline(timeout), include_bodies=True))

    async def export(self, *, include_history: bool = False, timeout: float | None = None) -> bytes:
        """An archive of the scene with its shapes, for Client.import_scene."""
        deadline = self._deadline(timeout)
        request = {"scene": self.name, "include_history": bool(include_history)}
        try:
            chunks = await self._state.connection.transfer(
                "ExportScene", [request], self.name, deadline, repeatable=True
            )
        except HullwireError as error:
            raise self._state.explain(error) from None
        # An export names no instance or epoch. If ours are still the scene's, so they were then.
        await self._state.get(deadline)
        return b"".join(chunk.data for chunk in chunks)

    async def delete(self, *, timeout: float | None = None) -> None:
        fields = {"scene": self.name, "instance": self._state.instance}
        await self._state.call("DeleteScene", fields, self._deadline(timeout), repeatable=False)
