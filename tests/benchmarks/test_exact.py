"""The exact answers of the generated workloads, against the whole Minkowski difference."""

import geometry
import numpy as np
import pytest
import workloads

from bench.exact import hulls, meshes, triangles
from bench.generate import shapes


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def clouds(rng, count, corners, on_lattice):
    """On a lattice, many are parallel, coplanar, collinear or touching."""
    if on_lattice:
        return rng.integers(-1, 2, (count, corners, 3)).astype(float)
    return rng.normal(size=(count, corners, 3))


def soup(rng, count):
    return rng.uniform(-1, 1, (count, 1, 3)) + rng.normal(scale=0.15, size=(count, 3, 3))


def test_large_hulls_have_the_signed_distance_of_their_whole_difference(rng):
    signs = set()
    for _ in range(60):
        a, b = (workloads.make_hull(rng, "rock32") for _ in range(2))
        b += workloads.directions(rng, 1) * rng.uniform(0.1, 1.6)
        expected = geometry.separation(a, b).distance
        found = hulls.separation(a, b, guess=workloads.directions(rng, 1)[0])
        assert found.distance == pytest.approx(expected, abs=2e-9)
        signs.add(expected > 0)
    assert signs == {True, False}


def test_a_moving_hull_stops_at_the_distance_asked_for(rng):
    hits = 0
    for _ in range(60):
        a, b = (workloads.make_hull(rng, "rock12") for _ in range(2))
        b += [2, 0, 0]
        motion = rng.normal([-2, 0, 0], 0.5)
        early, touch, late = hulls.first_reaches(a, b, motion, np.array([1e-3, 0, -1e-3]))
        interval = geometry.sweep_interval(a, b, motion)
        assert touch == pytest.approx(interval[0] if interval else np.inf)
        if late < np.inf:
            hits += 1
            assert geometry.separation(a, b + early * motion).distance > 1e-3 - 1e-9
            assert geometry.separation(a, b + late * motion).distance == pytest.approx(-1e-3)
    assert 10 < hits < 50


@pytest.mark.parametrize("on_lattice", [False, True])
def test_a_segment_has_its_gap_from_a_triangle(rng, on_lattice):
    segments, faces = clouds(rng, 400, 2, on_lattice), clouds(rng, 400, 3, on_lattice)
    expected = [geometry.separation(*both) for both in zip(faces, segments, strict=True)]
    gaps = [max(found.distance, 0) * found.normal for found in expected]
    assert triangles.segment_gaps(segments, faces) == pytest.approx(np.array(gaps), abs=1e-9)


def test_two_triangles_have_their_signed_distance(rng):
    a, b = clouds(rng, 400, 3, False), clouds(rng, 400, 3, False)
    expected = np.array([geometry.separation(*both).distance for both in zip(a, b, strict=True)])
    assert (expected < 0).sum() > 40
    assert triangles.signed_distances(a, b) == pytest.approx(expected, abs=1e-9)


def test_a_capsule_stops_where_it_first_touches_any_triangle(rng):
    mesh, radius = soup(rng, 12), 0.2
    segments = 2 * workloads.directions(rng, 20)[:, None] + shapes.CAPSULE.points
    motions = -segments.mean(axis=1) * rng.uniform(0.3, 1.5, (20, 1))
    fractions = meshes.capsule_sweeps(mesh, segments, motions, radius)
    assert 3 < np.isfinite(fractions).sum() < 17
    for segment, motion, fraction in zip(segments, motions, fractions, strict=True):
        # All that the segment has passed through by then.
        swept = np.vstack([segment, segment + min(fraction, 1) * motion])
        gap = min(geometry.separation(face, swept).distance for face in mesh) - radius
        assert gap == pytest.approx(0, abs=1e-8) if fraction <= 1 else gap > 0


def test_boxes_hide_no_triangle_from_a_capsule(rng):
    mesh = soup(rng, 40)
    segments = rng.uniform(-2, 2, (30, 1, 3)) + shapes.CAPSULE.points
    gaps = [min(max(geometry.separation(f, s).distance, 0) for f in mesh) - 0.1 for s in segments]
    expected = [gap if gap <= 0.3 else np.inf for gap in gaps]
    assert 3 < np.isfinite(expected).sum() < 27
    assert meshes.capsule_distances(mesh, segments, 0.1, within=0.3) == pytest.approx(expected)


def test_boxes_hide_no_triangle_from_a_mesh(rng, monkeypatch):
    monkeypatch.setattr(meshes, "TRIANGLE_PAIRS_A_STEP", 2)
    crossings = 0
    for _ in range(30):
        a, b = soup(rng, 30), soup(rng, 30) + rng.uniform(0, 1.5, 3)
        every = triangles.signed_distances(np.repeat(a, 30, axis=0), np.tile(b, (30, 1, 1)))
        found = meshes.distance(a, b)
        if every.min() < -meshes.DEEP_CROSSING:
            crossings += 1
            assert every.min() <= found < -meshes.DEEP_CROSSING
        else:
            assert found == pytest.approx(every.min())
    assert 3 < crossings < 27
