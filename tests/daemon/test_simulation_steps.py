"""A simulated scene's steps: refusals, retries, limits and watchers."""

import math
import time

import grpc
import pytest
from daemon import pb, running
from google.protobuf import json_format
from http_calls import serving
from judge import at
from playground import (
    CRATE,
    DOOR,
    DYNAMIC,
    FLOOR,
    HINGE,
    WEAK,
    bits,
    block,
    contents,
    floor,
    playground_steps,
    xyz,
)
from raw_calls import STEP, failure, field, register_named, send
from scene import Scene
from shape_messages import POINT

INVALID, EXHAUSTED = "INVALID_ARGUMENT", "RESOURCE_EXHAUSTED"
EVENTS = ("slept", "woke", "broken_joints")


def put(shape="cube", **fields):
    harmless = {"id": 50, "shape": "cube", "pose": {"position": xyz(30, 9, 30)}}
    return {"put": [harmless, {"id": 51, "shape": shape, "type": DYNAMIC} | fields]}


def force(**fields):
    return {"forces": [{"bodies": [CRATE], "forces": [900, 0, 0]}, {"bodies": [CRATE]} | fields]}


def joint(**fields):
    return {"put_joints": [{"id": 8, "body": DOOR}, {"id": 9, "body": CRATE} | fields]}


def wheel(**fields):
    return {"put_wheels": [{"id": 8, "body": DOOR}, {"id": 9, "body": CRATE} | fields]}


HUGE = xyz(0, -1e39, 0)
TOO_LARGE = ".y is -1e+39, which does not fit in a float"
BAD_STEPS = [
    (put(rigid={"mass": 0}), INVALID, "put[1].rigid.mass"),
    (put(rigid={"mass": -1}), INVALID, "put[1].rigid.mass"),
    (put(rigid={"density": math.inf}), INVALID, "put[1].rigid.density"),
    (put("dot"), INVALID, "volume"),
    (put("dot", rigid={"mass": 1}), INVALID, "inertia"),
    (put(rigid={"velocity": xyz(math.nan, 0, 0)}), INVALID, "put[1].rigid.velocity"),
    (put(rigid={"inertia": xyz(1, 1, 1), "inertia_rotation": {}}), INVALID, "inertia_rotation"),
    (put(material={"bounciness": 2}), INVALID, "put[1].material.bounciness"),
    (put(material={"bounce_combine": 5}), INVALID, "put[1].material.bounce_combine is 5"),
    *(
        (put(rigid={name: HUGE}), INVALID, f"put[1].rigid.{name}{TOO_LARGE}")
        for name in ("center_of_mass", "inertia", "velocity", "angular_velocity")
    ),
    (put(material={"surface_velocity": HUGE}), INVALID, f"material.surface_velocity{TOO_LARGE}"),
    (force(forces=[0, math.nan, 0]), INVALID, "forces[1].forces"),
    (force(torques=[0, math.inf, 0]), INVALID, "forces[1].torques"),
    (force(forces=[1, 2]), INVALID, "forces[1].forces"),
    (force(mode=5), INVALID, "forces[1].mode is 5"),
    (force(bodies=[99], forces=[1, 2, 3]), "NOT_FOUND", "forces[1].bodies[0]"),
    (joint(body=99), "NOT_FOUND", "put_joints[1].body"),
    (joint(connected=99), "NOT_FOUND", "put_joints[1].connected"),
    (joint(type=6), INVALID, "put_joints[1].type is 6"),
    (joint(rest_rotation={}), INVALID, "put_joints[1].rest_rotation"),
    (joint(type="JOINT_TYPE_HINGE", axis={}), INVALID, "put_joints[1].axis"),
    *((joint(**{n: HUGE}), INVALID, f"put_joints[1].{n}{TOO_LARGE}") for n in ("anchor", "axis")),
    (wheel(body=99), "NOT_FOUND", "put_wheels[1].body"),
    (wheel(radius=0), INVALID, "put_wheels[1].radius"),
    (wheel(lateral={}), INVALID, "put_wheels[1].lateral"),
    *(
        (wheel(**{name: HUGE}), INVALID, f"put_wheels[1].{name}{TOO_LARGE}")
        for name in ("mount", "up", "forward")
    ),
    ({"remove_joints": [HINGE, 99]}, "NOT_FOUND", "remove_joints[1]"),
    ({"remove_wheels": [1, 99]}, "NOT_FOUND", "remove_wheels[1]"),
    ({"joint_targets": {"joints": [HINGE], "motor_speeds": [math.nan]}}, INVALID, "motor_speeds"),
    ({"wheel_inputs": {"wheels": [1], "brake_torques": [-1]}}, INVALID, "brake_torques[0]"),
    ({"velocities": {"bodies": [CRATE], "linear": [1]}}, INVALID, "velocities.linear"),
    ({"wake": [CRATE, 99]}, "NOT_FOUND", "wake[1]"),
    ({"sleep": [CRATE, FLOOR]}, "FAILED_PRECONDITION", "sleep[1]"),
    (force(bodies=[FLOOR], forces=[1, 2, 3]), "FAILED_PRECONDITION", "forces[1].bodies[0]"),
    ({"time": 11}, EXHAUSTED, "paused"),
]


