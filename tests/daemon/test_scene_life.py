"""Making, listing and ending scenes, their hold on shapes, and their limits."""

import math
import time
from contextlib import suppress

import grpc
import pytest
from daemon import pb, running
from judge import at, box, poses, sphere
from raw_calls import STREAM_QUERY, STREAM_STEP, OpenStream, await_true, failure, field, name_shape
from scene import Scene, shot
from shape_messages import child, compound

INVALID, EXHAUSTED = "INVALID_ARGUMENT", "RESOURCE_EXHAUSTED"


def step_of(scene, **fields):
    return pb.StepRequest(scene=scene.name, **fields).SerializeToString()


def idle_streams(scene):
    """The responses of a step stream, a query stream and a watch, each with nothing to say."""
    steps, queries = (
        OpenStream(scene.daemon.channel, path) for path in (STREAM_STEP, STREAM_QUERY)
    )
    assert steps.ask(step_of(scene)).instance == scene.instance
    assert queries.ask(field(2, scene.name.encode())).instance == scene.instance
    watch = scene.responses("Watch")
    assert next(watch).snapshot
    return steps.responses, queries.responses, watch


def test_creating_again_is_harmless_and_making_anew_is_noticed(daemon):
    scene = Scene(daemon, margin=0.5, idle_seconds=900)
    scene.step()
    assert Scene(daemon, scene.name, margin=0.5, idle_seconds=900).instance == scene.instance
    info = scene.call("GetScene").info
    assert (info.tick, info.options.margin, info.options.idle_seconds) == (1, 0.5, 900)
    assert failure(Scene, daemon, scene.name, margin=0.5)[0] == "ALREADY_EXISTS"

    scene.call("DeleteScene", instance=scene.instance)
    for method in ("Step", "Query", "GetScene", "DeleteScene"):
        assert scene.refusal(method) == ("NOT_FOUND", f'scene "{scene.name}" does not exist')
    assert Scene(daemon, scene.name).instance not in (0, scene.instance)
    refusals = [scene.refusal(m, instance=scene.instance) for m in ("Step", "Query", "DeleteScene")]
    for code, message in [*refusals, failure(next, scene.responses("Watch", instance=1))]:
        assert code == "FAILED_PRECONDITION" and message.startswith("instance ")


@pytest.mark.parametrize(
    ("fields", "code", "start"),
    [
        ({"scene": ""}, INVALID, "scene is empty"),
        ({"scene": "é" * 128}, INVALID, "scene has 256 bytes"),
        ({"options": {"margin": -1}}, INVALID, "options.margin"),
        ({"options": {"history_seconds": math.nan}}, INVALID, "options.history_seconds"),
        ({"options": {"history_seconds": 61}}, EXHAUSTED, "options.history_seconds"),
        ({"options": {"extrapolation_seconds": 61}}, EXHAUSTED, "options.extrapolation_seconds"),
        ({"options": {"idle_seconds": -1}}, INVALID, "options.idle_seconds"),
        ({"options": {"idle_seconds": math.inf}}, INVALID, "options.idle_seconds"),
    ],
)
def test_bad_names_and_options(daemon, fields, code, start):
    found, message = failure(daemon.call, "SceneService/CreateScene", **{"scene": "bad"} | fields)
    assert found == code and message.startswith(start), message
    assert Scene(daemon, "bad", create=False).refusal("GetScene")[0] == "NOT_FOUND"


def test_any_text_is_a_name_and_pages_list_each_once(binary):
    names = ["a", "A", "a ", "a\0b", "../x", "場/%20", 'q"\n', "z" * 255, "s1-" + "0" * 32]
    with running(binary, "--max-scenes", str(len(names))) as daemon:
        for name in names:
            Scene(daemon, name)
        assert failure(Scene, daemon, "more") == (
            EXHAUSTED,
            "the server is at its limit of 9 scenes",
        )
        listed, token = [], None
        while token != "":
            page = daemon.call("SceneService/ListScenes", page_size=2, page_token=token)
            listed += [info.name for info in page.scenes]
            token = page.next_page_token
            daemon.call("SceneService/DeleteScene", scene=listed[-1])
        assert listed == sorted(names, key=str.encode)
        Scene(daemon, "more")
        assert failure(daemon.call, "SceneService/ListScenes", page_token="a")[0] == INVALID
        assert failure(daemon.call, "SceneService/ListScenes", page_size=-1)[0] == INVALID
        message = Scene(daemon, 'x"\n', create=False).refusal()[1]
        assert message == r'scene "x\"\x0a" does not exist'


