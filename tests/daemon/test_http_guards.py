"""Whom the HTTP listener turns away, and what it will not wait for or hold."""

import select
import subprocess
from contextlib import ExitStack, closing, suppress

import numpy as np
import pytest
import workloads
from daemon import DEADLINE_SECONDS, ROOT
from http_calls import INFO, JSON, PROTO, head, path_of, read_to_end, serving
from judge import hull
from raw_calls import COLLIDE, OpenStream, await_true, cpu_ticks, megabytes, name_shape, overlapping
from scene import Scene

FRIEND = "https://tools.example"
LIMIT = 100_000


@pytest.fixture(scope="module")
def site(binary):
    flags = ["--http-host", "Physics.Example", "--http-origin", FRIEND]
    with serving(binary, *flags, "--max-message-bytes", str(LIMIT)) as started:
        yield started
        assert started.post(INFO).status == 200


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:80", "physics.example.:9", "192.0.2.7:7448", "[2001:db8::1]:1"]
)
def test_addresses_and_known_names_pass_as_host(site, host):
    assert site.post(INFO, headers={"Host": host}).status == 200
    assert site.get("/metrics", {"Host": host}).status == 200


@pytest.mark.parametrize(
    "host",
    ["other.example", "localhost.other.example", "127.0.0.1.other.example", "localhost:a", "[a]"],
)
def test_an_unexpected_host_gets_only_health(site, host):
    headers = {"Host": host}
    for reply in (
        site.post(INFO, headers=headers),
        *(site.get(p, headers) for p in ("/", "/metrics")),
    ):
        assert reply.error()[:2] == (403, "permission_denied")
        assert "--http-host" in reply.error()[2]
    assert [site.get(path, headers).body for path in ("/healthz", "/readyz")] == [b"ok\n"] * 2


@pytest.mark.parametrize(
    "origin",
    [
        "null",
        "",
        "http://localhost:1",
        "http://tools.example",
        f"{FRIEND}.other.example",
        "file://",
    ],
)
def test_a_foreign_origin_is_refused_and_changes_nothing(site, origin):
    reply = site.post("SceneService/CreateScene", {"scene": "forged"}, {"Origin": origin})
    assert reply.error()[:2] == (403, "permission_denied")
    assert "Access-Control-Allow-Origin" not in reply.headers
    assert site.request("OPTIONS", path_of(INFO), None, {"Origin": origin}).status == 403
    assert site.post("SceneService/GetScene", {"scene": "forged"}).status == 404


def test_its_own_and_invited_origins_pass(site):
    own = site.post(INFO, headers={"Origin": f"http://127.0.0.1:{site.port}"})
    assert (own.status, own.headers["Access-Control-Allow-Origin"]) == (200, None)
    proxied = {"Host": "physics.example", "Origin": "https://physics.example"}
    assert site.post(INFO, headers=proxied).status == 200
    asked = site.request("OPTIONS", path_of(INFO), None, {"Origin": FRIEND})
    assert asked.status == 204
    assert "Authorization" in asked.headers["Access-Control-Allow-Headers"]
    for reply in (asked, *(site.post(INFO, text, {"Origin": FRIEND}) for text in ("{}", "{"))):
        assert reply.headers["Access-Control-Allow-Origin"] == FRIEND


@pytest.mark.parametrize("path", ["/", "/healthz", "/metrics", "/<script>", path_of(INFO)])
def test_every_response_tells_a_browser_to_trust_nothing_else(site, path):
    headers = site.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_pages_files_are_served_as_they_were_built(site):
    folder = ROOT / "clients/inspector/dist"
    assert site.get("/?view=pair").body == (folder / "index.html").read_bytes()
    for file in folder.iterdir():
        reply = site.get(f"/{file.name}")
        assert reply.body == file.read_bytes()
        assert reply.headers["Content-Type"] != "application/octet-stream"
        assert site.get(f"/{file.name}", {"If-None-Match": reply.headers["ETag"]}).status == 304
    assert site.request("HEAD", "/").status == 200


