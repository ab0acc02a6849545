"""A recorded query keeps its answer and the poses that it saw."""

import math

import pytest
from daemon import running
from inspector_calls import PASSED_OVER, by_id, inspect
from judge import at, poses, sphere
from raw_calls import await_true, failure, name_shape
from scene import Scene, shot


def record(scene, seconds=600, **fields):
    return inspect(scene, "RecordQueries", seconds=seconds, **fields).recording


def recorded(scene, **fields):
    return list(inspect(scene, "ListRecordedQueries", **fields).queries)


def xyz(vector):
    return [vector.x, vector.y, vector.z]


@pytest.fixture
def scene(daemon):
    """Body 1 runs along x at 8 m/s. Body 2 stands behind its start, and 3 far away."""
    scene = Scene(daemon)
    spots = {1: at(0, 0, 0), 2: at(2, 0, 5), 3: at(50, 0, 0)}
    scene.step(time=0, put=[scene.body(i, "cube", spot, group=i) for i, spot in spots.items()])
    scene.step(time=1, moved=[1], poses=poses([at(8, 0, 0)]))
    yield scene
    record(scene, 0)


def test_nothing_is_recorded_unless_asked_for(scene):
    scene.shoot(0)
    assert record(scene).seconds_left > 500
    scene.shoot(1)
    assert record(scene, 0).seconds_left == 0
    scene.shoot(2)
    assert [query.start.position.x for query in recorded(scene)] == [1]
    assert record(scene, 0, clear=True).count == 0

    record(scene, 0.05)
    await_true(lambda: inspect(scene, "ListRecordedQueries").recording.seconds_left == 0)
    scene.shoot(3)
    assert recorded(scene) == []


def test_a_rewound_shot_keeps_the_poses_that_it_saw_after_the_history_has_moved_on(scene):
    record(scene)
    answer = scene.shoot(2, times=[0.25], ignore_groups=[2])
    scene.step(time=30, remove=[1, 2])
    scene.step(time=60)
    assert scene.shoot(2, times=[0.25]).expired == [0]

    shot_, late = recorded(scene)
    assert (shot_.tick, shot_.tick_time, shot_.time, shot_.ignore_group) == (2, 1, 0.25, 2)
    assert (xyz(shot_.start.position), xyz(shot_.end.position)) == ([2, 0, -10], [2, 0, 10])
    (hit,) = shot_.hits
    assert (shot_.hit, hit.body, hit.fraction) == (True, 1, answer.fractions[0])
    assert (xyz(hit.point), xyz(hit.normal)) == (list(answer.points), list(answer.normals))
    assert late.expired and not late.hit

    whole = inspect(scene, "GetRecordedQuery", serial=shot_.serial)
    assert whole.query == shot_
    seen = {i: (pose[:3], state & PASSED_OVER) for i, (_, pose, state) in by_id(whole.seen).items()}
    assert seen == {1: ([2, 0, 0], 0), 2: ([2, 0, 5], PASSED_OVER)}
    assert by_id(whole.at_tick)[1][1][:3] == [8, 0, 0]


def test_probes_and_slides_keep_their_shapes_and_hits(scene, daemon):
    ball = name_shape(daemon, "ball", sphere(0.5))
    record(scene, radius=0)
    two = {"shapes": ["cube", "ball"], "poses": poses([at(20, 0, 0), at(2, 0, 3.75)])}
    start = {"shapes": ["ball"], "poses": poses([at(45, 0, 0)])}
    queries = {
        "probes": [{"bodies": two}, {"bodies": start, "end_poses": poses([at(55, 0, 0)])}],
        "slides": [{"bodies": start, "displacements": [10, 0, 0]}],
    }
    answers = scene.step(time=2, queries=queries).answers
    name_shape(daemon, "ball", sphere(9), replace_names=True)

    miss, overlap, sweep, slide = recorded(scene)
    assert not miss.hit and not miss.hits and not miss.HasField("end")
    assert miss.shape != ball == overlap.shape == sweep.shape == slide.shape
    assert (overlap.hits[0].body, overlap.hits[0].distance) == (2, -0.25)
    assert xyz(overlap.hits[0].point) == pytest.approx([2, 0, 4])
    assert xyz(overlap.hits[0].normal) == [0, 0, -1]
    assert (sweep.hits[0].body, sweep.end.position.x) == (3, 55)
    assert sweep.hits[0].fraction == answers.probes[1].contacts.fractions[0]
    assert slide.hit and xyz(slide.reached) == list(answers.slides[0].positions)
    for query, ids in ((miss, []), (overlap, [2]), (sweep, [3]), (slide, [3])):
        assert list(inspect(scene, "GetRecordedQuery", serial=query.serial).seen.ids) == ids