def test_a_stream_serves_the_first_scene_that_it_reaches(daemon):
    first, second = Scene(daemon), Scene(daemon)
    requests = [{"scene": name} for name in ("nowhere", first.name, second.name, first.name)]
    for method in ("StreamStep", "StreamQuery"):
        replies = daemon.stream(f"SceneService/{method}", requests)
        assert [reply.error.code for reply in replies] == [5, 0, 3, 0]
        assert f'this stream serves "{first.name}"' in replies[2].error.message
    assert (first.call("GetScene").info.tick, second.call("GetScene").info.tick) == (2, 0)
    (refused,) = daemon.stream("SceneService/StreamQuery", [{"tag": 9}])
    assert (refused.tag, refused.error.code) == (9, 3)


def test_deleting_a_scene_ends_its_idle_streams_and_no_others(daemon):
    scene, other = Scene(daemon), Scene(daemon)
    streams, bystander = idle_streams(scene), OpenStream(daemon.channel, STREAM_STEP)
    assert bystander.ask(step_of(other)).tick == 1
    scene.call("DeleteScene")
    for responses in streams:
        assert failure(next, responses) == ("NOT_FOUND", f'scene "{scene.name}" has been deleted')
    assert bystander.ask(step_of(other)).tick == 2
    assert bystander.close() == []


def test_deleting_a_scene_ends_a_busy_stream(daemon):
    scene = Scene(daemon)
    rpc = daemon.channel.stream_stream(STREAM_STEP, None, pb.StepResponse.FromString)
    replies, ticks = rpc(iter(lambda: step_of(scene), None), timeout=30), []

    def read_all():
        for reply in replies:
            ticks.append(reply.tick)
            if len(ticks) == 20:
                scene.call("DeleteScene")

    assert failure(read_all)[0] == "NOT_FOUND"
    assert ticks == list(range(1, len(ticks) + 1))


def test_an_abandoned_scene_expires_and_one_in_use_does_not(daemon):
    stepped, asked, made, abandoned = (Scene(daemon, idle_seconds=1.5) for _ in range(4))
    streams, until = idle_streams(abandoned), time.monotonic() + 2.5
    while time.monotonic() < until:
        stepped.step()
        asked.ask()
        assert Scene(daemon, made.name, idle_seconds=1.5).instance == made.instance
        daemon.call("SceneService/ListScenes")
        time.sleep(0.05)
    expired = f'scene "{abandoned.name}" has expired after 1.5 s without use'
    assert [failure(next, responses) for responses in streams] == [("NOT_FOUND", expired)] * 3
    assert abandoned.refusal()[0] == "NOT_FOUND"


def test_a_shape_cannot_be_deleted_while_a_body_or_the_history_uses_it(daemon):
    def refusal(shape):
        return failure(daemon.call, "ShapeService/DeleteShapes", shapes=[shape])

    scene, ball = Scene(daemon), name_shape(daemon, "ball", sphere(3))
    scene.step(time=0, put=[scene.body(1, "ball", at())])
    code, message = refusal(ball)
    assert code == "FAILED_PRECONDITION" and f'used by scene "{scene.name}"' in message

    name_shape(daemon, "ball", sphere(0.5), replace_names=True)
    assert [body.shape for body in scene.bodies()] == [ball]
    scene.step(time=0.5, remove=[1])
    assert refusal(ball)[0] == "FAILED_PRECONDITION"
    assert list(scene.shoot(2, times=[0.25]).bodies) == [1]
    for tick in range(6, 30):
        scene.step(time=tick / 10)
    daemon.call("ShapeService/DeleteShapes", shapes=[ball])


