import asyncio
import gc
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hullwire
from hullwire import Body, Probes, Rays, Slides


@pytest.fixture
def scene(connect, daemon, scene_name):
    scene = connect(daemon.address).create_scene(scene_name)
    scene.step(put=[Body(1, "ball")])
    return scene


def test_a_second_writer_aborts_one_step_or_none_if_unnumbered(client, scene):
    other = client.open_scene(scene.name)
    other.step(put=[Body(2, "ball")])
    other.step()
    with pytest.raises(hullwire.AbortedError):
        scene.step(remove=[1])
    assert scene.step(remove=[1]).tick == 4
    assert other.step(numbered=False).tick == 5
    assert other.step().tick == 6


def test_steps_sent_ahead_of_a_refused_one_are_not_applied(scene):
    with scene.step_stream() as steps:
        steps.send(remove=[99])
        steps.send(remove=[1])
        with pytest.raises(hullwire.NotFoundError):
            steps.receive()
        steps.send(put=[Body(2, "ball")])
        with pytest.raises(hullwire.AbortedError):
            steps.receive()
        steps.send(put=[Body(3, "ball")])
        assert [steps.receive().tick for _ in range(2)] == [2, 3]
    assert [body.id for body in scene.bodies()] == [1, 2, 3]


def test_a_set_is_refused_wherever_order_matters(client, scene):
    scene.step(put=[Body(9, "ball")])
    two = [[9, 0, 0], [1, 0, 0]]
    for name, act in {
        "moved": lambda: scene.step(moved={9, 1}, poses=two),
        "position": lambda: hullwire.Pose({3, 1, 2}),
        "pairs": lambda: client.collide("ball", two, pairs={(1, 0), (0, 1)}),
        "shapes": lambda: client.collide({"ball", "cube"}, two),
    }.items():
        with pytest.raises(TypeError, match=f"^{name} is a set"):
            act()
    with pytest.raises(TypeError, match="^shapes is a set"):
        hullwire.Compound({"ball", "cube"}, two)
    scene.step(remove={9, 1})
    assert scene.bodies() == []


def test_closing_a_stream_of_steps_loses_none_and_hides_no_failure(scene):
    with scene.step_stream() as steps:
        for _ in range(50):
            steps.send()
    assert scene.info().tick == 51
    with pytest.raises(hullwire.NotFoundError), scene.step_stream() as steps:
        steps.send(remove=[99])
    assert scene.step().tick == 52


def test_a_body_that_was_read_can_be_changed_and_put(scene):
    (body,) = scene.bodies()
    body.pose, body.ignore, body.trigger = [1, 2, 3], {5, 4}, True
    scene.step(put=[body])
    (body,) = scene.bodies()
    assert (body.pose.position.tolist(), body.ignore.tolist()) == ([1, 2, 3], [4, 5])
    assert (body.trigger, body.parent, body.layers, body.mask) == (True, None, 1, 2**32 - 1)


def test_a_move_without_rotations_keeps_them(scene):
    scene.step(put=[Body(1, "cube", hullwire.Pose(wxyz=[0, 1, 0, 0]))])
    scene.step(moved=[1], poses=[[5, 0, 0]])
    assert scene.bodies()[0].pose.xyzw.tolist() == [1, 0, 0, 0]


def test_one_origin_or_displacement_does_for_all_rays(scene):
    fan = Rays([0, 5, 0], [[9, 0, 0], [0, -9, 0]])
    rain = Rays([[0, 5, 0], [9, 5, 0]], [0, -9, 0])
    nothing = Rays([], [0, -9, 0], times=[])
    assert [hits.rays.tolist() for hits in scene.query(fan, rain, nothing).rays] == [[1], [0], []]


def test_every_call_of_a_stale_handle_says_that_the_scene_was_lost(client, scene):
    def first(stream):
        with stream:
            stream.send()
            stream.receive()

    calls = [scene.step, scene.query, scene.info, scene.bodies, scene.export, scene.delete]
    calls += [lambda: first(scene.step_stream()), lambda: first(scene.query_stream())]
    calls += [lambda: scene.watch().receive()]
    for change in (client.delete_scene, client.create_scene):
        change(scene.name)
        for call in calls:
            with pytest.raises(hullwire.SceneLostError):
                call()
    assert client.open_scene(scene.name).tick == 0


def test_an_archive_of_many_chunks_comes_back_whole(connect, daemon, scene, rng):
    client = connect(daemon.address)
    heights = rng.normal(size=(800, 800)).astype(np.float32)
    field = client.register(hullwire.HeightField(heights, row_spacing=1, column_spacing=1))
    scene.step(put=[Body(1, field)])
    archive = scene.export()
    assert len(archive) > 2 << 20
    scene.delete()
    client.delete_shapes(field)
    for damaged in (b"", archive[:-9]):
        with pytest.raises(hullwire.InvalidArgumentError):
            client.import_scene(damaged)
    restored = client.import_scene(archive)
    assert restored.name == scene.name
    assert (client.get_shape(restored.bodies()[0].shape).shape.heights == heights).all()
    restored.delete()
    client.delete_shapes(field)


