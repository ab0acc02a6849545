"""A robot's kinematics, and the exact answers of its configurations."""

import codecs

import geometry
import numpy as np
import pytest

from bench import files
from bench.failure import BenchmarkError
from bench.generate import public_meshes, robot
from bench.generate.folder import WorkloadFolder

POSED = "panda-hulls-posed"
VALUES = {"shoulder": np.pi / 2, "wrist": 0, "open": 0.05, "follow": 0.09}


def poses_of(meshes):
    arm = robot.read(*public_meshes.paths(meshes, POSED)[-2:])
    return arm, arm.poses({name: np.array([value], float) for name, value in VALUES.items()})[0]


def test_links_follow_their_joints_and_disabled_pairs_are_left_out(meshes):
    arm, poses = poses_of(meshes)
    assert [link.mesh for link in arm.links] == ["link0", "hand", "finger", "finger"]
    assert arm.pairs == [(0, 1), (0, 2), (0, 3)]
    # The hand's X points back along the world's, its Y up, and its Z along the world's Y.
    hand = geometry.place(np.eye(3), poses[1]) - poses[1, :3]
    assert hand == pytest.approx(np.array([[-1, 0, 0], [0, 0, 1], [0, 1, 0]]))
    places = [[0, 0, 0], [0.3, 0.4, 0], [0.3, 0.4, 0.05], [0.3, 0.5, -0.05]]
    assert poses[:, :3] == pytest.approx(np.array(places))


def test_a_configuration_has_its_least_distance_or_a_bound_that_shows_it_clear(tmp_path, meshes):
    folder = WorkloadFolder(tmp_path, meshes, pair_count=64)
    folder.write_if_missing(POSED)
    sets, shapes = (
        files.read_sets(folder.pair_file(POSED)),
        files.read_shapes(folder.shape_file(POSED)),
    )
    assert sets.distances.min() < 0 < sets.distances.max()
    for poses, stored in zip(sets.poses, sets.distances, strict=True):
        links = [
            geometry.place(shapes[i].points, at) for i, at in zip(sets.shapes, poses, strict=True)
        ]
        least = min(geometry.separation(links[a], links[b]).distance for a, b in sets.pairs)
        assert 1e-3 < stored <= least + 1e-7 or stored == pytest.approx(least, abs=1e-7)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(b"\n", b"\r\n\r\n"),
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.decode().encode("utf-16"),
    ],
    ids=["CRLF and blank rows", "BOM", "UTF-16"],
)
def test_a_robot_reads_the_same_however_it_was_saved(meshes, resave):
    arm, clean = poses_of(meshes)
    for path in public_meshes.paths(meshes, POSED)[-2:]:
        path.write_bytes(resave(path.read_bytes()))
    again, poses = poses_of(meshes)
    assert again.pairs == arm.pairs
    assert np.array_equal(poses, clean)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</robot>", "", "no element found"),
        ('"revolute"', '"floating"', "joint shoulder is floating"),
        ("0.3 0 0", "0.3 0", "xyz of an <origin> is not three numbers"),
        ('<parent link="base"/>', "", "lacks parent/@link"),
        ('joint="open"', 'joint="shut"', "mimics shut"),
        ('<parent link="base"/>', '<parent link="hand"/>', "in a loop"),
    ],
)
def test_a_damaged_robot_is_named_with_the_cause(meshes, old, new, cause):
    urdf, srdf = public_meshes.paths(meshes, POSED)[-2:]
    urdf.write_text(urdf.read_text().replace(old, new))
    with pytest.raises(BenchmarkError, match=f"panda.urdf: .*{cause}"):
        robot.read(urdf, srdf)
