"""Scenes: the broad phase, kept contacts, events, history and continuous detection."""

import itertools

import geometry
import numpy as np
import pytest
import workloads
from judge import at, box, check_contact, hull, poses, rows, sphere
from scene import Scene, pairs_of, shot
from scipy.spatial.transform import Rotation

TYPES = ["BODY_TYPE_STATIC", "BODY_TYPE_KINEMATIC", "BODY_TYPE_DYNAMIC"]


@pytest.fixture
def scene(daemon):
    return Scene(daemon)


def test_a_moving_swarm_stays_exact(scene, rng):
    solids = [hull(workloads.make_hull(rng, "rock12")) for _ in range(60)]
    frames = workloads.make_swarm(rng, len(solids), 31)
    frames[..., 3:] = frames[..., 3:].astype(np.float32)
    touching = set()
    for tick, frame in enumerate(frames):
        if tick == 0:
            reply = scene.step(put=[scene.body(i, s, frame[i]) for i, s in enumerate(solids)])
        else:
            reply = scene.step(moved=range(len(solids)), poses=poses(frame))
        now = pairs_of(reply.contacts.bodies)
        assert pairs_of(reply.collisions.entered) == now - touching
        assert pairs_of(reply.collisions.exited) == touching - now
        touching = now
        if tick % 10:
            continue
        cores = [geometry.place(s.core, pose) for s, pose in zip(solids, frame, strict=True)]
        for a, b in itertools.combinations(range(len(solids)), 2):
            near = np.linalg.norm(frame[a, :3] - frame[b, :3]) < 2
            exact = geometry.separation(cores[a], cores[b]).distance if near else 1
            assert abs(exact) < 1e-4 or ((a, b) in now) == (exact < 0), f"tick {tick}: {a}, {b}"
        for contact in rows(reply.contacts):
            a, b = contact.bodies
            check_contact(contact, (solids[a], solids[b]), (frame[a], frame[b]))


def test_all_pairs_without_a_scene(daemon, rng):
    centres = rng.uniform(0, 8, (200, 3))
    bodies = {"shapes": daemon.register([sphere(0.5).message])}
    bodies["poses"] = {"positions": centres.ravel().tolist()}
    reply = daemon.call("CollisionService/Collide", bodies=bodies, all_pairs=True)
    close = np.triu(np.linalg.norm(centres[:, None] - centres, axis=2) < 1, 1)
    assert pairs_of(reply.contacts.bodies) == set(zip(*np.nonzero(close), strict=True))


@pytest.mark.parametrize("unity", [False, True])
def test_who_collides_and_who_triggers(daemon, unity):
    scene = Scene(daemon, dynamic_contacts_only=unity)
    kinds = list(itertools.product(TYPES, [False, True]))
    put = [
        scene.body(i, sphere(1), at(i / 100), type=t, trigger=g)
        for i, (t, g) in enumerate(kinds * 2)
    ]
    reply = scene.step(put=put)
    collisions, triggers = set(), set()
    for a, b in itertools.combinations(put, 2):
        types, trigger = {a["type"], b["type"]}, a["trigger"] or b["trigger"]
        if types == {"BODY_TYPE_STATIC"}:
            continue
        if trigger:
            triggers.add((a["id"], b["id"]))
        elif not unity or "BODY_TYPE_DYNAMIC" in types:
            collisions.add((a["id"], b["id"]))
    assert pairs_of(reply.collisions.entered) == collisions
    assert pairs_of(reply.triggers.entered) == triggers


def test_layers_masks_and_groups(scene):
    filters = [{}, {"group": 5}, {"group": 5}, {"layers": 2, "mask": 4}, {"layers": 4}]
    reply = scene.step(
        put=[scene.body(i, sphere(1), at(i / 10), **f) for i, f in enumerate(filters)]
    )
    assert pairs_of(reply.contacts.bodies) == {(0, 1), (0, 2), (0, 4), (1, 4), (2, 4), (3, 4)}


def test_a_near_miss_then_a_collision(daemon):
    scene = Scene(daemon, margin=0.5)
    scene.step(put=[scene.body(1, sphere(1), at()), scene.body(2, sphere(1), at(9))])
    steps = [{"scene": scene.name, "moved": [2], "poses": poses(at(x))} for x in (2.3, 1.9, 9)]
    near, touching, gone = daemon.stream("SceneService/StreamStep", steps)
    assert (list(near.near.entered), list(near.collisions.entered)) == ([1, 2], [])
    assert (list(touching.near.entered), list(touching.collisions.entered)) == ([], [1, 2])
    assert list(gone.near.exited) == list(gone.collisions.exited) == [1, 2]


def test_a_resting_box_keeps_its_point_ids(scene):
    floor = scene.body(1, box(5, 0.5, 5), at(), type="BODY_TYPE_STATIC")
    first = scene.step(put=[floor, scene.body(2, box(0.5, 0.5, 0.5), at(0, 0.99))])
    later = scene.step(moved=[2], poses=poses(at(0.01, 0.991)))
    assert len(set(first.contacts.point_ids)) == 4
    assert set(later.contacts.point_ids) == set(first.contacts.point_ids)


