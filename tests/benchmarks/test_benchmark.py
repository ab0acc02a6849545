"""The benchmark's own parts. Nothing here asserts a speed."""

import shlex
import subprocess

import numpy as np
import pytest
import workloads
from samples import table_rows, write_family

from bench import files, plan, report
from bench.failure import BenchmarkError
from bench.generate import shapes
from bench.generate.folder import WorkloadFolder
from bench.judge import ANSWER, Accuracy, Exact, judge, read_exact
from bench.measure import Measurement
from bench.rows.pairs import BULLET
from bench.rows.row import CORE, JOLT, Row

DISTANCES = np.array([-0.5, 0.5, 1e-6])
EXACT = Exact(DISTANCES, DISTANCES - 1e-5, DISTANCES + 1e-5, limit=0)
RIGHT = [(1, -0.5), (0, 0), (0, 0)]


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


@pytest.mark.parametrize(
    ("fractions", "answer", "expected"),
    [
        ((0.25, 0.5, 0.75), (1, 0.375), Accuracy(0, 0.25, 0)),
        ((0.25, 0.5, 0.75), (1, 0.125), Accuracy(0, 0.75, 1)),
        ((0.25, 0.5, 0.75), (1, 1), Accuracy(0, 1, 1)),
        ((0.25, 0.5, 0.75), (0, 0), Accuracy(1, 0, 0)),
        ((1.25, 1.5, 1.75), (0, 0), Accuracy(0, 0, 0)),
        ((np.inf, np.inf, np.inf), (1, 0.5), Accuracy(1, 0, 1)),
        ((0.25, np.inf, np.inf), (1, 0.5), Accuracy(0, 0, 0)),
        ((0.25, 0.5, np.inf), (0, 0), Accuracy(0, 0, 0)),
    ],
    ids=["right", "early", "late", "missed", "short", "ghost", "grazed", "barely touched"],
)
def test_a_sweep_must_stop_within_the_bound_of_touching(tmp_path, fractions, answer, expected):
    sweeps = np.zeros(1, files.SWEEP)
    sweeps["motion"], sweeps["fractions"] = (0, 2, 0), fractions
    files.write_pairs(tmp_path / "one.sweeps", sweeps)
    exact = read_exact("sweeps", tmp_path, tmp_path / "one.sweeps")
    assert judge(exact, np.array([answer], ANSWER), values=True) == expected


@pytest.mark.parametrize(
    ("distance", "over"), [(-0.1, 0), (0.18 - 0.1024**0.5, 0), (-0.12, 1), (-0.22, 1), (-0.09, 1)]
)
def test_a_mesh_contact_may_be_measured_along_its_face_normal(tmp_path, distance, over):
    """The lower cap's centre is 0.24 beside an edge and 0.18 above it, so 0.3 from it."""
    floor = np.array([[0.0, 0, -1], [0, 0, 1], [-1, 0, 0]])
    mesh = files.Shape(files.Kind.MESH, floor, np.array([[0, 1, 2]]))
    files.write_shapes(tmp_path / "one.shapes", [mesh, shapes.CAPSULE])
    pairs = np.zeros(1, workloads.PAIR)
    pairs["hulls"], pairs["pose_b"][0, :3], pairs["distance"] = (0, 1), (0.24, 0.68, 0), -0.1
    files.write_pairs(tmp_path / "one.pairs", pairs)
    exact = read_exact("manifolds", tmp_path / "one.shapes", tmp_path / "one.pairs")
    assert judge(exact, np.array([(1, distance)], ANSWER), values=True).values_over_bound == over


def test_a_distance_that_is_not_given_is_wrong(tmp_path):
    write_family(tmp_path, "rock12", "near")
    exact = read_exact("distance", tmp_path / "rock12.hulls", tmp_path / "rock12-near.pairs")
    assert judge(exact, np.zeros(50, ANSWER), values=True).wrong_flags == 50


def test_bounds_are_the_contracts(tmp_path):
    hulls, pairs = write_family(tmp_path, "rock12", "near")
    exact = read_exact("manifolds", tmp_path / "rock12.hulls", tmp_path / "rock12-near.pairs")
    small, large = sorted(2 * max(map(np.linalg.norm, hulls[i])) for i in pairs[7]["hulls"])
    bound = 2e-5 * small + 1e-6 * (large + abs(pairs[7]["distance"]))
    assert exact.most[7] - exact.values[7] == pytest.approx(bound, rel=1e-6)
    assert exact.values[7] - exact.least[7] == pytest.approx(bound, rel=1e-6)


def test_ratios_say_how_many_times_faster_than_jolt_and_the_fastest_peer():
    engines = (JOLT, BULLET, CORE)
    times = [
        Measurement(engine, seconds, Accuracy(0, None, None))
        for engine, seconds in zip(engines, (1e-6, 25e-8, 1e-7), strict=True)
    ]
    row = Row("thread", "flags", "box-near", engines)
    assert [cells[1:5] for cells in table_rows("\n".join(report.tables([(row, times)])))] == [
        ["Jolt", "1,000", "1.00", "0.25"],
        ["Bullet", "250", "4.00", "1.00"],
        ["hullwire", "100", "10.00", "2.50"],
    ]


def test_growth_is_against_the_smallest_of_the_same_job():
    times = [("flags", 1e-6), ("flags", 3e-6), ("distance", 2e-6), ("distance", 3e-6)]
    results = [
        (Row("growth", job, "", ()), [Measurement(JOLT, seconds, Accuracy(0, 0, 0))])
        for job, seconds in times
    ]
    rows = table_rows("\n".join(report.tables(results)))
    assert [row[5] for row in rows] == ["1.00", "3.00", "1.00", "1.50"]


