import numpy as np
import pytest
from scipy.spatial import transform
from scipy.spatial.transform import Rotation

import hullwire
from hullwire import Pose, Poses


def matrices_of(positions, rotations):
    matrices = np.tile(np.eye(4), (len(positions), 1, 1))
    matrices[:, :3, :3], matrices[:, :3, 3] = rotations.as_matrix(), positions
    return matrices


@pytest.fixture
def turns(rng):
    """Random ones, none at all, and half turns, where a quaternion's w vanishes."""
    axes = np.vstack([np.eye(3), rng.normal(size=(20, 3))])
    half_turns = np.pi * axes / np.linalg.norm(axes, axis=1, keepdims=True)
    return Rotation.from_rotvec(np.vstack([rng.normal(size=(200, 3)), [0, 0, 0], half_turns]))


def test_matrices_and_quaternions_convert_as_scipy_does(turns, rng):
    positions = rng.normal(size=(len(turns), 3))
    ours = Poses(positions, rotation=turns.as_matrix())
    assert (Rotation.from_quat(ours.xyzw) * turns.inv()).magnitude().max() < 1e-12
    unnormalised = Poses(positions, xyzw=3 * turns.as_quat())
    np.testing.assert_allclose(unnormalised.as_matrix(), matrices_of(positions, turns), atol=1e-12)
    np.testing.assert_array_equal(ours.wxyz, ours.xyzw[:, [3, 0, 1, 2]])
    np.testing.assert_array_equal(ours[7].wxyz, ours.wxyz[7])


def test_every_form_of_pose_places_a_body_alike(client, turns, rng):
    # A point that sits off its origin shows where a pose takes it.
    offset = np.array([1.0, 2.0, 3.0])
    dot = client.register(hullwire.Compound(client.register(hullwire.Point()), [offset]))
    positions = rng.normal(size=(len(turns), 3))
    xyzw, matrices = turns.as_quat(), matrices_of(positions, turns)
    forms = [
        Poses(positions, xyzw=xyzw),
        Poses(np.asfortranarray(positions), xyzw=xyzw.astype(">f4")),
        Poses(positions.tolist(), wxyz=xyzw[:, [3, 0, 1, 2]]),
        Poses(positions, rotation=turns),
        matrices,
        matrices.astype(np.float32),
        list(matrices),
        [Pose(at, rotation=turns[i]) for i, at in enumerate(positions)],
    ]
    if hasattr(transform, "RigidTransform"):
        forms.append(transform.RigidTransform.from_matrix(matrices))
    for poses in forms:
        points = client.collide(dot, poses, margin=np.inf).contacts.points
        np.testing.assert_allclose(points, (positions + turns.apply(offset))[::2], atol=1e-5)


def test_one_rotation_does_for_all():
    assert Poses(np.zeros((2, 3)), wxyz=[4, 1, 2, 3]).xyzw.tolist() == [[1, 2, 3, 4]] * 2


@pytest.mark.parametrize(
    ("matrix", "cause"),
    [
        (np.diag([1.001, 1, 1, 1]), "scales or shears"),
        (np.eye(4) + np.diag([0.01, 0, 0], 1), "scales or shears"),
        (np.diag([1, 1, -1, 1]), "mirrors"),
        (Pose([1, 2, 3]).as_matrix().T, "transposed"),
        (np.diag([1, np.nan, 1, 1]), "NaN"),
    ],
)
def test_a_matrix_that_is_not_rigid_is_named(client, matrix, cause):
    with pytest.raises(ValueError, match=rf"end_poses\[1\] is not a rigid transform.*{cause}"):
        client.collide("ball", np.zeros((2, 3)), end_poses=[np.eye(4), matrix])


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (
            lambda: Poses(np.zeros((2, 2))),
            ValueError,
            r"positions has shape \(2, 2\), not \(N, 3\)",
        ),
        (lambda: Poses([0, 0, 0], xyzw=[0, 0, 1]), ValueError, "xyzw has shape"),
        (lambda: Poses(np.zeros((3, 3)), wxyz=np.ones((2, 4))), ValueError, "wxyz has 2 entries"),
        (lambda: Poses([0, 0, 0], rotation=[0, 0, 0, 1]), ValueError, "as xyzw or wxyz"),
        (lambda: Pose(xyzw=[0, 0, 0, 1], wxyz=[1, 0, 0, 0]), TypeError, "only one"),
        (lambda: Pose(rotation=2 * np.eye(3)), ValueError, "rotation is not a rigid"),
        (lambda: hullwire.Body(1, "ball", Rotation.identity()), TypeError, "only a rotation"),
        (lambda: hullwire.Body(1, "ball", np.zeros((2, 3))), ValueError, "pose holds 2 poses"),
    ],
)
def test_a_bad_pose_names_its_argument(make, error, words):
    with pytest.raises(error, match=words):
        make()
