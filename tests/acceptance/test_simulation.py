"""Simulated scenes: every field arrives and comes back. The core's tests hold the physics."""

import math

import numpy as np
import pytest
from daemon import pb, running
from judge import at, box, poses, sphere
from playground import (
    CAR,
    DYNAMIC,
    FLOOR,
    WHEELS,
    bits,
    block,
    car,
    contents,
    floor,
    playground_steps,
    xyz,
)
from scene import Scene

G = 9.81
WEIGHTLESS = {"gravity": {}}
TURN = {"x": 1 / 11, "y": 2 / 11, "z": 4 / 11, "w": 10 / 11}


def leaves(message, path=""):
    """The numbers that are set, by their paths."""
    found = {}
    for field, value in message.ListFields():
        if field.message_type:
            found |= leaves(value, f"{path}{field.name}.")
        else:
            found[path + field.name] = float(value)
    return found


def paths(descriptor, path=""):
    for field in descriptor.fields:
        if field.message_type:
            yield from paths(field.message_type, f"{path}{field.name}.")
        else:
            yield path + field.name


def assert_came_back(found, sent):
    """Between them, those sent must set every field that their kind has."""
    assert {path for each in sent for path in leaves(each)} == set(paths(sent[0].DESCRIPTOR))
    assert [leaves(each) for each in found] == [pytest.approx(leaves(each)) for each in sent]


def test_options_come_back_resolved_and_are_compared_so(daemon):
    given = pb.Simulation(
        gravity=xyz(1, -2, 3),
        substeps_per_second=500,
        max_interval_seconds=0.01,
        contact_offset=0.04,
        bounce_threshold=1.5,
        max_depenetration_speed=3,
        max_speed=700,
        sleep_speed=0.06,
        sleep_seconds=0.7,
    )
    assert_came_back([contents(Scene(daemon, simulation=given)).info.options.simulation], [given])

    scene = Scene(daemon, simulation={})
    resolved = contents(scene).info.options
    defaults = [-G, 960, 0.02, 0.02, 1, 2, 10_000, 0.03, 0.5]
    assert list(leaves(resolved.simulation).values()) == pytest.approx(defaults)
    assert scene.call("CreateScene", options=resolved).info.instance == scene.instance
    assert Scene(daemon, scene.name, simulation={"gravity": {"y": -G}}).instance == scene.instance
    resolved.simulation.sleep_speed = 0
    assert scene.refusal("CreateScene", options=resolved)[0] == "ALREADY_EXISTS"
    resolved.ClearField("simulation")
    assert scene.refusal("CreateScene", options=resolved)[0] == "ALREADY_EXISTS"


