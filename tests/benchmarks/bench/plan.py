"""What is timed against what. A new job adds rows here, and a new peer an engine and an adapter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

WIRE_BATCHES_PER_ROUND = 32
REQUESTS_SENT_AHEAD = 4
LARGE_BATCH_COPIES = 16


@dataclass(frozen=True)
class Engine:
    """One way to run one adapter."""

    adapter: str
    label: str
    settings: Mapping[str, str | int] = field(default_factory=dict)
    # Of the daemon that the adapter needs, if any.
    daemon_workers: int | None = None

    @property
    def ours(self) -> bool:
        """A peer's wrong answers are reported; ours also fail the run."""
        return self.adapter in ("hullwire", "wire")


@dataclass(frozen=True)
class Row:
    """Engines that take turns on one workload."""

    table: str
    job: str
    workload: str
    engines: tuple[Engine, ...]

    @property
    def name(self) -> str:
        return f"{self.table}/{self.job}/{self.workload}"

    @property
    def family(self) -> str:
        return self.workload.split("-")[0]

    def only(self, adapters: Sequence[str]) -> "Row":
        """This row with fewer engines."""
        return replace(self, engines=tuple(e for e in self.engines if e.adapter in adapters))


@dataclass(frozen=True)
class Table:
    title: str
    baseline: Engine


ADAPTERS = ("hullwire", "wire", "jolt", "bullet")

JOLT = Engine("jolt", "Jolt")
JOLT_BOXES = Engine("jolt", "Jolt, OrientedBox", {"test": "oriented-box"})
BULLET = Engine("bullet", "Bullet")


def _pooled(workers: int) -> Engine:
    settings: dict[str, str | int] = {
        "workers": workers,
        "copies": LARGE_BATCH_COPIES,
        "columns": "ready",
    }
    return Engine("hullwire", f"hullwire, {_workers(workers)}", settings)


def _wire(workers: int, in_flight: int) -> Engine:
    pace = "one request at a time" if in_flight == 1 else f"{in_flight} requests in flight"
    settings = {"batches": WIRE_BATCHES_PER_ROUND, "in_flight": in_flight}
    return Engine("wire", f"hullwire, {_workers(workers)}, {pace}", settings, workers)


def _workers(count: int) -> str:
    return "1 worker" if count == 1 else f"{count} workers"


TABLES = {
    "thread": Table("In process, one thread", JOLT),
    "wire": Table("Over the wire, the workload as one batch, against Jolt in process", JOLT),
    "workers": Table(
        f"In process, the workload {LARGE_BATCH_COPIES} times in one batch", _pooled(1)
    ),
}


def all_rows(instruction_sets: Sequence[str]) -> list[Row]:
    """`instruction_sets` are this machine's, narrowest first."""
    shown = [s for s in reversed(instruction_sets) if s in (instruction_sets[-1], "avx2")]
    ours = [Engine("hullwire", f"hullwire, {name}", {"simd": name}) for name in shown]
    everyone = (JOLT, *ours, BULLET)
    rocks = [f"rock{size}-{kind}" for size in (12, 32, 64) for kind in ("touching", "near")]
    wires = [_wire(workers, ahead) for workers in (1, 2) for ahead in (1, REQUESTS_SENT_AHEAD)]
    return [
        *(Row("thread", "manifolds", workload, everyone) for workload in (*rocks, "box-stacked")),
        Row("thread", "flags", "rock12-near", everyone),
        Row("thread", "flags", "rock64-near", everyone),
        Row("thread", "flags", "box-near", (*everyone, JOLT_BOXES)),
        Row("wire", "manifolds", "rock12-touching", (JOLT, *wires)),
        Row("workers", "manifolds", "rock12-touching", (_pooled(1), _pooled(2))),
    ]