def test_a_rocking_box_keeps_each_corners_id(scene):
    floor = scene.body(1, box(5, 0.5, 5), at(), type="BODY_TYPE_STATIC")
    scene.step(put=[floor, scene.body(2, box(0.5, 0.5, 0.5), at(0, 2))])
    seen = []
    for tilt in (0.002, 0.05, -0.05):
        turn = Rotation.from_euler("z", tilt).as_quat()
        contacts = scene.step(moved=[2], poses=poses([0, 0.99, 0, *turn])).contacts
        corners = np.round(2 * np.reshape(contacts.points, (-1, 3)))
        seen.append(set(zip(map(tuple, corners), contacts.point_ids, strict=True)))
    level, left, right = seen
    assert len(level & left) >= 2 and len(level & right) >= 2


def test_a_shot_is_judged_where_the_target_was(scene):
    scene.step(time=0, put=[scene.body(7, sphere(0.2), at(), group=3)])
    for tick in range(1, 21):
        scene.step(time=tick / 10, moved=[7], poses=poses(at(tick)))
    assert list(scene.shoot(15.5).bodies) == []
    rewound = scene.shoot(15.5, times=[1.55])
    assert list(rewound.bodies) == [7]
    assert list(rewound.points) == pytest.approx([15.5, 0, -0.2], abs=1e-4)
    assert list(scene.shoot(21, times=[2.1]).bodies) == [7]
    assert list(scene.shoot(15.5, times=[1.55], ignore_groups=[3]).bodies) == []
    too_old, fresh = scene.step(
        time=2, queries={"rays": [shot(2, times=[0.2]), shot(20)]}
    ).answers.rays
    assert (list(too_old.expired), list(too_old.bodies), list(fresh.bodies)) == ([0], [], [7])


def test_history_keeps_the_removed_and_does_not_blur_a_teleport(scene):
    scene.step(time=0, put=[scene.body(1, sphere(0.2), at()), scene.body(2, sphere(0.2), at(-5))])
    scene.step(time=0.1, remove=[2], put=[scene.body(1, sphere(0.2), at(10))])
    seen = [list(scene.shoot(x, times=[0.05]).bodies) for x in (0, 5, -5)]
    assert seen == [[1], [], [2]]


@pytest.mark.parametrize(
    ("detection", "wall", "caught"),
    [
        ("DETECTION_DISCRETE", "BODY_TYPE_STATIC", False),
        ("DETECTION_CONTINUOUS", "BODY_TYPE_STATIC", True),
        ("DETECTION_CONTINUOUS", "BODY_TYPE_DYNAMIC", False),
        ("DETECTION_CONTINUOUS_DYNAMIC", "BODY_TYPE_DYNAMIC", True),
    ],
)
def test_a_bullet_and_a_thin_wall(scene, detection, wall, caught):
    bullet = scene.body(2, sphere(0.01), at(-5), detection=detection)
    scene.step(put=[scene.body(1, box(0.01, 2, 2), at(), type=wall), bullet])
    impacts = scene.step(moved=[2], poses=poses(at(5))).impacts
    assert list(impacts.fractions) == pytest.approx([0.498] if caught else [], abs=1e-4)


def test_a_speculative_contact_comes_a_step_early(scene):
    bullet = scene.body(2, sphere(0.01), at(-15), detection="DETECTION_SPECULATIVE")
    scene.step(put=[scene.body(1, box(0.01, 2, 2), at(), type="BODY_TYPE_STATIC"), bullet])
    reply = scene.step(moved=[2], poses=poses(at(-5)))
    assert list(reply.contacts.distances) == pytest.approx([4.98], abs=1e-4)


def test_a_step_is_atomic_and_safe_to_retry(scene):
    put = [scene.body(1, sphere(1), at()), scene.body(2, sphere(1), at(1))]
    first = scene.step(tick=1, put=put)
    assert pairs_of(first.collisions.entered) == {(1, 2)}
    assert scene.step(tick=1, put=put) == first
    assert scene.refusal(tick=1)[0] == "ABORTED"
    half_bad = {"remove": [1], "moved": [99], "poses": poses(at())}
    assert scene.refusal(**half_bad)[0] == "NOT_FOUND"
    assert scene.refusal(tick=9)[0] == "ABORTED"
    assert pairs_of(scene.step(tick=2).contacts.bodies) == {(1, 2)}
    last = scene.step(tick=3, remove=[2])
    assert pairs_of(last.collisions.exited) == {(1, 2)}
    assert scene.step(tick=3, remove=[2]) == last


def test_configurations_are_cleared_in_sets(scene):
    scene.step(put=[scene.body(9, box(1, 1, 1), at(), type="BODY_TYPE_STATIC")])
    clear, near_wall, folded = [at(5), at(7)], [at(1.55), at(7)], [at(5), at(5.5)]
    links = {"shapes": scene.daemon.register([sphere(0.5).message])}
    links["poses"] = poses(clear + near_wall + folded)
    probes = {"bodies": links, "set_size": 2, "self_pairs": [0, 1], "margin": 0.1}
    (answer,) = scene.ask(probes=[probes]).probes
    assert list(answer.hits) == [False, True, True]
    assert (list(answer.contacts.bodies), list(answer.self_contacts.bodies)) == ([2, 9], [4, 5])