def test_every_field_of_bodies_joints_and_wheels_comes_back(daemon):
    rates = {"angular_damping": 0.2, "gravity_scale": 0.3, "max_angular_speed": 40}
    locks = {"lock_position": xyz(1, 0, 1), "lock_rotation": xyz(1, 1, 0)}
    rigids = [
        pb.RigidBody(
            mass=3,
            center_of_mass=xyz(0.1, 0.2, 0.3),
            inertia=xyz(4, 5, 6),
            inertia_rotation=TURN,
            velocity=xyz(7, 8, 9),
            angular_velocity=xyz(10, 11, 12),
            linear_damping=0.1,
            **rates,
        ),
        pb.RigidBody(density=30, never_sleep=True, **locks, **rates),
        pb.RigidBody(lock_position=xyz(0, 1, 1), lock_rotation=xyz(0, 1, 1), **rates),
    ]
    material = pb.Material(
        static_friction=0.8,
        dynamic_friction=0.7,
        bounciness=0.4,
        friction_combine="COMBINE_MULTIPLY",
        bounce_combine="COMBINE_MAXIMUM",
        rest_offset=0.01,
        surface_velocity=xyz(1, 2, 3),
    )
    joint = pb.Joint(
        id=7,
        type="JOINT_TYPE_BALL",
        body=1,
        connected=2,
        anchor=xyz(1, 2, 3),
        axis=xyz(2 / 7, 3 / 7, 6 / 7),
        connected_anchor=xyz(4, 5, 6),
        rest_rotation=TURN,
        lower=-0.25,
        upper=0.5,
        max_swing=0.75,
        spring={"stiffness": 10, "damping": 11, "target": 0.125},
        motor={"speed": 12, "max_force": 13},
        break_force=14,
        break_torque=15,
        collide=True,
    )
    wheel = pb.Wheel(
        id=8,
        body=3,
        mount=xyz(1, 2, 3),
        up=xyz(2 / 7, 3 / 7, 6 / 7),
        forward=xyz(3 / 7, -6 / 7, 2 / 7),
        radius=0.4,
        mass=9,
        travel=0.2,
        stiffness=1000,
        damping=100,
        longitudinal={"peak_slip": 0.1, "peak_grip": 1.2, "slide_slip": 0.5, "slide_grip": 0.7},
        lateral={"peak_slip": 0.2, "peak_grip": 1.3, "slide_slip": 0.6, "slide_grip": 0.9},
        motor_torque=30,
        brake_torque=40,
        steer_angle=-0.5,
    )
    scene = Scene(daemon, simulation={})
    put = [
        scene.body(i, sphere(1), at(9 * i), type=DYNAMIC, rigid=rigid, material=material)
        for i, rigid in enumerate(rigids, 1)
    ]
    scene.step(time=0, put=put, put_joints=[joint], put_wheels=[wheel])
    found = contents(scene)
    assert_came_back([body.rigid for body in found.bodies], rigids)
    assert_came_back([found.bodies[0].material], [material])
    assert_came_back(found.joints, [joint])
    assert_came_back(found.wheels, [wheel])

    targets = {"joints": [7], "spring_targets": [0.25], "motor_speeds": [2]}
    inputs = {"wheels": [8], "motor_torques": [3], "brake_torques": [4], "steer_angles": [0.5]}
    scene.step(time=0, joint_targets=targets, wheel_inputs=inputs)
    (joint,), (wheel,) = contents(scene).joints, contents(scene).wheels
    assert (joint.spring.target, joint.motor.speed) == (0.25, 2)
    assert (wheel.motor_torque, wheel.brake_torque, wheel.steer_angle) == (3, 4, 0.5)
    assert not scene.call("GetScene").joints
    scene.step(time=0, remove_joints=[7], remove_wheels=[8])
    assert not contents(scene).joints and not contents(scene).wheels


def test_what_is_absent_has_its_default_and_a_zero_is_not_absent(daemon):
    scene = Scene(daemon, simulation={})
    put = [
        block(scene, 0, at(1, 2, 3)) | {"material": {}},
        block(scene, 1, at(9), gravity_scale=0, angular_damping=0),
    ]
    put[1]["material"] = {"dynamic_friction": 0}
    joints = [{"id": 0, "body": 0}, {"id": 1, "body": 1, "connected": 0}]
    scene.step(time=0, put=put, put_joints=joints, put_wheels=[{"body": 0}])
    found = contents(scene)
    plain, zeroed = found.bodies
    assert leaves(plain.rigid) == pytest.approx(
        {"angular_damping": 0.05, "gravity_scale": 1, "max_angular_speed": 50}
    )
    assert leaves(plain.material) == pytest.approx(
        {"dynamic_friction": 0.6, "friction_combine": 1, "bounce_combine": 1}
    )
    assert zeroed.rigid.gravity_scale == zeroed.rigid.angular_damping == 0
    assert zeroed.material.HasField("dynamic_friction") and zeroed.material.dynamic_friction == 0
    anchor = {"connected_anchor.x": 1, "connected_anchor.y": 2, "connected_anchor.z": 3}
    assert leaves(found.joints[0]) == {"type": 1, "axis.x": 1, "rest_rotation.w": 1} | anchor
    assert found.joints[1].HasField("connected")
    curve = [0.15, 1, 0.6, 0.8]
    assert list(leaves(found.wheels[0]).values()) == pytest.approx(
        [1, 1, 0.35, 20, 0.3, *curve * 2]
    )


