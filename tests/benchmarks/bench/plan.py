"""What is timed against what. A new job adds rows here, and a new peer an engine and an adapter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

WIRE_BATCHES_PER_ROUND = 32
REQUESTS_SENT_AHEAD = 4
LARGE_BATCH_COPIES = 16
PEBBLE_VERTICES = (64, 256, 1024, 4096)
JOLT_MOST_HULL_VERTICES = 256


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

    def only(self, adapters: Sequence[str]) -> "Row":
        """This row with fewer engines."""
        return replace(self, engines=tuple(e for e in self.engines if e.adapter in adapters))


@dataclass(frozen=True)
class Table:
    title: str
    baseline: Engine
    # "cpu" leaves out the time that other programs had the core, so it suits only one thread.
    clock: str
    many_peers: bool = False
    # Whether each job's rows are the same question at growing sizes.
    grows: bool = False


ADAPTERS = ("hullwire", "wire", "jolt", "bullet", "coal", "fcl")

JOLT = Engine("jolt", "Jolt")
JOLT_BOXES = Engine("jolt", "Jolt, OrientedBox", {"test": "oriented-box"})
JOLT_HASTY = Engine("jolt", "Jolt, FavorBuildSpeed", {"favour": "build"})
BULLET = Engine("bullet", "Bullet")
# Momentum pays only on hulls of many vertices.
COAL_ACCELERATED = Engine("coal", "Coal", {"gjk": "nesterov"})


def _coal(**settings: str) -> Engine:
    return Engine("coal", "Coal", settings)


def _fcl(**settings: str) -> Engine:
    return Engine("fcl", "FCL", settings)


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
    "thread": Table("In process, one thread", JOLT, "cpu", many_peers=True),
    "growth": Table(
        "In process, one thread, as hulls grow", JOLT, "cpu", many_peers=True, grows=True
    ),
    "cook": Table("Cooking a mesh, one thread", JOLT, "cpu", many_peers=True, grows=True),
    "wire": Table(
        "Over the wire, the workload as one batch, against Jolt in process", JOLT, "wall"
    ),
    "workers": Table(
        f"In process, the workload {LARGE_BATCH_COPIES} times in one batch", _pooled(1), "wall"
    ),
}


def _link_rows(robot: str, ours: Sequence[Engine]) -> list[Row]:
    """FCL has no manifolds for hulls, and Jolt no mesh against mesh."""
    engines = {
        ("manifolds", "hulls-touching"): (JOLT, *ours, COAL_ACCELERATED),
        ("distance", "hulls-apart"): (JOLT, *ours, COAL_ACCELERATED, _fcl()),
        ("flags", "meshes-near"): (*ours, _coal(tree="obb"), _fcl(tree="obb")),
        ("distance", "meshes-apart"): (*ours, _coal(tree="rss"), _fcl(tree="rss")),
    }
    return [Row("thread", job, f"{robot}-{kind}", engines[job, kind]) for job, kind in engines]


def _growth_rows(ours: Sequence[Engine]) -> list[Row]:
    rows = []
    for job, kind in (("manifolds", "touching"), ("distance", "apart")):
        for vertices in PEBBLE_VERTICES:
            jolt = [JOLT] if vertices <= JOLT_MOST_HULL_VERTICES else []
            fcl = [_fcl()] if job == "distance" else []
            rows.append(
                Row(
                    "growth",
                    job,
                    f"pebble{vertices}-{kind}",
                    (*jolt, *ours, COAL_ACCELERATED, *fcl),
                )
            )
    return rows


def all_rows(instruction_sets: Sequence[str]) -> list[Row]:
    """`instruction_sets` are this machine's, narrowest first."""
    shown = [s for s in reversed(instruction_sets) if s in (instruction_sets[-1], "avx2")]
    ours = [Engine("hullwire", f"hullwire, {name}", {"simd": name}) for name in shown]
    everyone = (JOLT, *ours, BULLET)
    rocks = [f"rock{size}-{kind}" for size in (12, 32, 64) for kind in ("touching", "near")]
    cooks = (JOLT, Engine("hullwire", "hullwire"), JOLT_HASTY)
    wires = [_wire(workers, ahead) for workers in (1, 2) for ahead in (1, REQUESTS_SENT_AHEAD)]
    return [
        *(Row("thread", "manifolds", workload, everyone) for workload in (*rocks, "box-stacked")),
        Row("thread", "flags", "rock12-near", everyone),
        Row("thread", "flags", "rock64-near", everyone),
        Row("thread", "flags", "box-near", (*everyone, JOLT_BOXES)),
        Row("thread", "distance", "rock12-apart", (JOLT, *ours, _coal(), _fcl())),
        Row("thread", "sweeps", "rock12-moving", (JOLT, *ours, _fcl())),
        Row(
            "thread", "manifolds", "level-near", (JOLT, *ours, _coal(tree="obb"), _fcl(tree="obb"))
        ),
        Row("thread", "sweeps", "level-moving", (JOLT, *ours)),
        *(row for robot in ("panda", "ur5") for row in _link_rows(robot, ours)),
        *_growth_rows(ours),
        *(Row("cook", "cooking", f"ring{n}-near", cooks) for n in (100_000, 1_000_000)),
        Row("wire", "manifolds", "rock12-touching", (JOLT, *wires)),
        Row("workers", "manifolds", "rock12-touching", (_pooled(1), _pooled(2))),
    ]
