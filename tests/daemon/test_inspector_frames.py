"""A frame shows what the steps said, now and at every time of the history."""

import itertools
import math

import pytest
from busy_scene import STEP_SECONDS, busy_steps
from inspector_calls import IN_TRIGGER, NEAR, TOUCHES, TRIGGER, by_id, inspect
from judge import at, poses
from raw_calls import await_true, failure
from scene import Scene, pairs_of

STATE_OF = {"collisions": TOUCHES, "near": NEAR, "triggers": IN_TRIGGER}


def frame(scene, **fields):
    return inspect(scene, "GetFrame", **{"max_contact_pairs": 10_000} | fields)


def rows_of(contacts):
    pairs = zip(contacts.bodies[::2], contacts.bodies[1::2], strict=True)
    return list(zip(pairs, contacts.distances, contacts.point_counts, strict=True))


def plain_steps(scene, seed, **overrides):
    """Speculative margins depend on motion, which a frame does not have."""
    for step in busy_steps(scene, seed):
        put = [body | {"detection": "DETECTION_DISCRETE"} | overrides for body in step["put"]]
        yield step | {"put": put, "detail": "DETAIL_MANIFOLD"}


@pytest.mark.parametrize("seed", [1, 2])
def test_the_present_frame_is_what_the_step_reported(daemon, seed):
    scene, pairs = Scene(daemon), {kind: set() for kind in STATE_OF}
    met = set()
    for step in itertools.islice(plain_steps(scene, seed), 12):
        stepped = scene.step(**step)
        for kind, present in pairs.items():
            events = getattr(stepped, kind)
            pairs[kind] = (present | pairs_of(events.entered)) - pairs_of(events.exited)
        met |= {kind for kind, present in pairs.items() if present}
        shown = frame(scene)
        assert (shown.info.tick, shown.time) == (stepped.tick, stepped.time)
        assert shown.contacts == stepped.contacts
        assert shown.contact_pair_count == len(pairs["collisions"] | pairs["near"])

        world = next(watch := scene.responses("Watch", include_bodies=True))
        watch.cancel()
        bodies = by_id(shown.bodies)
        assert sorted(bodies) == list(world.moved)
        for i, body in enumerate(world.put):
            state = body.type + TRIGGER * body.trigger
            state += sum(bit for k, bit in STATE_OF.items() if any(body.id in p for p in pairs[k]))
            pose = world.poses.positions[3 * i :][:3] + world.poses.rotations[4 * i :][:4]
            assert bodies[body.id] == (body.shape, pose, state)
    assert met == set(STATE_OF)


@pytest.mark.parametrize("seed", [3, 4])
def test_a_past_frame_is_the_frame_that_was_once_the_present(daemon, seed):
    scene, once = Scene(daemon, history_seconds=5), []
    for step in itertools.islice(plain_steps(scene, seed, ignore=[]), 24):
        scene.step(**step)
        once.append(frame(scene))
    assert sum(then.contact_pair_count for then in once) > 20
    for then in once:
        again = frame(scene, time=then.time)
        assert by_id(again.bodies) == by_id(then.bodies)
        assert again.contact_pair_count == then.contact_pair_count
        assert rows_of(again.contacts) == rows_of(then.contacts)


def test_a_frame_between_steps_or_ahead_has_the_poses_that_a_ray_sees(daemon):
    scene = Scene(daemon)
    scene.step(time=0, put=[scene.body(7, "cube", at(0, 0, 0))])
    scene.step(time=0.5, moved=[7], poses=poses([at(0, 0, 4)]))
    for time, z in ((0.125, 1), (0.625, 5)):
        assert by_id(frame(scene, time=time).bodies)[7][1][2] == z
        assert scene.shoot(0, times=[time]).points[2] == pytest.approx(z - 1)


