"""A stream that answers each request in order, and outlives a broken connection."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from hullwire._errors import AbortedError, HullwireError, numbered_error, status_error
from hullwire._wire.connection import Connection, Deadline, Outage
from hullwire._wire.contract import METHODS, Fields, Message
from hullwire._wire.transport import NothingYetError, Pipe

# Told of a request's failure, and gives the error to raise for it.
OnFailure = Callable[[HullwireError], HullwireError]


IN_DOUBT = "the connection broke with several steps unanswered; this one may have been applied"


class Repeat(Enum):
    """When a request may be sent again after a break."""

    ALWAYS = auto()
    # A numbered step.
    IF_FIRST = auto()
    # One that the daemon refuses if the one before it failed.
    WITH_PREVIOUS = auto()
    NEVER = auto()


@dataclass
class _Sent:
    request: bytes
    repeat: Repeat
    on_failure: OnFailure
    repeated_among_others: bool = False


class Exchange:
    def __init__(self, connection: Connection, name: str, scene: str | None) -> None:
        self._connection = connection
        self._name = name
        self._scene = scene
        self._outage = Outage(connection)
        self._pipe: Pipe | None = None
        # Those that went down with a broken stream come before all that are still unanswered.
        self._lost: deque[HullwireError] = deque()
        self._unanswered: deque[_Sent] = deque()
        self._closed = False

    def __len__(self) -> int:
        return len(self._lost) + len(self._unanswered)

    def send(
        self,
        fields: Fields,
        on_failure: OnFailure = lambda error: error,
        repeat: Repeat = Repeat.ALWAYS,
    ) -> None:
        if self._closed:
            raise ValueError("the stream is closed")
        sent = _Sent(METHODS[self._name].encode(fields), repeat, on_failure)
        self._open_pipe().send(sent.request)
        self._unanswered.append(sent)

    async def receive(self, timeout: float | None) -> Message:
        if self._lost:
            raise self._lost.popleft()
        if not self._unanswered:
            raise ValueError("no request is pending; send one first")
        deadline = self._connection.deadline(timeout)
        while True:
            try:
                data = await self._open_pipe().receive(deadline.left())
                if data is None:
                    raise status_error("UNAVAILABLE", "it ended the stream")
                break
            except NothingYetError:
                raise self._connection.too_late() from None
            except HullwireError as error:
                await self._recover(error, deadline)
        self._outage.end()
        sent = self._unanswered.popleft()
        response = METHODS[self._name].decode(data)
        if response.error.code:
            failure = sent.on_failure(numbered_error(response.error.code, response.error.message))
            # The daemon remembers the answer to its last step alone, and refuses an older repeat.
            if sent.repeated_among_others and isinstance(failure, AbortedError):
                raise status_error("UNAVAILABLE", IN_DOUBT)
            raise failure
        return response

    def close(self) -> None:
        self._closed = True
        self._drop_pipe()
        self._lose_all(status_error("CANCELLED", "the stream was closed"))
        self._lost.clear()

    def __del__(self) -> None:
        self._drop_pipe()

    def _may_resend(self) -> bool:
        return all(
            sent.repeat is not Repeat.NEVER and (sent.repeat is not Repeat.IF_FIRST or i == 0)
            for i, sent in enumerate(self._unanswered)
        )

    def _open_pipe(self) -> Pipe:
        if self._pipe is None:
            self._pipe = self._connection.open(self._name, self._scene)
            for sent in self._unanswered:
                sent.repeated_among_others |= len(self._unanswered) > 1
                self._pipe.send(sent.request)
        return self._pipe

    def _drop_pipe(self) -> None:
        if self._pipe is not None:
            self._pipe.cancel()
            self._pipe = None

    async def _recover(self, error: HullwireError, deadline: Deadline) -> None:
        self._drop_pipe()
        try:
            if not self._may_resend():
                raise self._connection.explain(error)
            await self._outage.pause_or_raise(error, deadline)
        except HullwireError as final:
            self._lose_all(final)
            raise (self._lost.popleft() if self._lost else final) from None
        if deadline.left() == 0:
            raise self._connection.too_late() from None

    def _lose_all(self, error: HullwireError) -> None:
        while self._unanswered:
            self._lost.append(self._unanswered.popleft().on_failure(error))
