"""A transport whose coroutines block, and never suspend."""

import queue
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import grpc

from hullwire._errors import HullwireError
from hullwire._wire.address import Address
from hullwire._wire.channel import Tls, open_channel
from hullwire._wire.transport import Metadata, NothingYetError, from_grpc


class BlockingPipe:
    def __init__(self, rpc: Any, metadata: Metadata, read_ahead: int) -> None:
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._responses: queue.SimpleQueue[bytes | HullwireError | None] = queue.SimpleQueue()
        self._room = threading.Semaphore(read_ahead)
        self._cancelled = False
        self._call = rpc(iter(self._requests.get, None), metadata=metadata)
        threading.Thread(target=self._read, name="hullwire stream", daemon=True).start()

    def _read(self) -> None:
        try:
            for response in self._call:
                self._responses.put(response)
                self._room.acquire()
            self._responses.put(None)
        except grpc.RpcError as error:
            self._responses.put(from_grpc(error, given_up=self._cancelled))
        self._requests.put(None)

    def send(self, request: bytes | None) -> None:
        self._requests.put(request)

    async def receive(self, seconds: float | None) -> bytes | None:
        try:
            response = self._responses.get(timeout=seconds)
        except queue.Empty:
            raise NothingYetError from None
        self._room.release()
        if isinstance(response, HullwireError):
            raise response
        return response

    def cancel(self) -> None:
        self._cancelled = True
        self._call.cancel()
        self._room.release()


class BlockingTurns:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    @asynccontextmanager
    async def take(self, seconds: float | None) -> AsyncIterator[bool]:
        taken = self._lock.acquire(timeout=-1 if seconds is None else seconds)
        try:
            yield taken
        finally:
            if taken:
                self._lock.release()


class BlockingTransport:
    def __init__(self, address: Address, tls: Tls | None) -> None:
        self._channel = open_channel(grpc, address, tls)
        self._closed = False

    async def call(
        self, path: str, request: bytes, metadata: Metadata, seconds: float | None, wait: bool
    ) -> bytes:
        rpc = self._channel.unary_unary(path)
        try:
            response: bytes = rpc(request, timeout=seconds, metadata=metadata, wait_for_ready=wait)
        except grpc.RpcError as error:
            raise from_grpc(error, given_up=self._closed) from None
        return response

    def open(self, path: str, metadata: Metadata, read_ahead: int) -> BlockingPipe:
        return BlockingPipe(self._channel.stream_stream(path), metadata, read_ahead)

    def new_turns(self) -> BlockingTurns:
        return BlockingTurns()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def close(self) -> None:
        self._closed = True
        self._channel.close()
