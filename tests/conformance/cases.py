"""Reads cases.json, and compares an answer with what a case expects. README.md has the rules."""

import json
import math
from pathlib import Path
from typing import Any


def _expand(node: dict[str, Any]) -> Any:
    return node["$repeat"] * node["times"] if "$repeat" in node else node


_FILE = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"), object_hook=_expand)
TOLERANCE: float = _FILE["tolerance"]
SETUP: list[dict[str, Any]] = _FILE["setup"]
CASES: dict[str, list[dict[str, Any]]] = {case["name"]: case["steps"] for case in _FILE["cases"]}


def mismatch(expected: Any, actual: Any, path: str = "response") -> str | None:
    """The first difference, or None."""
    if expected is None:
        return None
    if isinstance(expected, dict) and "$contains" in expected:
        for wanted in expected["$contains"]:
            if all(mismatch(wanted, entry) for entry in actual):
                return f"{path} lacks {wanted}"
        return None
    if isinstance(expected, dict):
        if actual is None:
            return f"{path} is absent"
        found = (mismatch(expected[key], actual.get(key), f"{path}.{key}") for key in expected)
        return next(filter(None, found), None)
    if isinstance(expected, list):
        if actual is None or len(actual) != len(expected):
            return f"{path} is {str(actual)[:200]}, not of length {len(expected)}"
        found = (mismatch(entry, actual[i], f"{path}[{i}]") for i, entry in enumerate(expected))
        return next(filter(None, found), None)
    if expected == "NaN":
        same = math.isnan(actual)
    elif isinstance(expected, bool | str) or actual is None:
        same = expected == actual
    else:
        same = abs(expected - actual) <= TOLERANCE
    return None if same else f"{path} is {actual!r}, not {expected!r}"
