"""The queries in deploy/monitoring."""

import json
import re

from daemon import ROOT

ALERTS = ROOT / "deploy/monitoring/alerts.yml"
DASHBOARD = ROOT / "deploy/monitoring/dashboard.json"


def alert_queries() -> dict[str, str]:
    rules = re.findall(r"alert: (\w+)\s+expr: (?:>-)?(.*?)\n +\w+:", ALERTS.read_text(), re.DOTALL)
    assert len(rules) == ALERTS.read_text().count("- alert:")
    return {name: " ".join(query.split()) for name, query in rules}


def dashboard_queries() -> list[tuple[str, str]]:
    """With Grafana's variables filled in, and each one's legend."""
    panels = json.loads(DASHBOARD.read_text())["panels"]
    return [
        (
            target["expr"].replace("$instance", ".*").replace("$__rate_interval", "1m"),
            target.get("legendFormat", ""),
        )
        for panel in panels
        for target in panel.get("targets", [])
    ]
