"""A stream that answers each request in order, and outlives a broken connection."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from hullwire._errors import HullwireError, numbered_error, status_error
from hullwire._wire.connection import Connection, Retries
from hullwire._wire.contract import METHODS, Fields, Message
from hullwire._wire.transport import NothingYetError, Pipe

# Told of a request's failure, and gives the error to raise for it.
OnFailure = Callable[[HullwireError], HullwireError]


@dataclass
class _Sent:
    request: bytes
    repeatable: bool
    on_failure: OnFailure


class Exchange:
    def __init__(
        self, connection: Connection, name: str, scene: str | None, *, resend_several: bool
    ) -> None:
        self._connection = connection
        self._name = name
        self._scene = scene
        self._resend_several = resend_several
        self._pipe: Pipe | None = None
        # Those that went down with a broken stream come before all that are still unanswered.
        self._lost: deque[HullwireError] = deque()
        self._unanswered: deque[_Sent] = deque()
        self._closed = False

    def __len__(self) -> int:
        return len(self._lost) + len(self._unanswered)

    def send(
        self, fields: Fields, on_failure: OnFailure = lambda error: error, repeatable: bool = True
    ) -> None:
        if self._closed:
            raise ValueError("the stream is closed")
        sent = _Sent(METHODS[self._name].encode(fields), repeatable, on_failure)
        self._open_pipe().send(sent.request)
        self._unanswered.append(sent)

    async def receive(self, timeout: float | None) -> Message:
        if self._lost:
            raise self._lost.popleft()
        if not self._unanswered:
            raise ValueError("no request is pending; send one first")
        deadline = self._connection.deadline(timeout)
        retries = Retries(self._connection, deadline, self._may_resend())
        while True:
            try:
                data = await self._open_pipe().receive(deadline.left())
                if data is None:
                    raise status_error("UNAVAILABLE", "it ended the stream")
                break
            except NothingYetError:
                raise self._connection.too_late() from None
            except HullwireError as error:
                await self._recover(error, retries)
        sent = self._unanswered.popleft()
        response = METHODS[self._name].decode(data)
        if response.error.code:
            raise sent.on_failure(numbered_error(response.error.code, response.error.message))
        return response

    def close(self) -> None:
        self._closed = True
        self._drop_pipe()
        self._lose_all(status_error("CANCELLED", "the stream was closed"))
        self._lost.clear()

    def __del__(self) -> None:
        self._drop_pipe()

    def _may_resend(self) -> bool:
        few_enough = self._resend_several or len(self._unanswered) == 1
        return few_enough and self._unanswered[0].repeatable

    def _open_pipe(self) -> Pipe:
        if self._pipe is None:
            self._pipe = self._connection.open(self._name, self._scene)
            for sent in self._unanswered:
                self._pipe.send(sent.request)
        return self._pipe

    def _drop_pipe(self) -> None:
        if self._pipe is not None:
            self._pipe.cancel()
            self._pipe = None

    async def _recover(self, error: HullwireError, retries: Retries) -> None:
        self._drop_pipe()
        try:
            await retries.pause_or_raise(error)
        except HullwireError as final:
            self._lose_all(final)
            raise (self._lost.popleft() if self._lost else final) from None

    def _lose_all(self, error: HullwireError) -> None:
        while self._unanswered:
            self._lost.append(self._unanswered.popleft().on_failure(error))
