"""Installs the peers and builds the adapters, each only where missing."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from bench.engines import CLIENTS, PAGE, PAGE_START
from bench.failure import BenchmarkError
from bench.generate.folder import WorkloadFolder

PROJECT = Path(__file__).resolve().parents[3]
# By adapter. The others' libraries are Debian's.
CONDA_PEERS = {"jolt": ("jolt-physics", "5.5"), "coal": ("libcoal", "3.0")}
# Coal's headers include them.
CONDA_HEADERS = {"coal": ["eigen"]}


@dataclass(frozen=True)
class Folders:
    build: Path
    peers: Path
    workloads: WorkloadFolder

    @property
    def daemon(self) -> Path:
        return self.build / "bin" / "hullwired"

    def adapter(self, name: str) -> Path:
        return self.build / "bench-bin" / f"bench_{name}"

    def start(self, adapter: str) -> list[str]:
        """The words of an adapter's command that come before its settings."""
        if adapter == PAGE:
            return shlex.split(PAGE_START)
        if adapter not in CLIENTS:
            return [str(self.adapter(adapter))]
        return shlex.split(self.expand(CLIENTS[adapter].start))

    def expand(self, command: str) -> str:
        return command.replace("{build}", shlex.quote(str(self.build)))

    def peer_version(self, adapter: str) -> str | None:
        """Of a conda-forge peer, if it is installed."""
        package, _ = CONDA_PEERS[adapter]
        records = self.peers.glob(f"conda-meta/{package}-[0-9]*.json")
        return next((record.name.split("-")[-2] for record in records), None)


def install_peers(folders: Folders, adapters: Collection[str]) -> None:
    missing = [name for name in CONDA_PEERS if name in adapters and not folders.peer_version(name)]
    if not missing:
        return
    if not shutil.which("micromamba"):
        raise BenchmarkError(
            "Jolt and Coal come from conda-forge, which needs micromamba on PATH. "
            "Install it, or leave them out with --engines hullwire wire bullet fcl"
        )
    verb = "install" if (folders.peers / "conda-meta").is_dir() else "create"
    packages = ["=".join(CONDA_PEERS[name]) for name in missing]
    packages += [package for name in missing for package in CONDA_HEADERS.get(name, [])]
    channel = ["--override-channels", "--channel", "conda-forge"]
    _run("micromamba", verb, "--yes", "--quiet", "--prefix", folders.peers, *channel, *packages)


def build(folders: Folders, adapters: Collection[str]) -> None:
    # hullwire's adapter also tells which instruction sets the machine has.
    targets = sorted({f"bench_{name}" for name in ("hullwire", *adapters) if name not in CLIENTS})
    if any(name in adapters for name in ("wire", *CLIENTS)):
        targets.append("hullwired")
    _run("cmake", "--preset=release", "-B", folders.build, f"-DHULLWIRE_PEERS={folders.peers}")
    _run("cmake", "--build", folders.build, "--target", *targets)
    for name, client in CLIENTS.items():
        if name in adapters and client.build:
            _run("bash", "-c", folders.expand(client.build))


def check_built(folders: Folders, adapters: Collection[str]) -> None:
    """So that a long run does not stop halfway."""
    for name in sorted(adapters):
        program = folders.start(name)[0]
        if not shutil.which(PROJECT / program if "/" in program else program):
            raise BenchmarkError(f"the engine {name} needs {program}; build it or leave it out")


def _run(*command: str | Path) -> None:
    """Standard output is kept for the report."""
    if subprocess.run(command, cwd=PROJECT, stdout=sys.stderr, check=False).returncode:
        raise BenchmarkError(f"this failed: {' '.join(map(str, command))}")