@pytest.mark.parametrize(
    ("mode", "speed", "spin"),
    [
        ("UNSPECIFIED", 0.5 / 4, 0.5 / 2),
        ("FORCE", 0.5 / 4, 0.5 / 2),
        ("ACCELERATION", 0.5, 0.5),
        ("IMPULSE", 1 / 4, 1 / 2),
        ("VELOCITY_CHANGE", 1, 1),
    ],
)
def test_forces_and_torques_act_as_their_mode_says(daemon, mode, speed, spin):
    scene = Scene(daemon, simulation=WEIGHTLESS)
    rigid = {"mass": 4, "inertia": xyz(2, 2, 2), "angular_damping": 0}
    scene.step(time=0, put=[block(scene, 1, at(), **rigid)])
    forces = {
        "mode": f"FORCE_MODE_{mode}",
        "bodies": [1],
        "forces": [1, 2, 3],
        "torques": [6, 5, 4],
    }
    found = scene.step(time=0.5, forces=[forces], report_velocities=True).velocities
    assert found.linear == pytest.approx(speed * np.array([1, 2, 3]), rel=1e-3)
    assert found.angular == pytest.approx(spin * np.array([6, 5, 4]), rel=1e-3)


def test_velocities_are_set_and_a_force_at_a_point_turns(daemon):
    scene = Scene(daemon, simulation=WEIGHTLESS)
    rigid = {"mass": 4, "inertia": xyz(2, 2, 2), "angular_damping": 0}
    scene.step(time=0, put=[block(scene, i, at(1e6 * i), **rigid) for i in (1, 2)])
    blow = {"mode": "FORCE_MODE_IMPULSE", "bodies": [2], "forces": [0, 8, 0]}
    reply = scene.step(
        time=0.25,
        velocities={"bodies": [1], "linear": [4, 8, 12], "angular": [0, 2, 0]},
        forces=[blow | {"points": [2e6 + 0.01, 0, 0]}, blow],
        report_velocities=True,
    )
    assert (reply.moved, reply.velocities.bodies) == ([1, 2], [])
    assert reply.velocities.linear == pytest.approx([4, 8, 12, 0, 4, 0], abs=1e-4)
    assert reply.velocities.angular == pytest.approx([0, 2, 0, 0, 0, 0.04], abs=1e-4)
    assert reply.poses.positions == pytest.approx([1e6 + 1, 2, 3, 2e6, 1, 0], abs=1e-3)
    assert reply.poses.rotations[:4] == pytest.approx(
        [0, math.sin(0.25), 0, math.cos(0.25)], abs=1e-3
    )
    assert scene.bodies()[1].rigid.velocity.y == reply.velocities.linear[4]
    assert not scene.step(time=0.5).HasField("velocities")


def test_contacts_joints_and_wheels_report_the_weight_that_they_bear(daemon):
    scene = Scene(daemon, simulation={"sleep_speed": 0})
    vehicle = car(scene, at(9, 0.75))
    put = [floor(scene), block(scene, 2, at(0, 0.5), mass=3), block(scene, 3, at(-9, 5), mass=7)]
    joint = {"id": 5, "body": 3, "anchor": xyz(0.5, 0, 0)}
    scene.step(
        time=0, put=put + vehicle["put"], put_wheels=vehicle["put_wheels"], put_joints=[joint]
    )
    scene.step(time=3)
    reply = scene.step(time=3.1)

    pushes = reply.impulses
    assert (pushes.bodies, pushes.parts, len(set(pushes.point_ids))) == ([FLOOR, 2] * 4, [0] * 8, 4)
    assert np.abs(pushes.points) == pytest.approx([0.5, 0, 0.5] * 4, abs=0.01)
    assert pushes.normals == pytest.approx([0, 1, 0] * 4, abs=1e-3)
    total = np.reshape(pushes.impulses, (-1, 3)).sum(0)
    assert total == pytest.approx([0, 3 * G * 0.1, 0], abs=0.03)

    assert (reply.joints.joints, reply.joints.positions) == ([5], [0])
    assert reply.joints.forces == pytest.approx([0, 7 * G, 0], abs=0.5)
    assert reply.joints.torques == pytest.approx([0, 0, -7 * G * 0.5], abs=0.5)

    wheels = reply.wheels
    assert (wheels.wheels, wheels.grounded, wheels.ground_bodies) == (
        WHEELS,
        [True] * 4,
        [FLOOR] * 4,
    )
    assert wheels.loads == pytest.approx([800 * G / 4] * 4, rel=0.01)
    assert wheels.normals == pytest.approx([0, 1, 0] * 4, abs=1e-3)
    assert wheels.points[:3] == pytest.approx([9.8, 0, 1.4], abs=0.01)
    height = reply.poses.positions[3 * list(reply.moved).index(CAR) + 1]
    assert wheels.extensions == pytest.approx([height - 0.2 - 0.35] * 4, abs=0.01)
    assert not scene.step(time=3.2, detail="DETAIL_EVENTS").HasField("impulses")


