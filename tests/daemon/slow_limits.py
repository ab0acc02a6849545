"""The default limits that take too long or too much memory for every run, below and above."""

import ctypes
import socket
import struct
import time
from contextlib import ExitStack

import numpy as np
import pytest
from daemon import DEADLINE_SECONDS, pb, running
from http_calls import encoded, head, serving
from raw_calls import (
    COLLIDE,
    REGISTER,
    STEP,
    OpenStream,
    await_true,
    failure,
    field,
    megabytes,
    mesh_entry,
    name_shape,
    overlapping,
    send,
)
from raw_http2 import PREFACE, RawConnection
from scene import Scene
from shape_messages import grid
from test_every_limit import SLOW, check_both_sides

EXHAUSTED = "RESOURCE_EXHAUSTED"
BUDGET = 4 << 30
SECONDS = 300


@pytest.fixture
def capped(binary):
    with running(binary, f"--memory-budget-bytes={BUDGET}") as daemon:
        name_shape(daemon, "cube")
        yield daemon
        assert megabytes(daemon, "VmHWM") * 1e6 < BUDGET


def assert_refused(daemon, path, request, limit):
    code, message = failure(send, daemon, path, request, SECONDS)
    assert code == EXHAUSTED and str(limit) in message, message


@pytest.mark.parametrize("limit", SLOW)
def test_just_below_and_just_above(binary, limit):
    check_both_sides(binary, limit)


def test_eight_million_triangles(capped):
    vertices, triangles = grid(2000)
    reply = send(capped, REGISTER, mesh_entry("floor", vertices, triangles), SECONDS)
    assert pb.RegisterShapesResponse.FromString(reply).shapes[0].face_count == 8_000_000
    one_more = mesh_entry("", vertices, np.append(triangles, [0, 1, 2]))
    assert_refused(capped, REGISTER, one_more, 8_000_000)


def test_four_million_rays(capped):
    Scene(capped, "empty")

    def rays(count):
        columns = field(1, bytes(24 * count)) + field(2, np.ones(3 * count, "<f4").tobytes())
        return field(2, b"empty") + field(3, field(1, columns))

    assert send(capped, "/hullwire.v1.SceneService/Query", rays(4_000_000), SECONDS)
    assert_refused(capped, "/hullwire.v1.SceneService/Query", rays(4_000_001), 4_000_000)


def test_four_million_contacts(binary):
    # At the default size of a message, the response would be refused first.
    flags = ["--max-pairs=5000000", f"--max-message-bytes={512 << 20}"]
    with running(binary, f"--memory-budget-bytes={BUDGET}", *flags) as daemon:
        name_shape(daemon, "cube")
        reply = send(daemon, COLLIDE, overlapping(4_000_000, detail="DETAIL_DEEPEST"), SECONDS)
        assert len(reply) > 4_000_000 * 64
        assert_refused(daemon, COLLIDE, overlapping(4_000_001, detail="DETAIL_DEEPEST"), 4_000_000)


def bodies(ids, spacing):
    """That meet nothing, so that only their bounds are paired."""
    put = [
        {"id": i, "shape": "cube", "mask": 0, "pose": {"position": {"x": spacing * i}}} for i in ids
    ]
    return pb.StepRequest(scene="large", put=put).SerializeToString()


def test_64_million_candidates(capped):
    assert 11_314 * 11_313 // 2 <= 64_000_000 < 11_315 * 11_314 // 2
    Scene(capped, "large")
    assert_refused(capped, STEP, bodies(range(11_315), 0), 64_000_000)
    assert send(capped, STEP, bodies(range(11_314), 0), SECONDS)


def test_a_million_bodies(capped):
    scene = Scene(capped, "large")
    for first in range(0, 1_000_000, 250_000):
        send(capped, STEP, bodies(range(first, first + 250_000), 3), SECONDS)
    assert_refused(capped, STEP, bodies([1_000_000], 3), 1_000_000)
    assert scene.call("GetScene").info.body_count == 1_000_000


def test_4096_scenes_and_a_minute_of_history(capped):
    assert "60" in failure(Scene, capped, history_seconds=60.001)[1]
    for _ in range(4096):
        Scene(capped, history_seconds=60)
    code, message = failure(Scene, capped)
    assert code == EXHAUSTED and "4096" in message


def vanish(opened):
    """As if its machine had gone: a filter drops every packet that comes for it."""
    attach_filter, return_constant = 26, 6
    program = ctypes.create_string_buffer(struct.pack("HBBI", return_constant, 0, 0, 0))
    described = struct.pack("HP", 1, ctypes.addressof(program))
    opened.setsockopt(socket.SOL_SOCKET, attach_filter, described)


def test_clients_that_fall_silent_lose_their_places_and_an_idle_one_does_not(binary):
    with serving(binary, "--max-streams=3") as site, ExitStack() as stack:
        daemon = site.daemon
        idle = OpenStream(daemon.channel, timeout=SECONDS)
        idle.ask(b"")
        request = encoded({"scene": Scene(daemon).name})
        watcher = stack.enter_context(
            site.socket(head("SceneService/Watch", len(request)) + request)
        )
        assert watcher.recv(4096).startswith(b"HTTP/1.1 200")
        vanish(watcher)
        with_stream, without = (stack.enter_context(RawConnection(daemon)) for _ in range(2))
        with_stream.hold_stream()
        without.send(PREFACE)
        assert failure(daemon.stream, "CollisionService/StreamCollide", [{}])[0] == EXHAUSTED

        started = time.monotonic()
        with_stream.await_end(SECONDS)
        assert time.monotonic() - started > 30
        without.await_end(DEADLINE_SECONDS)
        await_true(lambda: site.metrics().total("hullwire_open_calls") == 1)
        assert idle.ask(field(1, 5)).tag == 5