def test_a_watch_outlives_a_timeout(scene):
    with scene.watch(include_bodies=True) as watch:
        assert watch.receive().snapshot
        with pytest.raises(TimeoutError):
            watch.receive(timeout=0.05)
        for x in range(20):
            scene.step(moved=[1], poses=[x + 1, 0, 0])
        assert [watch.receive().poses[0].position[0] for _ in range(20)] == list(range(1, 21))


def test_closing_a_watch_ends_the_loop_of_another_thread(client, scene_name):
    watch = client.create_scene(scene_name).watch()
    ticks = []
    for update in watch:
        ticks.append(update.tick)
        threading.Timer(0.05, watch.close).start()
    assert ticks == [0]


def test_closing_a_watch_ends_the_loop_of_another_task(daemon, scene_name, loop):
    async def main():
        async with await hullwire.connect_async(daemon.address) as client:
            watch = (await client.create_scene(scene_name)).watch()
            ticks = []
            async for update in watch:
                ticks.append(update.tick)
                closing = asyncio.create_task(watch.close())
            await closing
            return ticks

    assert loop.run_until_complete(main()) == [0]


def test_a_forgotten_stream_leaves_no_thread(client, scene_name):
    before = set(threading.enumerate())
    scene = client.create_scene(scene_name)
    watch, stream = scene.watch(), scene.query_stream()
    stream.send()
    readers = [t for t in set(threading.enumerate()) - before if t.name == "hullwire stream"]
    del watch, stream
    gc.collect()
    for reader in readers:
        reader.join(30)
    assert [reader.is_alive() for reader in readers] == [False, False]


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"moved": [1]}, ValueError, "poses has 0 entries for 1 moved bodies"),
        ({"remove": [-1]}, ValueError, "remove holds -1"),
        ({"remove": [True]}, TypeError, "remove must hold"),
        ({"put": Body(2, "ball")}, TypeError, "put is a Body, not a list"),
        ({"put": ["ball"]}, TypeError, r"put\[0\] is a str"),
        ({"put": [Body(2, "ball", type="fixed")]}, ValueError, r"put\[0\]\.type is 'fixed'"),
        ({"queries": [3]}, TypeError, r"queries\[0\] is a int"),
        ({"queries": [Rays(np.eye(3), np.ones((2, 3)))]}, ValueError, "displacements has 2"),
        ({"queries": [Rays(np.eye(3), [1, 0, 0], times=[])]}, ValueError, "times has 0 entries"),
        ({"queries": [Probes("ball", [0, 0, 0], masks=-1)]}, ValueError, "masks holds -1"),
        ({"queries": [Slides("ball", [0, 0, 0], [1, 0])]}, ValueError, "displacements has shape"),
    ],
)
def test_a_bad_step_names_its_argument_and_uses_no_tick(client, scene_name, changes, error, words):
    scene = client.create_scene(scene_name)
    with pytest.raises(error, match=words):
        scene.step(**changes)
    assert scene.step().tick == 1


def test_threads_take_turns_to_step(client, scene_name):
    scene = client.create_scene(scene_name)
    with ThreadPoolExecutor(8) as pool:
        steps = pool.map(lambda i: scene.step(put=[Body(i, "ball", (2 * i, 0, 0))]), range(64))
        assert sorted(step.tick for step in steps) == list(range(1, 65))


def test_tasks_step_in_order_whichever_of_them_fail(daemon, scene_name):
    async def race():
        async with await hullwire.connect_async(daemon.address) as client:
            scene = await client.create_scene(scene_name)
            steps = [scene.step(put=[Body(1, "ball")]), scene.step(remove=[9])]
            steps += [scene.step(timeout=0), scene.step(), scene.step(remove=[1])]
            tasks = [asyncio.create_task(step) for step in steps]
            await asyncio.sleep(0)
            tasks[3].cancel()
            return await asyncio.gather(*tasks, return_exceptions=True)

    first, refused, late, cancelled, last = asyncio.run(race())
    assert (first.tick, last.tick) == (1, 2)
    assert isinstance(refused, hullwire.NotFoundError)
    assert isinstance(late, hullwire.DeadlineExceededError)
    assert isinstance(cancelled, asyncio.CancelledError)


def test_a_pose_with_no_rotation_leaves_a_moved_bodys_alone(client, scene_name):
    scene, turned, unturned = client.create_scene(scene_name), [0, 1, 0, 0], [0, 0, 0, 1]
    bare, stated = hullwire.Pose((1, 2, 3)), hullwire.Pose((1, 2, 3), xyzw=unturned)
    edited = hullwire.Pose((1, 2, 3))
    edited.xyzw[:] = [1, 0, 0, 0]
    cases = [([[1, 2, 3]], turned), (bare, turned), ([bare], turned), (stated, unturned)]
    cases.append(([edited], [1, 0, 0, 0]))
    for poses, rotation in cases:
        scene.step(put=[Body(1, "cube", hullwire.Pose(xyzw=turned))])
        scene.step(moved=[1], poses=poses)
        (body,) = scene.bodies()
        assert (body.pose.position.tolist(), body.pose.xyzw.tolist()) == ([1, 2, 3], rotation)
    with pytest.raises(ValueError, match=r"poses\[1\] has no rotation"):
        scene.step(moved=[1, 2], poses=[stated, bare])
    assert client.collide("cube", [stated, bare]).hits.tolist() == [True]
