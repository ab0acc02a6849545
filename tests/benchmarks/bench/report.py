"""The results as Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from bench.plan import TABLES, Engine, Row
from bench.rounds import Measurement

Result = tuple[Row, Sequence[Measurement]]


def facts(named: Mapping[str, str]) -> str:
    return "".join(f"- {name}: {value}\n" for name, value in named.items())


def tables(results: Iterable[Result]) -> Iterator[str]:
    """Line by line, as the results come in."""
    for key, rows in groupby(results, lambda result: result[0].table):
        table = TABLES[key]
        speed = f"Speed, x {table.baseline.label.removeprefix('hullwire, ')}"
        checks = ["Wrong flags", "Largest depth error", "Depths over the bound"]
        yield f"\n### {table.title}\n"
        yield _line(["Workload", "Engine", "ns a pair", speed, *checks])
        yield _line(["---"] * 2 + ["---:"] * 5)
        for row, measurements in rows:
            yield from _lines(row, measurements, table.baseline)


def _lines(row: Row, measurements: Sequence[Measurement], baseline: Engine) -> Iterator[str]:
    base = next((m.seconds_per_pair for m in measurements if m.engine == baseline), None)
    for index, measured in enumerate(measurements):
        accuracy = measured.accuracy
        yield _line(
            [
                "" if index else f"{row.job.capitalize()}, {row.workload}",
                measured.engine.label,
                f"{measured.seconds_per_pair * 1e9:,.0f}",
                _cell(base and base / measured.seconds_per_pair, ".2f"),
                _cell(accuracy.wrong_flags, ","),
                _cell(accuracy.largest_depth_error, ".1e"),
                _cell(accuracy.depths_over_bound, ","),
            ]
        )


def _cell(value: float | None, form: str) -> str:
    return "" if value is None else format(value, form)


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
