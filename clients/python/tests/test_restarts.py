"""A durable scene, through a daemon that is stopped or killed and then started again."""

import re
import signal
from pathlib import Path

import pytest
from restartable import restartable

import hullwire
from hullwire import Body


@pytest.fixture
def server():
    with restartable() as server:
        yield server


@pytest.fixture
def patient(connect, server):
    client = connect(server.address, retry_seconds=60)
    client.register(hullwire.Sphere(0.5), "ball")
    return client


def test_a_clean_restart_shows_only_as_a_new_snapshot(patient, server):
    scene = patient.create_scene("arena", durable=True)
    with scene.step_stream() as steps, scene.watch(include_bodies=True) as watch:
        assert watch.receive().snapshot
        steps.send(put=[Body(1, "ball")])
        assert steps.receive().tick == watch.receive().tick == 1

        server.stop(signal.SIGTERM)
        for body in (2, 3):
            steps.send(put=[Body(body, "ball")])
        for waiting in (steps, watch):
            with pytest.raises(hullwire.DeadlineExceededError):
                waiting.receive(timeout=0.05)
        with server.starting_soon():
            assert steps.receive().collisions.entered.tolist() == [[1, 2]]
        assert steps.receive().collisions.entered.tolist() == [[1, 3], [2, 3]]
        assert watch.receive().snapshot
    assert (scene.step().tick, scene.info().epoch) == (4, 1)


def test_a_crash_fails_every_call_until_the_scene_is_opened_again(patient, server):
    scene = patient.create_scene("arena", durable=True)
    scene.step(put=[Body(1, "ball")])
    with scene.watch() as watch, scene.step_stream() as steps, scene.query_stream() as queries:
        assert watch.receive().snapshot
        server.stop(signal.SIGKILL)
        steps.send()
        queries.send()
        calls = [scene.step, scene.step, lambda: scene.step(numbered=False), scene.query]
        calls += [scene.info, scene.export, steps.receive, queries.receive, watch.receive]
        with server.starting_soon():
            for call in calls:
                with pytest.raises(hullwire.TicksLostError, match='lost: scene "arena"'):
                    call()

    again = patient.open_scene("arena")
    info = again.info()
    assert (info.tick, info.body_count, info.epoch > 1) == (0, 0, True)
    assert again.step(put=[Body(1, "ball")]).tick == 1
    # Its tick would fit now, and must not be taken.
    with pytest.raises(hullwire.TicksLostError):
        scene.step()
    scene.delete()


def test_the_manuals_way_to_resynchronise(patient, server):
    page = (Path(__file__).parents[3] / "docs/restarts.md").read_text()
    manual = {"hullwire": hullwire}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], manual)
    scene = patient.create_scene("arena", durable=True)
    world = {1: Body(1, "ball"), 2: Body(2, "ball")}
    scene.step(time=0, put=world.values())
    server.stop(signal.SIGTERM)
    server.start()

    del world[1]
    world[3] = Body(3, "ball")
    scene.step(time=1, remove=[1], put=[world[3]])
    server.stop(signal.SIGKILL)
    server.start()
    world[2] = Body(2, "ball", (5, 0, 0))
    scene, step = manual["step"](patient, scene, world, time=2, moved=[2], poses=[[5, 0, 0]])
    assert (step.tick, step.time) == (2, 2)
    assert {body.id: body.pose.position[0] for body in scene.bodies()} == {2: 5, 3: 0}


def test_a_simulation_goes_on_from_its_checkpoint_and_a_watcher_learns_what_sleeps(patient, server):
    scene = patient.create_scene("arena", durable=True, simulation=hullwire.Simulation())
    balls = [Body(id, "ball", (2 * id, 0, 0), type="dynamic") for id in (1, 2)]
    pendulum = hullwire.Joint(7, 1, type="ball", anchor=(-1, 0, 0))
    scene.step(time=0, put=balls, put_joints=[pendulum], sleep=[2])
    scene.step(time=0.25)
    with scene.watch() as watch:
        watch.receive()
        server.stop(signal.SIGTERM)
        server.start()
        snapshot = watch.receive()
        assert (snapshot.snapshot, snapshot.slept.tolist()) == (True, [2])

    push = {"time": 0.5, "forces": [hullwire.Forces(1, (0, 0, 1), mode="velocity_change")]}
    lost = scene.step(**push)
    server.stop(signal.SIGKILL)
    server.start()
    with pytest.raises(hullwire.TicksLostError):
        scene.contents()
    scene = patient.open_scene("arena")
    kept = scene.contents()
    assert (kept.info.time, kept.joints[0].id, kept.asleep.tolist()) == (0.25, 7, [2])
    assert scene.step(**push).poses.positions.tolist() == lost.poses.positions.tolist()
