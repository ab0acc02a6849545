import itertools

import numpy as np
import pytest
import yourdfpy
from robot_files import SMALL_ARM, write_random_robot
from scipy.spatial.transform import Rotation

import hullwire
from hullwire import robots
from hullwire.robots._subdivision import along, subdivide


def test_link_poses_agree_with_yourdfpy(tmp_path, rng):
    base = hullwire.Pose([1, 2, 3], wxyz=[1, 2, 3, 4])
    for _ in range(20):
        file = write_random_robot(tmp_path / "random.urdf", rng)
        robot, oracle = robots.load(file), yourdfpy.URDF.load(str(file))
        assert robot.joint_names == oracle.actuated_joint_names
        configurations = rng.uniform(-3, 3, (3, len(robot.joint_names)))
        poses = robot.link_poses(configurations, base)
        for row, configuration in enumerate(configurations):
            oracle.update_cfg(configuration)
            for link in robot.link_names:
                expected = base.as_matrix() @ oracle.get_transform(link)
                np.testing.assert_allclose(poses[link][row], expected, atol=1e-9)


def straying(robot, link, points, waypoints, ends):
    """How far the points get from a straight line and a steady turn between the ends."""
    poses = robot.link_poses(along(waypoints, ends))[link]
    first, last = Rotation.from_matrix(poses[:-1, :3, :3]), Rotation.from_matrix(poses[1:, :3, :3])
    worst = 0
    for share in (0.2, 0.5, 0.8):
        true = robot.link_poses(along(waypoints, ends[:-1] + share * np.diff(ends)))[link]
        turn = first * Rotation.from_rotvec(share * (first.inv() * last).as_rotvec())
        shift = (1 - share) * poses[:-1, :3, 3:] + share * poses[1:, :3, 3:] - true[:, :3, 3:]
        errors = (turn.as_matrix() - true[:, :3, :3]) @ points.T + shift
        worst = max(worst, np.linalg.norm(errors, axis=1).max())
    return worst


def test_no_point_strays_from_its_sweep_by_more_than_is_asked(tmp_path, rng):
    points = np.vstack([np.eye(3), -np.eye(3), list(itertools.product((-1, 1), repeat=3))])
    points = points / np.linalg.norm(points, axis=1, keepdims=True)
    shares_used = []
    for _ in range(60):
        robot = robots.load(write_random_robot(tmp_path / "r.urdf", rng, rng.integers(1, 6)))
        waypoints = rng.uniform(-4, 4, (3, len(robot.joint_names)))
        waypoints *= rng.random(waypoints.shape[1]) < 0.8
        deviation, reach = rng.choice([1e-3, 1e-2, 10]), rng.choice([0, 0.1, 2])
        for link in robot.geometry:
            ends = subdivide(robot, {link: reach}, waypoints, deviation)
            assert {0, 1, 2} <= set(ends) and (np.diff(ends) > 0).all()
            shares_used.append(straying(robot, link, reach * points, waypoints, ends) / deviation)
    # It holds, and not by cutting far finer than is needed.
    assert 0.5 < max(shares_used) <= 1


def test_configurations_by_name_are_the_same_as_rows():
    robot = robots.load(*SMALL_ARM)
    named = robot.link_poses({"grip": 0.04, "wrist": 0, "elbow": 0, "shoulder": [0, 1], "waist": 0})
    rows = robot.link_poses([[0, 0, 0, 0, 0.04], [0, 1, 0, 0, 0.04]])
    np.testing.assert_array_equal(named["palm"], rows["palm"])
    np.testing.assert_allclose(named["right_finger"][0, :3, 3], [0, -0.05, 0.925])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda home: home | {"knee": 0}, "unknown joint 'knee'; small_arm has 5 joints: waist, "),
        (lambda home: home | {"grip_mirror": 0}, "unknown joint 'grip_mirror'"),
        (lambda home: {"waist": 0}, "no value for shoulder, elbow"),
        (lambda home: home | {"waist": [0, 1], "grip": [0] * 3}, r"\['grip'\] has 3 entries for 2"),
        (lambda home: home | {"elbow": [0, np.nan]}, r"configurations\[1\] has nan for elbow"),
        (lambda home: np.zeros((5, 4)), r"configurations has shape \(5, 4\), not \(N, 5\); small"),
    ],
)
def test_bad_configurations_are_named(change, words):
    robot = robots.load(*SMALL_ARM)
    with pytest.raises(ValueError, match=words):
        robot.link_poses(change(robot.states["home"]))
