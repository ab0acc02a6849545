import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hullwire

TWO = np.zeros((2, 3))


def test_distances_line_up_with_the_pairs(client, rng):
    centres = rng.uniform(-2, 2, (200, 3))
    listed = rng.permuted(np.tile(np.arange(200), (300, 1)), axis=1)[:, :2]
    for pairs in (None, listed):
        a, b = np.arange(200).reshape(-1, 2).T if pairs is None else pairs.T
        exact = np.linalg.norm(centres[a] - centres[b], axis=1) - 1
        margins = rng.uniform(0, 3, len(exact))
        result = client.collide("ball", centres, pairs=pairs, margin=margins)
        assert 0 < result.hits.sum() < len(exact)
        np.testing.assert_allclose(
            result.distances, np.where(exact <= margins, exact, np.inf), atol=1e-5
        )


def test_a_pair_of_several_contacts_has_the_least_distance(client):
    comb = client.register(hullwire.Compound(["ball"] * 3, [[3, 0, 0], [0, 2, 0], [0, 0, 4]]))
    result = client.collide([comb, "ball"], TWO, margin=5)
    assert len(result.contacts) == 3
    assert result.distances == pytest.approx([1])


def test_rows_take_their_own_points(client):
    poses = [[0, 0, 0], [0, 0.75, 0], [9, 0, 0], [9, 0.5, 0]]
    shapes = {"shapes": ["cube", "ball"], "poses": poses, "shape_indices": [0, 0, 1, 1]}
    face, balls = client.collide(**shapes).contacts
    assert (face.bodies, face.points.shape, face.distance) == ((0, 1), (4, 3), -0.25)
    assert (balls.bodies, balls.points.tolist(), balls.fraction) == ((2, 3), [[9, 0.5, 0]], None)
    flags = client.collide(**shapes, pairs="all", detail="flags")
    assert (flags.contacts[-1].bodies, flags.contacts[-1].distance) == ((2, 3), None)
    with pytest.raises(ValueError, match=r"contacts\.bodies"):
        _ = flags.distances
    with pytest.raises(ValueError, match="no distances"):
        _ = client.collide(**shapes, detail="flags").distances


def test_an_empty_list_of_pairs_is_not_the_default_pairing(client):
    assert client.collide("ball", TWO, pairs=[]).hits.shape == (0,)
    assert client.collide("ball", []).contacts.normals.shape == (0, 3)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"poses": np.zeros(6)}, ValueError, r"poses has shape \(6,\)"),
        ({"poses": np.zeros((2, 7))}, ValueError, "for quaternions, write Poses"),
        ({"poses": np.zeros((2, 3, 3))}, ValueError, r"poses has shape \(2, 3, 3\)"),
        ({"poses": [[0, 0, 0], [0, 0]]}, ValueError, "poses has rows of different lengths"),
        ({"poses": TWO + 1j}, TypeError, "poses must hold real numbers"),
        ({"poses": None}, TypeError, "poses must hold real numbers"),
        ({"poses": TWO * np.nan}, hullwire.InvalidArgumentError, r"positions\[0\]"),
        ({"shapes": [hullwire.Point()]}, TypeError, r"shapes\[0\] is a Point"),
        ({"shape_indices": []}, ValueError, "shape_indices has 0 entries for 2 poses"),
        ({"pairs": [[0, -1]]}, ValueError, "pairs holds -1"),
        ({"pairs": [[0, 2**32 + 1]]}, ValueError, "pairs holds 4294967297"),
        ({"pairs": [[0, 1.5]]}, TypeError, "pairs must hold integers"),
        ({"pairs": [[0, 1, 1]]}, ValueError, r"pairs has shape \(1, 3\), not \(N, 2\)"),
        ({"pairs": "every"}, ValueError, "pairs is 'every'"),
        ({"pairs": "all", "margin": [1]}, ValueError, "margin must be one number"),
        ({"margin": []}, ValueError, "margin has 0 entries for 1 pairs"),
        ({"detail": "events"}, ValueError, "detail is 'events', not one of 'flags'"),
        ({"end_poses": []}, ValueError, "end_poses has 0 entries for 2 poses"),
        ({"timeout": -1}, ValueError, "timeout is -1"),
        ({"margins": 1}, TypeError, "margins"),
    ],
)
def test_bad_input_names_its_argument(client, options, error, words):
    with pytest.raises(error, match=words):
        client.collide(**{"shapes": "ball", "poses": TWO} | options)


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: hullwire.Box([1, 1]), ValueError, "half_extents has shape"),
        (lambda: hullwire.Sphere("1"), TypeError, "radius"),
        (lambda: hullwire.Sphere(-1), hullwire.InvalidArgumentError, "radius"),
        (lambda: hullwire.Capsule(1, 1, "w"), ValueError, "axis is 'w'"),
        (lambda: hullwire.Hull(np.zeros((3, 8))), ValueError, "points has shape"),
        (lambda: hullwire.Mesh(np.eye(3), [[0, 1, 2, 0]]), ValueError, "triangles has shape"),
        (lambda: hullwire.HeightField([1], row_spacing=1, column_spacing=1), ValueError, "heights"),
        (lambda: hullwire.Compound(["ball"], TWO), ValueError, "poses has 2 entries for 1 shapes"),
        (lambda: np.eye(3), TypeError, "shape is a ndarray"),
        (lambda: "absent.stl", FileNotFoundError, r"absent\.stl"),
    ],
)
def test_a_bad_shape_names_its_argument(client, make, error, words):
    with pytest.raises(error, match=words):
        client.register(make())


