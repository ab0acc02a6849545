"""The facts that a reader needs to place the figures."""

import os
import platform
import re
import subprocess
from collections.abc import Collection
from pathlib import Path

from bench.prepare import PROJECT, Folders


def instruction_sets(folders: Folders) -> list[str]:
    """Narrowest first."""
    return subprocess.check_output([folders.adapter("hullwire"), "simd"], text=True).split()


def describe(folders: Folders, adapters: Collection[str]) -> dict[str, str]:
    processor = _find(r"model name\s*: (.*)", Path("/proc/cpuinfo")) or platform.machine()
    compiler = _find(r"CMAKE_CXX_COMPILER:\w+=(.*)", folders.build / "CMakeCache.txt") or "c++"
    facts = {
        "Machine": f"{processor}, {len(os.sched_getaffinity(0))} cores",
        "System": platform.freedesktop_os_release()["PRETTY_NAME"],
        "Compiler": _version(compiler, "--version").partition("\n")[0],
        "hullwire": _version("git", "-C", PROJECT, "describe", "--always", "--dirty"),
    }
    if "jolt" in adapters:
        facts["Jolt"] = f"{folders.peer_version('jolt')}, conda-forge's build (AVX2)"
    if "bullet" in adapters:
        facts["Bullet"] = _version("pkg-config", "--modversion", "bullet")
    if "coal" in adapters:
        facts["Coal"] = f"{folders.peer_version('coal')}, conda-forge's build"
    if "fcl" in adapters:
        facts["FCL"] = _version("pkg-config", "--modversion", "fcl")
    return facts


def _find(pattern: str, file: Path) -> str | None:
    found = re.search(pattern, file.read_text())
    return found[1] if found else None


def _version(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (FileNotFoundError, subprocess.CalledProcessError):
        return "unknown"
