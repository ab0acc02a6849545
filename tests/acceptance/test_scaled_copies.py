"""A scaled copy answers like the same shape built at that size."""

import numpy as np
import pytest
import workloads
from judge import Solid, at, box, capsule, check_pairs, collide, hull, scatter, sphere
from scipy.spatial.transform import Rotation
from shape_messages import child, compound, cylinder, grid, height_field, mesh, scaled

SCALES = [(2, 0.5, 3), (-1, 1, 1), (1.5, -2, -0.5), (-2, -2, -2)]


def least_distances(daemon, shape, placed):
    contacts = collide(daemon, [shape, sphere(0.1).message], placed, margin=np.inf).contacts
    least = np.full(len(placed) // 2, np.inf)
    np.minimum.at(least, np.array(contacts.bodies[::2]) // 2, contacts.distances)
    return least


def assert_alike(daemon, rng, original, scale, rebuilt, reach):
    copy = scaled(daemon.register([original])[0], *scale)
    placed = scatter(rng, 200, reach)
    placed[::2] = at()
    expected = least_distances(daemon, rebuilt, placed)
    assert least_distances(daemon, copy, placed) == pytest.approx(expected, abs=1e-4)
    entries = [{"shape": copy}, {"shape": rebuilt}]
    ours, theirs = daemon.call("ShapeService/RegisterShapes", entries=entries).shapes
    assert ours.volume == pytest.approx(theirs.volume, rel=1e-5)


@pytest.mark.parametrize("scale", SCALES)
def test_hulls_and_boxes_are_exact(daemon, rng, scale):
    originals = [hull(workloads.make_hull(rng, "rock12") + 0.1), box(0.3, 0.5, 0.2)]
    ids = daemon.register(solid.message for solid in originals)
    copies = [
        Solid(scaled(shape_id, *scale), solid.core * scale)
        for shape_id, solid in zip(ids, originals, strict=True)
    ]
    check_pairs(daemon, copies * 20, scatter(rng, 40, 1.5), margin=np.inf)


@pytest.mark.parametrize(
    ("original", "scale", "rebuilt"),
    [
        (sphere(0.5).message, (2, -2, 2), sphere(1).message),
        (capsule(0.25, 0.5).message, (-2, 2, 2), capsule(0.5, 1).message),
        (cylinder(0.5, 0.25, "AXIS_Z"), (2, -2, 3), cylinder(1, 0.75, "AXIS_Z")),
    ],
)
def test_round_shapes(daemon, rng, original, scale, rebuilt):
    assert_alike(daemon, rng, original, scale, rebuilt, 1.5)


@pytest.mark.parametrize("scale", SCALES)
def test_a_mesh(daemon, rng, scale):
    vertices, triangles = grid(3)
    vertices = vertices - (1.5, 0, 1.5) + rng.uniform(-0.3, 0.3, vertices.shape)
    assert_alike(
        daemon, rng, mesh(vertices, triangles), scale, mesh(vertices * scale, triangles), 3
    )


def test_a_height_field(daemon, rng):
    heights = rng.uniform(-0.3, 0.3, (4, 5))
    rebuilt = height_field(3 * heights, column_spacing=2, row_spacing=0.5)
    assert_alike(daemon, rng, height_field(heights), (2, 3, 0.5), rebuilt, 3)


def test_a_mirrored_compound_with_a_turned_child(daemon, rng):
    rock = workloads.make_hull(rng, "rock12")
    turn = Rotation.random(random_state=rng)
    scale = (-2, 2, 2)
    original, moved = daemon.register(
        [hull(rock).message, hull((turn.apply(rock) + np.array([0.5, 0.25, 0])) * scale).message]
    )
    turned = child(original, 0.5, 0.25, 0, **dict(zip("xyzw", turn.as_quat(), strict=True)))
    assert_alike(daemon, rng, compound(turned), scale, compound(child(moved)), 2)
