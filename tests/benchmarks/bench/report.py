"""The results as Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from bench.plan import TABLES, Row, Table
from bench.rounds import Measurement

Result = tuple[Row, Sequence[Measurement]]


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
                figures = _figures(TABLES[key], row, measured, measurements, first)
                if heads_table:
                    yield _line(["Workload", "Engine", *figures])
                    yield _line(["---"] * 2 + ["---:"] * len(figures))
                workload = "" if index else f"{row.job.capitalize()}, {row.workload}"
                yield _line([workload, measured.engine.label, *figures.values()])


def _figures(
    table: Table, row: Row, measured: Measurement, beside: Sequence[Measurement], smallest: float
) -> dict[str, str]:
    """By heading."""
    seconds, accuracy = measured.seconds_per_item, measured.accuracy
    item = "triangle" if row.job == "cooking" else "pair"
    base = next((m.seconds_per_item for m in beside if m.engine == table.baseline), None)
    baseline = table.baseline.label.removeprefix("hullwire, ")
    figures = {
        f"ns a {item}": f"{seconds * 1e9:,.0f}",
        f"Speed, x {baseline}": _cell(base and base / seconds, ".2f"),
    }
    if table.many_peers:
        peer = min((m.seconds_per_item for m in beside if not m.engine.ours), default=None)
        figures["x fastest peer"] = _cell(peer and peer / seconds, ".2f")
    if table.grows:
        figures[f"Time a {item}, x smallest"] = f"{seconds / smallest:.2f}"
    if measured.bytes_per_item:
        held, peak = measured.bytes_per_item
        figures |= {f"Bytes held a {item}": f"{held:.0f}", "At the peak": f"{peak:.0f}"}
    return figures | {
        "Wrong flags": _cell(accuracy.wrong_flags, ","),
        "Largest error": _cell(accuracy.largest_error, ".1e"),
        "Over the bound": _cell(accuracy.values_over_bound, ","),
    }


def _cell(value: float | None, form: str) -> str:
    return "" if value is None else format(value, form)


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
