"""What the client does when responses are lost and connections break."""

import threading

import numpy as np
import pytest
from relay_process import relaying

import hullwire
from hullwire import Body

DOWN = hullwire.Rays([0, 9, 0], [0, -20, 0])


@pytest.fixture(scope="module")
def relay(daemon):
    with relaying(daemon.address) as relay:
        yield relay


@pytest.fixture
def relayed(connect, relay):
    return connect(relay.address)


@pytest.fixture
def scene(relayed, scene_name):
    scene = relayed.create_scene(scene_name)
    scene.step(put=[Body(1, "ball")])
    return scene


def methods(relay):
    return [call["method"] for call in relay.calls() if call["method"] != "GetServerInfo"]


def test_calls_that_are_safe_to_repeat_are_repeated(relay, relayed, scene):
    for method, call in {
        "RegisterShapes": lambda: relayed.register(hullwire.Sphere(0.5), "ball").solid,
        "Collide": lambda: relayed.collide("ball", np.zeros((2, 3))).hits[0],
        "Query": lambda: len(scene.query(DOWN).rays[0]),
        "ExportScene": lambda: scene.export() == scene.export(),
    }.items():
        relay.tell(f"refuse {method}")
        relay.tell(f"drop {method}")
        relay.calls()
        assert call()
        assert methods(relay)[:3] == [method] * 3


def test_calls_that_are_not_safe_to_repeat_are_sent_once(relay, relayed, scene):
    archive = scene.export()
    relayed.register(hullwire.Sphere(7), "doomed")
    for method, call in {
        "Step": lambda: scene.step(numbered=False),
        "ImportScene": lambda: relayed.import_scene(archive, f"{scene.name} again"),
        "DeleteShapes": lambda: relayed.delete_shapes("doomed"),
        "DeleteScene": scene.delete,
    }.items():
        relay.tell(f"drop {method}")
        relay.calls()
        with pytest.raises(hullwire.UnavailableError):
            call()
        assert methods(relay) == [method]


def test_a_step_whose_response_is_lost_is_applied_once(relay, scene):
    relay.tell("drop Step")
    step = scene.step(put=[Body(2, "ball")])
    assert (step.tick, step.collisions.entered.tolist()) == (2, [[1, 2]])
    assert scene.info().tick == scene.tick == 2


def test_after_a_step_of_unknown_fate(connect, relay, scene):
    scene = connect(relay.address, retry_seconds=0).open_scene(scene.name)
    for fault, tick in (("drop", 2), ("refuse", 3)):
        relay.tell(f"{fault} Step")
        with pytest.raises(hullwire.UnavailableError):
            scene.step(put=[Body(tick, "ball")])
        assert scene.step(put=[Body(tick, "ball")]).tick == tick
    relay.tell("drop Step")
    with pytest.raises(hullwire.UnavailableError):
        scene.step(remove=[2])
    with pytest.raises(hullwire.AbortedError, match="not applied"):
        scene.step(remove=[3])
    assert scene.step(remove=[3]).tick == 5


def test_streams_send_what_is_pending_again(relay, relayed, scene):
    with relayed.collide_stream() as batches, scene.query_stream() as queries:
        for fault in ("drop StreamCollide", "cut", "drop StreamQuery"):
            relay.tell(fault)
            for gap in range(5):
                batches.send("ball", [[0, 0, 0], [gap + 1, 0, 0]], margin=9)
                queries.send(*[DOWN] * gap)
            assert [batches.receive().distances[0] for _ in range(5)] == pytest.approx(range(5))
            assert [len(queries.receive().rays) for _ in range(5)] == [0, 1, 2, 3, 4]


def test_a_stream_repeats_its_unanswered_steps(relay, scene):
    with scene.step_stream() as steps:
        relay.tell("reset StreamStep")
        steps.send(put=[Body(2, "ball")])
        assert steps.receive().tick == 2
        relay.tell("drop StreamStep")
        steps.send(numbered=False)
        with pytest.raises(hullwire.UnavailableError):
            steps.receive()
    scene.step(numbered=False)
    with scene.step_stream() as steps:
        relay.tell("refuse StreamStep")
        for body in (1, 2):
            steps.send(remove=[body])
        assert [steps.receive().tick for _ in range(2)] == [5, 6]


