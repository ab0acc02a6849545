"""A frame of a simulated scene shows what its steps said."""

import pytest
from inspector_calls import ASLEEP, by_id, inspect
from playground import ARM, BALL, BELT, CAR, HINGE, PARCEL, PISTON, SLIDER, WEAK, playground_steps
from scene import Scene

SLEPT, WOKE, JOINT_BROKEN = 8, 9, 10


def frame(scene, **fields):
    return inspect(scene, "GetFrame", **{"max_contact_pairs": 100, "max_joints": 100} | fields)


@pytest.fixture
def scene(daemon):
    return Scene(daemon, simulation={}, history_seconds=5)


def test_a_frame_has_the_sleep_joints_wheels_and_events_that_the_steps_reported(scene):
    noted, events, extensions = frame(scene, after_event=0).event_count, set(), {}
    for step in playground_steps(scene, rocks=4):
        stepped = scene.step(**step)
        shown, held = frame(scene, after_event=noted), scene.call("GetScene", include_bodies=True)
        asleep = [i for i, (_, _, state) in by_id(shown.bodies).items() if state & ASLEEP]
        assert sorted(asleep) == list(held.asleep)
        assert (list(shown.joints), list(shown.wheels)) == (list(held.joints), list(held.wheels))
        assert (shown.joint_count, shown.wheel_count) == (len(held.joints), len(held.wheels))

        extensions |= dict(zip(stepped.wheels.wheels, stepped.wheels.extensions, strict=True))
        reported = [extensions.get(wheel.id, wheel.travel) for wheel in shown.wheels]
        assert list(shown.wheel_extensions) == pytest.approx(reported, abs=1e-7)

        said = {(SLEPT, i, 0) for i in stepped.slept} | {(WOKE, i, 0) for i in stepped.woke}
        said |= {(JOINT_BROKEN, 0, i) for i in stepped.broken_joints}
        assert {(e.kind, e.body_a, e.joint) for e in shown.events if e.kind >= SLEPT} == said
        noted, events = shown.event_count, events | said
    assert {kind for kind, _, _ in events} == {SLEPT, WOKE, JOINT_BROKEN}
    assert (JOINT_BROKEN, 0, WEAK) in events


def test_every_pair_that_counts_as_touching_has_a_contact(scene):
    scene.step(**next(playground_steps(scene)))
    cushioned = {"type": "BODY_TYPE_DYNAMIC", "material": {"rest_offset": 0.1}}
    scene.step(time=0.1, put=[scene.body(50, "cube", [30, 1.1, 30, 0, 0, 0, 1], **cushioned)])
    for time in (0.5, 1, 3):
        scene.step(time=time)
        shown = frame(scene, max_contact_pairs=10_000)
        pairs = set(zip(shown.contacts.bodies[::2], shown.contacts.bodies[1::2], strict=True))
        assert len(pairs) == shown.contact_pair_count
        assert (1, 50) in pairs


def test_the_chosen_body_has_its_settings_and_only_now_its_velocities(scene):
    for step in playground_steps(scene, count=5, rocks=0):
        scene.step(**step)
    held = {body.id: body for body in scene.call("GetScene", include_bodies=True).bodies}
    assert held[PARCEL].rigid.velocity.x > 0
    for body in (PARCEL, BELT, CAR):
        assert frame(scene, body=body).body == held[body]

    past = frame(scene, body=PARCEL, time=0.1)
    assert past.body.rigid.mass == 5 and not past.body.rigid.HasField("velocity")
    assert not past.body.rigid.HasField("angular_velocity")
    assert not past.joints and not past.wheels


def test_the_chosen_bodys_joints_come_before_the_cut(scene):
    scene.step(**next(playground_steps(scene, rocks=0)))
    for body, first in ((None, [HINGE, 2, WEAK]), (PISTON, [SLIDER, BALL, 1]), (ARM, [BALL, 1, 2])):
        shown = frame(scene, body=body, max_joints=3)
        assert [joint.id for joint in shown.joints] == first
        assert (shown.joint_count, shown.wheel_count, len(shown.wheels)) == (5, 4, 3)
    assert not frame(scene, max_joints=0).joints
