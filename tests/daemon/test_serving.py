"""Order on streams, health, reflection, the log and the drain."""

import itertools
import signal

import grpc
import numpy as np
import pytest
import workloads
from daemon import pb, running
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from judge import hull
from raw_calls import (
    COLLIDE,
    STREAM_COLLIDE,
    OpenStream,
    await_true,
    cpu_ticks,
    failure,
    field,
    name_shape,
    overlapping,
    send,
)

CHECK = "/grpc.health.v1.Health/Check"
SERVING, NOT_SERVING = field(1, 1), field(1, 2)
SHUTTING_DOWN = ("UNAVAILABLE", "the server is shutting down")
SERVICES = [f"hullwire.v1.{name}Service" for name in ("Shape", "Collision", "Server", "Scene")]


def reflect(daemon, request):
    rpc = daemon.channel.stream_stream(
        "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"
    )
    (reply,) = rpc(iter([request]), timeout=30)
    return reply


def fields_of(message, number):
    """Payloads by number, for messages that this side has no classes for."""
    fields = pb.DeleteShapesResponse.FromString(message).UnknownFields()
    return [each.data for each in fields if each.field_number == number]


def test_requests_sent_ahead_are_answered_in_order(daemon):
    sizes = [20_000 if tag % 25 == 0 else tag % 7 for tag in range(200)]
    stream = OpenStream(daemon.channel)
    for tag, size in enumerate(sizes):
        stream.send(overlapping(size, tag=tag, detail="DETAIL_FLAGS"))
    assert [(reply.tag, len(reply.hits)) for reply in stream.close()] == list(enumerate(sizes))


def test_health(daemon):
    for service in ("", *SERVICES):
        assert send(daemon, CHECK, field(1, service.encode())) == SERVING
    assert failure(send, daemon, CHECK, field(1, b"no.such.Service"))[0] == "NOT_FOUND"


def test_reflection_describes_every_service_that_it_lists(daemon):
    (listing,) = fields_of(reflect(daemon, field(7, b"*")), 6)
    names = [fields_of(service, 1)[0].decode() for service in fields_of(listing, 1)]
    assert {*SERVICES, "grpc.health.v1.Health"} <= set(names)
    for name in names:
        (files,) = fields_of(reflect(daemon, field(4, name.encode())), 4)
        file = FileDescriptorProto.FromString(fields_of(files, 1)[0])
        assert name in [f"{file.package}.{service.name}" for service in file.service]


def test_a_name_cannot_forge_a_log_line(binary):
    with running(binary, "--log-level", "debug") as daemon:
        failure(daemon.call, "ShapeService/GetShape", shape="{}%n\nforged" + "x" * 10_000)
        (line,) = [line for line in daemon.log().splitlines() if "forged" in line]
        assert r"{}%n\x0aforged" in line and len(line) < 300


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_drain_ends_idle_streams_and_tells_watchers(binary, stop):
    with running(binary) as daemon:
        name_shape(daemon, "cube")
        watch = daemon.channel.unary_stream("/grpc.health.v1.Health/Watch")(b"", timeout=30)
        assert next(watch) == SERVING
        idle = OpenStream(daemon.channel)
        assert idle.ask(overlapping(1)).hits == [True]

        daemon.process.send_signal(stop)
        assert next(watch) == NOT_SERVING
        assert failure(next, idle.responses) == SHUTTING_DOWN
        assert daemon.process.wait(30) == 0
        assert "cancelling" not in daemon.log()


def test_a_drain_answers_work_in_flight_and_takes_no_new_call(binary):
    with running(binary, "--simd", "scalar", "--workers", "1") as daemon:
        name_shape(daemon, "ball", hull(workloads.directions(np.random.default_rng(1), 200)))
        slow = overlapping(20_000, "ball", detail="DETAIL_DEEPEST")
        start = cpu_ticks(daemon)
        call = daemon.channel.unary_unary(COLLIDE).future(slow, timeout=30)
        await_true(lambda: cpu_ticks(daemon) > start + 3)

        daemon.process.terminate()
        await_true(lambda: send(daemon, CHECK, b"") == NOT_SERVING)
        assert failure(send, daemon, COLLIDE, b"") == SHUTTING_DOWN
        assert pb.CollideResponse.FromString(call.result()).hits == [True] * 20_000
        assert daemon.process.wait(30) == 0


def test_a_drain_ends_a_busy_stream_between_responses(binary):
    with running(binary) as daemon:
        name_shape(daemon, "cube")
        requests = (overlapping(1000, tag=tag) for tag in itertools.count(1))
        tags = []
        with pytest.raises(grpc.RpcError) as ended:
            for reply in daemon.channel.stream_stream(STREAM_COLLIDE)(requests, timeout=30):
                tags += fields_of(reply, 1)
                if len(tags) == 5:
                    daemon.process.terminate()
        assert (ended.value.code().name, ended.value.details()) == SHUTTING_DOWN
        assert len(tags) > 5 and tags == list(range(1, len(tags) + 1))
        assert daemon.process.wait(30) == 0
