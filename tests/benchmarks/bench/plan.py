"""What is timed against what. A new job adds rows here, and a new peer an engine and an adapter."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from bench.engines import CLIENTS, Engine

WIRE_BATCHES_PER_ROUND = 32
REQUESTS_SENT_AHEAD = 4
LARGE_BATCH_COPIES = 16
PEBBLE_VERTICES = (64, 256, 1024, 4096)
JOLT_MOST_HULL_VERTICES = 256
JOLT_REBUILD_STEPS = 1
CLIENT_BATCHES_PER_ROUND = 8
SMALL_REQUESTS_PER_SECOND = 2_000
# How many pairs a round has.
PAIRS_BY_BATCH_SIZE = {1: 1_000, 10: 1_000, 100: 10_000, 1_000: 10_000, 10_000: 10_000}
# A scene rotates its buffers, and is warm once each has met the frame with the most contacts.
WARMING_CYCLES = 3
# By the swarm's bodies.
STEPS_PER_ROUND = {1_000: 30, 10_000: 3, 100_000: 1}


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

    def workload_of(self, engine: Engine) -> str:
        return engine.workload or self.workload

    @property
    def workloads(self) -> list[str]:
        everyone = [*self.engines, *(engine.beside for engine in self.engines if engine.beside)]
        return list(dict.fromkeys(map(self.workload_of, everyone)))

    @property
    def needs_daemon(self) -> bool:
        return any(engine.daemon_workers for engine in self.engines)

    def only(self, adapters: Sequence[str]) -> "Row":
        """This row with fewer engines."""
        return replace(self, engines=tuple(e for e in self.engines if e.adapter in adapters))


CORE = Engine("hullwire", "hullwire")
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


def _with(engine: Engine, label: str = "", **settings: str | int) -> Engine:
    return replace(engine, label=engine.label + label, settings={**engine.settings, **settings})


def _jolt_steps(bodies: int) -> list[Engine]:
    """A sorted sweep has no chance in the larger swarms."""
    tree = _with(JOLT, " (its own tree)", steps=STEPS_PER_ROUND[bodies], rebuild=JOLT_REBUILD_STEPS)
    sweep = _with(JOLT, " (a sorted sweep)", steps=STEPS_PER_ROUND[bodies], broad="sweep")
    return [tree, sweep] if bodies == min(STEPS_PER_ROUND) else [tree]


def _scene_rows(ours: Sequence[Engine]) -> list[Row]:
    rows = []
    for bodies, steps in STEPS_PER_ROUND.items():
        engines = [_with(engine, steps=steps) for engine in ours]
        if bodies == min(STEPS_PER_ROUND):
            engines.append(_with(engines[0], ", keeping 1 s of history", history=1))
            engines = [_with(engine, warm=WARMING_CYCLES) for engine in engines]
        rows.append(Row("scene", "steps", f"swarm-{bodies}", (*_jolt_steps(bodies), *engines)))
    sizes = (
        replace(_with(CORE, ", 10,000 bodies", steps=20), workload="swarm-10000"),
        _with(CORE, ", 100,000 bodies", steps=2),
    )
    quiet = (_with(CORE, ", all move"), _with(CORE, ", 1% move", moving=1, steps=20))
    # So long that nothing expires.
    keeping = _with(CORE, steps=10, history=60, warm=1)
    histories = (
        _with(keeping, ", all move"),
        _with(keeping, ", 1% move", moving=1),
        _with(keeping, ", none move (bytes a body)", moving=0),
    )
    present = [_with(engine, history=1) for engine in ours]
    rewound = replace(_with(present[0], ", rewound"), workload="swarm-10000-rewound")
    return [
        *rows,
        Row("size", "steps", "swarm-100000", sizes),
        Row("quiet", "events", "swarm-100000", quiet),
        Row("history", "steps", "swarm-10000", histories),
        Row("rays", "rays", "swarm-10000-present", (JOLT, *present, rewound)),
    ]


def _wire_rows() -> list[Row]:
    def client(label: str, workers: int = 1, **settings: str | int) -> Engine:
        return Engine("wire", label, settings, workers)

    def steps(bodies: int, workers: int, *, unix: bool = False) -> Engine:
        label = f"hullwire, {_workers(workers)}, {'a Unix socket' if unix else 'TCP'}"
        return replace(client(label, workers, steps=STEPS_PER_ROUND[bodies]), unix_socket=unix)

    def beside_bulk(copies: int) -> Engine:
        bulk = client("The bulk client", copies=copies, in_flight=2, batches=max(20 // copies, 4))
        label = f"Beside batches of {10_000 * copies:,} pairs"
        return replace(alone, label=label, beside=replace(bulk, workload="rock12-10000"))

    wires = [_wire(workers, ahead) for workers in (1, 2) for ahead in (1, REQUESTS_SENT_AHEAD)]
    small = (*_jolt_steps(1_000), steps(1_000, 1), steps(1_000, 1, unix=True), steps(1_000, 2))
    one_pair = client("hullwire, TCP", batch=1)
    trips = [
        Engine("echo", f"gRPC echo ({near} client, {far} server)", {"client": near, "server": far})
        for near, far in product(("blocking", "queue"), repeat=2)
    ]
    trips += [one_pair, replace(one_pair, label="hullwire, a Unix socket", unix_socket=True)]
    sizes = [
        replace(_with(way, f", batches of {size:,}", batch=size), workload=f"rock12-{pairs}")
        for size, pairs in PAIRS_BY_BATCH_SIZE.items()
        for way in (replace(CORE, label="In process"), client("Over TCP"))
    ]
    alone = client("Alone", 2, batch=1, rate=SMALL_REQUESTS_PER_SECOND)
    return [
        Row("wire", "manifolds", "rock12-touching", (JOLT, *wires)),
        Row("remote", "steps", "swarm-1000", small),
        Row("remote", "steps", "swarm-10000", (*_jolt_steps(10_000), steps(10_000, 1))),
        Row("trip", "manifolds", "rock12-1000", tuple(trips)),
        Row("batches", "manifolds", "rock12-10000", (JOLT, *sizes)),
        Row("latency", "manifolds", "rock12-1000", (alone, beside_bulk(1), beside_bulk(10))),
    ]


def _client_row() -> Row:
    labels = {"wire": "C++"} | {name: client.label for name, client in CLIENTS.items()}
    settings = {"batches": CLIENT_BATCHES_PER_ROUND}
    engines = (Engine(name, label, settings, daemon_workers=1) for name, label in labels.items())
    return Row("clients", "manifolds", "rock12-10000", tuple(engines))


def all_rows(instruction_sets: Sequence[str]) -> list[Row]:
    """`instruction_sets` are this machine's, narrowest first."""
    shown = [s for s in reversed(instruction_sets) if s in (instruction_sets[-1], "avx2")]
    ours = [Engine("hullwire", f"hullwire, {name}", {"simd": name}) for name in shown]
    everyone = (JOLT, *ours, BULLET)
    rocks = [f"rock{size}-{kind}" for size in (12, 32, 64) for kind in ("touching", "near")]
    checkers = (
        _coal(),
        _with(COAL_ACCELERATED, ", Nesterov"),
        _fcl(),
        _with(_fcl(solver="own"), ", its own GJK"),
    )
    cooks = (JOLT, CORE, JOLT_HASTY)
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
        Row("robot", "self-collision", "panda-hulls-posed", (*ours, *checkers)),
        *_scene_rows(ours),
        *_wire_rows(),
        _client_row(),
        Row("workers", "manifolds", "rock12-touching", (_pooled(1), _pooled(2))),
    ]
