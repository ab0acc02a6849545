"""The swarms' rows, their judge, and the exact answers of rays."""

import geometry
import numpy as np
import pytest
from samples import table_rows
from scipy.spatial.transform import Rotation, Slerp

from bench import files
from bench.judge_scenes import TOUCH, Moment, judge_swarm
from bench.measure import measure
from bench.prepare import PROJECT, Folders
from bench.rows.wire import wire_rows


def read(folder):
    shapes = files.read_shapes(folder.shape_file("swarm-10000"))
    return shapes, files.read_swarm(folder.pair_file("swarm-10000"))


@pytest.fixture
def judged(swarms):
    """The right contacts of 40 bodies, and a function that judges others beside them."""
    shapes, whole = read(swarms)
    nearest = np.argsort(np.abs(whole.poses[1, :, :3]).max(axis=1))[:40]
    swarm = files.Swarm(whole.hulls[nearest], whole.poses[:, nearest])
    poses = swarm.poses[1]
    placed = [
        geometry.place(shapes[h].points, at) for h, at in zip(swarm.hulls, poses, strict=True)
    ]
    close = np.linalg.norm(poses[:, None, :3] - poses[:, :3], axis=2) < 2
    pairs = np.argwhere(np.triu(close, 1))
    rows = [
        (pair, geometry.separation(placed[pair[0]], placed[pair[1]]).distance) for pair in pairs
    ]
    right = np.array([row for row in rows if row[1] <= 0], TOUCH)
    assert len(right) > 10

    def judge(*reports):
        return judge_swarm(shapes, swarm, [{Moment(1): each} for each in reports], values=True)

    return right, judge


def test_one_wrong_contact_is_found_wherever_another_engine_has_it_right(judged):
    right, judge = judged
    deeper, swapped = right.copy(), right.copy()
    deeper["distance"][3] -= 1e-3
    swapped["bodies"] = right["bodies"][:, ::-1]
    ghost = np.append(right, np.array([((0, 4000), -0.1)], TOUCH))
    found = judge(right, swapped, right[1:], deeper, ghost, np.append(right, right[:1]))
    counts = [(each.wrong_flags, each.values_over_bound) for each in found]
    assert counts == [(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 0)]
    assert found[3].largest_error == pytest.approx(1e-3, rel=1e-3)


def test_a_lone_engine_is_judged_by_the_sample(judged):
    right, judge = judged
    assert judge(right)[0].keeps_contract
    assert judge(right[:0])[0].wrong_flags > 0


def test_a_swarm_plays_there_and_back_and_only_its_movers_move(swarms):
    _, swarm = read(swarms)
    for steps, frame in enumerate([0, 1, 2, 3, 4, 3, 2, 1, 0, 1]):
        assert np.array_equal(Moment(steps).poses(swarm), swarm.poses[frame])
    moved = np.any(Moment(2, moving_percent=1).poses(swarm) != swarm.poses[0], axis=1)
    assert np.flatnonzero(moved).tolist() == [0, 100]


@pytest.mark.parametrize("kind", ["present", "rewound"])
def test_a_rays_exact_answer_is_the_nearest_of_all_bodies(swarms, kind):
    shapes, swarm = read(swarms)
    rays = files.read_pairs(swarms.pair_file(f"swarm-10000-{kind}"))
    times = np.arange(len(swarm.poses)) / files.FRAMES_PER_SECOND
    assert np.allclose(np.linalg.norm(rays["motion"], axis=1), 10)
    assert (np.ptp(rays["time"]) > 0.9 * times[-1]) == (kind == "rewound")
    fractions = rays["fractions"][:, 1]
    kinds = fractions == 0, (fractions > 0) & (fractions < 1), fractions > 1
    some = np.concatenate([rays[of_kind][:3] for of_kind in kinds])
    assert len(some) == 9
    nearest = np.full(len(some), np.inf)
    for hull, poses in zip(swarm.hulls, swarm.poses.transpose(1, 0, 2), strict=True):
        turns = Slerp(times, Rotation.from_quat(poses[:, 3:]))(some["time"])
        for i, ray in enumerate(some):
            position = [np.interp(ray["time"], times, poses[:, axis]) for axis in range(3)]
            placed = turns[i].apply(shapes[hull].points) + position
            inside = geometry.sweep_interval(placed, ray["origin"][None], ray["motion"])
            if inside and inside[1] >= 0:
                nearest[i] = min(nearest[i], max(inside[0], 0))
    assert np.minimum(some["fractions"][:, 1], 1) == pytest.approx(np.minimum(nearest, 1), abs=1e-6)
    assert np.all(rays["fractions"][:, :-1] <= rays["fractions"][:, 1:])


def test_every_row_of_a_scene_is_timed_and_right(swarms, benchmark):
    rows = ["scene/steps/swarm-1000$", "size/", "quiet/", "history/", "rays/", "remote/"]
    result = benchmark("--rows", *rows, "--engines", "hullwire", "wire")
    assert result.returncode == 0, result.stdout + result.stderr
    printed = table_rows(result.stdout)
    assert {cells[-3] for cells in printed} == {"0"}
    assert len([cells for cells in printed if cells[0]]) == 7
    history = next(
        cells for cells in printed if cells[:2] == ["Steps, swarm-10000", "hullwire, all move"]
    )
    # A pose alone takes more.
    assert float(history[3]) > 16
    assert "more bodies at rest | At most 0 bytes | 0 | Yes |" in result.stdout


def test_a_wrong_ray_fails_the_run(swarms, benchmark):
    path = swarms.pair_file("swarm-10000-rewound")
    rays = files.read_pairs(path)
    rays["fractions"][np.argmin(rays["fractions"][:, 1])] += 1e-3
    files.write_pairs(path, rays)
    result = benchmark("--rows", "rays/", "--engines", "hullwire")
    assert result.returncode == 1
    assert "wrong answers in rays/rays/swarm-10000-present" in result.stderr
    assert table_rows(result.stdout)[-1][-2:] == ["1.0e-02", "1"]


def test_matches_are_paced_and_an_inspector_is_served(swarms, monkeypatch):
    monkeypatch.setattr("bench.rows.wire.MATCHES_TRIED", (1, 3))
    monkeypatch.setattr("bench.rows.wire.MATCH_STEPS_PER_ROUND", 4)
    monkeypatch.setattr("bench.rows.wire.INSPECTED_STEPS_PER_ROUND", 2)
    folders = Folders(PROJECT / "build" / "release", swarms.path, swarms)
    rows = {row.table: row for row in wire_rows()}
    swarms.write_if_missing("swarm-200")
    matches, inspected = (measure(folders, rows[table], 2) for table in ("matches", "inspector"))
    assert [each.accuracy.keeps_contract for each in (*matches, *inspected)] == [True] * 4
    for each in matches:
        assert 0 < each.figures["p50"] <= each.figures["p99"]
        # Its four steps cannot come sooner than they are due.
        assert 4 * each.figures["step"] >= 3 / 60
