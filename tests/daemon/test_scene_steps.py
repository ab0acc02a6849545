"""Steps: what fails them, retries, clocks, parents and the queries that ride on them."""

import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from daemon import pb
from judge import at, box, capsule, poses, sphere
from raw_calls import STEP, STREAM_STEP, OpenStream, failure, field, overlapping, send
from scene import Scene, pairs_of, shot

INVALID, MISSING = "INVALID_ARGUMENT", "NOT_FOUND"


def cube(body_id, x=0, **fields):
    return {"id": body_id, "shape": "cube", "pose": {"position": {"x": x}}, **fields}


def move(*ids, x=0.25):
    return {"moved": ids, "poses": poses([at(x)] * len(ids))}


def stepped(daemon):
    """Bodies 1 and 2 touch, and 3 is a child of 2."""
    scene = Scene(daemon, "", margin=0.1)
    scene.step(time=1, put=[cube(1), cube(2, 1.75), cube(3, 5, parent=2)])
    scene.step(time=1.5, moved=[2], poses=poses(at(1.5)))
    return scene


def without_instance(reply):
    reply.ClearField("instance")
    return reply


@pytest.mark.parametrize(
    ("fields", "code", "start"),
    [
        ({"remove": [1, 9]}, MISSING, "remove[1] is 9"),
        ({"remove": [1, 1]}, INVALID, "remove[1] is 1"),
        (move(1, 9), MISSING, "moved[1] is 9"),
        (move(2, 2), INVALID, "moved[1] is 2"),
        ({"remove": [1], **move(1)}, MISSING, "moved[0] is 1"),
        ({"put": [cube(4), cube(4)]}, INVALID, "put[1].id is 4"),
        ({"put": [cube(1), cube(4, shape="sphere")]}, MISSING, "put[1].shape: "),
        ({"put": [cube(4, math.nan)]}, INVALID, "put[0].pose"),
        ({"put": [cube(4, margin=math.inf)]}, INVALID, "put[0].margin"),
        ({"put": [cube(4, type=7)]}, INVALID, "put[0].type is 7"),
        ({"put": [cube(4, parent=9)]}, MISSING, "put[0].parent is 9"),
        ({"put": [cube(4, parent=4)]}, INVALID, "put[0].parent is 4, which leads to a cycle"),
        ({"put": [cube(2, parent=3)]}, INVALID, "put[0].parent is 3, which leads to a cycle"),
        ({"remove": [2]}, "FAILED_PRECONDITION", "remove[0] is 2, which is the parent of body 3"),
        ({"moved": [1]}, INVALID, "poses.positions has 0"),
        (move(1, x=math.inf), INVALID, "poses.positions[0]"),
        ({"time": 1.25, **move(1)}, INVALID, "time is 1.25, before"),
        ({"time": math.nan}, INVALID, "time is NaN"),
        ({"time": None, **move(1)}, INVALID, "time is absent"),
        ({"tick": 2, **move(1)}, "ABORTED", "tick is 2, but the scene's next is 3"),
        ({"tick": 4, **move(1)}, "ABORTED", "tick is 4, but the scene's next is 3"),
        ({"instance": 1, **move(1)}, "FAILED_PRECONDITION", "instance is 1"),
    ],
)
def test_a_failed_step_names_its_cause_and_leaves_the_scene_as_it_was(daemon, fields, code, start):
    scene, twin = stepped(daemon), stepped(daemon)
    before = scene.export()
    fields = {"time": 2} | fields
    found, message = scene.refusal(**fields)
    assert (found, message[: len(start)]) == (code, start), message

    after = {"scene": scene.name, "tick": 3, "time": 2, **move(2, x=9)}
    assert scene.export() == before
    refused, served = daemon.stream(
        "SceneService/StreamStep", [{"scene": scene.name} | fields, after]
    )
    assert refused.error.message == message
    expected = twin.step(tick=3, time=2, **move(2, x=9))
    assert list(expected.collisions.exited) == [1, 2]
    assert without_instance(served) == without_instance(expected)


def test_a_pile_past_the_candidate_limit_is_refused(daemon):
    scene = stepped(daemon)
    before = scene.export()
    code, message = scene.refusal(time=2, put=[cube(i) for i in range(10, 20_000)])
    assert code == "RESOURCE_EXHAUSTED" and "bounds" in message, message
    assert scene.export() == before
    assert pairs_of(scene.step(time=2).contacts.bodies) == {(1, 2)}


