"""A transport on grpc.aio."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import grpc

from hullwire._errors import HullwireError, status_error
from hullwire._wire.address import Address
from hullwire._wire.channel import Tls, open_channel
from hullwire._wire.transport import Metadata, NothingYetError, from_grpc


class AsyncioPipe:
    def __init__(self, rpc: Any, metadata: Metadata, read_ahead: int) -> None:
        self._requests: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._responses: asyncio.Queue[bytes | HullwireError | None] = asyncio.Queue()
        self._room = asyncio.Semaphore(read_ahead)
        self._cancelled = False
        self._call = rpc(self._each_request(), metadata=metadata)
        self._reader = asyncio.create_task(self._read())

    async def _each_request(self) -> AsyncIterator[bytes]:
        while (request := await self._requests.get()) is not None:
            yield request

    async def _read(self) -> None:
        end: HullwireError | None = status_error("CANCELLED", "the stream was closed")
        try:
            async for response in self._call:
                self._responses.put_nowait(response)
                await self._room.acquire()
            end = None
        except grpc.RpcError as error:
            end = from_grpc(error, given_up=self._cancelled)
            # grpc.aio puts this in place of the status when it writes to a call that has ended.
            if end.code == "INTERNAL" and ("from Core" in str(end) or "start_batch" in str(end)):
                end = status_error("UNAVAILABLE", "the stream broke")
        finally:
            self._responses.put_nowait(end)
            self._requests.put_nowait(None)

    def send(self, request: bytes | None) -> None:
        self._requests.put_nowait(request)

    async def receive(self, seconds: float | None) -> bytes | None:
        try:
            if self._responses.empty():
                response = await asyncio.wait_for(self._responses.get(), seconds)
            else:
                response = self._responses.get_nowait()
        except asyncio.TimeoutError:
            raise NothingYetError from None
        self._room.release()
        if isinstance(response, HullwireError):
            raise response
        return response

    def cancel(self) -> None:
        self._cancelled = True
        if not self._reader.get_loop().is_closed():
            self._call.cancel()
            self._room.release()


class AsyncioTurns:
    """In the order of asking, which a Lock under wait_for does not keep."""

    def __init__(self) -> None:
        self._queue: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def take(self, seconds: float | None) -> AsyncIterator[bool]:
        called = asyncio.get_running_loop().create_future()
        self._queue.append(called)
        try:
            if self._queue[0] is not called:
                await asyncio.wait([called], timeout=seconds)
            yield self._queue[0] is called
        finally:
            was_first = self._queue[0] is called
            self._queue.remove(called)
            if was_first and self._queue:
                self._queue[0].set_result(None)


class AsyncioTransport:
    def __init__(self, address: Address, tls: Tls | None) -> None:
        self._channel = open_channel(grpc.aio, address, tls)
        self._closed = False

    async def call(
        self, path: str, request: bytes, metadata: Metadata, seconds: float | None, wait: bool
    ) -> bytes:
        rpc = self._channel.unary_unary(path)
        try:
            response: bytes = await rpc(
                request, timeout=seconds, metadata=metadata, wait_for_ready=wait
            )
        except grpc.RpcError as error:
            raise from_grpc(error, given_up=self._closed) from None
        return response

    def open(self, path: str, metadata: Metadata, read_ahead: int) -> AsyncioPipe:
        return AsyncioPipe(self._channel.stream_stream(path), metadata, read_ahead)

    def new_turns(self) -> AsyncioTurns:
        return AsyncioTurns()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def close(self) -> None:
        self._closed = True
        await self._channel.close()