def test_every_way_of_running_hullwire_is_timed_and_right(tmp_path, benchmark):
    write_family(tmp_path, "rock12", "touching")
    write_family(tmp_path, "box", "near")
    rows = ["--rows", "rock12-touching", "box-near"]
    result = benchmark(*rows, "--engines", "hullwire", "wire", "bullet")
    assert result.returncode == 0, result.stderr
    engines = {row[1] for row in table_rows(result.stdout)}
    assert {"Bullet", "hullwire, 2 workers", "hullwire, 1 worker, 4 requests in flight"} <= engines
    assert {row[-3] for row in table_rows(result.stdout)} == {"0"}
    assert "MB resident" in result.stdout


def test_hullwire_answers_every_job_right(tmp_path, meshes, benchmark):
    write_family(tmp_path, "rock12", "near")
    names = ["rock12-apart", "rock12-moving", "level", "panda", "pebble256", "ring100000-"]
    rows = [row for row in plan.all_rows(["auto"]) if any(name in row.name for name in names)]
    for row in rows:
        WorkloadFolder(tmp_path, meshes, pair_count=128).write_if_missing(row.workload)
    result = benchmark("--rows", *names, "--engines", "hullwire", f"--meshes={meshes}")
    assert result.returncode == 0, result.stdout + result.stderr
    printed = table_rows(result.stdout)
    assert len([cells for cells in printed if cells[0]]) == len(rows) == 12
    held, peak = map(int, next(cells for cells in printed if "Cooking" in cells[0])[6:8])
    # Three indices for each triangle, and half a vertex, cannot be packed much tighter.
    assert held > 8 and peak > 8


def test_rows_without_their_public_meshes_are_skipped_by_name(tmp_path, meshes, benchmark):
    WorkloadFolder(tmp_path, meshes, pair_count=16).write_if_missing("panda-hulls-apart")
    options = ["--engines", "hullwire", f"--meshes={meshes}", "--rows", "distance/ur5-hulls"]
    skipped = "- thread/distance/ur5-hulls-apart needs example-robot-data/robots/ur_description/"
    some = benchmark(*options, "distance/panda-hulls")
    assert some.returncode == 0, some.stderr
    assert skipped in some.stdout
    assert {row[0] for row in table_rows(some.stdout)} - {""} == {"Distance, panda-hulls-apart"}
    none = benchmark(*options)
    assert none.returncode == 1
    assert skipped in none.stderr


def test_a_mesh_folder_that_does_not_exist_is_an_error(tmp_path, benchmark):
    result = benchmark(f"--meshes={tmp_path}/nowhere")
    assert result.returncode == 2
    assert "nowhere is not a folder" in result.stderr


def test_a_printed_command_runs_a_round_for_each_line(tmp_path, benchmark):
    write_family(tmp_path, "box", "near")
    printed = benchmark("--rows", "box-near", "--engines", "hullwire", "--commands").stdout
    command = shlex.split(printed.splitlines()[0])
    lines = subprocess.check_output(command, input="1\n2\n3\n", text=True).splitlines()
    assert [float(line.split()[0]) > 0 for line in lines] == [True] * 3


def test_a_wrong_depth_fails_the_run(tmp_path, benchmark):
    _, pairs = write_family(tmp_path, "box", "stacked")
    pairs["distance"][3] -= 1e-3
    workloads.write(tmp_path / "box-stacked.pairs", workloads.u32(len(pairs)), pairs)
    result = benchmark("--rows", "box-stacked", "--engines", "hullwire")
    assert result.returncode == 1
    assert "wrong answers in thread/manifolds/box-stacked" in result.stderr
    assert table_rows(result.stdout)[0][-3:] == ["0", "1.0e-03", "1"]


def test_a_row_that_does_not_exist_is_an_error(benchmark):
    result = benchmark("--rows", "rock13")
    assert result.returncode == 1
    assert "--rows rock13 matches none" in result.stderr


def test_a_folder_of_workloads_serves_only_its_own_seed(tmp_path, benchmark):
    write_family(tmp_path, "box", "near")
    options = ["--rows", "box-near", "--engines", "hullwire", "--commands"]
    assert benchmark(*options, "--seed=3").returncode == 0
    other = benchmark(*options, "--seed=4")
    assert other.returncode == 1
    assert "holds the workloads of seed 3, not 4" in other.stderr


def test_round_trips_batch_sizes_and_latency_are_timed_and_right(tmp_path, benchmark):
    _, pairs = write_family(tmp_path, "rock12", "touching")
    for name in ("rock12-1000", "rock12-10000"):
        files.write_pairs(tmp_path / f"{name}.pairs", pairs[:25])
    rows = ["--rows", "trip/", "batches/", "latency/", "clients/"]
    result = benchmark(*rows, "--engines", "hullwire", "wire", "echo")
    assert result.returncode == 0, result.stderr
    printed = {cells[1]: cells[2:] for cells in table_rows(result.stdout)}
    assert {cells[-3] for label, cells in printed.items() if "echo" not in label} == {"0"}
    assert min(float(cells[1]) for label, cells in printed.items() if "echo" in label) == 1
    batch, pair = (float(cell.replace(",", "")) for cell in printed["Over TCP, batches of 10"][:2])
    assert batch * 1000 == pytest.approx(10 * pair, rel=0.01)
    median, slowest = (float(cell.replace(",", "")) for cell in printed["Alone"][:2])
    assert 0 < median <= slowest
    assert result.stdout.count("| 99th percentile that batches of") == 2


def test_an_adapter_that_is_not_built_is_named_before_anything_runs(tmp_path, benchmark):
    result = benchmark("--rows", "box-near", "--engines", "bullet", f"--build={tmp_path}")
    assert result.returncode == 1
    assert f"the engine bullet needs {tmp_path}/bench-bin/bench_bullet" in result.stderr
