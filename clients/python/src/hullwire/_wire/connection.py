"""Calls with a token, a routing key, a deadline and retries, and errors that say what to do."""

import contextlib
import math
import os
import re
import sys
import time
import weakref
from collections.abc import Callable, Iterable
from urllib.parse import quote

from hullwire._errors import DeadlineExceededError, HullwireError, UnavailableError, status_error
from hullwire._wire.address import Address, choose_address
from hullwire._wire.channel import Tls
from hullwire._wire.contract import METHODS, Fields, Message
from hullwire._wire.transport import Metadata, NothingYetError, Pipe, Transport, Turns

FIRST_PAUSE_SECONDS = 0.02
LONGEST_PAUSE_SECONDS = 0.5
# Clocks and locks overflow on longer waits.
FOREVER_SECONDS = 1e8


class Deadline:
    def __init__(self, seconds: float, name: str = "timeout") -> None:
        if not seconds >= 0:
            raise ValueError(f"{name} is {seconds}; it must be 0 or more seconds")
        self._end = time.monotonic() + seconds

    def left(self) -> float | None:
        seconds = max(self._end - time.monotonic(), 0)
        return seconds if seconds < FOREVER_SECONDS else None

    def within(self, seconds: float) -> float:
        return max(min(self._end - time.monotonic(), seconds), 0)


class Connection:
    def __init__(
        self,
        transport: Callable[[Address, Tls | None], Transport],
        address: str | None,
        token: str | None,
        tls: Tls | None,
        timeout: float,
        retry_seconds: float,
    ) -> None:
        Deadline(timeout)
        Deadline(retry_seconds, "retry_seconds")
        self.address = choose_address(address)
        self.retry_seconds = retry_seconds
        self._timeout = timeout
        self._authorization = _authorization(token)
        self._transport = transport(self.address, tls)
        self._pipes: weakref.WeakSet[Pipe] = weakref.WeakSet()
        self._closed = False
        self._greeted = False

    async def greet(self, seconds: float) -> None:
        """Fails at once if the daemon is absent or refuses us."""
        try:
            deadline = Deadline(seconds, "connect_timeout")
            await self.call("GetServerInfo", {}, deadline, repeatable=False)
            self._greeted = True
        except BaseException as error:
            await self.close()
            if isinstance(error, DeadlineExceededError):
                raise self._no_daemon(f"no answer in {seconds:g} s") from None
            raise

    async def close(self) -> None:
        self._closed = True
        for pipe in list(self._pipes):
            pipe.cancel()
        await self._transport.close()

    def deadline(self, timeout: float | None) -> Deadline:
        return Deadline(self._timeout if timeout is None else timeout)

    async def call(
        self, name: str, fields: Fields, deadline: Deadline, *, repeatable: bool = True
    ) -> Message:
        method = METHODS[name]
        request = method.encode(fields)
        retries = Retries(self, deadline, repeatable)
        while True:
            metadata = self._metadata(fields.get("scene"))
            try:
                return method.decode(
                    await self._transport.call(
                        method.path, request, metadata, deadline.left(), wait=False
                    )
                )
            except HullwireError as error:
                await retries.pause_or_raise(error)

    async def transfer(
        self,
        name: str,
        requests: Iterable[Fields],
        scene: str | None,
        deadline: Deadline,
        *,
        repeatable: bool,
    ) -> list[Message]:
        """A whole streaming call: all its requests, then all its responses."""
        method = METHODS[name]
        encoded = [method.encode(fields) for fields in requests]
        retries = Retries(self, deadline, repeatable)
        while True:
            pipe = self.open(name, scene)
            try:
                for request in (*encoded, None):
                    pipe.send(request)
                responses = []
                while (response := await pipe.receive(deadline.left())) is not None:
                    responses.append(method.decode(response))
                return responses
            except NothingYetError:
                raise self.too_late() from None
            except HullwireError as error:
                await retries.pause_or_raise(error)
            finally:
                pipe.cancel()

    def open(self, name: str, scene: str | None, read_ahead: int = sys.maxsize) -> Pipe:
        pipe = self._transport.open(METHODS[name].path, self._metadata(scene), read_ahead)
        self._pipes.add(pipe)
        return pipe

    def new_turns(self) -> Turns:
        return self._transport.new_turns()

    async def pause(self, seconds: float) -> None:
        """Waits, while gRPC connects again. Some releases do that only if a call is waiting."""
        end = Deadline(seconds)
        path = METHODS["GetServerInfo"].path
        with contextlib.suppress(HullwireError):
            await self._transport.call(path, b"", self._metadata(None), seconds, wait=True)
        await self._transport.sleep(end.within(math.inf))

    def too_late(self) -> HullwireError:
        message = f"the daemon at {self.address.text} did not answer in time"
        return status_error("DEADLINE_EXCEEDED", message)

    def explain(self, error: HullwireError) -> HullwireError:
        """Puts gRPC's own failures into plain words. The daemon's need none."""
        cause = str(error)
        if isinstance(error, DeadlineExceededError):
            return status_error(error.code, f"{self.too_late()} ({cause})")
        if not isinstance(error, UnavailableError):
            return error
        if re.search("connection refused|no such file|DNS|resolving|unreachable", cause, re.I):
            return self._no_daemon(cause)
        message = f"the daemon at {self.address.text} is unavailable ({cause})"
        if "failed to connect" in cause:
            message += "; check that it runs, and that both sides agree on TLS and certificates"
        return status_error("UNAVAILABLE", message)

    def _no_daemon(self, cause: str) -> HullwireError:
        where = self.address.text
        if self._greeted:
            message = f"lost the connection to the daemon at {where}, and it has not come back"
        else:
            message = f"no daemon at {where}; {self.address.how_to_start()}"
        return status_error("UNAVAILABLE", f"{message} ({cause})")

    def _metadata(self, scene: str | None) -> Metadata:
        if self._closed:
            raise ValueError("the client is closed")
        routing = (("hullwire-scene", quote(scene, safe="")),) if scene else ()
        return (*self._authorization, *routing)