def test_several_steps_that_were_applied_unanswered_are_in_doubt(client, relay, scene):
    relay.tell("stall StreamStep")
    relay.calls()
    around = client.open_scene(scene.name)
    with scene.step_stream() as steps:
        for body in (2, 3):
            steps.send(put=[Body(body, "ball")])
            around.step(put=[Body(body, "ball")])
        while "StreamStep" not in methods(relay):
            with pytest.raises(hullwire.DeadlineExceededError):
                steps.receive(timeout=0.01)
        relay.tell("cut")
        for _ in range(2):
            with pytest.raises(hullwire.UnavailableError, match="may have been applied"):
                steps.receive()
        steps.send()
        assert steps.receive().tick == 4


def test_no_step_in_flight_lands_on_another_writers(client, scene):
    client.open_scene(scene.name).step()
    with scene.step_stream() as steps:
        for body in (2, 3):
            steps.send(put=[Body(body, "ball")])
        for _ in range(2):
            with pytest.raises(hullwire.AbortedError):
                steps.receive()
    assert scene.info().body_count == 1


def test_a_watch_goes_on_with_a_snapshot(relay, scene):
    with scene.watch(include_bodies=True) as watch:
        assert watch.receive().snapshot
        relay.tell("cut")
        scene.step(put=[Body(2, "ball")])
        update = watch.receive(timeout=30)
        assert update.snapshot
        while update.tick < 2:
            update = watch.receive(timeout=30)
        assert update.collisions.entered.tolist() == [[1, 2]]


def test_deadlines(connect, relay, relayed, scene):
    late = "did not answer in time"
    relay.tell("stall GetShape")
    with pytest.raises(TimeoutError, match=late):
        connect(relay.address, timeout=0.3).get_shape("ball")
    relay.tell("stall ExportScene")
    with pytest.raises(hullwire.DeadlineExceededError, match=late):
        scene.export(timeout=0.3)
    relay.tell("stall StreamCollide")
    with relayed.collide_stream() as stream:
        stream.send("ball", np.zeros((2, 3)))
        with pytest.raises(hullwire.DeadlineExceededError, match=late):
            stream.receive(timeout=0.3)
        relay.tell("cut")
        assert stream.receive().hits.tolist() == [True]


def test_every_call_of_a_scene_has_its_routing_key(relay, relayed, scene_name):
    suffix = scene_name[scene_name.index("[") + 1 : -1]
    relay.calls()
    scene = relayed.create_scene(f"é/a b%~._-{suffix}")
    with scene.step_stream() as steps, scene.query_stream() as queries, scene.watch() as watch:
        steps.send()
        queries.send(DOWN)
        for stream in (steps, queries, watch):
            stream.receive()
    scene.step(queries=[DOWN])
    scene.query(DOWN)
    archive = scene.export()
    scene.delete()
    relayed.import_scene(archive, scene.name)
    calls = relay.calls()
    assert len({call["method"] for call in calls}) == 10
    keys = {call["metadata"].get("hullwire-scene") for call in calls}
    assert keys == {f"%C3%A9%2Fa%20b%25~._-{suffix}"}


def test_a_restart_keeps_the_client_and_loses_the_scene(connect, tmp_path):
    store = ("--data-dir", str(tmp_path))
    with hullwire.serve(*store) as first:
        client = connect(first.address, retry_seconds=20)
        hasty = connect(first.address, retry_seconds=0.1)
        client.register(hullwire.Sphere(1), "kept")
        scene = client.create_scene("fleeting")
    with pytest.raises(hullwire.UnavailableError, match="lost the connection to the daemon at"):
        hasty.get_shape("kept")
    second = []
    restart = threading.Timer(
        0.3, lambda: second.append(hullwire.serve(*store, "--listen", first.address))
    )
    restart.start()
    try:
        assert client.get_shape("kept").shape == hullwire.Sphere(1)
        with pytest.raises(hullwire.SceneLostError, match='scene "fleeting" was lost'):
            scene.step()
    finally:
        restart.join()
        second[0].close()
