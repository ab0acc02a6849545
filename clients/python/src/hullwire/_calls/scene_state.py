"""What a handle remembers of its scene: its instance and epoch, and which tick comes next."""

import threading
from dataclasses import dataclass

from hullwire._errors import AbortedError, HullwireError, scene_lost, status_error, ticks_lost
from hullwire._types.scene_info import SceneInfo
from hullwire._wire.connection import Connection, Deadline
from hullwire._wire.contract import Fields, Message


@dataclass(frozen=True)
class Ticket:
    """A step's number; 0 if it has none."""

    tick: int
    # Steps that were sent ahead of a failed one fail with it, and must not turn the count back.
    failures_before: int

    def follows(self, other: "Ticket") -> bool:
        return other.tick > 0 and self == Ticket(other.tick + 1, other.failures_before)


class SceneState:
    def __init__(self, connection: Connection, info: SceneInfo) -> None:
        self.connection = connection
        self.name = info.name
        self.instance = info.instance
        self.epoch = info.epoch
        self.tick = info.tick
        self.stepping = connection.new_turns()
        self._lock = threading.Lock()
        self._next_tick = info.tick + 1
        self._failures = 0
        self._behind = False

    def addressed(self, fields: Fields) -> Fields:
        return fields | {"scene": self.name, "instance": self.instance, "epoch": self.epoch}

    def explain(self, error: HullwireError) -> HullwireError:
        """An unknown shape or body has the same codes as a lost scene, but other words."""
        start = {"NOT_FOUND": 'scene "', "FAILED_PRECONDITION": "instance "}.get(error.code)
        if start and str(error).startswith(start):
            return scene_lost(self.name, error.code, str(error))
        if error.code == "FAILED_PRECONDITION" and str(error).startswith("epoch "):
            return ticks_lost(self.name)
        if isinstance(error, AbortedError):
            advice = "this step was not applied, and the next will follow the scene's last"
            return status_error(error.code, f"{error}; {advice}")
        return error

    async def call(
        self, name: str, fields: Fields, deadline: Deadline, *, repeatable: bool = True
    ) -> Message:
        try:
            return await self.connection.call(name, fields, deadline, repeatable=repeatable)
        except HullwireError as error:
            raise self.explain(error) from None

    async def get(self, deadline: Deadline, *, include_bodies: bool = False) -> Message:
        fields = {"scene": self.name, "include_bodies": include_bodies}
        response = await self.call("GetScene", fields, deadline)
        if response.info.instance != self.instance:
            raise scene_lost(self.name, "FAILED_PRECONDITION", "another scene has its name")
        if response.info.epoch != self.epoch:
            raise ticks_lost(self.name)
        return response

    async def take_ticket(self, numbered: bool, deadline: Deadline) -> Ticket:
        if self._behind and numbered:
            self.stepped((await self.get(deadline)).info.tick)
            self._behind = False
        with self._lock:
            ticket = Ticket(self._next_tick if numbered else 0, self._failures)
            self._next_tick += numbered
        return ticket

    def stepped(self, tick: int) -> None:
        with self._lock:
            self.tick = max(self.tick, tick)
            self._next_tick = max(self._next_tick, tick + 1)

    def failed(self, ticket: Ticket, error: BaseException) -> None:
        """The number is used again, so repeating a step whose fate is unknown applies it once."""
        with self._lock:
            if ticket.tick and ticket.failures_before == self._failures:
                self._failures += 1
                self._next_tick = ticket.tick
                self._behind = isinstance(error, AbortedError)
