"""The results as Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import groupby, takewhile
from pathlib import Path

from bench.judge import Accuracy
from bench.measure import Measurement, Result
from bench.rows.row import Row
from bench.tables import TABLES

# Scenes fit on a worker while the 99th percentile of their steps is under this.
PROMPT_STEP_SECONDS = 5e-3
# What a job's time is divided by. Any other job's item is a pair.
ITEMS = {
    "cooking": "triangle",
    "steps": "body",
    "events": "body",
    "simulation": "body",
    "rays": "ray",
    "self-collision": "configuration",
}
# Each figure's heading, its factor from seconds or bytes, and its format.
COLUMNS = {
    "item": ("ns a {item}", 1e9, ",.0f"),
    "step": ("ms a step", 1e3, ",.3f"),
    "batch": ("µs a batch", 1e6, ",.1f"),
    "trip": ("µs a round trip", 1e6, ",.1f"),
    "speed": ("Speed, x {baseline}", 1, ".2f"),
    "time": ("Time, x {baseline}", 1, ".3f"),
    "fastest peer": ("x fastest peer", 1, ".2f"),
    "growth": ("Time a {item}, x smallest", 1, ".2f"),
    "held": ("Bytes held a {item}", 1, ".0f"),
    "peak": ("At the peak", 1, ".0f"),
    "growth a step": ("Bytes gained a step", 1, ",.0f"),
    "history": ("For each moved body", 1, ".1f"),
    "allocations": ("Allocations a round", 1, ",.0f"),
    "resident": ("MB added to the daemon", 1e-6, ".1f"),
    "matches": ("Scenes that fit", 1, ".0f"),
    "p50": ("Median, µs", 1e6, ",.0f"),
    "p99": ("99th percentile, µs", 1e6, ",.0f"),
    "largest_penetration": ("Largest penetration, mm", 1e3, ",.2f"),
    "mean_penetration": ("Mean, mm", 1e3, ",.2f"),
    "median_jitter": ("Median jitter, mm/s", 1e3, ",.3f"),
    "rms_jitter": ("RMS, mm/s", 1e3, ",.3f"),
    "escaped": ("Left the pit", 1, ",.0f"),
    "hanging": ("Hang in the air", 1, ",.0f"),
}


def facts(named: Mapping[str, str]) -> str:
    return "".join(f"- {name}: {value}\n" for name, value in named.items())


def skipped(missing_files: Mapping[str, Path]) -> str:
    """Takes, by the name of each row that was skipped, a file that it lacks."""
    if not missing_files:
        return ""
    rows = "".join(f"- {name} needs {file}\n" for name, file in missing_files.items())
    return f"\nSkipped, for want of the public meshes in --meshes DIR:\n\n{rows}"


def tables(results: Iterable[Result]) -> Iterator[str]:
    """Line by line, as the results come in."""
    for key, rows in groupby(results, lambda result: result[0].table):
        yield f"\n### {TABLES[key].title}\n"
        # By job and engine, the time of the first and smallest workload.
        smallest: dict[tuple[str, str], float] = {}
        for row, measurements in rows:
            for index, measured in enumerate(measurements):
                heads_table = not smallest
                first = smallest.setdefault(
                    (row.job, measured.engine.label), measured.seconds_per_item
                )
                figures = _cells(row, measured, measurements, first)
                if heads_table:
                    yield line(["Workload", "Engine", *figures])
                    yield line(["---"] * 2 + ["---:"] * len(figures))
                workload = "" if index else f"{row.job.capitalize()}, {row.workload}"
                yield line([workload, measured.engine.label, *figures.values()])


def figures_of(row: Row, measured: Measurement, beside: Sequence[Measurement]) -> dict[str, float]:
    """By the names of COLUMNS. A ratio is left out if what it is to was not run."""
    seconds, pattern = measured.seconds_per_item, TABLES[row.table].baseline
    figures = {"item": seconds, "trip": seconds, **measured.figures}
    if base := [m.seconds_per_item for m in beside if fnmatchcase(m.engine.label, pattern)]:
        figures |= {"speed": min(base) / seconds, "time": seconds / min(base)}
    if peers := [m.seconds_per_item for m in beside if not m.engine.ours]:
        figures["fastest peer"] = min(peers) / seconds
    if measured.engine.count("matches", 0):
        figures["matches"] = _most_matches(beside)
    return figures


def _most_matches(tried: Sequence[Measurement]) -> int:
    """The most that were prompt and right, as were all fewer."""
    rising = sorted(tried, key=lambda each: each.engine.count("matches", 0))
    fit = takewhile(
        lambda each: each.figures["p99"] < PROMPT_STEP_SECONDS and each.accuracy.keeps_contract,
        rising,
    )
    return max((each.engine.count("matches", 0) for each in fit), default=0)


def _cells(
    row: Row, measured: Measurement, beside: Sequence[Measurement], smallest: float
) -> dict[str, str]:
    """By heading."""
    table = TABLES[row.table]
    figures = figures_of(row, measured, beside) | {"growth": measured.seconds_per_item / smallest}
    baseline = table.baseline.removeprefix("hullwire, ").rstrip("* (,")
    cells = {}
    for name in table.columns:
        heading, factor, form = COLUMNS[name]
        heading = heading.format(item=ITEMS.get(row.job, "pair"), baseline=baseline)
        cells[heading] = format(figures[name] * factor, form) if name in figures else ""
    return (cells | error_cells(measured.accuracy)) if table.errors else cells


def error_cells(accuracy: Accuracy) -> dict[str, str]:
    return {
        "Wrong flags": _cell(accuracy.wrong_flags, ","),
        "Largest error": _cell(accuracy.largest_error, ".1e"),
        "Over the bound": _cell(accuracy.values_over_bound, ","),
    }


def _cell(value: float | None, form: str) -> str:
    return "" if value is None else format(value, form)


def line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