@pytest.fixture(scope="module")
def busy(daemon):
    register_named(daemon, {"dot": POINT})
    scene = Scene(daemon, simulation={})
    for step in playground_steps(scene, 10):
        scene.step(**step)
    return scene


@pytest.mark.parametrize(("step", "code", "words"), BAD_STEPS, ids=[row[2] for row in BAD_STEPS])
def test_a_bad_step_is_named_and_changes_nothing(busy, step, code, words):
    before = busy.export()
    found, message = busy.refusal(**{"time": 0.5} | step)
    assert found == code and words in message, message
    assert busy.export() == before


def test_an_unknown_field_within_a_joint_is_named(busy):
    request = field(1, busy.name.encode()) + field(15, field(12, field(9, 1)))
    code, message = failure(send, busy.daemon, STEP, request)
    assert code == INVALID and message.startswith("put_joints[0].spring has field number 9")


@pytest.mark.parametrize(
    ("simulation", "words"),
    [
        ({"gravity": HUGE}, f"options.simulation.gravity{TOO_LARGE}"),
        ({"gravity": xyz(math.nan, 0, 0)}, "options.simulation.gravity"),
        ({"substeps_per_second": 0}, "options.simulation.substeps_per_second"),
    ],
)
def test_bad_options_make_no_scene(daemon, simulation, words):
    scene = Scene(daemon, create=False)
    code, message = scene.refusal("CreateScene", options={"simulation": simulation})
    assert code == INVALID and words in message, message
    assert scene.refusal("GetScene")[0] == "NOT_FOUND"


SIMULATED_FIELDS = {
    "rigid": put(rigid={}),
    "material": put(material={}),
    "remove_joints": {"remove_joints": [1]},
    "remove_wheels": {"remove_wheels": [1]},
    "put_joints": joint(),
    "put_wheels": wheel(),
    "joint_targets": {"joint_targets": {"joints": [1]}},
    "wheel_inputs": {"wheel_inputs": {"wheels": [1]}},
    "velocities": {"velocities": {"bodies": [1]}},
    "forces": force(),
    "wake": {"wake": [1]},
    "sleep": {"sleep": [1]},
    "paused": {"paused": True},
    "report_velocities": {"report_velocities": True},
}


def test_a_scene_that_is_not_simulated_refuses_every_simulated_field(daemon):
    scene = Scene(daemon)
    for name, step in SIMULATED_FIELDS.items():
        code, message = scene.refusal(**step)
        assert code == INVALID and name in message and "simulat" in message, message
    assert scene.call("GetScene").info.tick == 0


def test_a_retry_gets_its_response_and_moves_nothing(daemon):
    scene, twin = Scene(daemon, simulation={}), Scene(daemon, simulation={})
    seen = set()
    for step in playground_steps(scene):
        reply = scene.step(**step)
        assert scene.step(**step, epoch=1) == reply
        assert scene.refusal(**step | {"wake": [DOOR]})[0] == "ABORTED"
        assert bits(twin.step(**step)) == bits(reply)
        seen |= {declared.number for declared, _ in reply.ListFields()}
    assert seen >= set(range(12, 21))


def test_columns_that_come_in_pieces_are_joined(daemon):
    scene = Scene(daemon, simulation={"gravity": {}})
    scene.step(time=0, put=[block(scene, i, at(9 * i)) for i in (1, 2)])
    pieces = [{"velocities": {"bodies": [i], "linear": [0, i, 0]}} for i in (1, 2)]
    pieces.append({"scene": scene.name, "time": 0.5, "report_velocities": True})
    request = b"".join(pb.StepRequest(**piece).SerializeToString() for piece in pieces)
    reply = pb.StepResponse.FromString(send(daemon, STEP, request))
    assert reply.velocities.linear == [0, 1, 0, 0, 2, 0]