def test_a_stored_shape_registers_to_its_own_id(client, rng):
    shapes = [
        hullwire.Hull(rng.normal(size=(40, 3)), max_vertices=12),
        hullwire.Cylinder(1, 2, "x"),
        hullwire.Mesh(np.eye(3), [[0, 1, 2]]),
        hullwire.HeightField(rng.normal(size=(3, 5)).T, row_spacing=1, column_spacing=2),
        hullwire.Compound("cube", hullwire.Pose([1, 2, 3], wxyz=[1, 2, 3, 4])),
        hullwire.Scaled("cube", -2),
    ]
    ids = [info.id for info in client.register_all(shapes)]
    assert [client.register(client.get_shape(id).shape).id for id in ids] == ids
    assert client.get_shape(ids[1]).polyhedron is None


def test_errors_survive_pickling(client):
    with pytest.raises(LookupError) as raised:
        client.get_shape("absent")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.code, str(copy)) == (raised.type, "NOT_FOUND", str(raised.value))


def gap_at(height):
    return {"shapes": "ball", "poses": [[0, 0, 0], [0, height + 1, 0]], "margin": np.inf}


def test_threads_share_a_client(client):
    with ThreadPoolExecutor(8) as pool:
        gaps = pool.map(lambda i: client.collide(**gap_at(i)).distances[0], range(64))
        assert list(gaps) == pytest.approx(range(64))


def test_tasks_share_a_client_and_the_blocking_form_works_inside_a_loop(daemon, client, loop):
    async def main():
        async with await hullwire.connect_async(daemon.address) as shared:
            results = await asyncio.gather(*(shared.collide(**gap_at(i)) for i in range(64)))
        return [result.distances[0] for result in (*results, client.collide(**gap_at(64)))]

    assert loop.run_until_complete(main()) == pytest.approx(range(65))


def test_a_stream_takes_more_than_flow_control_holds_and_copies_its_arrays(daemon, connect):
    positions = np.zeros((20_000, 3))
    with connect(daemon.address).collide_stream() as stream:
        for height in range(40):
            positions[1::2, 1] = height + 1
            stream.send("ball", positions, margin=np.inf)
        assert stream.pending == 40
        assert [stream.receive().distances[-1] for _ in range(40)] == pytest.approx(range(40))
        with pytest.raises(ValueError, match="no request is pending"):
            stream.receive()
    with pytest.raises(ValueError, match="stream is closed"):
        stream.send("ball", positions)


def test_both_forms_have_the_same_methods():
    def public(kind):
        return {name for name in dir(kind) if not name.startswith("_")}

    forms = [name for name in hullwire.__all__ if name.startswith("Async")]
    assert len(forms) == 6
    for name in forms:
        assert public(getattr(hullwire, name)) == public(getattr(hullwire, name[len("Async") :]))