def test_a_probe_that_meets_many_keeps_the_earliest_and_the_deepest(daemon):
    scene = Scene(daemon)
    scene.step(put=[scene.body(i, "cube", at(40 - 2 * i, 0, 0)) for i in range(20)])
    record(scene)
    start, between = ({"shapes": ["cube"], "poses": poses([at(x, 0, 0)])} for x in (-5, 2.75))
    sweep = {"bodies": start, "end_poses": poses([at(50, 0, 0)])}
    scene.step(queries={"probes": [sweep, {"bodies": between, "margin": 1}]})
    swept, still = recorded(scene)
    assert [hit.body for hit in swept.hits] == list(range(19, 3, -1))
    assert [hit.body for hit in still.hits[:2]] == [19, 18]
    record(scene, 0)


def test_a_request_that_fails_leaves_no_record(scene):
    record(scene)
    assert scene.refusal("Query", queries={"rays": [shot(0), shot(math.nan)]})
    assert recorded(scene) == []


def test_a_crowd_is_cut_to_the_bodies_that_were_hit_and_the_nearest(daemon):
    scene = Scene(daemon)
    crowd = [scene.body(i, "cube", at(3 + i, 0, 0), group=1) for i in range(100)]
    scene.step(put=[*crowd, scene.body(500, "cube", at(0, 0, 9))])
    record(scene, radius=1000)
    scene.shoot(0)
    assert list(inspect(scene, "GetRecordedQuery", serial=1).seen.ids) == [500, *range(63)]
    record(scene, 0)


def test_a_recording_is_bounded(scene):
    record(scene)
    volley = {"origins": [0, 0, -10] * 300, "displacements": [0, 0, 20] * 300}
    for _ in range(4):
        scene.ask(rays=[volley])
    listed = inspect(scene, "ListRecordedQueries")
    assert (listed.recording.count, listed.recording.skipped) == (1000, 4 * 44)
    assert [query.serial for query in listed.queries] == list(range(25, 1025))
    assert [query.serial for query in recorded(scene, after_serial=1022)] == [1023, 1024]
    assert failure(inspect, scene, "GetRecordedQuery", serial=24)[0] == "NOT_FOUND"


def test_a_seventeenth_recording_replaces_one_that_has_stopped_or_is_refused(binary):
    with running(binary) as daemon:
        *scenes, last = [Scene(daemon) for _ in range(17)]
        for scene in scenes:
            record(scene)
            scene.shoot(0)
        record(scenes[0])
        assert failure(record, last)[0] == "RESOURCE_EXHAUSTED"
        record(scenes[5], 0)
        record(last)
        assert [i for i, scene in enumerate(scenes) if not recorded(scene)] == [5]


@pytest.mark.parametrize(
    "fields",
    [{"seconds": s} for s in (-1, 3601, math.nan)] + [{"radius": r} for r in (-1, math.inf)],
)
def test_a_bad_recording_request_names_its_field(scene, fields):
    code, message = failure(record, scene, **fields)
    assert (code, message.split()[0]) == ("INVALID_ARGUMENT", *fields)