def placed(message):
    positions = message.poses.positions
    return {body: positions[3 * i : 3 * i + 3] for i, body in enumerate(message.moved)}


def test_a_watcher_follows_what_the_simulation_does(daemon):
    scene = Scene(daemon, simulation={})
    watch, world, asleep, seen = scene.responses("Watch", include_bodies=True), {}, set(), set()
    assert next(watch).snapshot
    for step in playground_steps(scene):
        reply, message = scene.step(**step), next(watch)
        for name in EVENTS:
            assert getattr(message, name) == getattr(reply, name)
        seen |= {declared.name for declared, _ in message.ListFields()}
        world = {i: at for i, at in world.items() if i not in message.removed} | placed(message)
        asleep = (asleep | set(message.slept)) - set(message.woke) - set(message.removed)
        found = contents(scene)
        assert all(body in found.bodies for body in message.put)

        fresh = scene.responses("Watch", include_bodies=True)
        snapshot = next(fresh)
        fresh.cancel()
        assert snapshot.put == found.bodies
        assert snapshot.slept == found.asleep == sorted(asleep)
        assert placed(snapshot) == world and placed(reply).items() <= world.items()
    assert seen >= set(EVENTS)
    watch.cancel()


def test_sleeping_waking_and_breaking_are_events(daemon):
    scene = Scene(daemon, simulation={})
    weak = {"id": WEAK, "body": 1, "break_force": 100}
    scene.step(time=0, put=[block(scene, 1, at(), mass=1)], put_joints=[weak])
    watch = scene.responses("Watch")
    assert next(watch).snapshot
    pull = {"forces": [{"bodies": [1], "forces": [500, 0, 0]}]}
    for tick, step in enumerate([{}, {"sleep": [1]}, {}, {"wake": [1]}, {}, pull], 2):
        scene.step(time=tick / 30, **step)
    messages = [next(watch) for _ in EVENTS]
    assert [(m.tick, getattr(m, name)) for m, name in zip(messages, EVENTS, strict=True)] == [
        (3, [1]),
        (5, [1]),
        (7, [WEAK]),
    ]
    watch.cancel()


def test_on_the_servers_clock_a_paused_step_ends_too_long_a_gap(binary):
    with running(binary, "--max-simulated-seconds=1") as daemon:
        scene = Scene(daemon, simulation={})
        scene.step(put=[block(scene, 1, at())])
        time.sleep(1.1)
        for _ in range(2):
            code, message = scene.refusal()
            assert code == EXHAUSTED and "paused" in message, message
        start = scene.step(paused=True).time
        reply = scene.step(report_velocities=True)
        assert reply.velocities.linear[1] == pytest.approx(-9.81 * (reply.time - start), rel=1e-3)


def test_no_response_passes_the_limit_and_a_step_that_would_changes_nothing(binary):
    with running(binary, "--max-message-bytes=4096") as daemon:
        scene = Scene(daemon, simulation={"sleep_speed": 0})
        scene.step(time=0, put=[floor(scene)])
        sizes = []
        with pytest.raises(grpc.RpcError, match=EXHAUSTED):
            for i in range(2, 100):
                before = scene.export()
                height = 0.5 if i < 5 else 50
                step = {"put": [block(scene, i, at(2 * i, height))], "report_velocities": True}
                sizes.append(scene.step(time=i / 100, **step).ByteSize())
        assert 1000 < max(sizes) <= 4096
        assert scene.export() == before


def test_json_steps_give_the_bits_that_grpc_gives(binary):
    with serving(binary) as site:
        over_grpc = Scene(site.daemon, simulation={"gravity": xyz(0.1, -9, 0)})
        over_http = Scene(site.daemon, create=False)
        options = json_format.MessageToDict(contents(over_grpc).info.options)
        site.call("SceneService/CreateScene", scene=over_http.name, options=options)
        for step in playground_steps(over_grpc, 30):
            text = json_format.MessageToJson(pb.StepRequest(scene=over_http.name, **step))
            found = json_format.Parse(site.post("SceneService/Step", text).body, pb.StepResponse())
            assert bits(found) == bits(over_grpc.step(**step))
        assert found.wheels.grounded == [True] * 4
        shown = site.call("SceneService/GetScene", scene=over_http.name, includeBodies=True)
        found = json_format.ParseDict(shown, pb.GetSceneResponse())
        assert found == over_http.call("GetScene", include_bodies=True) and found.joints
