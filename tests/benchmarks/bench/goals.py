"""What the project aims for, and where a run stands against it."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from bench import report
from bench.measure import Measurement, Result

# Of a row's engines, those of hullwire that stand for it by default. The first is the widest.
IN_PROCESS = "hullwire*"
PILE = "pile/simulation/pile-1000"


@dataclass(frozen=True)
class Goal:
    title: str
    row: str
    # Of report.COLUMNS.
    figure: str
    target: float
    unit: str
    at_most: bool = False
    # A pattern for labels. The first engine that matches is meant.
    engine: str = IN_PROCESS
    # Where the figure is taken relative to another engine's: how, and that engine's pattern.
    against: tuple[Callable[[float, float], float], str] | None = None
    # From seconds or bytes to the unit.
    factor: float = 1
    # Whether the README shows it.
    headline: bool = False


@dataclass(frozen=True)
class Standing:
    goal: Goal
    value: float
    measured: Measurement

    @property
    def met(self) -> bool:
        """Wrong answers meet no goal."""
        goal = self.goal
        reached = self.value <= goal.target if goal.at_most else self.value >= goal.target
        return reached and self.measured.accuracy.keeps_contract


def _jolt(title: str, row: str, times: float, *, headline: bool = False) -> Goal:
    return Goal(title, row, "speed", times, "x Jolt", headline=headline)


def _pairs(job: str, workload: str, times: float, *, headline: bool = False) -> Goal:
    title = f"{job.capitalize()}, {workload}"
    return _jolt(title, f"thread/{job}/{workload}", times, headline=headline)


def _no_allocations(batch: str, row: str) -> Goal:
    return Goal(f"Heap allocations once warm, {batch}", row, "allocations", 0, "", at_most=True)


def _swarm_over(transport: str, *, headline: bool) -> Goal:
    title, row = f"swarm-1000 over {transport}, against Jolt in process", "remote/steps/swarm-1000"
    engine = f"hullwire, 1 worker, {transport}"
    return Goal(title, row, "speed", 7, "x Jolt", engine=engine, headline=headline)


def _history(bodies: str, engine: str, most: float) -> Goal:
    title, row = f"History a step, for {bodies}", "history/steps/swarm-10000"
    return Goal(title, row, "history", most, "bytes", at_most=True, engine=engine)


def _settling(what: str, figure: str) -> Goal:
    against = (operator.truediv, "Jolt")
    return Goal(f"The pile's {what}", PILE, figure, 1, "x Jolt's", at_most=True, against=against)


def _client(title: str, engine: str, other: str, target: float, unit: str) -> Goal:
    return Goal(
        title,
        "clients/manifolds/rock12-10000",
        "item",
        target,
        unit,
        engine=engine,
        against=(lambda own_time, other_time: other_time / own_time, other),
        factor=100 if unit == "%" else 1,
    )


def _beside_bulk(pairs: str) -> Goal:
    return Goal(
        f"99th percentile that batches of {pairs} pairs add to small requests",
        "latency/manifolds/rock12-1000",
        "p99",
        1,
        "ms",
        at_most=True,
        engine=f"*{pairs} pairs",
        against=(operator.sub, "Alone"),
        factor=1e3,
    )


# fmt: off
GOALS = (
    _pairs("manifolds", "rock12-touching", 6.5, headline=True),
    _pairs("manifolds", "rock12-near", 7),
    _pairs("manifolds", "rock32-touching", 5.5),
    _pairs("manifolds", "rock64-touching", 6.5),
    _pairs("manifolds", "box-stacked", 7.5),
    _pairs("flags", "rock12-near", 10),
    _pairs("flags", "rock64-near", 6),
    _jolt("Flags, box-near (Jolt by GJK)", "thread/flags/box-near", 9),
    _pairs("distance", "rock12-apart", 6.5),
    _jolt("swarm-1000, all manifolds", "scene/steps/swarm-1000", 12, headline=True),
    _jolt("swarm-10000, all manifolds", "scene/steps/swarm-10000", 13),
    _swarm_over("TCP", headline=True),
    _swarm_over("a Unix socket", headline=False),
    _jolt("Nearest-hit rays into swarm-10000", "rays/rays/swarm-10000-present", 3.2, headline=True),
    _jolt("Simulated pile of 1,000 rocks", PILE, 4, headline=True),
    _settling("largest penetration", "largest_penetration"),
    _settling("mean penetration", "mean_penetration"),
    _settling("median jitter", "median_jitter"),
    _settling("RMS jitter", "rms_jitter"),
    Goal("Panda self-collision, exact hulls", "robot/self-collision/panda-hulls-posed",
         "fastest peer", 5, "x the faster of Coal and FCL", headline=True),
    Goal("Two workers against one", "workers/manifolds/rock12-touching",
         "speed", 1.8, "x", engine="*2 workers"),
    Goal("Time a body, swarm-100000 against swarm-10000", "size/steps/swarm-100000",
         "time", 1.3, "x", at_most=True, engine="*100,000 bodies"),
    Goal("Time when 1% of swarm-100000 move, against all", "quiet/events/swarm-100000",
         "time", 3, "%", at_most=True, engine="*1% move", factor=100),
    Goal("A rewound ray's time against a present one's", "rays/rays/swarm-10000-present",
         "item", 2, "x", at_most=True, engine="*rewound", against=(operator.truediv, IN_PROCESS)),
    _history("a moved body, where all move", "*all move", 64),
    _history("a moved body, where 1% move", "*1% move", 64),
    Goal("History a step, for 9,000 more bodies at rest", "history/steps/swarm-10000",
         "growth a step", 0, "bytes", at_most=True, engine="*10,000 at rest",
         against=(operator.sub, "* 1,000 at rest")),
    Goal("Resident memory that swarm-10000 adds to the daemon", "remote/steps/swarm-10000",
         "resident", 15, "MB", at_most=True, factor=1e-6),
    Goal("One pair's round trip against an empty gRPC echo", "trip/manifolds/rock12-1000",
         "time", 1.2, "x", at_most=True),
    _beside_bulk("10,000"),
    _beside_bulk("100,000"),
    Goal("200-body scenes at 60 Hz on one core, with the 99th percentile under 5 ms",
         "matches/steps/swarm-200", "matches", 100, "", engine="* scenes"),
    Goal("Time that an open inspector adds to a step of swarm-10000", "inspector/steps/swarm-10000",
         "item", 5, "%", at_most=True, engine="An open inspector",
         against=(lambda seen, unseen: seen / unseen - 1, "No inspector"), factor=100),
    *(_client(f"{name} client's throughput, against C++'s", name, "C++", 60, "%")
      for name in ("Python", "TypeScript", "Go")),
    _client("Python client against python-fcl, pair by pair", "Python", "python-fcl*", 10, "x"),
    _no_allocations("pairs", "thread/manifolds/rock12-touching"),
    _no_allocations("steps", "scene/steps/swarm-1000"),
    _no_allocations("rays", "rays/rays/swarm-10000-present"),
)
# fmt: on


def standings(results: Iterable[Result]) -> list[Standing]:
    """Of the goals whose rows and engines were run."""
    by_name = {row.name: (row, measurements) for row, measurements in results}
    return [standing for goal in GOALS if (standing := _standing(goal, by_name))]


def _standing(goal: Goal, results: Mapping[str, Result]) -> Standing | None:
    if goal.row not in results:
        return None
    row, beside = results[goal.row]

    def find(pattern: str) -> Measurement | None:
        return next((m for m in beside if fnmatchcase(m.engine.label, pattern)), None)

    def figure(measured: Measurement | None) -> float | None:
        return report.figures_of(row, measured, beside).get(goal.figure) if measured else None

    measured = find(goal.engine)
    if not measured or (value := figure(measured)) is None:
        return None
    if goal.against:
        relate, pattern = goal.against
        if (other := figure(find(pattern))) is None:
            return None
        value = relate(value, other)
    return Standing(goal, value * goal.factor, measured)


def table(standings: Sequence[Standing]) -> Iterator[str]:
    if not standings:
        return
    yield "\n### Goals\n"
    yield report.line(["What", "Goal", "Measured", "Met", "Wrong flags", "Largest error"])
    yield report.line(["---", "---", "---:", "---", "---:", "---:"])
    for standing in standings:
        goal, errors = standing.goal, report.error_cells(standing.measured.accuracy)
        target = f"{'At most ' if goal.at_most else ''}{goal.target:g} {goal.unit}".strip()
        verdict = "Yes" if standing.met else "**No**"
        cells = [goal.title, target, f"{standing.value:.3g}", verdict]
        yield report.line([*cells, errors["Wrong flags"], errors["Largest error"]])
