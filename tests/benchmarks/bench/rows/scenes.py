"""Swarms, their history, rays and the pile, in process."""

from collections.abc import Sequence
from dataclasses import replace

from bench.engines import Engine
from bench.rows.row import CORE, JOLT, Row, tuned

# Its tree is cheapest when rebuilt this often. A shorter round still has its one rebuild.
JOLT_REBUILD_STEPS = 3
# A scene rotates its buffers, and is warm once each has met the frame with the most contacts.
WARMING_CYCLES = 3
# By the swarm's bodies.
STEPS_PER_ROUND = {1_000: 30, 10_000: 3, 100_000: 1}
# The pile is played once, a round at a time, and every round counts.
PILE_ROUNDS = 20
PILE_STEPS_PER_ROUND = 30


def jolt_steps(bodies: int) -> list[Engine]:
    """A sorted sweep has no chance in the larger swarms."""
    steps = STEPS_PER_ROUND[bodies]
    tree = tuned(JOLT, " (its own tree)", steps=steps, rebuild=min(JOLT_REBUILD_STEPS, steps))
    sweep = tuned(JOLT, " (a sorted sweep)", steps=steps, broad="sweep")
    return [tree, sweep] if bodies == min(STEPS_PER_ROUND) else [tree]


def scene_rows(ours: Sequence[Engine]) -> list[Row]:
    rows = []
    for bodies, steps in STEPS_PER_ROUND.items():
        engines = [tuned(engine, steps=steps) for engine in ours]
        if bodies == min(STEPS_PER_ROUND):
            engines.append(tuned(engines[0], ", keeping 1 s of history", history=1))
            engines = [tuned(engine, warm=WARMING_CYCLES) for engine in engines]
        rows.append(Row("scene", "steps", f"swarm-{bodies}", (*jolt_steps(bodies), *engines)))
    sizes = (
        replace(tuned(CORE, ", 10,000 bodies", steps=20), workload="swarm-10000"),
        tuned(CORE, ", 100,000 bodies", steps=2),
    )
    quiet = (tuned(CORE, ", all move"), tuned(CORE, ", 1% move", moving=1, steps=20))
    # So long that nothing expires.
    keeping = tuned(CORE, steps=10, history=60, warm=1)
    # A step's own record takes a little. Two swarms with as many steps tell that from their bodies.
    resting = tuned(keeping, moving=0, warm=0)
    histories = (
        tuned(keeping, ", all move"),
        tuned(keeping, ", 1% move", moving=1),
        tuned(resting, ", 10,000 at rest"),
        replace(tuned(resting, ", 1,000 at rest"), workload="swarm-1000"),
    )
    present = [tuned(engine, history=1) for engine in ours]
    rewound = replace(tuned(present[0], ", rewound"), workload="swarm-10000-rewound")
    piling = tuple(tuned(engine, steps=PILE_STEPS_PER_ROUND) for engine in (JOLT, *ours))
    return [
        *rows,
        Row("size", "steps", "swarm-100000", sizes),
        Row("quiet", "events", "swarm-100000", quiet),
        Row("history", "steps", "swarm-10000", histories),
        Row("rays", "rays", "swarm-10000-present", (JOLT, *present, rewound)),
        Row("pile", "simulation", "pile-1000", piling),
    ]