class Retries:
    """Paces the attempts at one call."""

    def __init__(self, connection: Connection, deadline: Deadline, repeatable: bool = True) -> None:
        self._connection = connection
        self._deadline = deadline
        self._repeatable = repeatable
        self._patience: Deadline | None = None
        self._pause = FIRST_PAUSE_SECONDS

    async def pause_or_raise(self, error: HullwireError) -> None:
        self._patience = self._patience or Deadline(self._connection.retry_seconds)
        # Half the time is kept for the attempt, so that its error is the cause and not a timeout.
        pause = min(self._patience.within(self._pause), self._deadline.within(math.inf) / 2)
        in_time = pause > 0 and self._deadline.within(math.inf) > FIRST_PAUSE_SECONDS
        if not (isinstance(error, UnavailableError) and self._repeatable and in_time):
            raise self._connection.explain(error) from None
        await self._connection.pause(pause)
        self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)


class Outage:
    """Paces the attempts at a stream, which outlives the deadline of any one wait for it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.end()

    def end(self) -> None:
        self._patience: Deadline | None = None
        self._pause = FIRST_PAUSE_SECONDS

    async def pause_or_raise(self, error: HullwireError, deadline: Deadline) -> None:
        self._patience = self._patience or Deadline(self._connection.retry_seconds)
        pause = self._patience.within(self._pause)
        if not (isinstance(error, UnavailableError) and pause > 0):
            self.end()
            raise self._connection.explain(error) from None
        await self._connection.pause(deadline.within(pause))
        self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)


def _authorization(given: str | None) -> Metadata:
    token = (os.environ.get("HULLWIRE_TOKEN", "") if given is None else given).strip()
    if not (token.isascii() and token.isprintable()):
        source = "HULLWIRE_TOKEN" if given is None else "token"
        raise ValueError(f"{source} has a character that is not printable ASCII")
    return (("authorization", f"Bearer {token}"),) if token else ()
