"""The ways to run an adapter, and the adapters of the other languages' clients."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Client:
    """Both commands run in the project's folder. {build} stands for CMake's.

    `start` is given job=manifolds, shapes=FILE, pairs=FILE, clock=wall, batches=N, answers=FILE and
    address=HOST:PORT. For each line that it reads it sends all the pairs N times, one request at a
    time, writes the answers and prints the seconds, as adapters/rounds.h says.
    """

    label: str
    start: str
    # For the shell. --no-build leaves it out.
    build: str = ""


_NODE_ADAPTER = "tests/benchmarks/adapters/typescript_client.mjs"
_NODE_BUILD = "cd clients/typescript && ./dependencies.sh && npm run --silent build"
_PYTHON = "env PYTHONPATH=tests/benchmarks:tests/reference build/python-env/bin/python"
_PYTHON_BUILD = "clients/python/environment.sh"

# By the name that --engines takes. Each is timed beside the C++ client.
CLIENTS: dict[str, Client] = {
    # "name": Client("Label", "program tests/benchmarks/adapters/file", build="..."),
    "python": Client(
        "Python", f"{_PYTHON} tests/benchmarks/adapters/python_client.py", _PYTHON_BUILD
    ),
    "python-fcl": Client(
        "python-fcl, pair by pair",
        f"{_PYTHON} tests/benchmarks/adapters/python_fcl.py",
        _PYTHON_BUILD,
    ),
    "typescript": Client("TypeScript", f"node {_NODE_ADAPTER}", _NODE_BUILD),
    "typescript-heap": Client(
        "TypeScript, with a larger first heap",
        f"node --initial-old-space-size=128 {_NODE_ADAPTER}",
        _NODE_BUILD,
    ),
    "go": Client(
        "Go",
        "{build}/bench-bin/bench_go",
        "set -e; source clients/go/toolchain.sh; go build -C clients/go"
        " -o {build}/bench-bin/bench_go ../../tests/benchmarks/adapters/go_client.go",
    ),
}

# Stands in for an open inspector, beside another engine.
PAGE = "page"
PAGE_START = "/usr/bin/python3 tests/benchmarks/adapters/inspector_page.py"

PEERS = ("jolt", "bullet", "coal", "fcl")
ADAPTERS = ("hullwire", "wire", "echo", *PEERS, *CLIENTS)


@dataclass(frozen=True)
class Engine:
    """One way to run one adapter."""

    adapter: str
    label: str
    settings: Mapping[str, str | int] = field(default_factory=dict)
    # Of the daemon that the adapter needs, if any.
    daemon_workers: int | None = None
    unix_socket: bool = False
    # Holds the daemon to one core, since its workers bound only large requests.
    one_core: bool = False
    http: bool = False
    # In place of its row's.
    workload: str | None = None
    # Another client of the same daemon, which never rests during this one's rounds.
    beside: "Engine | None" = None

    @property
    def ours(self) -> bool:
        """A peer's wrong answers are reported; ours also fail the run."""
        return self.adapter not in (*PEERS, "echo", "python-fcl")

    def count(self, setting: str, otherwise: int) -> int:
        return int(self.settings.get(setting, otherwise))
