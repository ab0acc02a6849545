"""From a row's rounds to its figures. The first round is judged, but only a pile's is counted."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from statistics import median

import numpy as np

from bench import files
from bench.engines import Engine
from bench.judge import ANSWER, Accuracy, judge, read_exact
from bench.judge_pile import judge_pile
from bench.judge_scenes import TOUCH, Moment, judge_swarm
from bench.prepare import Folders
from bench.rounds import Round, take_turns
from bench.rows.row import Row
from bench.rows.scenes import PILE_ROUNDS


@dataclass(frozen=True)
class Measurement:
    engine: Engine
    # The median over the rounds, or a pile's mean. report.ITEMS says what an item is.
    seconds_per_item: float
    accuracy: Accuracy
    # In seconds and bytes, by the names of report.COLUMNS.
    figures: Mapping[str, float] = field(default_factory=dict)


Result = tuple[Row, Sequence[Measurement]]
Turns = Mapping[int, Sequence[Round]]


def measure(folders: Folders, row: Row, count: int | None) -> list[Measurement]:
    if row.job == "simulation":
        return _weigh_pile(folders, row, take_turns(folders, row, PILE_ROUNDS - 1))
    turns = take_turns(folders, row, count)
    weigh = _weigh_steps if row.job in ("steps", "events") else _weigh_batches
    measured: dict[int, Measurement] = {}
    for workload in dict.fromkeys(map(row.workload_of, row.engines)):
        on_it = {i: turns[i] for i, e in enumerate(row.engines) if row.workload_of(e) == workload}
        measured |= zip(on_it, weigh(folders, row, workload, on_it), strict=True)
    return [measured[index] for index in range(len(turns))]


def _weigh_batches(folders: Folders, row: Row, workload: str, turns: Turns) -> list[Measurement]:
    shape_file = folders.workloads.shape_file(workload)
    exact = read_exact(row.job, shape_file, folders.workloads.pair_file(workload))
    measurements = []
    for index, rounds in turns.items():
        engine, figures = row.engines[index], _figures(rounds)
        if engine.adapter == "echo":
            accuracy, items = Accuracy(None, None, None), len(exact.values)
        else:
            answers = np.frombuffer(b"".join(each.answers for each in rounds), ANSWER)
            accuracy = judge(exact, answers, values=row.job not in ("flags", "self-collision"))
            items = len(answers) // len(rounds)
        if row.job == "cooking":
            items = len(files.read_shapes(shape_file)[0].triangles)
            # Only the first round's peak is that of one cooking alone.
            figures |= {name: rounds[0].figures[name] / items for name in ("held", "peak")}
        seconds = _seconds(rounds) / items
        figures["batch"] = seconds * min(engine.count("batch", items), len(exact.values))
        measurements.append(Measurement(engine, seconds, accuracy, figures))
    return measurements


def _weigh_steps(folders: Folders, row: Row, workload: str, turns: Turns) -> list[Measurement]:
    shapes = files.read_shapes(folders.workloads.shape_file(workload))
    swarm = files.read_swarm(folders.workloads.pair_file(workload))
    reports = [
        {
            _moment(row.engines[index], done): np.frombuffer(each.answers, TOUCH)
            for done, each in enumerate(rounds, 1)
        }
        for index, rounds in turns.items()
    ]
    accuracies = judge_swarm(shapes, swarm, reports, values=row.job == "steps")
    measurements = []
    for (index, rounds), accuracy in zip(turns.items(), accuracies, strict=True):
        engine, figures = row.engines[index], _figures(rounds)
        steps, bodies = engine.count("steps", 1), len(swarm.hulls)
        figures["step"] = _seconds(rounds) / steps
        if "heap" in rounds[0].figures:
            growth = sum(each.figures["heap"] for each in rounds[1:])
            figures["growth a step"] = growth / (steps * (len(rounds) - 1))
            if movers := int(_moment(engine, 0).movers(swarm).sum()):
                figures["history"] = figures["growth a step"] / movers
        measurements.append(Measurement(engine, figures["step"] / bodies, accuracy, figures))
    return measurements


def _weigh_pile(folders: Folders, row: Row, turns: Sequence[Sequence[Round]]) -> list[Measurement]:
    """Its rounds differ in their work, so they are added up."""
    shapes = files.read_shapes(folders.workloads.shape_file(row.workload))
    pile = files.read_pile(folders.workloads.pair_file(row.workload))
    measurements = []
    for engine, rounds in zip(row.engines, turns, strict=True):
        answers = np.frombuffer(b"".join(each.answers for each in rounds), "<f4")
        poses = answers.reshape(-1, len(pile.rocks), 7)
        settling = judge_pile(shapes, pile, poses)
        step = sum(each.seconds for each in rounds) / len(poses)
        accuracy = Accuracy(settling.escaped + settling.hanging, None, None)
        figures = {"step": step, **asdict(settling)}
        measurements.append(Measurement(engine, step / len(pile.rocks), accuracy, figures))
    return measurements


def _moment(engine: Engine, rounds: int) -> Moment:
    return Moment(rounds * engine.count("steps", 1), engine.count("moving", 100))


def _seconds(rounds: Sequence[Round]) -> float:
    return median(each.seconds for each in rounds[1:])


def _figures(rounds: Sequence[Round]) -> dict[str, float]:
    counted = {name: [each.figures[name] for each in rounds[1:]] for name in rounds[0].figures}
    worst = {name: max(counted[name]) for name in ("allocations", "resident") if name in counted}
    return worst | {name: median(counted[name]) for name in ("p50", "p99") if name in counted}