def test_a_body_sleeps_and_wakes_by_itself_and_on_request(daemon):
    scene = Scene(daemon, simulation={})
    scene.step(time=0, put=[floor(scene), block(scene, 2, at(0, 0.5))])
    assert scene.step(time=2).slept == contents(scene).asleep == [2]
    assert not scene.step(time=3).moved
    reply = scene.step(time=3.1, wake=[2])
    assert (reply.woke, reply.moved, contents(scene).asleep) == ([2], [2], [])
    assert scene.step(time=3.2, sleep=[2]).slept == [2]


def test_a_paused_step_skips_any_time(daemon):
    scene = Scene(daemon, simulation={})
    scene.step(time=0, put=[block(scene, 1, at())])
    assert not scene.step(time=1e6, paused=True).moved
    assert scene.step(time=1e6 + 1).poses.positions[1] == pytest.approx(-G / 2, rel=0.01)


def test_queries_see_where_the_simulation_had_a_body(daemon):
    scene = Scene(daemon, simulation=WEIGHTLESS)
    scene.step(time=0, put=[block(scene, 1, at(), velocity=xyz(20, 0, 0))])
    for time in (0.25, 0.5):
        scene.step(time=time)
    seen = [[list(scene.shoot(x, times=[t]).bodies) for x in (2, 10, 12)] for t in (0.1, 0.5, 0.6)]
    assert seen == [[[1], [], []], [[], [1], []], [[], [], [1]]]


def test_a_scene_that_is_not_simulated_says_nothing_of_it(daemon):
    simulated, scene = Scene(daemon, simulation={}), Scene(daemon)
    for step in playground_steps(simulated, 2):
        simulated.step(**step)
    put = [scene.body(i, box(1, 1, 1), at(i), type=DYNAMIC) for i in (1, 2)]
    scene.step(time=0, put=put)
    reply = scene.step(time=99, moved=[1], poses=poses([at(1.5)]))
    assert reply.contacts.bodies == [1, 2]
    assert max(field.number for field, _ in reply.ListFields()) == 11
    found = contents(scene)
    assert not found.info.options.HasField("simulation")
    assert not any(body.HasField("rigid") or body.HasField("material") for body in found.bodies)


def test_the_same_bits_whatever_computes_them(binary, daemon):
    def run(on):
        scene = Scene(on, simulation={})
        replies = [bits(scene.step(**step)) for step in playground_steps(scene, 30, rocks=400)]
        return [*replies, contents(scene).SerializeToString()]

    expected = run(daemon)
    narrower = daemon.call("ServerService/GetServerInfo").available_instruction_sets[:-1]
    choices = [("scalar", 1), *((name, 3) for name in narrower[1:] or ["scalar"])]
    for name, workers in choices:
        with running(binary, f"--simd={name}", f"--workers={workers}") as other:
            same = [ours == theirs for ours, theirs in zip(run(other), expected, strict=True)]
        assert all(same), f"{name} differs from tick {same.index(False) + 1}"
