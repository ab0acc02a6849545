"""The log's two formats, and the slow requests that it names."""

import json
import re
import subprocess
import time
from datetime import datetime

import grpc
import pytest
from daemon import DEADLINE_SECONDS, pb
from http_calls import PROTO, serving
from raw_calls import STREAM_STEP, OpenStream, await_true, failure, send

SCENE = 'a" code="ok\\\n2026 error forged \x1b[31m\u2028é%v{}'
# Checking so many strings takes well over a millisecond.
SLOW_QUERY = {"queries": {"probes": [{"bodies": {"shapes": ["s"] * 400_000}}]}}
SLOW = pb.StepRequest(scene=SCENE, **SLOW_QUERY).SerializeToString()
STEP = "/hullwire.v1.SceneService/Step"


def slow_lines(site):
    return [line for line in site.daemon.log().splitlines() if "slow request" in line]


def test_a_slow_request_is_named_and_its_text_stays_text(binary):
    with serving(binary, "--slow-request-ms", "1") as site:
        forged = [("hullwire-http-peer", "192.0.2.1:1")]
        failure(site.daemon.channel.unary_unary(STEP), SLOW, metadata=forged)
        OpenStream(site.daemon.channel, STREAM_STEP).ask(SLOW)
        site.post(STEP, SLOW, PROTO | {"Hullwire-Http-Peer": "192.0.2.1:1"})
        shown = r'"a\" code=\"ok\\\x0a2026 error forged \x1b[31m\xe2\x80\xa8é%v{}"'
        pattern = (
            r'\S+Z warning slow request method="SceneService/(\w+)" peer="(\S*)127\.0\.0\.1:\d+" '
            rf'scene={re.escape(shown)} duration_ms=[\d.]+ code="not_found"'
        )
        found = [re.fullmatch(pattern, line).groups() for line in slow_lines(site)]
        assert found == [("Step", ""), ("StreamStep", ""), ("Step", "http:")]


@pytest.mark.parametrize("threshold", ["0", "600000"])
def test_other_requests_are_not_logged(binary, threshold):
    with serving(binary, "--slow-request-ms", threshold) as site:
        failure(send, site.daemon, STEP, SLOW)
        assert slow_lines(site) == []
        assert site.metrics().total("hullwire_slow_requests_total") == 0


def test_a_flood_of_slow_requests_is_counted_but_hardly_logged(binary):
    with serving(binary, "--slow-request-ms", "1") as site:
        start, sent = time.monotonic(), 0
        while "left_out" not in site.daemon.log():
            assert time.monotonic() < start + 10 * DEADLINE_SECONDS
            failure(send, site.daemon, STEP, SLOW)
            sent += 1
        lines = slow_lines(site)
        assert 10 < len(lines) <= 10 + time.monotonic() - start
        assert len(lines) + int(lines[-1].rpartition("left_out=")[2]) == sent
        assert site.metrics().total("hullwire_slow_requests_total") == sent


def test_a_json_log_is_an_object_on_each_line(binary, tmp_path):
    # The folder's name, which is not UTF-8, is in the first line.
    folder = bytes(tmp_path) + b'/"\xff'
    flags = ["--log-format", "json", "--slow-request-ms", "1", "--listen", "127.0.0.1:0"]
    log = tmp_path / "log"
    with log.open("wb") as stderr:
        process = subprocess.Popen([binary, "--data-dir", folder, *flags], stderr=stderr)
    try:
        await_true(lambda: log.read_bytes().endswith(b"\n"))
        address = json.loads(log.read_text())["message"].rpartition("listening on ")[2]
        with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
            failure(channel.unary_unary(STEP), SLOW)
    finally:
        process.terminate()
        process.wait(DEADLINE_SECONDS)
    start, slow, *rest = entries = [json.loads(line) for line in log.read_text().splitlines()]
    assert '/"\ufffd' in start["message"]
    assert [entry["message"] for entry in rest] == ["draining", "stopped"]
    assert all(datetime.fromisoformat(entry.pop("time")).tzinfo for entry in entries)
    assert slow.pop("duration_ms") >= 1
    assert slow.pop("peer").startswith("127.0.0.1:")
    assert slow == {
        "level": "warning",
        "message": "slow request",
        "method": "SceneService/Step",
        "scene": SCENE,
        "code": "not_found",
    }
