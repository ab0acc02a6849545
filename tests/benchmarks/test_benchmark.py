"""The benchmark's own parts. Nothing here asserts a speed."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
import workloads

from bench import plan, report
from bench.failure import BenchmarkError
from bench.judge import ANSWER, Accuracy, Exact, judge, read_exact
from bench.rounds import Measurement

RUN = Path(__file__).resolve().parent / "run.sh"
DISTANCES = np.array([-0.5, 0.5, 1e-6])
EXACT = Exact(DISTANCES, DISTANCES - 1e-5, DISTANCES + 1e-5, limit=0)
RIGHT = [(1, -0.5), (0, 0), (0, 0)]


def write_family(folder, family, kind):
    rng = np.random.default_rng(1)
    hulls = [workloads.make_hull(rng, family) for _ in range(8)]
    parts = [part for hull in hulls for part in (workloads.u32(len(hull)), hull.astype("<f4"))]
    workloads.write(folder / f"{family}.hulls", workloads.u32(len(hulls)), *parts)
    pairs = workloads.make_pairs(rng, hulls, kind, 50)
    workloads.write(folder / f"{family}-{kind}.pairs", workloads.u32(len(pairs)), pairs)
    return hulls, pairs


def benchmark(folder, *options):
    command = [RUN, "--no-build", "--rounds=7", f"--workloads={folder}", *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def table_rows(output):
    lines = [line for line in output.splitlines() if line.startswith("|")]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return [row for row in rows if row[0] not in ("Workload", "---")]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (RIGHT, Accuracy(0, 0, 0)),
        ([(1, -0.5), (0, 0), (1, 0)], Accuracy(0, 1e-6, 0)),
        ([(0, 0), (0, 0), (0, 0)], Accuracy(1, 0, 0)),
        ([(1, -0.5), (1, 0), (0, 0)], Accuracy(1, 0.5, 1)),
        ([(1, np.nan), (0, 0), (0, 0)], Accuracy(0, np.inf, 1)),
        ([*RIGHT, (1, -0.25), (0, 0), (0, 0), *RIGHT], Accuracy(0, 0.25, 1)),
    ],
    ids=["right", "either flag within the bound", "missed", "ghost", "NaN", "one bad round"],
)
def test_the_judge_counts_what_is_wrong(answers, expected):
    assert judge(EXACT, np.array(answers, ANSWER), values=True) == expected


@pytest.mark.parametrize("count", [0, 2])
def test_the_judge_refuses_missing_answers(count):
    with pytest.raises(BenchmarkError):
        judge(EXACT, np.array(RIGHT[:count], ANSWER), values=True)


def test_bounds_are_the_contracts(tmp_path):
    hulls, pairs = write_family(tmp_path, "rock12", "near")
    exact = read_exact("manifolds", tmp_path / "rock12.hulls", tmp_path / "rock12-near.pairs")
    small, large = sorted(2 * max(map(np.linalg.norm, hulls[i])) for i in pairs[7]["hulls"])
    bound = 2e-5 * small + 1e-6 * (large + abs(pairs[7]["distance"]))
    assert exact.most[7] - exact.values[7] == pytest.approx(bound, rel=1e-6)
    assert exact.values[7] - exact.least[7] == pytest.approx(bound, rel=1e-6)


def test_a_ratio_says_how_many_times_faster_than_jolt():
    row = plan.Row("thread", "flags", "box-near", (plan.JOLT, plan.BULLET))
    right = Accuracy(0, None, None)
    times = [Measurement(plan.JOLT, 1e-6, right), Measurement(plan.BULLET, 25e-8, right)]
    rows = table_rows("\n".join(report.tables([(row, times)])))
    assert [row[1:4] for row in rows] == [["Jolt", "1,000", "1.00"], ["Bullet", "250", "4.00"]]


def test_every_way_of_running_hullwire_is_timed_and_right(tmp_path):
    write_family(tmp_path, "rock12", "touching")
    write_family(tmp_path, "box", "near")
    rows = ["--rows", "rock12-touching", "box-near"]
    result = benchmark(tmp_path, *rows, "--engines", "hullwire", "wire", "bullet")
    assert result.returncode == 0, result.stderr
    engines = {row[1] for row in table_rows(result.stdout)}
    assert {"Bullet", "hullwire, 2 workers", "hullwire, 1 worker, 4 requests in flight"} <= engines
    assert {row[-3] for row in table_rows(result.stdout)} == {"0"}
    assert "MB resident" in result.stdout


def test_a_wrong_depth_fails_the_run(tmp_path):
    _, pairs = write_family(tmp_path, "box", "stacked")
    pairs["distance"][3] -= 1e-3
    workloads.write(tmp_path / "box-stacked.pairs", workloads.u32(len(pairs)), pairs)
    result = benchmark(tmp_path, "--rows", "box-stacked", "--engines", "hullwire")
    assert result.returncode == 1
    assert "wrong answers in thread/manifolds/box-stacked" in result.stderr
    assert table_rows(result.stdout)[0][-3:] == ["0", "1.0e-03", "1"]


def test_a_row_that_does_not_exist_is_an_error(tmp_path):
    result = benchmark(tmp_path, "--rows", "rock13")
    assert result.returncode == 1
    assert "--rows rock13 matches none" in result.stderr
