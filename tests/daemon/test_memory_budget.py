"""Overload of every kind is RESOURCE_EXHAUSTED, within the budget, and small requests go on."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import grpc
import numpy as np
import pytest
from daemon import pb, running
from judge import at, box, poses, sphere
from raw_calls import (
    COLLIDE,
    REGISTER,
    STEP,
    OpenStream,
    await_true,
    failure,
    field,
    megabytes,
    mesh_entry,
    name_shape,
    overlapping,
    send,
)
from scene import Scene
from shape_messages import grid, scaled

EXHAUSTED = "RESOURCE_EXHAUSTED"
BUDGET = 128 << 20
NO_ROOM = f"memory budget of {BUDGET} bytes"
SMALL, HIT = overlapping(1, detail="DETAIL_FLAGS"), field(3, b"\1")


@contextmanager
def within_budget(binary, *flags, budget=BUDGET):
    with running(binary, f"--memory-budget-bytes={budget}", "--workers=2", *flags) as daemon:
        name_shape(daemon, "cube")
        yield daemon
        assert send(daemon, COLLIDE, SMALL) == HIT
        assert megabytes(daemon, "VmHWM") * 1e6 <= budget


def refused_for_memory(call, *arguments, **fields):
    code, message = failure(call, *arguments, **fields)
    return code == EXHAUSTED and NO_ROOM in message


def outcome(daemon, path, request):
    """On a connection of its own."""
    with daemon.connect() as channel:
        try:
            return channel.unary_unary(path)(request, timeout=120)
        except grpc.RpcError as error:
            return error.code().name


def row(first, count, spacing=3.0):
    """Bodies to put, as a StepRequest's bytes."""
    bodies = [
        {"id": i, "shape": "cube", "pose": {"position": {"x": spacing * i}}}
        for i in range(first, first + count)
    ]
    return pb.StepRequest(put=bodies).SerializeToString()


def fill_with_scenes(daemon):
    """Until not even a small one fits. Gives them all."""
    scenes = []
    for bodies in (row(0, 2000), row(0, 100)):
        try:
            while len(scenes) < 1000:
                scenes.append(Scene(daemon, f"filler {len(scenes)}"))
                send(daemon, STEP, field(1, scenes[-1].name.encode()) + bodies)
        except grpc.RpcError as error:
            assert error.code().name == EXHAUSTED and NO_ROOM in error.details()
    assert 10 < len(scenes) < 1000
    return scenes


def test_the_budget_is_reported_and_by_default_fits_the_machine(binary, daemon):
    budget = daemon.call("ServerService/GetServerInfo").limits.memory_budget_bytes
    with open("/proc/meminfo") as meminfo:
        assert 64 << 20 <= budget <= int(meminfo.readline().split()[1]) * 1024 * 3 / 4
    tiny = subprocess.run([binary, "--memory-budget-bytes=1MiB"], capture_output=True, check=False)
    assert tiny.returncode == 2 and b"at least 67108864" in tiny.stderr


def test_a_batch_that_fits_is_answered_and_one_that_does_not_fails_alone(binary):
    with within_budget(binary) as daemon:
        stream = OpenStream(daemon.channel)
        for _ in range(2):
            assert len(stream.ask(overlapping(30_000)).contacts.distances) == 30_000
            refusal = stream.ask(overlapping(1_000_000, tag=7))
            assert (refusal.tag, refusal.error.code) == (7, 8) and NO_ROOM in refusal.error.message


def test_a_preloaded_allocator_is_counted_too(binary, monkeypatch):
    monkeypatch.setenv("LD_PRELOAD", "libtcmalloc_minimal.so.4")
    with within_budget(binary) as daemon:
        assert "libtcmalloc" in Path(f"/proc/{daemon.process.pid}/maps").read_text()
        assert refused_for_memory(send, daemon, COLLIDE, overlapping(1_000_000))


def test_batches_that_each_fit_cannot_pass_the_budget_together(binary):
    with within_budget(binary) as daemon, ThreadPoolExecutor(16) as clients:
        request = overlapping(60_000)
        answer = send(daemon, COLLIDE, request)
        outcomes = clients.map(lambda _: outcome(daemon, COLLIDE, request), range(32))
        assert set(outcomes) <= {answer, EXHAUSTED}
        # The last response is freed a moment after its client has it.
        await_true(lambda: outcome(daemon, COLLIDE, request) == answer)


