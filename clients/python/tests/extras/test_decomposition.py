import numpy as np
import pytest
import trimesh

import hullwire


def test_an_l_becomes_hulls_that_cover_it_and_leave_its_corner_empty(client, rng):
    outline = [[0, 0], [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]]
    fan = [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]]
    solid = trimesh.creation.extrude_triangulation(np.array(outline, float), np.array(fan), 1)
    soup = hullwire.Mesh(
        solid.triangles.reshape(-1, 3), np.arange(3 * len(solid.faces)).reshape(-1, 3)
    )
    reports = []
    hulls = hullwire.decompose(
        soup, mcts_iterations=20, resolution=500, progress=lambda *report: reports.append(report)
    )
    assert 2 <= len(hulls) <= 4
    assert reports[-1] == (1, 1)
    parts, dot = hullwire.Compound(client.register_all(hulls)), hullwire.Point()
    poses = np.zeros((1000, 3))
    poses[1::2] = rng.uniform(0, [3, 3, 1], (500, 3))
    hits = client.collide(client.register_all([parts, dot]), poses).hits
    past_the_legs = poses[1::2, :2].min(axis=1) - 1
    assert hits[past_the_legs < 0].all()
    assert not hits[past_the_legs > 0.25].any()


@pytest.mark.parametrize(
    ("mesh", "options", "words"),
    [
        (hullwire.Mesh(np.eye(3), []), {}, "no triangles"),
        (hullwire.Mesh(np.eye(3), [[0, 1, 3]]), {}, "triangles holds 3"),
        (hullwire.Mesh(np.eye(3) * np.nan, [[0, 1, 2]]), {}, "NaN"),
        (hullwire.Mesh(np.eye(3), [[0, 1, 2]]), {}, "flat"),
        (trimesh.creation.box(), {"concavity": 0}, "concavity is 0"),
        (trimesh.creation.box(), {"max_hulls": 0}, "max_hulls is 0"),
    ],
)
def test_what_coacd_cannot_take_is_refused(mesh, options, words):
    with pytest.raises(ValueError, match=words):
        hullwire.decompose(mesh, **options)
