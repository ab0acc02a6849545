"""What each call sees of another replica's scene, and one takeover behind the proxy."""

import itertools

import pytest
from busy_scene import assorted_shapes, busy_steps, shots_through_time
from daemon import pb
from raw_calls import STREAM_QUERY, OpenStream, await_true, failure
from scene import Scene
from trial import running_trial

# A busy machine must not cost a lease, and a request is heard as soon either way.
STEADY = ("--lease-seconds", "60", "--min-tenure-seconds", "0")


def listed(replica):
    return {info.name: info for info in replica.call("SceneService/ListScenes").scenes}


@pytest.mark.parametrize("durable", [True, False])
def test_a_handover_loses_nothing(cluster, single, durable):
    first, second = cluster.add(*STEADY), cluster.add(*STEADY)
    twin, scene = Scene(single), Scene(first, "ma\0tch", durable=durable)
    assorted_shapes(scene)
    steps = (step | {"tick": i + 1, "epoch": 1} for i, step in enumerate(busy_steps(twin, seed=1)))
    for heir in (second, first):
        for step in itertools.islice(steps, 10):
            expected, response = twin.step(**step), scene.step(**step)
            expected.instance = scene.instance
            assert response == expected
        watch, stream = scene.responses("Watch"), OpenStream(scene.daemon.channel, STREAM_QUERY)
        assert next(watch).snapshot
        stream.ask(pb.QueryRequest(scene=scene.name).SerializeToString())
        if heir is first:
            second.process.terminate()
            assert second.process.wait(60) == 0
        scene.daemon = heir
        assert scene.step(**step) == response
        assert shots_through_time(scene) == shots_through_time(twin)
        assert failure(next, watch)[0] == failure(next, stream.responses)[0] == "UNAVAILABLE"


def test_a_name_lives_once_among_all_replicas(cluster):
    flags = (*STEADY, "--checkpoint-seconds", "0.05")
    first, second = cluster.add(*flags), cluster.add(*flags)
    scenes = [Scene(first, "B"), Scene(second, "a", durable=True), Scene(first, "c")]
    for scene in scenes:
        scene.step()
    for replica in first, second:
        await_true(lambda r=replica: [info.tick for info in listed(r).values()] == [1, 1, 1])
        assert list(listed(replica)) == ["B", "a", "c"]
    archive = pb.ImportSceneRequest(data=scenes[0].export()).SerializeToString()
    rpc = second.channel.stream_unary("/hullwire.v1.SceneService/ImportScene")
    assert failure(rpc, iter([archive]), timeout=30)[0] == "ALREADY_EXISTS"
    frame = second.channel.unary_unary("/hullwire.inspector.v1.InspectorService/GetFrame")
    assert failure(frame, b"\x0a\x01B")[1] == 'scene "B" is held by another replica'
    assert cluster.metrics(first)["hullwire_scene_releases_total"] == 0

    assert failure(Scene, second, "B", margin=1)[0] == "ALREADY_EXISTS"
    assert Scene(second, "B").instance == scenes[0].instance
    second.call("SceneService/DeleteScene", scene="c")
    assert scenes[2].refusal()[0] == "NOT_FOUND"
    assert list(listed(first)) == ["B", "a"]


def test_clients_carry_on_when_a_replica_is_killed(cluster, single):
    with running_trial(cluster, single, "--lease-seconds", "1.5", replicas=2, durable=3) as trial:
        trial.busiest().kill()
    assert any(len(match.epochs()) > 1 for match in trial.load.matches)