def test_requests_that_flood_in_are_ended_and_a_match_is_not(binary):
    with within_budget(binary, budget=2 * BUDGET) as daemon, ThreadPoolExecutor(4) as clients:
        match = OpenStream(daemon.connect())
        assert match.ask(SMALL).hits == [True]
        huge = field(2, field(3, field(1, bytes(110 << 20))))
        flood = [clients.submit(outcome, daemon, COLLIDE, huge) for _ in range(4)]
        while not all(call.done() for call in flood):
            assert match.ask(SMALL).hits == [True]
            time.sleep(0.02)
        assert {call.result() for call in flood} == {EXHAUSTED}


def test_one_request_larger_than_the_budget_is_never_held(binary):
    with within_budget(binary) as daemon:
        assert outcome(daemon, COLLIDE, field(2, bytes(150 << 20))) == EXHAUSTED


@pytest.mark.parametrize(
    ("path", "make_request"),
    [
        (REGISTER, lambda: mesh_entry("floor", *grid(700))),
        (REGISTER, lambda: field(1, field(2, box_of(1))) * 240_000),
        (REGISTER, lambda: b"".join(field(1, field(2, box_of(i))) for i in range(1, 40_000))),
        (COLLIDE, lambda: field(2, field(1, b"cube") * 3_000_000)),
        (COLLIDE, lambda: pile_of(2800)),
    ],
    ids=["a mesh", "many entries", "many small shapes", "many strings", "all pairs"],
)
def test_a_small_request_for_much_memory(binary, path, make_request):
    with within_budget(binary) as daemon:
        assert refused_for_memory(send, daemon, path, make_request())
        assert len(daemon.call("ShapeService/ListShapes").shapes) == 1


def box_of(height):
    return pb.Shape(**box(1, height, 1).message).SerializeToString()


def pile_of(count):
    bodies = {"shapes": ["cube"], "poses": {"positions": [0] * 3 * count}}
    return pb.CollideRequest(bodies=bodies, all_pairs=True).SerializeToString()


def test_cached_shapes_make_way_and_load_again(binary):
    with within_budget(binary) as daemon:
        send(daemon, REGISTER, mesh_entry("floor", *grid(200)))
        # Twice the budget in all.
        copies = [daemon.register([scaled("floor", size, 1, 1)])[0] for size in range(2, 50)]
        (ball,) = daemon.register([sphere(1).message])
        for copy in copies[::12]:
            bodies = {"shapes": [copy, ball], "poses": poses([at(), at(9.5, 0.75, 9.25)])}
            reply = daemon.call("CollisionService/Collide", bodies=bodies)
            assert min(reply.contacts.distances) == -0.25


def test_a_step_that_does_not_fit_leaves_its_scene_whole(binary):
    with within_budget(binary) as daemon:
        scene = Scene(daemon, "piles")
        named = field(1, b"piles")
        send(daemon, STEP, named + row(0, 2500))
        before = scene.export()
        assert refused_for_memory(send, daemon, STEP, named + row(2500, 60_000))
        for count in (700, 2500):
            heaped = {"moved": range(count), "poses": poses([at()] * count)}
            assert refused_for_memory(scene.step, **heaped)
        assert scene.export() == before
        reply = scene.step(tick=2, moved=[1], poses=poses([at(1.5)]))
        assert reply.collisions.entered == [0, 1]


def test_a_simulated_step_that_does_not_fit_leaves_its_scene_whole(binary):
    with within_budget(binary) as daemon:
        scene = Scene(daemon, "heap", simulation={})
        cubes = [scene.body(i, "cube", at(3 * i), type="BODY_TYPE_DYNAMIC") for i in range(1000)]
        scene.step(time=0, put=cubes)
        before = scene.export()
        later = pb.StepRequest(scene="heap", time=0.01).SerializeToString()
        push = pb.StepRequest(forces=[{"bodies": [1], "forces": [1, 2, 3]}]).SerializeToString()
        joints = b"".join(field(15, field(1, i)) for i in range(200_000))
        for excess in (push * 300_000, joints):
            assert refused_for_memory(send, daemon, STEP, later + excess)
        heaped = {"moved": range(1000), "poses": poses([at()] * 1000)}
        assert refused_for_memory(scene.step, time=0.01, **heaped)
        assert scene.export() == before
        assert len(scene.step(tick=2, time=0.01).moved) == 1000


