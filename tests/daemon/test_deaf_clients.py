"""Clients that stay connected, but never read or never send."""

import itertools
import struct
import time

import pytest
from daemon import running
from http_calls import INFO, path_of, serving
from raw_calls import (
    COLLIDE,
    STREAM_COLLIDE,
    await_true,
    failure,
    field,
    megabytes,
    name_shape,
    overlapping,
    send,
)
from raw_http2 import NO_WINDOW, PING, PREFACE, SETTINGS, RawConnection, frame, unary_calls

EXHAUSTED = "RESOURCE_EXHAUSTED"
CHECK, SERVING = "/grpc.health.v1.Health/Check", field(1, 1)
MOST_PROBES = 128


def refusals(site):
    return site.metrics().total("hullwire_request_errors_total", code="resource_exhausted")


def test_a_client_that_never_reads_holds_bounded_memory_and_is_dropped(binary):
    with running(binary, "--stalled-write-seconds", "2", "--log-level", "debug") as daemon:
        name_shape(daemon, "cube")
        endless = itertools.repeat(overlapping(20_000))
        deaf = daemon.connect().stream_stream(STREAM_COLLIDE)(endless, timeout=30)
        assert send(daemon, COLLIDE, overlapping(1, detail="DETAIL_FLAGS")) == field(3, b"\1")
        await_true(lambda: "StreamCollide" in daemon.log())
        assert failure(list, deaf) == (EXHAUSTED, "a response waited 2 s for the client to read it")
        assert megabytes(daemon, "VmHWM") < 120


def test_a_unary_response_that_is_not_read_is_dropped_too(binary):
    with running(binary, "--stalled-write-seconds", "1") as daemon:
        name_shape(daemon, "cube")
        channel = daemon.connect(("grpc.http2.bdp_probe", 0))
        deaf = channel.stream_stream(COLLIDE)(iter([overlapping(100_000)]), timeout=30)
        time.sleep(3)
        assert failure(list, deaf) == (EXHAUSTED, "a response waited 1 s for the client to read it")


@pytest.mark.parametrize("path", [COLLIDE, STREAM_COLLIDE, path_of(INFO), CHECK])
def test_a_small_response_that_is_not_read_is_dropped_and_counted(binary, path):
    with serving(binary, "--stalled-write-seconds=1") as site, RawConnection(site.daemon) as deaf:
        deaf.send(PREFACE + NO_WINDOW + unary_calls(path, b"", 3))
        await_true(lambda: refusals(site) == 3)
        assert site.metrics().total("hullwire_request_errors_total") == 3


@pytest.mark.parametrize("path", [COLLIDE, path_of(INFO)])
def test_responses_that_are_not_read_keep_to_the_limit_on_calls(binary, path):
    flags = ["--max-unary-calls=3", "--stalled-write-seconds=600"]
    with serving(binary, *flags) as site:

        def responses():
            return site.metrics().total("hullwire_responses_total")

        with RawConnection(site.daemon) as deaf:
            deaf.send(PREFACE + NO_WINDOW)
            # One by one, since a burst would pass the limit in any case.
            for earlier in range(10):
                deaf.send(unary_calls(path, b"", 1, earlier))
                await_true(lambda earlier=earlier: responses() + refusals(site) > earlier)
            assert 3 <= responses() <= 2 * 3
        await_true(lambda: site.metrics().total("hullwire_open_calls") == 0)
        assert site.post(INFO).status == 200


@pytest.mark.parametrize("request_sent", [None, b""], ids=["never sent", "never read"])
def test_unfinished_health_checks_take_few_threads_and_hold_up_nothing(binary, request_sent):
    with serving(binary, "--stalled-write-seconds=600") as site, RawConnection(site.daemon) as deaf:
        deaf.send(PREFACE + NO_WINDOW + unary_calls(CHECK, request_sent, 500))
        await_true(lambda: refusals(site) >= 500 - 2 * MOST_PROBES)
        await_true(lambda: site.metrics().total("process_threads") < 2 * MOST_PROBES + 40)
        assert send(site.daemon, CHECK, b"") == SERVING
        site.daemon.process.terminate()
        assert site.daemon.process.wait(30) == 0
        assert "cancelling" not in site.daemon.log()


def test_a_connection_is_told_to_open_few_more_calls_than_the_limits(binary):
    with running(binary, "--max-streams=5", "--max-unary-calls=7") as daemon:
        with RawConnection(daemon) as connection:
            connection.send(PREFACE)
            settings = dict(struct.iter_unpack(">HI", connection.await_frame(SETTINGS)))
        assert settings.get(3) == 5 + 7 + 512


@pytest.mark.parametrize("calls", [0, 1])
def test_a_quiet_client_may_ping(daemon, calls):
    with RawConnection(daemon) as connection:
        connection.send(PREFACE + unary_calls(STREAM_COLLIDE, None, calls))
        for count in range(6):
            time.sleep(0.2)
            connection.send(frame(PING, ping := b"mine %03d" % count))
            while connection.await_frame(PING) != ping:
                pass