@pytest.mark.parametrize(
    ("method", "path", "headers", "status", "message"),
    [
        ("GET", "/../CMakeLists.txt", {}, 404, "is no path of this server"),
        ("POST", "/hullwire.v1.ServerService/Nothing", JSON, 404, "is no path of this server"),
        ("GET", INFO, {}, 405, 'takes POST, not "GET"'),
        ("POST", "/metrics", JSON, 405, "takes GET, HEAD"),
        ("POST", INFO, {}, 415, 'Content-Type is ""'),
        ("POST", INFO, {"Content-Type": "text/plain"}, 415, "it must be application/json"),
        ("POST", INFO, JSON | {"Content-Encoding": "gzip"}, 501, 'Content-Encoding is "gzip"'),
        ("POST", INFO, JSON | {"Connect-Timeout-Ms": "5s"}, 400, 'Connect-Timeout-Ms is "5s"'),
        ("POST", INFO, JSON | {"Connect-Timeout-Ms": "1" * 11}, 400, "1 to 10 digits"),
        ("POST", INFO, JSON | {"Connect-Timeout-Ms": "0"}, 504, "leaves no time"),
        ("POST", INFO, JSON | {"Connect-Protocol-Version": "2"}, 400, "it must be 1"),
        ("POST", INFO, PROTO, 400, "does not parse"),
    ],
)
def test_a_wrong_request_says_what_is_wrong(site, method, path, headers, status, message):
    found = site.request(method, path_of(path), b"{}", headers).error()
    assert found[0] == status
    assert message in found[2]


def test_odd_header_values_do_no_harm(site):
    headers = {
        "Authorization": "\xe9\x01",
        "Hullwire-Scene": "\xff",
        "Connect-Timeout-Ms": "9" * 10,
    }
    assert site.post(INFO, headers=headers).status == 200


def test_a_connection_outlasts_its_errors(site):
    with closing(site.connect()) as connection:
        connection.connect()
        opened = connection.sock
        for path, text, status in [(INFO, "{", 400), ("/nothing", "{}", 404), (INFO, "{}", 200)]:
            connection.request("POST", path_of(path), text, JSON)
            response = connection.getresponse()
            assert (response.status, bool(response.read())) == (status, True)
        assert connection.sock is opened


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_body_may_be_as_large_as_a_message(site, is_chunked):
    def post(size):
        text = b"{}".ljust(size)
        return site.post(INFO, iter([text[:999], text[999:]]) if is_chunked else text)

    assert post(LIMIT).status == 200
    refusal = (429, "resource_exhausted", f"the body is past the limit of {LIMIT} bytes")
    assert post(LIMIT + 1).error() == refusal


def test_bodies_keep_to_the_memory_budget(binary):
    with serving(binary, "--memory-budget-bytes", str(256 << 20)) as site, ExitStack() as stack:
        size = 60 << 20
        unfinished = [
            stack.enter_context(
                site.socket(head(INFO, size + 1, "Connection: close") + bytes(size))
            )
            for _ in range(6)
        ]
        assert site.post(INFO).status == 200
        unfinished[-1].sendall(b" ")
        assert b'"resource_exhausted"' in read_to_end(unfinished[-1])
        assert megabytes(site.daemon, "VmHWM") < 256


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (head(INFO, 1 << 40), b"429"),
        (head(INFO, LIMIT + 1, "Expect: 100-continue"), b"429"),
        (head(INFO, 2, "Content-Length: 3"), b"400"),
        (head(INFO, 2, "Transfer-Encoding: chunked"), b"400"),
        (head(INFO, 2, "Cookie: " + "a" * 70_000), b"431"),
        (b"GET /metrics HTTP/1.0\r\n\r\n", b"400"),
        (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", b"505"),
    ],
    ids=["huge", "expect", "two lengths", "length and chunks", "long head", "no host", "grpc"],
)
def test_a_bad_head_is_refused_without_waiting_for_a_body(site, sent, status):
    assert read_to_end(site.socket(sent))[9:12] == status


def test_a_client_that_dribbles_is_cut_off(binary):
    starts = [b"GET /healthz HTTP/1.1\r\nLong: ", head(INFO, 50_000)]
    with serving(binary, "--stalled-write-seconds", "1") as site:
        silent, dribbling = site.socket(), [site.socket(start) for start in starts]

        def all_closed():
            for each in dribbling:
                with suppress(OSError):
                    each.send(b" ")
            return len(select.select(dribbling, [], [], 0)[0]) == len(dribbling)

        await_true(all_closed)
        assert [read_to_end(each) for each in (silent, *dribbling)] == [b""] * 3


