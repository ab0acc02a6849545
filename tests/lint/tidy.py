"""Runs clang-tidy on the C++ that changed, or with --all on every file in every way it is built.

What changed is whatever `origin` lacks. Where it lacks nothing, as in a fresh clone, it is what the
last day of commits touched. A header is checked through one source that includes it.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
RECENT_SECONDS = 24 * 60 * 60
# Under two minutes on two cores. It is a count and not a clock, so that every machine agrees.
MOST_UNITS = 10


@dataclass(frozen=True)
class Unit:
    """One compilation of one source. A kernel has one per instruction set."""

    source: Path
    includes: frozenset[Path]
    # Its entry in compile_commands.json.
    entry: Mapping[str, str]


def changed_files(project: Path) -> list[Path]:
    """The most recently changed first. An archive has no history, and so no changes."""
    if not (project / ".git").exists():
        return []

    def git(*arguments: str) -> list[str]:
        command = ["git", "-C", str(project), "-c", "core.quotePath=off", *arguments]
        return subprocess.check_output(command, text=True).splitlines()

    def touched_by(*commits: str) -> list[str]:
        return git("log", "--format=", "--name-only", *commits)

    names = git("ls-files", "--others", "--exclude-standard") + git("diff", "--name-only", "HEAD")
    names += touched_by("HEAD", "--not", "--remotes=origin")
    if not names:
        latest = int(git("log", "-1", "--format=%ct")[0])
        names = touched_by(f"--max-age={latest - RECENT_SECONDS}")
    paths = (project / name for name in dict.fromkeys(names))
    return [path for path in paths if path.suffix in (".cc", ".h") and path.exists()]


def choose(units: Sequence[Unit], files: Iterable[Path]) -> tuple[list[Unit], list[Path]]:
    """Few units that between them show `files`, in that order; and the files that none shows."""
    chosen: list[Unit] = []
    unbuilt: list[Path] = []
    for file in files:
        showing = [unit for unit in units if file == unit.source or file in unit.includes]
        if not showing:
            unbuilt.append(file)
        elif not any(unit in chosen for unit in showing):
            chosen.append(min(showing, key=lambda unit: _rank(unit, file)))
    return chosen, unbuilt


def _rank(unit: Unit, file: Path) -> tuple[bool, bool, int]:
    """A header's own source is best, then a SIMD build before the scalar one, then a small one."""
    return unit.source.stem != file.stem, "-mavx2" not in unit.entry["command"], len(unit.includes)


def read_units(build: Path) -> list[Unit]:
    includes = _includes_by_object(build)
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source.parent.name == "Unity":
            units += split_batch(entry)
        elif not source.is_relative_to(build):
            output = entry["command"].split(" -o ")[1].split()[0]
            units.append(Unit(source, frozenset(includes.get(output, ())), entry))
    return units


def split_batch(entry: Mapping[str, str]) -> list[Unit]:
    """The sources that a unity build compiles together, each as if it were compiled alone."""
    batch = entry["file"]
    folders = [Path(folder) for folder in re.findall(r" -I(\S+)", entry["command"])]
    units = []
    for source in _quoted_includes(Path(batch)):
        alone = {**entry, "file": source, "command": entry["command"].replace(batch, source)}
        path = Path(source).resolve()
        units.append(Unit(path, _headers_of(path, folders), alone))
    return units


@cache
def _quoted_includes(file: Path) -> list[str]:
    return re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)


def _headers_of(source: Path, folders: Sequence[Path]) -> frozenset[Path]:
    """The compiler records those of a whole batch only."""
    found: set[Path] = set()
    unread = [source]
    while unread:
        file = unread.pop()
        for name in _quoted_includes(file):
            header = _find_header(name, file.parent, *folders)
            if header and header not in found:
                found.add(header)
                unread.append(header)
    return frozenset(found)


@cache
def _find_header(name: str, *folders: Path) -> Path | None:
    return next(((folder / name).resolve() for folder in folders if (folder / name).exists()), None)


def _includes_by_object(build: Path) -> dict[str, set[Path]]:
    """As the compiler recorded them in the last build."""
    resolve = cache(lambda name: (build / name).resolve())
    includes: dict[str, set[Path]] = {}
    current: set[Path] = set()
    for line in subprocess.check_output(["ninja", "-t", "deps"], cwd=build, text=True).splitlines():
        if line.startswith(" "):
            current.add(resolve(line.strip()))
        elif line:
            current = includes.setdefault(line.partition(":")[0], set())
    return includes


def check(unit: Unit) -> bool:
    """Prints what clang-tidy finds, and says whether it found nothing."""
    with tempfile.TemporaryDirectory() as folder:
        # Clang cannot read a header that GCC has precompiled.
        flags = re.sub(r"-include \S+/cmake_pch\.hxx", "", unit.entry["command"])
        entries = [{**unit.entry, "command": flags}]
        Path(folder, "compile_commands.json").write_text(json.dumps(entries))
        # The flags are GCC's, and compiler warnings are the builds' business.
        command = ["clang-tidy-19", "--quiet", "--extra-arg=-w", "-p", folder, unit.entry["file"]]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="check these instead")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--build", type=Path, default=PROJECT / "build/release", metavar="DIR")
    arguments = parser.parse_args()

    units = read_units(arguments.build.resolve())
    if not arguments.all:
        files = [file.resolve() for file in arguments.files] or changed_files(PROJECT)
        units, unbuilt = choose(units, files)
        for file in unbuilt:
            print(f"Not checked, as this build does not use it: {os.path.relpath(file)}")
        if len(units) > MOST_UNITS:
            print(f"Not checked: the {len(units) - MOST_UNITS} sources changed longest ago")
            del units[MOST_UNITS:]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(check, units)).count(False)
    print(f"clang-tidy checked {len(units)} sources and found faults in {failures}.")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