def test_a_failed_step_and_a_deleted_scene_hold_no_shape(daemon):
    scene, (part,) = Scene(daemon), daemon.register([sphere(7).message])
    spare, whole = daemon.register([sphere(8).message, compound(child(part))])
    assert scene.refusal(put=[scene.body(1, spare, at())], moved=[9], poses=poses(at()))
    daemon.call("ShapeService/DeleteShapes", shapes=[spare])

    scene.step(put=[scene.body(1, whole, at())])
    assert failure(daemon.call, "ShapeService/DeleteShapes", shapes=[part, whole])
    streams = idle_streams(scene)
    scene.call("DeleteScene")
    daemon.call("ShapeService/DeleteShapes", shapes=[part, whole])
    assert failure(next, streams[0])[0] == "NOT_FOUND"


def pile(scene, count, **fields):
    (shape,) = scene.daemon.register([box(1, 1, 1).message])
    return [scene.body(i, shape, at(i / 1000), **fields) for i in range(count)]


@pytest.mark.parametrize(
    ("flag", "fields", "words"),
    [
        ("--max-scene-bodies=9", {}, "limit is 9"),
        ("--max-ignored-per-body=1", {"ignore": [77, 78]}, "put[0].ignore"),
        ("--max-step-work=500", {}, "work"),
        ("--max-candidates=20", {}, "20"),
        ("--max-contacts=20", {}, "20"),
        ("--max-message-bytes=4096", {}, "bytes of contacts and events"),
    ],
)
def test_a_step_past_a_limit_changes_nothing(binary, flag, fields, words):
    with running(binary, flag) as daemon:
        scene = Scene(daemon)
        scene.step(put=pile(scene, 2))
        before = scene.export()
        code, message = scene.refusal(put=pile(scene, 10, **fields))
        assert code == EXHAUSTED and words in message, message
        assert scene.export() == before
        assert scene.step(tick=2).contacts.bodies == [0, 1]


@pytest.mark.parametrize("detail", ["DETAIL_EVENTS", "DETAIL_FLAGS", "DETAIL_POLYGON"])
def test_no_step_commits_whose_response_is_too_large(binary, detail):
    with running(binary, "--max-message-bytes=8192") as daemon:
        name, sizes = "piles", []
        for count in range(2, 60):
            scene = Scene(daemon, name, margin=0.5)
            step = {"scene": name, "put": pile(scene, count), "detail": detail}
            (reply,) = daemon.stream("SceneService/StreamStep", [step])
            assert scene.call("GetScene").info.tick == (0 if reply.error.code else 1)
            sizes.append(reply.ByteSize())
            scene.call("DeleteScene")
        assert reply.error.code == 8 and 4096 < max(sizes) <= 8192


@pytest.mark.parametrize("entries", [1, 3])
def test_answers_that_are_too_large_fail_without_their_step(binary, entries):
    with running(binary, "--max-message-bytes=8192") as daemon:
        scene = Scene(daemon)
        rays = {"origins": [0, 0, -9] * 60, "displacements": [0, 0, 20] * 60, "all_hits": True}
        queries = {"rays": [rays] * entries}
        reply = scene.step(put=pile(scene, 4), queries=queries)
        assert (reply.tick, reply.answers.error.code, len(reply.answers.rays)) == (1, 8, 0)
        code, message = scene.refusal("Query", queries=queries)
        assert code == EXHAUSTED and "8192" in message
        assert len(scene.ask(rays=[shot(0)]).rays[0].bodies) == 1


def test_a_history_past_its_memory_expires_early(binary):
    with running(binary, "--max-history-bytes=100000") as daemon:
        scene = Scene(daemon, history_seconds=60)
        scene.step(time=0, put=pile(scene, 50, mask=0))
        for tick in range(1, 200):
            scene.step(time=tick / 10, moved=range(50), poses=poses([at(tick)] * 50))
        oldest = scene.call("GetScene").info.oldest_time
        assert 1 < oldest < 19.9
        assert list(scene.shoot(oldest * 10, times=[oldest]).bodies) == [0]
        assert list(scene.shoot(0, times=[oldest - 0.01]).expired) == [0]


def test_a_watcher_that_leaves_frees_its_stream(binary):
    with running(binary, "--max-streams=1") as daemon:
        scene = Scene(daemon)
        watch = scene.responses("Watch")
        assert next(watch).snapshot
        assert failure(scene.export)[0] == EXHAUSTED
        watch.cancel()

        def can_export():
            with suppress(grpc.RpcError):
                return scene.export()
            return None

        await_true(can_export)