def test_a_full_daemon_steps_answers_and_deletes_but_takes_no_more(binary):
    with within_budget(binary) as daemon:
        match = Scene(daemon, "match")
        send(daemon, STEP, field(1, b"match") + row(0, 200))
        scenes = fill_with_scenes(daemon)
        large = overlapping(30_000)
        assert refused_for_memory(send, daemon, COLLIDE, large)

        for tick in range(2, 30):
            moved = poses([at(3 * i + tick / 100) for i in range(200)])
            assert match.step(moved=range(200), poses=moved).tick == tick
        assert list(match.shoot(3).bodies) == [1]
        assert send(daemon, COLLIDE, SMALL) == HIT
        daemon.call("ShapeService/DeleteShapes", shapes=daemon.register([sphere(3).message]))

        for scene in scenes:
            scene.call("DeleteScene")
        assert send(daemon, COLLIDE, large)
        assert Scene(daemon).step(put=[match.body(1, "cube", at())]).tick == 1


def test_histories_stop_growing_so_that_steps_go_on(binary):
    with within_budget(binary) as daemon:
        scene, count = Scene(daemon, "long", history_seconds=60), 4000
        send(daemon, STEP, field(1, b"long") + row(0, count) + timed(0))
        places = np.zeros((count, 3))
        places[:, 0] = 3 * np.arange(count)
        moved = pb.StepRequest(scene="long", moved=range(count), detail="DETAIL_EVENTS")
        # Their records would take more than the budget.
        for tick in range(1, 900):
            places[:, 1] = tick / 1000
            turn = field(pb.StepRequest.POSES_FIELD_NUMBER, field(1, places.tobytes()))
            send(daemon, STEP, moved.SerializeToString() + turn + timed(tick / 100))
        oldest = scene.call("GetScene").info.oldest_time
        assert 0 < oldest < 8
        assert list(scene.shoot(3, times=[oldest]).bodies) == [1]


def timed(seconds):
    return pb.StepRequest(time=seconds).SerializeToString()


def test_copies_of_a_large_scene_cannot_pass_the_budget(binary):
    with within_budget(binary) as daemon, ThreadPoolExecutor(12) as clients:
        scene = Scene(daemon, "large")
        for first in range(0, 30_000, 5000):
            send(daemon, STEP, field(1, b"large") + row(first, 5000))
        listing = pb.GetSceneRequest(scene="large", include_bodies=True).SerializeToString()
        get = "/hullwire.v1.SceneService/GetScene"

        def copy(index):
            try:
                if index % 3 == 0:
                    return bool(send(daemon, get, listing))
                if index % 3 == 1:
                    return bool(scene.export())
                return next(scene.responses("Watch", include_bodies=True)).snapshot
            except grpc.RpcError as error:
                return error.code().name

        assert set(clients.map(copy, range(24))) == {True, EXHAUSTED}


def test_an_import_that_does_not_fit_leaves_nothing(binary, daemon):
    original = Scene(daemon, "original")
    for first in range(0, 150_000, 50_000):
        send(daemon, STEP, field(1, b"original") + row(first, 50_000))
    pieces = [piece.data for piece in original.responses("ExportScene")]
    original.call("DeleteScene")
    with within_budget(binary) as small:
        rpc = small.channel.stream_unary("/hullwire.v1.SceneService/ImportScene")
        messages = (pb.ImportSceneRequest(data=piece).SerializeToString() for piece in pieces)
        assert refused_for_memory(rpc, messages, timeout=30)
        assert not small.call("SceneService/ListScenes").scenes


def test_responses_that_nobody_reads_count(binary):
    with within_budget(binary) as daemon:
        request = overlapping(30_000)
        deaf = []
        while len(deaf) < 100 and (answer := outcome(daemon, COLLIDE, request)) != EXHAUSTED:
            assert len(answer) > 4 << 20
            channel = daemon.connect(("grpc.http2.bdp_probe", 0))
            deaf.append((channel, channel.stream_stream(COLLIDE)(iter([request]), timeout=60)))
        assert 3 < len(deaf) < 100
        for channel, _ in deaf:
            channel.close()
        await_true(lambda: outcome(daemon, COLLIDE, request) != EXHAUSTED)
