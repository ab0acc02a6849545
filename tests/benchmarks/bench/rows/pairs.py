"""Pairs, cooking and robots, in process."""

from collections.abc import Sequence

from bench.engines import Engine
from bench.rows.row import CORE, JOLT, Row, tuned, workers_label

LARGE_BATCH_COPIES = 16
# Its columns stay in the cache, as the poses do that a peer converts one by one.
IN_PROCESS_BATCH = 256
PEBBLE_VERTICES = (64, 256, 1024, 4096)
JOLT_MOST_HULL_VERTICES = 256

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
    return Engine("hullwire", f"hullwire, {workers_label(workers)}", settings)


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


def pair_rows(cores: Sequence[Engine]) -> list[Row]:
    ours = [tuned(core, batch=IN_PROCESS_BATCH) for core in cores]
    everyone = (JOLT, *ours, BULLET)
    rocks = [f"rock{size}-{kind}" for size in (12, 32, 64) for kind in ("touching", "near")]
    checkers = (
        _coal(),
        tuned(COAL_ACCELERATED, ", Nesterov"),
        _fcl(),
        tuned(_fcl(solver="own"), ", its own GJK"),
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
        Row("robot", "self-collision", "panda-hulls-posed", (*cores, *checkers)),
        Row("workers", "manifolds", "rock12-touching", (_pooled(1), _pooled(2))),
    ]
