"""Server-streaming RPCs as server-sent events."""

import base64
import itertools
import json
import signal

import pytest
from busy_scene import busy_steps
from daemon import DEADLINE_SECONDS, pb
from google.protobuf import json_format
from http_calls import JSON, PROTO, head, read_to_end, serving
from judge import at, sphere
from raw_calls import await_true
from scene import Scene

WATCH = "SceneService/Watch"


@pytest.fixture(scope="module")
def site(binary):
    with serving(binary, "--max-watch-backlog-bytes", "200000") as started:
        yield started


def messages(events, kind, headers):
    for name, data in events:
        if name == "message" and headers == JSON:
            yield json_format.Parse(data, kind())
        elif name == "message":
            yield kind.FromString(base64.b64decode(data, validate=True))
        elif name == "end":
            yield json.loads(data)


def body(request, headers):
    return json_format.MessageToJson(request) if headers == JSON else request.SerializeToString()


def crowd(site, size=2000):
    """A scene, and a step that moves all of it."""
    scene = Scene(site.daemon)
    (ball,) = site.daemon.register([sphere(0.1).message])
    put = [scene.body(i, ball, at(i, 0, 0)) for i in range(size)]
    site.daemon.call("SceneService/Step", scene=scene.name, put=put)
    heights = itertools.count(1 / 3)

    def step():
        height = next(heights)
        positions = [x for i in range(size) for x in (i, height, 0)]
        return scene.step(moved=range(size), poses={"positions": positions}).tick

    return scene, step


def open_streams(site):
    return site.metrics().total("hullwire_open_calls", kind="stream")


@pytest.mark.parametrize("headers", [JSON, PROTO])
def test_events_are_the_messages_that_grpc_gives(site, headers):
    scene = Scene(site.daemon)
    request = pb.WatchRequest(scene=scene.name, include_bodies=True)
    over_grpc = site.daemon.channel.unary_stream(f"/hullwire.v1.{WATCH}")(
        request.SerializeToString(), timeout=DEADLINE_SECONDS
    )
    with site.events(WATCH, body(request, headers), headers) as events:
        over_http = messages(events, pb.WatchResponse, headers)
        assert next(over_http).SerializeToString() == next(over_grpc)
        for step in itertools.islice(busy_steps(scene, 3), 10):
            site.daemon.call("SceneService/Step", scene=scene.name, **step)
            assert next(over_http).SerializeToString() == next(over_grpc)
        scene.call("DeleteScene")
        assert [end["error"]["code"] for end in over_http] == ["not_found"]


@pytest.mark.parametrize("headers", [JSON, PROTO])
def test_an_export_over_http_imports(site, headers):
    scene, _ = crowd(site)
    request = body(pb.ExportSceneRequest(scene=scene.name), headers)
    with site.events("SceneService/ExportScene", request, headers) as events:
        *pieces, end = messages(events, pb.ExportSceneResponse, headers)
    assert end == {}
    archive = b"".join(piece.data for piece in pieces)
    assert len(archive) > 100_000
    copy = [{"scene": f"{scene.name}-copy", "data": archive}]
    assert site.daemon.stream("SceneService/ImportScene", copy)[0].info.body_count == 2000


def test_a_stream_that_is_refused_gets_a_status(site):
    assert site.post(WATCH, {"scene": "nowhere"}).error()[:2] == (404, "not_found")


def test_a_timeout_ends_a_stream(site):
    request = {"scene": Scene(site.daemon).name}
    reply = site.post(WATCH, request, {"Connect-Timeout-Ms": "300"})
    assert b'"code":"deadline_exceeded"' in reply.body


def test_a_client_that_leaves_ends_its_call(site):
    await_true(lambda: open_streams(site) == 0)
    with site.events(WATCH, {"scene": Scene(site.daemon).name}) as events:
        next(events)
        assert open_streams(site) == 1
    await_true(lambda: open_streams(site) == 0)


def test_a_slow_reader_gets_a_snapshot_for_the_steps_that_it_missed(site):
    scene, step = crowd(site)
    request = pb.WatchRequest(scene=scene.name, include_bodies=True).SerializeToString()
    with site.events(WATCH, request, PROTO) as events:
        # More than the sockets' buffers hold.
        last = max(step() for _ in range(150))
        seen = []
        for message in messages(events, pb.WatchResponse, PROTO):
            seen.append(message.fell_behind)
            if message.tick == last:
                break
    assert any(seen)
    assert len(seen) < 150


def test_a_quiet_stream_lives_and_one_that_is_not_read_is_cut_off(binary):
    with serving(binary, "--stalled-write-seconds", "1") as site:
        scene, step = crowd(site)
        with site.events(WATCH, {"scene": Scene(site.daemon).name}) as quiet:
            next(quiet)
            request = json.dumps({"scene": scene.name, "includeBodies": True}).encode()
            with site.socket(head(WATCH, len(request)) + request):
                await_true(lambda: open_streams(site) == 2)
                await_true(lambda: step() and open_streams(site) == 1)
                # The quiet stream's, and the one that asks.
                await_true(lambda: site.metrics().total("hullwire_http_connections") == 2)
            assert next(quiet) == ("", "")


def test_a_drain_ends_streams_and_waits_for_no_idle_client(binary):
    with serving(binary) as site:
        idle, halfway = site.socket(), site.socket(head(WATCH, 100) + b"{")
        with site.events(WATCH, {"scene": Scene(site.daemon).name}) as events:
            next(events)
            site.daemon.process.send_signal(signal.SIGTERM)
            (end,) = messages(events, None, JSON)
        assert end["error"] == {"code": "unavailable", "message": "the server is shutting down"}
        assert site.daemon.process.wait(20) == 0
        assert read_to_end(idle) == read_to_end(halfway) == b""