def test_at_the_limit_idle_connections_yield_and_probes_still_pass(binary):
    flags = ["--max-http-connections", "2", "--stalled-write-seconds", "600"]
    with serving(binary, *flags) as site, ExitStack() as stack:
        idle = [stack.enter_context(site.socket()) for _ in range(3)]
        assert read_to_end(idle[0]) == b""
        request = {"scene": Scene(site.daemon).name}
        for _ in range(2):
            next(stack.enter_context(site.events("SceneService/Watch", request)))
        assert site.post(INFO).error()[:2] == (429, "resource_exhausted")
        assert site.get("/readyz").status == site.get("/metrics").status == 200


def test_strangers_that_never_finish_a_request_keep_out_no_call_and_no_probe(binary, tmp_path):
    (tokens := tmp_path / "tokens").write_text(f"read {'t' * 16}\n")
    flags = ["--max-http-connections=2", "--stalled-write-seconds=600", f"--tokens-file={tokens}"]
    with serving(binary, *flags) as site, ExitStack() as stack:
        for _ in range(80):
            stack.enter_context(site.socket(head(INFO, 100)))
            assert site.get("/healthz").status == 200
        assert site.post(INFO, headers={"Authorization": f"Bearer {'t' * 16}"}).status == 200


def test_at_the_limit_probes_that_come_together_all_pass(binary):
    with serving(binary, "--max-http-connections", "1") as site, ExitStack() as stack:
        request = {"scene": Scene(site.daemon).name}
        next(stack.enter_context(site.events("SceneService/Watch", request)))
        probes = [site.socket() for _ in range(3)]
        assert site.get("/healthz").status == 200
        for probe in probes:
            probe.sendall(b"GET /readyz HTTP/1.0\r\n\r\n")
        assert [read_to_end(probe)[9:12] for probe in probes] == [b"200"] * 3


@pytest.mark.parametrize("ending", ["timeout", "leaving"])
def test_work_stops_when_its_http_client_gives_up(binary, ending):
    with serving(binary, "--simd", "scalar", "--workers", "1") as site:
        name_shape(site.daemon, "ball", hull(workloads.directions(np.random.default_rng(1), 200)))
        many_seconds = overlapping(300_000, "ball", detail="DETAIL_DEEPEST")
        if ending == "timeout":
            reply = site.post(COLLIDE, many_seconds, PROTO | {"Connect-Timeout-Ms": "300"})
            assert reply.error()[:2] == (504, "deadline_exceeded")
        else:
            start = cpu_ticks(site.daemon)
            sent = head(COLLIDE, len(many_seconds)).replace(b"/json", b"/proto") + many_seconds
            with site.socket(sent):
                await_true(lambda: cpu_ticks(site.daemon) > start + 10)
        await_true(lambda: site.metrics().total("hullwire_open_calls") == 0)
        assert site.metrics().total("hullwire_pairs_total") == 0


def test_a_drain_turns_readiness_but_not_health(binary):
    with serving(binary) as site:
        name_shape(site.daemon, "cube")
        # A response that is not read holds the drain open.
        unread = OpenStream(site.daemon.connect(("grpc.http2.bdp_probe", 0)))
        unread.send(overlapping(50_000))
        await_true(lambda: site.metrics().total("hullwire_pairs_total") > 0)
        site.daemon.process.terminate()
        await_true(lambda: site.get("/readyz").status == 503)
        assert site.get("/healthz").status == site.get("/metrics").status == 200
        assert site.post(INFO).error() == (503, "unavailable", "the server is shutting down")
        unread.responses.cancel()
        assert site.daemon.process.wait(DEADLINE_SECONDS) == 0


def test_a_taken_port_stops_the_start(site, binary, tmp_path):
    address = f"127.0.0.1:{site.port}"
    flags = ["--data-dir", tmp_path, "--listen", "127.0.0.1:0", "--http-listen", address]
    ended = subprocess.run([binary, *flags], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (
        1,
        f"hullwired: cannot listen for HTTP on {address}: Address already in use\n",
    )
