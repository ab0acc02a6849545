"""Goals, the chart, and what is written into the manual and the README."""

import codecs
import shutil
from xml.etree import ElementTree

import pytest

from bench import chart, goals, plan, publish
from bench.failure import BenchmarkError
from bench.judge import Accuracy
from bench.measure import Measurement
from bench.prepare import PROJECT
from bench.report import COLUMNS

ROWS = {row.name: row for row in plan.all_rows(["sse4.2", "avx2", "avx512"])}
RIGHT = Accuracy(0, 0, 0)
RAYS = "rays/rays/swarm-10000-present"
SETTLING = ("largest_penetration", "mean_penetration", "median_jitter", "rms_jitter")


def result(name, times, accuracy=RIGHT, figures=None):
    row = ROWS[name]
    figures = figures or [{}] * len(times)
    return row, [
        Measurement(engine, seconds, accuracy, more)
        for engine, seconds, more in zip(row.engines, times, figures, strict=True)
    ]


def stand(*results):
    return [(round(each.value, 6), each.met) for each in goals.standings(results)]


@pytest.fixture
def whole_run():
    names = ("allocations", "history", "growth a step", "resident", "p99", *SETTLING)
    figures = dict.fromkeys(names, 1)
    assert figures.keys() <= COLUMNS.keys()
    return goals.standings(
        (row, [Measurement(e, 1 if e.ours else 4, RIGHT, figures) for e in row.engines])
        for row in ROWS.values()
    )


@pytest.fixture
def project(tmp_path):
    (tmp_path / "docs").mkdir()
    for page in (publish.MANUAL, publish.README):
        shutil.copy(PROJECT / page, tmp_path / page)
    return tmp_path


def test_a_whole_run_measures_every_goal(whole_run):
    assert [standing.goal for standing in whole_run] == list(goals.GOALS)


def test_a_speed_is_the_widest_instruction_sets_against_jolts_best():
    assert stand(result("scene/steps/swarm-1000", [30, 24, 2, 3, 4])) == [(12, True)]
    assert stand(result("scene/steps/swarm-1000", [22, 24, 2, 1, 1])) == [(11, False)]


def test_a_limit_is_met_from_below():
    assert stand(result(RAYS, [8, 2, 3, 4])) == [(4, True), (2, True)]
    assert stand(result(RAYS, [8, 2, 3, 5])) == [(4, True), (2.5, False)]
    latencies = [{"p99": seconds} for seconds in (2e-4, 7e-4, 32e-4)]
    beside_bulk = result("latency/manifolds/rock12-1000", [1, 1, 1], figures=latencies)
    assert stand(beside_bulk) == [(0.5, True), (3, False)]


@pytest.mark.parametrize(
    ("milliseconds", "expected"),
    [
        ((1, 2, 3, 4.9, 5, 9), (100, True)),
        ((1, 2, 6, 4, 4, 4), (50, False)),
        ((7,) * 6, (0, False)),
    ],
)
def test_scenes_fit_up_to_the_first_count_that_is_late(milliseconds, expected):
    latencies = [{"p99": each / 1e3} for each in milliseconds]
    assert stand(result("matches/steps/swarm-200", [1] * 6, figures=latencies)) == [expected]


def test_an_inspectors_cost_is_a_share_of_the_step_without_it():
    assert stand(result("inspector/steps/swarm-10000", [50, 52])) == [(4, True)]
    assert stand(result("inspector/steps/swarm-10000", [50, 53])) == [(6, False)]


def test_a_pile_must_settle_as_well_as_jolts():
    figures = [dict(zip(SETTLING, each, strict=True)) for each in ((2, 4, 8, 1), (1, 4, 0, 3))]
    piles = result("pile/simulation/pile-1000", [10, 2, 3], figures=[*figures, {}])
    assert stand(piles) == [(5, True), (0.5, True), (1, True), (0, True), (3, False)]


def test_wrong_answers_meet_no_goal():
    standings = goals.standings([result(RAYS, [8, 2, 3, 4], Accuracy(7, 0.5, 0))])
    assert list(goals.table(standings))[-1].endswith("| At most 2 x | 2 | **No** | 7 | 5.0e-01 |")


def test_the_charts_bars_and_marks_share_one_scale(whole_run):
    svg = ElementTree.fromstring(chart.draw(whole_run))
    # The first of each is the legend's.
    bars, marks, peers = (
        svg.findall(f"*[@class='{name}']")[1:] for name in ("bar", "mark", "peer")
    )
    once = float(peers[0].get("x1")) - chart.BARS_START
    targets = [goal.target for goal in goals.GOALS if goal.unit == "x Jolt"]
    assert [float(bar.get("width")) / once for bar in bars] == pytest.approx(
        [4] * len(targets), 0.01
    )
    marked = [(float(mark.get("x1")) - chart.BARS_START) / once for mark in marks]
    assert marked == pytest.approx(targets, 0.01)


def test_publishing_replaces_only_what_lies_between_the_markers(project, whole_run):
    page = f"Above\r\n{publish.BEGIN}\r\nOld\r\n{publish.END}\r\nBelow"
    (project / publish.MANUAL).write_bytes(codecs.BOM_UTF8 + page.encode())
    publish.write(project, "New\nrows\n", whole_run)
    expected = page.replace("Old", "\r\nNew\r\nrows\r\n").encode()
    assert (project / publish.MANUAL).read_bytes() == codecs.BOM_UTF8 + expected
    readme = (project / publish.README).read_text()
    assert "| swarm-1000, all manifolds | 4.0 x Jolt |" in readme
    assert "| Simulated pile of 1,000 rocks | 4.0 x Jolt |" in readme
    assert f"]({publish.CHART})" in readme
    assert (project / publish.CHART).read_text() == chart.draw(whole_run)


@pytest.mark.parametrize(
    "page", ["", publish.BEGIN, publish.END + publish.BEGIN, 2 * (publish.BEGIN + publish.END)]
)
def test_nothing_is_published_unless_every_page_has_its_markers(project, whole_run, page):
    (project / publish.README).write_text(page)
    with pytest.raises(BenchmarkError, match="README.md must hold"):
        publish.write(project, "New", whole_run)
    assert (project / publish.MANUAL).read_bytes() == (PROJECT / publish.MANUAL).read_bytes()
    assert not (project / publish.CHART).exists()


def test_part_of_a_run_is_not_published(benchmark):
    refused = benchmark("--publish", "--rows", "flags")
    assert refused.returncode == 2
    assert "--publish needs a whole run" in refused.stderr
