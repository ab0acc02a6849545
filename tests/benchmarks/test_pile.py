"""The pile's start, its judge and its row."""

import itertools

import geometry
import numpy as np
import pytest
import workloads
from samples import table_rows, write_family
from scipy.spatial.transform import Rotation

from bench import files, measure, plan
from bench.generate import pile
from bench.generate.folder import WorkloadFolder
from bench.judge_pile import CORNERS, Settling, judge_pile
from bench.prepare import Folders
from bench.rounds import Round

CUBE = [files.Shape(files.Kind.HULL, CORNERS / 2)]
PIT = pile.pit(half_width=3, height=5)
STEPS = 90


def resting(*positions):
    return np.tile([(*position, 0.0, 0, 0, 1) for position in positions], (STEPS, 1, 1))


def judge_cubes(poses):
    return judge_pile(CUBE, files.Pile(PIT, np.zeros(poses.shape[1], files.ROCK)), poses)


@pytest.fixture
def rocks():
    rng = np.random.default_rng(3)
    return [files.Shape(files.Kind.HULL, workloads.make_hull(rng, "rock12")) for _ in range(8)]


def nearest_by_every_pair(shapes, heap, poses):
    hulls = [
        geometry.place(shapes[hull].points, pose)
        for hull, pose in zip(heap.rocks["hull"], poses, strict=True)
    ]
    hulls += [slab["centre"] + CORNERS * slab["half_extents"] for slab in heap.slabs]
    distances = np.full((len(hulls), len(hulls)), np.inf)
    for a, b in itertools.combinations(range(len(hulls)), 2):
        distances[a, b] = distances[b, a] = geometry.separation(hulls[a], hulls[b]).distance
    return distances[: len(poses)].min(axis=1)


def test_the_rocks_start_in_the_pit_and_touch_nothing(rocks):
    heap = pile.drop(np.random.default_rng(1), rocks, 20)
    assert nearest_by_every_pair(rocks, heap, heap.rocks["pose"]).min() > 0
    assert judge_pile(rocks, heap, np.tile(heap.rocks["pose"], (2, 1, 1))).escaped == 0


def test_a_stack_at_rest_has_no_fault():
    assert judge_cubes(resting((0, 0.5, 0), (0, 1.5, 0))) == Settling(0, 0, 0, 0, 0, 0)


def test_penetration_is_each_rocks_deepest_at_the_end():
    in_floor, on_that, in_wall, clear = (0, 0.49, 0), (0, 1.46, 0), (2.52, 0.5, 0), (-2, 0.51, 0)
    poses = resting(in_floor, on_that, in_wall, clear)
    poses[:-1, 3, 1] = 0.3
    settling = judge_cubes(poses)
    assert settling.largest_penetration == pytest.approx(0.03)
    assert settling.mean_penetration == pytest.approx((0.03 + 0.03 + 0.02 + 0) / 4)


@pytest.mark.parametrize("seed", [1, 2])
def test_penetration_misses_no_pair(rocks, seed):
    rng = np.random.default_rng(seed)
    heap = files.Pile(PIT, pile.drop(rng, rocks, 20).rocks)
    poses = heap.rocks["pose"].astype(float)
    poses[:, :3] = rng.uniform((0, 0.1, 0), 2.9, (20, 3))
    depths = np.maximum(-nearest_by_every_pair(rocks, heap, poses), 0)
    assert 0 < np.count_nonzero(depths) < len(depths)
    settling = judge_pile(rocks, heap, np.stack([poses, poses]))
    assert settling.largest_penetration == pytest.approx(depths.max())
    assert settling.mean_penetration == pytest.approx(depths.mean())


def test_jitter_is_the_speed_of_the_vertices_in_the_last_second():
    poses = resting((-2, 0.5, 0), (0, 0.5, 0), (2, 0.5, 0))
    steps = np.arange(STEPS)
    poses[:-61, 0, 1] += 1
    poses[::2, 0, 3:] *= -1
    poses[:, 1, 0] += 1e-3 * (steps % 2)
    poses[:, 2, 3:] = Rotation.from_euler("y", 0.2 * steps[:, None] / 60).as_quat()
    shaking, turning = 1e-3 * 60, 0.2 * 0.5**0.5
    settling = judge_cubes(poses)
    assert settling.median_jitter == pytest.approx(shaking)
    assert settling.rms_jitter == pytest.approx(np.hypot(shaking, turning) / 3**0.5, rel=1e-5)


@pytest.mark.parametrize(
    "position", [(0, -0.1, 0), (0, -9, 0), (3.1, 1, 0), (0, 1, -6), (4, 5.5, 0), (np.nan, 1, 0)]
)
def test_a_rock_that_left_the_pit_is_counted_and_not_measured(position):
    assert judge_cubes(resting((0, 0.5, 0), position)) == Settling(1, 0, 0, 0, 0, 0)
    assert judge_cubes(resting(position)).escaped == 1


def test_a_rock_in_the_air_must_be_falling():
    poses = resting((0, 0.54, 0), (2, 0.56, 0), (-2, 2, 0))
    poses[-1, 2, 1] -= 0.01
    assert judge_cubes(poses).hanging == 1


def test_the_time_is_the_mean_of_all_steps_and_a_lost_rock_is_wrong(tmp_path, monkeypatch):
    folder = WorkloadFolder(tmp_path, tmp_path)
    (row,) = (row for row in plan.all_rows(["auto"]) if row.table == "pile")
    workloads.write(tmp_path / "rock12.hulls", workloads.u32(1, 8), CUBE[0].points.astype("<f4"))
    files.write_pile(folder.pair_file(row.workload), files.Pile(PIT, np.zeros(1, files.ROCK)))

    def take_turns(_, row, count):
        def play(engine, height):
            poses = resting((0, height, 0))[: engine.count("steps", 1)].astype("<f4").tobytes()
            return [Round(seconds, {}, poses) for seconds in (6, *[0] * count)]

        return map(play, row.engines, (0.5, -9))

    monkeypatch.setattr(measure, "take_turns", take_turns)
    kept, lost = measure.measure(Folders(tmp_path, tmp_path, folder), row, 7)
    assert kept.figures["step"] == 6 / 600
    assert (kept.accuracy.keeps_contract, lost.accuracy.keeps_contract) == (True, False)


def test_hullwire_settles_a_small_pile(tmp_path, benchmark):
    write_family(tmp_path, "rock12", "touching")
    folder = WorkloadFolder(tmp_path, tmp_path)
    folder.write_if_missing("pile-30")
    folder.pair_file("pile-30").rename(folder.pair_file("pile-1000"))
    result = benchmark("--rows", "pile/", "--engines", "hullwire")
    assert result.returncode == 0, result.stdout + result.stderr
    rows = table_rows(result.stdout)
    assert len({tuple(cells[4:]) for cells in rows}) == 1
    largest, _, median, _, escaped, hanging = map(float, rows[0][4:])
    # In millimetres, and millimetres a second: Jolt's slop, and the default speed of sleep.
    assert largest < 20 and median < 30
    assert escaped == hanging == 0