def test_a_retry_gets_the_same_bytes_however_it_is_encoded(daemon):
    scene = Scene(daemon)
    daemon.call(
        "ShapeService/RegisterShapes", entries=[{"name": "brief", "shape": sphere(1).message}]
    )
    head = pb.StepRequest(scene=scene.name, tick=1, put=[cube(1, shape="brief")])
    tail = pb.StepRequest(put=[cube(2, 1)], queries={"rays": [shot(0)]})
    head, tail = head.SerializeToString(), tail.SerializeToString()
    first = send(daemon, STEP, head + tail)
    assert list(pb.StepResponse.FromString(first).answers.rays[0].bodies) == [1]

    daemon.call("ShapeService/DeleteShapes", shapes=["brief"])
    scene.step(remove=[1])
    assert send(daemon, STEP, head + tail) == first
    assert send(daemon, STEP, field(2, 77) + head + tail) == first
    assert failure(send, daemon, STEP, tail + head)[0] == "ABORTED"
    assert scene.call("GetScene").info.tick == 2


def test_a_step_that_follows_a_refused_one_is_not_applied_on_top_of_another_writers(daemon):
    scene = Scene(daemon)
    scene.step(tick=1, put=[cube(1)])
    steps = [(1, False), (2, True), (2, True), (2, False), (3, True)]
    responses = daemon.stream(
        "SceneService/StreamStep",
        [{"scene": scene.name, "tick": tick, "follows_previous": ahead} for tick, ahead in steps],
    )
    assert [response.error.code for response in responses] == [10, 10, 10, 0, 0]
    assert "follows_previous" in responses[1].error.message
    assert scene.step(tick=3, epoch=1) == responses[-1]


def test_the_first_step_that_succeeds_chooses_the_clock(daemon):
    scene = Scene(daemon)
    assert scene.refusal(time=100, remove=[1])[0] == MISSING
    first, second = scene.step().time, scene.step().time
    assert 0 < first < second < 100
    code, message = scene.refusal(time=100)
    assert code == INVALID and "the server's clock" in message
    assert Scene(daemon).step(time=-5).time == -5


def test_children_follow_their_parent(daemon):
    scene = stepped(daemon)
    half_turn = [20, 0, 0, 0, 1, 0, 0]
    scene.step(time=2, moved=[2], poses=poses(half_turn))
    assert [list(scene.shoot(x).bodies) for x in (15, 20, 25)] == [[3], [2], []]
    assert list(scene.shoot(6.5, times=[1.5]).bodies) == [3]
    assert (scene.bodies()[2].parent, scene.bodies()[2].pose.position.x) == (2, 5)
    assert list(scene.step(time=3, remove=[2, 3]).contacts.bodies) == []


def test_ignored_pairs_margins_and_the_detail(daemon):
    scene = Scene(daemon)
    put = [cube(1, ignore=[2, 77]), cube(2, -1), cube(3, 2.5, margin=0.75), cube(4, 3, mask=0)]
    reply = scene.step(put=[*put, cube(5, -2.5)], detail="DETAIL_EVENTS")
    assert not reply.HasField("contacts")
    assert (list(reply.collisions.entered), list(reply.near.entered)) == ([2, 5], [1, 3])
    assert scene.step(detail="DETAIL_EVENTS").ByteSize() < 32
    assert scene.step(detail="DETAIL_FLAGS").contacts == pb.Contacts(bodies=[1, 3, 2, 5])
    assert list(scene.step(detail="DETAIL_DEEPEST").contacts.distances) == [0.5, -0.5]


def test_a_steps_queries_see_that_step_and_no_later_one(daemon):
    scene = Scene(daemon)
    scene.step(put=[cube(1)])

    def steps(x):
        request = {"scene": scene.name, **move(1, x=x), "queries": {"rays": [shot(x)] * 20}}
        return daemon.stream("SceneService/StreamStep", [request] * 200)

    with ThreadPoolExecutor() as threads:
        replies = [reply for some in threads.map(steps, (10, 20, 30)) for reply in some]
    assert sorted(reply.tick for reply in replies) == list(range(2, 602))
    assert all(reply.answers.rays[-1].bodies == [1] for reply in replies)


def placed(shape, *positions):
    return {"shapes": [shape], "poses": {"positions": positions or (0, 0, 0)}}


@pytest.mark.parametrize(
    ("queries", "code", "start"),
    [
        ({"rays": [shot(0), {"origins": [0, 0, 0]}]}, INVALID, "rays[1].displacements has 0"),
        ({"rays": [shot(0, times=[math.nan])]}, INVALID, "rays[0].view.times[0] is NaN"),
        (
            {"probes": [{"bodies": placed("cube")}], "slides": [{"bodies": placed("no")}]},
            MISSING,
            "slides[0].bodies.shapes[0]: ",
        ),
        ({"probes": [{"detail": "DETAIL_EVENTS"}]}, INVALID, "probes[0].detail is DETAIL_EVENTS"),
        ({"probes": [{"approaching_only": True}]}, INVALID, "probes[0].approaching_only is set"),
        ({"slides": [{"skin": 0}]}, INVALID, "slides[0].skin is 0"),
        ({"slides": [{"up": {}}]}, INVALID, "slides[0].up is all zeros"),
    ],
)
def test_a_bad_query_fails_alone_and_does_not_undo_its_step(daemon, queries, code, start):
    scene = Scene(daemon)
    found, message = scene.refusal("Query", queries=queries)
    assert found == code and message.startswith(f"queries.{start}"), message
    reply = scene.step(put=[cube(1), cube(2, 1)], queries=queries)
    assert (reply.tick, list(reply.collisions.entered)) == (1, [1, 2])
    assert reply.answers == pb.Answers(error={"code": reply.answers.error.code, "message": message})


