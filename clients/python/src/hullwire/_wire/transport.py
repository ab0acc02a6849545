"""All that differs between the blocking client and the asyncio one."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeAlias

from hullwire._errors import HullwireError, status_error

Metadata: TypeAlias = Sequence[tuple[str, str]]


class Pipe(Protocol):
    """One streaming call. It sends and reads in the background, so neither side can deadlock."""

    def send(self, request: bytes | None) -> None:
        """None ends the requests."""

    async def receive(self, seconds: float | None) -> bytes | None:
        """None once the call has ended well. NothingYetError leaves it open."""

    def cancel(self) -> None: ...


class Turns(Protocol):
    def take(self, seconds: float | None) -> AbstractAsyncContextManager[bool]:
        """Keeps the others out meanwhile. Gives False if its turn did not come in time."""


class Transport(Protocol):
    async def call(
        self, path: str, request: bytes, metadata: Metadata, seconds: float | None, wait: bool
    ) -> bytes:
        """With `wait`, a missing connection is waited for."""

    def open(self, path: str, metadata: Metadata, read_ahead: int) -> Pipe: ...

    def new_turns(self) -> Turns: ...

    async def sleep(self, seconds: float) -> None: ...

    async def close(self) -> None: ...


class NothingYetError(Exception):
    """A pipe had no response in the time given."""


def from_grpc(error: Any, *, given_up: bool) -> HullwireError:
    """`given_up`: this side has cancelled the call, or closed its channel."""
    code, details = error.code().name, error.details() or ""
    # A proxy resets a stream whose replica has died.
    reset = code == "CANCELLED" or (code == "INTERNAL" and "RST_STREAM" in details)
    return status_error("UNAVAILABLE" if reset and not given_up else code, details)
