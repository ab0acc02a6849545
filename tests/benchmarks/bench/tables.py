"""The report's tables. A row's name starts with the key of its table."""

from dataclasses import dataclass

from bench.rows.pairs import LARGE_BATCH_COPIES


@dataclass(frozen=True)
class Table:
    title: str
    # A pattern for labels. Ratios are to the fastest engine that matches.
    baseline: str
    # Of report.COLUMNS.
    columns: tuple[str, ...]
    # "cpu" leaves out the time that other programs had the core, so it suits only one thread.
    clock: str = "cpu"
    # Whether the errors follow the columns. A simulation has no exact answers to be held against.
    errors: bool = True


_PEERS = ("item", "speed", "fastest peer")
_SETTLING = ("largest_penetration", "mean_penetration", "median_jitter", "rms_jitter")

TABLES = {
    "thread": Table("In process, one thread", "Jolt", _PEERS),
    "growth": Table("In process, one thread, as hulls grow", "Jolt", (*_PEERS, "growth")),
    "cook": Table("Cooking a mesh, one thread", "Jolt", (*_PEERS, "growth", "held", "peak")),
    "robot": Table("A robot against itself, one thread", "", ("item", "fastest peer")),
    "scene": Table("Swarms, one thread", "Jolt (*", ("step", "item", "speed", "allocations")),
    "size": Table("A swarm ten times the size", "hullwire, 10,000 bodies", ("item", "time")),
    "quiet": Table("A swarm of which few move", "hullwire, all move", ("step", "time")),
    "history": Table("What a history takes", "", ("growth a step", "history")),
    "rays": Table("Nearest-hit rays, one thread", "Jolt", ("item", "speed", "allocations")),
    "pile": Table(
        "A simulated pile, one thread",
        "Jolt",
        ("step", "speed", *_SETTLING, "escaped", "hanging"),
        errors=False,
    ),
    "wire": Table(
        "Pairs over the wire, against Jolt in process", "Jolt", ("item", "speed"), "wall"
    ),
    "remote": Table(
        "Swarms over the wire, waiting for each step, against Jolt in process",
        "Jolt (*",
        ("step", "speed", "resident"),
        "wall",
    ),
    "trip": Table("One pair's round trip", "gRPC echo (*", ("trip", "time"), "wall"),
    "batches": Table("By batch size, one worker", "Jolt", ("batch", "item", "speed"), "wall"),
    "latency": Table("One-pair requests beside a bulk client", "", ("p50", "p99"), "wall"),
    "matches": Table("Scenes at 60 Hz, on one worker and one core", "", ("p50", "p99"), "wall"),
    "inspector": Table("Steps under an inspector", "No inspector", ("step", "time"), "wall"),
    "clients": Table("Each client, with one worker", "C++", ("item", "time"), "wall"),
    "workers": Table(
        f"In process, the workload {LARGE_BATCH_COPIES} times in one batch",
        "hullwire, 1 worker",
        ("item", "speed"),
        "wall",
    ),
}
