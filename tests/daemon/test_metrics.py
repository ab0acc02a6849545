"""/metrics counts what happened, and has all that the manual, dashboard and alerts name."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from daemon import ROOT
from http_calls import serving
from monitoring_files import alert_queries, dashboard_queries
from raw_calls import (
    COLLIDE,
    OpenStream,
    await_true,
    cpu_ticks,
    failure,
    megabytes,
    name_shape,
    overlapping,
    send,
)
from scene import Scene

DURATION = "hullwire_request_duration_seconds"
ERRORS = "hullwire_request_errors_total"
# test_http_access.py finds it.
ONLY_WITH_TLS = "hullwire_certificate_expiry_timestamp_seconds"
ADDED_BY_PROMETHEUS = {"job", "instance"}


@pytest.fixture
def site(binary):
    with serving(binary, "--workers", "2") as started:
        name_shape(started.daemon, "cube")
        yield started


def test_each_request_is_counted_once_however_it_comes(site):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: send(site.daemon, COLLIDE, overlapping(3)), range(100)))
    failure(send, site.daemon, COLLIDE, overlapping(5, "absent"))
    site.call("CollisionService/Collide")
    stream = OpenStream(site.daemon.channel)
    for request in (overlapping(7), b"\xff", overlapping(7)):
        stream.ask(request)

    found = site.metrics()
    for method, requests, responses in [("Collide", 102, 101), ("StreamCollide", 3, 3)]:
        assert found.total("hullwire_requests_total", method=method) == requests
        assert found.total(f"{DURATION}_count", method=method) == requests
        assert found.total("hullwire_responses_total", method=method) == responses
    errors = {
        (has["method"], has["code"]): n for name, has, n in found.rows if name == ERRORS and n
    }
    assert errors == {("Collide", "not_found"): 1, ("StreamCollide", "invalid_argument"): 1}
    assert found.total("hullwire_pairs_total") == 314
    assert found.total("hullwire_open_calls", kind="stream") == 1
    assert found.total("hullwire_http_responses_total", status="200") == 1
    stream.close()
    await_true(lambda: site.metrics().total("hullwire_open_calls") == 0)


def test_a_call_that_is_turned_away_is_a_request_and_an_error(binary):
    with serving(binary, "--max-streams", "1") as site:
        held = OpenStream(site.daemon.channel)
        held.ask(b"")
        assert site.post("SceneService/Watch").status == 429
        found, labels = site.metrics(), {"service": "SceneService", "method": "Watch"}
        assert found.total("hullwire_requests_total", **labels) == 1
        assert found.total(ERRORS, code="resource_exhausted", **labels) == 1


def test_a_duration_falls_in_the_bucket_that_holds_it(site):
    send(site.daemon, COLLIDE, overlapping(100_000))
    found = site.metrics()
    seconds = found.total(f"{DURATION}_sum", method="Collide")
    buckets = {
        float(has["le"]): count
        for name, has, count in found.rows
        if name == f"{DURATION}_bucket" and has["method"] == "Collide"
    }
    assert 1e-4 < seconds < 30
    assert buckets == {bound: seconds <= bound for bound in buckets}
    assert found.total("hullwire_queue_wait_seconds_count") > 0


def test_steps_count_once_and_scenes_while_they_last(site):
    kept, deleted = Scene(site.daemon), Scene(site.daemon)
    for tick in (1, 2, 2):
        kept.step(tick=tick)
    kept.refusal(tick=9)
    assert site.metrics().total("hullwire_scenes") == 2
    deleted.call("DeleteScene")
    found = site.metrics()
    assert (found.total("hullwire_steps_total"), found.total("hullwire_scenes")) == (2, 1)


def test_the_process_is_described_as_the_system_sees_it(site):
    before, found, after = cpu_ticks(site.daemon), site.metrics(), cpu_ticks(site.daemon)
    assert before <= found.total("process_cpu_seconds_total") * 100 <= after + 3
    resident = found.total("process_resident_memory_bytes") / 1e6
    assert resident == pytest.approx(megabytes(site.daemon), rel=0.25)
    assert (
        0 < found.total("hullwire_memory_used_bytes") < found.total("hullwire_memory_budget_bytes")
    )
    info = site.daemon.call("ServerService/GetServerInfo")
    labels = {"version": info.version, "instruction_set": info.instruction_set}
    assert found.total("hullwire_build_info", **labels) == found.total("hullwire_store_up") == 1


def test_no_label_holds_a_clients_text(site):
    name_shape(site.daemon, "marker")
    Scene(site.daemon, "marker").step()
    failure(send, site.daemon, "/marker.Service/marker", b"")
    failure(send, site.daemon, COLLIDE, overlapping(1, "marker-2"))
    site.request("MARKER", "/marker", None, {"Host": "marker"})
    site.post("/hullwire.v1.SceneService/marker")
    assert "marker" not in site.metrics().text.lower()


def test_the_manual_lists_every_metric_with_its_labels(site):
    found = site.metrics()
    exposed = {name: set() for name in re.findall(r"^# TYPE (\w+)", found.text, re.MULTILINE)}
    for name, labels, _ in found.rows:
        exposed[name if name in exposed else name.rpartition("_")[0]] |= labels.keys() - {"le"}
    manual = (ROOT / "docs/monitoring.md").read_text()
    listed = {
        name: set(re.findall(r"\w+", labels))
        for names, labels in re.findall(r"^\| (`(?:hullwire|process)_[^|]+)\|([^|]*)", manual, re.M)
        for name in re.findall(r"\w+", names)
    }
    assert listed == exposed | {ONLY_WITH_TLS: set()}


def faults_of(query, legend, rows):
    selectors = re.findall(r"((?:hullwire|process)_\w+)(?:\{(.*?)\})?", query)
    faults, known = [] if selectors or "up{" in query else ["no metric"], set(ADDED_BY_PROMETHEUS)
    for metric, matchers in selectors:
        series = [labels for name, labels, _ in rows if name == metric]
        known.update(*series)
        faults += [metric] if not series and metric != ONLY_WITH_TLS else []
        for label, values in re.findall(r'(\w+)[=!~]+"(.*?)"', matchers):
            if label not in ADDED_BY_PROMETHEUS:
                faults += set(values.split("|")) - {labels.get(label) for labels in series}
    named = re.findall(r"by \((.*?)\)", query) + re.findall(r"\{\{(\w+)\}\}", legend)
    return faults + [label for label in re.findall(r"\w+", " ".join(named)) if label not in known]


def test_the_dashboard_and_alerts_name_only_what_is_exposed(site):
    rows = site.metrics().rows
    queries = dashboard_queries() + [(query, "") for query in alert_queries().values()]
    assert len(queries) > 30
    assert {query: f for query, legend in queries if (f := faults_of(query, legend, rows))} == {}
    wrong = 'sum by (scene) (hullwire_requests_total{method=~"Step|Leap"}) / hullwire_leaps_total'
    assert faults_of(wrong, "{{code}}", rows) == ["Leap", "hullwire_leaps_total", "scene", "code"]
