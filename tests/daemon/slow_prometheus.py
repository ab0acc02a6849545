"""The exposition, alerts and dashboard, judged by Prometheus. See `tests/run.sh promtool`."""

import json
import re
import shutil
import socket
import subprocess
import urllib.parse
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import pytest
from daemon import ROOT
from http_calls import serving
from monitoring_files import ALERTS, alert_queries, dashboard_queries
from raw_calls import await_true
from scene import Scene

STEPS = 'hullwire_request_duration_seconds_bucket{method="Step",le="%s"}'
WAITS = 'hullwire_queue_wait_seconds_bucket{le="%s"}'
RISING, FLAT = "0+600x30", "0x30"
# For each alert: series as they are when all is well, and the change that must fire it.
CASES = {
    "Down": ({'up{job="hullwire"}': "1x30"}, FLAT),
    "Restarting": ({'process_start_time_seconds{job="hullwire"}': "5x30"}, RISING),
    "Faults": ({'hullwire_request_errors_total{code="data_loss"}': "4x30"}, RISING),
    "Refusing": (
        {
            'hullwire_request_errors_total{code="unavailable"}': "0+3x30",
            "hullwire_requests_total": RISING,
        },
        "0+12x30",
    ),
    "SlowSteps": ({STEPS % 0.005: RISING, STEPS % 0.025: RISING, STEPS % "+Inf": RISING}, FLAT),
    "WorkersSaturated": (
        {WAITS % 0.001: RISING, WAITS % 0.01: RISING, WAITS % "+Inf": RISING},
        FLAT,
    ),
    "MemoryNearBudget": (
        {"hullwire_memory_used_bytes": "69x30", "hullwire_memory_budget_bytes": "100x30"},
        "71x30",
    ),
    "CallsNearLimit": (
        {"hullwire_open_calls": "8x30", "hullwire_max_open_calls": "10x30"},
        "10x30",
    ),
    "ScenesNearLimit": ({"hullwire_scenes": "8x30", "hullwire_max_scenes": "10x30"}, "10x30"),
    "StoreUnreachable": ({"hullwire_store_up": "1x30"}, FLAT),
    "StoreErrors": ({"hullwire_store_errors_total": "4x30"}, RISING),
    "CheckpointsBehind": ({"hullwire_unsaved_seconds": "5x30"}, RISING),
    "LeasesLost": ({"hullwire_leases_lost_total": "4x30"}, RISING),
    "CertificateExpiring": ({"hullwire_certificate_expiry_timestamp_seconds": "2e6x30"}, "1e6x30"),
    "ReloadFailed": ({"hullwire_reload_failures_total": "4x30"}, RISING),
}


def promtool(*arguments: str | Path, **options: Any) -> None:
    subprocess.run(["promtool", *arguments], check=True, text=True, **options)


def test_promtool_finds_no_fault_in_the_exposition_or_the_rules(binary: str) -> None:
    with serving(binary) as site:
        Scene(site.daemon).step()
        promtool("check", "metrics", input=site.metrics().text)
    promtool("check", "rules", ALERTS)


@pytest.mark.parametrize("alert", alert_queries())
def test_an_alert_fires_for_its_cause_alone(alert: str, tmp_path: Path) -> None:
    well, change = CASES[alert.removeprefix("Hullwire")]

    def case(series: dict[str, str], expected: int) -> dict[str, Any]:
        check = {
            "expr": f'count(ALERTS{{alertname="{alert}",alertstate="firing"}}) or vector(0)',
            "eval_time": "25m",
            "exp_samples": [{"labels": "{}", "value": expected}],
        }
        given = [{"series": name, "values": values} for name, values in series.items()]
        return {"interval": "1m", "input_series": given, "promql_expr_test": [check]}

    cases = [case(well, 0), case(well | {next(iter(well)): change}, 1)]
    (tmp_path / "cases").write_text(json.dumps({"rule_files": [str(ALERTS)], "tests": cases}))
    promtool("test", "rules", tmp_path / "cases")


def test_prometheus_scrapes_as_the_manual_says_and_answers_every_query(
    binary: str, tmp_path: Path
) -> None:
    (config,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/monitoring.md").read_text(), re.S)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def ask(query: str) -> Any:
        with closing(HTTPConnection("127.0.0.1", port, 30)) as connection:
            connection.request("GET", "/api/v1/query?" + urllib.parse.urlencode({"query": query}))
            return json.load(connection.getresponse())["data"]["result"]

    with serving(binary) as site:
        shutil.copy(ALERTS, tmp_path)
        often = "global: {scrape_interval: 1s}\n"
        (tmp_path / "prometheus.yml").write_text(often + config.replace("7448", str(site.port)))
        command = ["prometheus", f"--web.listen-address=127.0.0.1:{port}"]
        command += ["--config.file=prometheus.yml", "--storage.tsdb.path=data"]
        prometheus = subprocess.Popen(command, cwd=tmp_path)
        try:
            scene = Scene(site.daemon)

            def has_seen_steps_and_errors() -> Any:
                scene.step()
                scene.refusal(tick=1 << 40)
                with suppress(OSError, ValueError):
                    return ask('rate(hullwire_request_errors_total{code="aborted"}[1m]) > 0')
                return False

            await_true(has_seen_steps_and_errors)
            empty = [query for query, _ in dashboard_queries() if not ask(query)]
            assert [query for query in empty if "certificate" not in query] == []
            assert ask(alert_queries()["HullwireDown"]) == []
        finally:
            prometheus.terminate()
            prometheus.wait()
