"""Points, margins per pair, closest approach, and what a response says about parts."""

import numpy as np
import pytest
import workloads
from daemon import running
from judge import Solid, at, box, capsule, check_pairs, collide, hull, poses, rows, scatter, sphere
from shape_messages import POINT, child, compound, cylinder, flat_mesh, height_field, tetrahedron

BALL = sphere(0.5).message


@pytest.mark.parametrize("detail", ["DETAIL_FLAGS", "DETAIL_MANIFOLD"])
def test_all_pairs_finds_each_hit_once_in_order(daemon, rng, detail):
    centres = rng.uniform(0, 8, (200, 3))
    bodies = {"shapes": daemon.register([BALL]), "poses": {"positions": centres.ravel().tolist()}}
    request = {"bodies": bodies, "all_pairs": True, "margin": 0.25, "detail": detail}
    reply = daemon.call("CollisionService/Collide", **request)
    close = np.triu(np.linalg.norm(centres[:, None] - centres, axis=2) < 1.25, 1)
    assert list(reply.contacts.bodies) == np.argwhere(close).ravel().tolist()
    assert not reply.hits and not reply.contacts.pairs


def test_a_point_finds_what_is_nearest(daemon, rng):
    point = Solid(POINT, np.zeros((1, 3)))
    others = [box(0.3, 0.5, 0.2), capsule(0.2, 0.5), hull(workloads.make_hull(rng, "rock32"))]
    solids = [solid for other in others for solid in (point, other, other, point)] * 10
    check_pairs(daemon, solids, scatter(rng, len(solids), 0.4), margin=np.inf)


@pytest.mark.parametrize(("solid", "distance"), [(None, -0.5), (False, 0.5)])
def test_a_point_is_inside_a_closed_mesh_unless_it_is_hollow(daemon, solid, distance):
    reply = collide(daemon, [tetrahedron(9, solid=solid), POINT], [at(), at(1, 0.5, 2)], margin=0.6)
    (contact,) = rows(reply.contacts)
    assert contact.distance == pytest.approx(distance, abs=1e-5)
    assert list(reply.contacts.parts) == [1, 0]


def test_a_hole_in_a_height_field_holds_nothing_up(daemon):
    heights = np.zeros((5, 5))
    heights[1, 1] = np.nan
    placed = [at(), at(1, 0.4, 1), at(), at(3, 0.4, 3)]
    assert list(collide(daemon, [height_field(heights), BALL], placed).hits) == [False, True]


@pytest.mark.parametrize("detail", ["DETAIL_FLAGS", "DETAIL_MANIFOLD"])
def test_each_pair_has_its_own_margin(daemon, detail):
    pairs = {"bodies": [0, 1] * 4}
    margins = [0, 1.9, 2.1, np.inf]
    reply = collide(daemon, [BALL], [at(), at(3)], pairs=pairs, margins=margins, detail=detail)
    assert list(reply.hits) == [False, False, True, True]
    assert list(reply.contacts.pairs) == ([] if detail == "DETAIL_FLAGS" else [2, 3])


def test_a_sweep_stops_at_its_margin(daemon):
    ends = {"positions": [0, 0, 0, 0, 0, 0]}
    reply = collide(daemon, [BALL], [at(), at(10)], end_poses=ends, margin=1)
    assert list(reply.contacts.fractions) == pytest.approx([0.8], abs=1e-5)
    assert list(reply.contacts.distances) == pytest.approx([1], abs=1e-4)


def test_closest_approach_is_the_nearest_moment_or_the_first_touch(daemon):
    start = [at(), at(-2, 3), at(), at(-2)]
    ends = poses([at(), at(6, 3), at(), at(6)])
    reply = collide(daemon, [BALL], start, end_poses=ends, margin=np.inf, closest_approach=True)
    assert list(reply.contacts.distances) == pytest.approx([2, 0], abs=1e-4)
    # Within 1e-4 of the least gap, the ball is within 0.025 of the nearest spot.
    assert reply.contacts.fractions[0] == pytest.approx(0.25, abs=0.025 / 8)
    assert reply.contacts.fractions[1] == pytest.approx(0.125, abs=1e-5)


def test_only_a_sweep_has_fractions(daemon):
    assert collide(daemon, [BALL], [at(), at(0.5)]).contacts.fractions == []
    reply = collide(daemon, [BALL], [at(), at(0.5)], end_poses=poses([at(), at(5)]))
    assert reply.contacts.fractions == [0]


def test_a_pair_with_too_many_contacts_keeps_the_least_distant_and_says_so(daemon):
    (ball,) = daemon.register([BALL])
    depths = np.random.default_rng(1).permutation(300) / 1000 + 0.01
    row = compound(*(child(ball, 2 * i, depth, 0) for i, depth in enumerate(depths)))
    placed = [at(), at(0, 9), at(), at(300, 1)]
    reply = collide(daemon, [row, box(301, 0.5, 1).message], placed)
    assert list(reply.contacts.truncated) == [2, 3]
    assert sorted(reply.contacts.parts[::2]) == sorted(np.argsort(depths)[-256:])


def test_every_pairing_has_the_same_bits_on_every_instruction_set(binary, daemon, rng):
    rock = hull(workloads.make_hull(rng, "rock32")).message
    kinds = [rock, box(0.3, 0.5, 0.2).message, POINT, BALL, capsule(0.2, 0.5).message]
    kinds += [cylinder(0.3, 0.4), flat_mesh(2), height_field(rng.uniform(0, 0.3, (3, 3)))]
    rock_id, ball_id = daemon.register([rock, BALL])
    kinds.append(compound(child(rock_id, 0.5, 0, 0), child(ball_id, -0.5, 0, 0)))
    shapes = [shape for a in kinds for b in kinds for shape in (a, b)] * 2
    start, end = scatter(rng, len(shapes), 1), scatter(rng, len(shapes), 1)
    questions = [{}, {"margin": np.inf}, {"end_poses": poses(end)}]

    def answers(server):
        server.register(kinds)
        return [collide(server, shapes, start, **each).SerializeToString() for each in questions]

    expected = answers(daemon)
    available = daemon.call("ServerService/GetServerInfo").available_instruction_sets
    for workers, simd in enumerate(available, 1):
        with running(binary, "--simd", simd, "--workers", str(workers)) as other:
            assert answers(other) == expected, simd
