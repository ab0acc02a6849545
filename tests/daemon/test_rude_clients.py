"""Clients that send garbage, vanish or give up. test_deaf_clients.py has those that never read."""

import os
import time
from contextlib import ExitStack

import grpc
import numpy as np
import pytest
import workloads
from daemon import pb, running
from judge import at, hull, poses
from raw_calls import (
    COLLIDE,
    REGISTER,
    STEP,
    await_true,
    cpu_ticks,
    failure,
    field,
    megabytes,
    mesh_entry,
    name_shape,
    overlapping,
    send,
)
from raw_http2 import (
    CONTINUATION,
    HEADERS,
    PING,
    PREFACE,
    RESET,
    RawConnection,
    call,
    frame,
    message,
)
from scene import Scene
from shape_messages import tangle

SMALL, HIT = overlapping(1, detail="DETAIL_FLAGS"), field(3, b"\1")
EXPLAIN = "/hullwire.v1.CollisionService/Explain"


def garbage(rng):
    started = PREFACE + call(COLLIDE)
    yield from [b"", b"GET / HTTP/1.1\r\n\r\n", b"\x16\x03\x01\x02\x00" + rng.bytes(512)]
    yield started + message(b"short", claimed=0xFFFFFFFF)
    yield started + message(SMALL, compressed=1)
    yield started + message(SMALL, compressed=7)
    yield PREFACE + call("/no/such/method") + message(SMALL)
    yield PREFACE + frame(PING, bytes(8)) * 2000
    yield PREFACE + frame(HEADERS, b"", 1) + frame(CONTINUATION, b"\0\1a\1b" * 3000, 1) * 20
    yield PREFACE + b"".join(call(COLLIDE, i) + frame(RESET, bytes(4), i) for i in range(1, 400, 2))
    whole = started + message(SMALL)
    for _ in range(60):
        yield PREFACE + rng.bytes(rng.integers(1, 3000))
        yield started + frame(rng.integers(10), rng.bytes(rng.integers(40)), rng.integers(3))
        yield whole[: rng.integers(len(whole))]
        flipped = bytearray(whole)
        flipped[rng.integers(len(PREFACE), len(whole))] ^= 1 << rng.integers(8)
        yield bytes(flipped)


def open_files(daemon):
    return len(os.listdir(f"/proc/{daemon.process.pid}/fd"))


def test_garbage_on_the_port_harms_nobody_and_leaves_nothing(binary):
    with running(binary) as daemon:
        name_shape(daemon, "cube")
        files = open_files(daemon)
        for data in garbage(np.random.default_rng(1)):
            with RawConnection(daemon) as connection:
                connection.send(data)
                assert send(daemon, COLLIDE, SMALL) == HIT
        # gRPC keeps a few for each thread that has polled.
        await_true(lambda: open_files(daemon) < files + 20)
        assert megabytes(daemon, "VmHWM") < 120


def takes_a_stream(daemon):
    try:
        return bool(daemon.stream("CollisionService/StreamCollide", [{}]))
    except grpc.RpcError:
        return False


@pytest.mark.parametrize(
    "last_words",
    [b"", message(SMALL)[:12], message(bytes(9000), claimed=200 << 20), message(overlapping(2000))],
    ids=["idle", "within a frame", "within a message", "before its response"],
)
def test_clients_that_vanish_free_their_streams(binary, last_words):
    with running(binary, "--max-streams=4") as daemon:
        name_shape(daemon, "cube")
        with ExitStack() as connections:
            for _ in range(4):
                connection = connections.enter_context(RawConnection(daemon))
                connection.hold_stream()
                connection.send(last_words)
            assert not takes_a_stream(daemon)
        await_true(lambda: takes_a_stream(daemon))


def tangled_mesh(_daemon):
    vertices, triangles = tangle(30_000)
    return REGISTER, mesh_entry("tangle", vertices, triangles, solid=True)


def many_hulls(_daemon):
    points = workloads.directions(np.random.default_rng(1), 8000).astype("<f4").tobytes()
    return REGISTER, field(1, field(2, field(1, field(1, points)))) * 100


def explanation(daemon):
    name_shape(daemon, "ball", hull(workloads.directions(np.random.default_rng(1), 16_000)))
    return EXPLAIN, pb.ExplainRequest(shape_a="ball", shape_b="ball").SerializeToString()


def two_meshes(daemon):
    send(daemon, REGISTER, mesh_entry("tangle", *tangle(10_000), solid=False))
    bodies = {"shapes": ["tangle"], "poses": poses([at(), at(0.01, 0.02, 0.03)])}
    return COLLIDE, pb.CollideRequest(bodies=bodies).SerializeToString()


def step_of_two_meshes(daemon):
    two_meshes(daemon)
    scene = Scene(daemon, "heavy")
    put = [scene.body(i, "tangle", at(i / 100)) for i in range(2)]
    return STEP, pb.StepRequest(scene="heavy", put=put).SerializeToString()


@pytest.mark.parametrize(
    "many_seconds", [tangled_mesh, many_hulls, explanation, two_meshes, step_of_two_meshes]
)
def test_one_long_piece_of_work_stops_when_its_caller_goes(binary, many_seconds):
    plenty = [f"--max-{work}={10**12}" for work in ("work", "step-work", "mesh-solid-work")]
    with running(binary, *plenty) as daemon:
        path, request = many_seconds(daemon)
        start = cpu_ticks(daemon)
        pending = daemon.channel.unary_unary(path).future(request, timeout=60)
        await_true(lambda: cpu_ticks(daemon) > start + 25 or pending.done())
        assert pending.cancel(), "it was over too soon to tell"
        ended = last = cpu_ticks(daemon)
        while time.sleep(0.3) or last != (last := cpu_ticks(daemon)):
            assert last - ended < 50


def test_an_explanation_past_the_limit_on_work_is_refused(binary):
    with running(binary, "--max-work=1000000") as daemon:
        name_shape(daemon, "cube")
        name_shape(daemon, "ball", hull(workloads.directions(np.random.default_rng(1), 500)))
        assert daemon.call("CollisionService/Explain", shape_a="ball", shape_b="cube").hit
        code, words = failure(
            daemon.call, "CollisionService/Explain", shape_a="ball", shape_b="ball"
        )
        assert code == "RESOURCE_EXHAUSTED" and "the limit is 1000000" in words
