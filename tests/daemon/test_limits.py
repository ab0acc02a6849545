"""Each limit just below and just above, and the memory that the daemon holds."""

import time

import numpy as np
import pytest
import workloads
from daemon import pb, running
from judge import CORNERS, box, hull
from raw_calls import (
    COLLIDE,
    REGISTER,
    OpenStream,
    await_true,
    cpu_ticks,
    failure,
    field,
    megabytes,
    name_shape,
    overlapping,
    send,
)

EXHAUSTED = "RESOURCE_EXHAUSTED"


def registration(points):
    return field(1, field(2, field(1, field(1, np.asarray(points, "<f4").tobytes()))))


def test_a_request_of_256_mib(daemon):
    def name_of_size(size):
        request = field(1, b"x" * (size - 5))
        assert len(request) == size
        return failure(send, daemon, "/hullwire.v1.ShapeService/GetShape", request)[0]

    assert name_of_size(256 << 20) == "NOT_FOUND"
    assert name_of_size((256 << 20) + 1) == EXHAUSTED


def test_an_oversized_response_fails_alone(binary, daemon):
    size = len(send(daemon, COLLIDE, overlapping(100)))
    with running(binary, "--max-message-bytes", str(size)) as small:
        name_shape(small, "cube")
        larger = overlapping(100, tag=1)
        code, message = failure(send, small, COLLIDE, larger)
        assert code == EXHAUSTED and f"the limit is {size}" in message
        stream = OpenStream(small.channel)
        assert stream.ask(larger).error == pb.Error(code=8, message=message)
        assert stream.ask(overlapping(100)).ByteSize() == size
        assert stream.close() == []


def test_four_million_pairs(daemon):
    reply = send(daemon, COLLIDE, overlapping(4_000_000, detail="DETAIL_FLAGS"))
    assert reply == field(3, b"\1" * 4_000_000)
    code, message = failure(send, daemon, COLLIDE, overlapping(4_000_001, detail="DETAIL_FLAGS"))
    assert code == EXHAUSTED and "pairs" in message


def test_four_million_bodies(daemon):
    def bodies(count):
        return field(2, field(1, b"cube") + field(3, field(1, bytes(24 * count)))) + field(3, b"")

    assert send(daemon, COLLIDE, bodies(4_000_000)) == b""
    code, message = failure(send, daemon, COLLIDE, bodies(4_000_001))
    assert code == EXHAUSTED and "bodies" in message


def test_a_hull_of_a_million_points(daemon):
    inside = np.random.default_rng(1).uniform(-0.9, 0.9, (1_000_000 - 8, 3))
    reply = send(daemon, REGISTER, registration(np.vstack([CORNERS, inside])))
    assert pb.RegisterShapesResponse.FromString(reply).shapes[0].vertex_count == 8
    one_more = registration(np.vstack([CORNERS, inside, [0, 0, 0]]))
    code, message = failure(send, daemon, REGISTER, one_more)
    assert code == EXHAUSTED and message.startswith("entries[0].shape.hull.points")


def test_a_hull_of_16384_vertices(daemon):
    def sphere(count):
        heights = np.linspace(-1, 1, 2 * count + 1)[1::2]
        angles = np.arange(count) * np.pi * (3 - np.sqrt(5))
        radii = np.sqrt(1 - heights**2)
        return registration(np.stack([radii * np.cos(angles), radii * np.sin(angles), heights], 1))

    reply = send(daemon, REGISTER, sphere(16_384))
    assert pb.RegisterShapesResponse.FromString(reply).shapes[0].vertex_count == 16_384
    assert failure(send, daemon, REGISTER, sphere(16_385))[0] == EXHAUSTED


def test_millions_of_empty_items_are_refused_before_they_take_memory(binary):
    with running(binary) as daemon:
        swapping_kinds = field(1, field(2, (field(1, b"") + field(2, b"")) * 5_000_000))
        for path, request, place in [
            (COLLIDE, field(2, field(1, b"") * 10_000_000), "bodies.shapes[4000000]"),
            (REGISTER, field(1, b"") * 10_000_000, "entries[1000000]"),
            (REGISTER, swapping_kinds, "entries[0].shape"),
        ]:
            code, message = failure(send, daemon, path, request)
            assert code == EXHAUSTED and message.startswith(place), message
        assert megabytes(daemon, "VmHWM") < 200


def test_many_names_for_one_shape_cannot_square_the_response(daemon):
    entries = [{"name": f"alias-{i}", "shape": box(7, 7, 7).message} for i in range(10_000)]
    assert failure(daemon.call, "ShapeService/RegisterShapes", entries=entries)[0] == EXHAUSTED
    assert failure(daemon.call, "ShapeService/GetShape", shape="alias-0")[0] == "NOT_FOUND"


def test_4096_streams(binary):
    with running(binary) as daemon:
        # A health watch is a stream that needs no thread on this side.
        watch = daemon.channel.unary_stream("/grpc.health.v1.Health/Watch")
        watches = [watch(b"", timeout=120) for _ in range(4095)]
        assert all(next(each) == field(1, 1) for each in watches)
        last = OpenStream(daemon.channel)
        assert last.ask(field(1, 5)).tag == 5

        code, message = failure(daemon.stream, "CollisionService/StreamCollide", [{}])
        assert code == EXHAUSTED and "4096" in message
        assert name_shape(daemon, "unary calls still work")
        last.close()
        assert len(daemon.stream("CollisionService/StreamCollide", [{}])) == 1


@pytest.mark.parametrize("ending", ["deadline", "cancel"])
def test_abandoned_work_stops(binary, ending):
    with running(binary, "--simd", "scalar", "--workers", "2") as daemon:
        ball = hull(workloads.directions(np.random.default_rng(1), 200))
        name_shape(daemon, "ball", ball)
        many_seconds = overlapping(300_000, "ball", detail="DETAIL_DEEPEST")
        start = cpu_ticks(daemon)
        rpc = daemon.channel.unary_unary(COLLIDE)
        call = rpc.future(many_seconds, timeout=0.5 if ending == "deadline" else 30)
        await_true(lambda: cpu_ticks(daemon) > start + 5 or call.done())
        if ending == "cancel":
            call.cancel()
        assert call.code().name == {"deadline": "DEADLINE_EXCEEDED", "cancel": "CANCELLED"}[ending]
        ended = cpu_ticks(daemon)
        time.sleep(1)
        assert cpu_ticks(daemon) - ended < 10


def test_an_idle_daemon_holds_under_40_mb_whatever_its_store_holds(binary, tmp_path):
    rng = np.random.default_rng(1)
    with running(binary, data_dir=str(tmp_path)) as first:
        empty = megabytes(first)
        rocks = b"".join(registration(workloads.make_hull(rng, "rock32")) for _ in range(3000))
        send(first, REGISTER, rocks)
    with running(binary, data_dir=str(tmp_path)) as second:
        assert megabytes(second) < min(40, empty + 2)
        assert len(second.call("ShapeService/ListShapes").shapes) == 1000


def test_memory_stays_low_through_ordinary_batches_and_falls_after_a_huge_one(binary):
    with running(binary, "--workers", "2") as daemon:
        name_shape(daemon, "cube")
        stream = OpenStream(daemon.channel)
        for _ in range(100):
            stream.ask(overlapping(8192))
        stream.close()
        assert megabytes(daemon) < 40

        send(daemon, COLLIDE, overlapping(500_000))
        peak = megabytes(daemon, "VmHWM")
        assert peak > 150
        await_true(lambda: megabytes(daemon) < peak / 3)