def test_the_past_keeps_a_removed_body_with_its_shape_and_a_present_ones_ignore_list(daemon):
    scene = Scene(daemon)
    (ball,) = daemon.register([{"sphere": {"radius": 0.75}}])
    stack = [scene.body(1, "cube", at(0, 0, 0), ignore=[2]), scene.body(2, "cube", at(0, 1, 0))]
    scene.step(time=0, put=[*stack, scene.body(3, ball, at(0, 2.5, 0), group=5)])
    scene.step(time=0.5, remove=[3])
    past = frame(scene, time=0.25, body=3)
    assert (past.body.shape, past.body.group, past.body.pose.position.y) == (ball, 5, 2.5)
    assert list(past.contacts.bodies) == [2, 3]
    assert list(frame(scene, time=0.25, body=1).body.ignore) == [2]
    assert not frame(scene, body=3).HasField("body")


def test_the_chosen_bodys_contacts_come_before_the_cut(daemon):
    scene = Scene(daemon)
    scene.step(put=[scene.body(i, "cube", at(1.5 * i, 0, 0)) for i in range(10)])
    cut = frame(scene, max_contact_pairs=3, body=8)
    assert (list(cut.contacts.bodies), cut.contact_pair_count) == ([7, 8, 8, 9, 0, 1], 9)
    bare = frame(scene, max_contact_pairs=0)
    assert not bare.HasField("contacts") and len(bare.bodies.ids) == 10


def test_a_known_tick_spares_the_bodies(daemon):
    scene = Scene(daemon)
    assert frame(scene).HasField("bodies")
    scene.step(put=[scene.body(1, "cube", at(0, 0, 0))])
    assert not frame(scene, known_tick=1).HasField("bodies")
    assert list(frame(scene, known_tick=0).bodies.ids) == [1]


def test_events_are_noted_once_asked_for_and_the_last_hundred_are_kept(daemon):
    scene = Scene(daemon)
    scene.step(time=0, put=[scene.body(i, "cube", at(1.5 * i, 0, 0)) for i in range(2)])
    assert frame(scene, after_event=0).event_count == 0
    scene.step(time=1, remove=[1], put=[scene.body(5, "cube", at(0, 0, 0), trigger=True)])
    events = frame(scene, after_event=0).events
    assert [(e.Kind.Name(e.kind), e.tick, e.time, e.body_a, e.body_b) for e in events] == [
        ("KIND_COLLISION_EXITED", 2, 1, 0, 1),
        ("KIND_TRIGGER_ENTERED", 2, 1, 0, 5),
    ]
    assert list(frame(scene, after_event=1).events) == [events[1]]
    scene.step(time=2, put=[scene.body(i, "cube", at(1.5 * i, 0, 0)) for i in range(10, 161)])
    crowded = frame(scene, after_event=2)
    assert crowded.event_count == 152
    assert [event.body_a for event in crowded.events] == list(range(60, 160))


def test_looking_does_not_keep_an_idle_scene(daemon):
    scene = Scene(daemon, idle_seconds=0.3)

    def has_expired():
        try:
            frame(scene)
        except Exception as error:
            return error.code().name == "NOT_FOUND"

    await_true(has_expired)


@pytest.mark.parametrize(
    ("fields", "code", "message"),
    [
        ({"time": -1}, "OUT_OF_RANGE", "time is -1, but the history runs from 0.125 to 0.325"),
        ({"time": math.inf}, "OUT_OF_RANGE", "time is infinite, but"),
        ({"time": math.nan}, "INVALID_ARGUMENT", "time is NaN"),
        ({"max_contact_pairs": 10_001}, "RESOURCE_EXHAUSTED", "max_contact_pairs is 10001"),
        ({"max_joints": 10_001}, "RESOURCE_EXHAUSTED", "max_joints is 10001"),
    ],
)
def test_a_bad_frame_request_names_its_field(daemon, fields, code, message):
    scene = Scene(daemon)
    scene.step(time=STEP_SECONDS)
    status, text = failure(frame, scene, **fields)
    assert (status, text[: len(message)]) == (code, message)
