"""Calls and encodings below the generated messages, to send what they cannot express."""

import queue
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import grpc
import numpy as np
import pytest
from daemon import DEADLINE_SECONDS, Daemon, pb
from judge import box

COLLIDE = "/hullwire.v1.CollisionService/Collide"
STREAM_COLLIDE = "/hullwire.v1.CollisionService/StreamCollide"
STEP = "/hullwire.v1.SceneService/Step"
STREAM_STEP = "/hullwire.v1.SceneService/StreamStep"
STREAM_QUERY = "/hullwire.v1.SceneService/StreamQuery"
REGISTER = "/hullwire.v1.ShapeService/RegisterShapes"


def varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    return varint(number << 3 | 2) + varint(len(value)) + value


def overlapping(pairs: int, shape: str = "cube", **fields: Any) -> bytes:
    """A CollideRequest that lists one overlapping pair many times."""
    bodies = {"shapes": [shape], "poses": {"positions": [0, 0, 0, 0.5, 0.25, 0]}}
    listed = np.tile(np.array([0, 1], "<u4"), pairs).tobytes()
    request = pb.CollideRequest(bodies=bodies, **fields)
    return request.SerializeToString() + field(3, field(1, listed))


def mesh_entry(name: str, vertices: Any, triangles: Any, solid: bool | None = None) -> bytes:
    mesh = field(1, vertices.astype("<f4").tobytes()) + field(2, triangles.astype("<u4").tobytes())
    mesh += b"" if solid is None else field(3, int(solid))
    return field(1, field(1, name.encode()) + field(2, field(6, mesh)))


def send(daemon: Daemon, path: str, request: bytes, timeout: float = DEADLINE_SECONDS) -> bytes:
    return daemon.channel.unary_unary(path)(request, timeout=timeout)


def failure(call: Callable[..., Any], *arguments: Any, **fields: Any) -> tuple[str, str]:
    """The status name and message of a call that must fail."""
    with pytest.raises(grpc.RpcError) as caught:
        call(*arguments, **fields)
    return caught.value.code().name, caught.value.details()


def name_shape(daemon: Daemon, name: str, shape: Any = None, **fields: Any) -> str:
    entries = [{"name": name, "shape": (shape or box(1, 1, 1)).message}]
    return daemon.call("ShapeService/RegisterShapes", entries=entries, **fields).shapes[0].id


def register_named(daemon: Daemon, shapes: dict[str, Any], **fields: Any) -> dict[str, str]:
    """In one request. Gives their ids by name."""
    entries = [{"name": name, "shape": shape} for name, shape in shapes.items()]
    reply = daemon.call("ShapeService/RegisterShapes", entries=entries, **fields)
    return {name: info.id for name, info in zip(shapes, reply.shapes, strict=True)}


class OpenStream:
    """A stream that stays open between requests."""

    def __init__(
        self, channel: Any, path: str = STREAM_COLLIDE, timeout: float = DEADLINE_SECONDS
    ) -> None:
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        response = getattr(pb, path.rpartition("/")[2].removeprefix("Stream") + "Response")
        rpc = channel.stream_stream(path, None, response.FromString)
        self.responses = rpc(iter(self._requests.get, None), timeout=timeout)

    def send(self, request: bytes) -> None:
        self._requests.put(request)

    def ask(self, request: bytes) -> Any:
        self.send(request)
        return next(self.responses)

    def close(self) -> list[Any]:
        self._requests.put(None)
        return list(self.responses)


def megabytes(daemon: Daemon, measure: str = "VmRSS") -> float:
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    return int(re.findall(rf"{measure}:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def cpu_ticks(daemon: Daemon) -> int:
    """Hundredths of a second that it has computed for."""
    fields = Path(f"/proc/{daemon.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def await_true(condition: Callable[[], Any]) -> None:
    give_up = time.monotonic() + DEADLINE_SECONDS
    while not condition():
        assert time.monotonic() < give_up, "it never came true"
        time.sleep(0.01)
