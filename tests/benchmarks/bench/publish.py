"""Writes a run's results into the manual and the README, between their markers, and the chart."""

from collections.abc import Sequence
from pathlib import Path

from bench import chart, report
from bench.failure import BenchmarkError
from bench.goals import Standing

BEGIN = "<!-- benchmark: begin -->"
END = "<!-- benchmark: end -->"
MANUAL = "docs/performance.md"
README = "README.md"
CHART = "docs/speed.svg"


def check_pages(project: Path) -> None:
    """So that a long run does not end in this error."""
    for page in (MANUAL, README):
        _filled(project / page, "")


def write(project: Path, results: str, standings: Sequence[Standing]) -> None:
    files = {
        MANUAL: _filled(project / MANUAL, results),
        README: _filled(project / README, _headline(standings)),
        CHART: chart.draw(standings).encode(),
    }
    for name, content in files.items():
        (project / name).write_bytes(content)


def _headline(standings: Sequence[Standing]) -> str:
    lines = [f"![hullwire's speed as a multiple of Jolt's, for each workload]({CHART})", ""]
    lines += [report.line(["One thread", "Speed"]), report.line(["---", "---"])]
    lines += [
        report.line([each.goal.title, f"{each.value:.1f} {each.goal.unit}"])
        for each in standings
        if each.goal.headline
    ]
    return "\n".join(lines)


def _filled(page: Path, text: str) -> bytes:
    """The rest of the page keeps its bytes, and the new part takes its line ends."""
    content, begin, end = page.read_bytes(), BEGIN.encode(), END.encode()
    before, _, rest = content.partition(begin)
    if content.count(begin) != 1 or content.count(end) != 1 or end not in rest:
        raise BenchmarkError(f"{page} must hold {BEGIN} and then {END}, once each")
    part = f"{BEGIN}\n\n{text.strip()}\n\n{END}".encode()
    part = part.replace(b"\n", b"\r\n") if b"\r\n" in before else part
    return before + part + rest.partition(end)[2]