def test_a_time_outside_the_history_is_expired_and_never_clamped(daemon):
    scene = stepped(daemon)
    scene.step(time=2.25)
    assert scene.call("GetScene").info.oldest_time == 1.25
    view = {"times": [1.24, 1.25, 2.44, 2.46]}
    bodies = placed("cube", *[0, 50, 0] * 4)
    rays = {"origins": [0, 0, -10] * 4, "displacements": [0, 0, 20] * 4, "view": view}
    slides = {"bodies": bodies, "displacements": [1, 0, 0] * 4, "view": view}
    answers = scene.ask(rays=[rays], probes=[{"bodies": bodies, "view": view}], slides=[slides])
    (rays,), (probes,), (slides,) = answers.rays, answers.probes, answers.slides
    assert rays.expired == probes.expired == slides.expired == [0, 3]
    assert list(rays.rays) == [1, 2]
    assert probes.hits == slides.blocked == [True, False, False, True]


def test_a_slide_climbs_a_low_step_and_runs_along_a_wall(daemon):
    scene, static = Scene(daemon), {"type": "BODY_TYPE_STATIC"}
    floor = scene.body(1, box(50, 1, 50), at(0, -1), **static)
    kerb = scene.body(2, box(2, 0.2, 2), at(4), **static)
    scene.step(put=[floor, kerb, scene.body(3, box(1, 9, 50), at(-3), **static)])
    (walker,) = daemon.register([capsule(0.5, 0.5).message])
    moves = {"bodies": placed(walker, *[0, 1.01, 0] * 2), "displacements": [4, 0, 0, -4, 0, 3]}
    nimble, clumsy = scene.ask(slides=[moves | {"step_height": 0.3}, moves | {"skin": 0.25}]).slides
    assert list(nimble.positions) == pytest.approx([4, 1.21, 0, -1.49, 1.01, 3], abs=0.011)
    assert nimble.blocked == nimble.grounded == [True, True]
    assert list(nimble.ground_normals) == pytest.approx([0, 1, 0] * 2, abs=1e-5)
    assert pairs_of(nimble.contacts.bodies) >= {(1, 3)}
    assert clumsy.positions[3] == pytest.approx(-1.25, abs=0.011)

    on_the_wall = moves | {"bodies": placed(walker, *[-1.49, 5, 0] * 2), "up": {"x": 2}}
    assert list(scene.ask(slides=[on_the_wall]).slides[0].grounded) == [False, True]


def test_approaching_only_passes_over_what_is_being_left(daemon):
    scene = Scene(daemon)
    scene.step(put=[cube(1)])
    sweep = {
        "bodies": placed("cube", *[1.9, 0, 0] * 2),
        "end_poses": {"positions": [9, 0, 0] + [0] * 3},
    }
    plain, picky = scene.ask(probes=[sweep, sweep | {"approaching_only": True}]).probes
    assert (list(plain.hits), list(picky.hits)) == ([True, True], [False, True])

    pair = {
        "bodies": placed("cube", 0, 0, 0, 1.9, 0, 0),
        "end_poses": {"positions": [0, 0, 0, 9, 0, 0]},
    }
    assert daemon.call("CollisionService/Collide", **pair).hits == [True]
    assert daemon.call("CollisionService/Collide", **pair, approaching_only=True).hits == [False]


def test_only_a_step_takes_detail_events(daemon):
    path = "/hullwire.v1.CollisionService/Collide"
    code, message = failure(send, daemon, path, overlapping(1, detail="DETAIL_EVENTS"))
    assert code == INVALID and message.startswith("detail is DETAIL_EVENTS")


def test_damaged_steps_never_end_a_stream(daemon):
    scene = Scene(daemon)
    queries = {"rays": [shot(0)], "probes": [{"bodies": placed("cube")}]}
    whole = pb.StepRequest(put=[cube(1, ignore=[3]), cube(2, parent=1)], queries=queries, **move(1))
    name, whole = field(1, scene.name.encode()), whole.SerializeToString()
    stream, served = OpenStream(daemon.channel, STREAM_STEP), 0
    for index in range(len(whole)):
        for damaged in (whole[:index], whole[:index] + b"\x01" + whole[index + 1 :]):
            reply = stream.ask(name + damaged)
            served += not reply.HasField("error")
            assert reply.error.message or reply.tick == served
    assert 0 < served < len(whole) * 2 and stream.close() == []
