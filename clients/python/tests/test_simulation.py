"""What the client adds to a simulated scene. The shared cases cover each field."""

import pickle
import re

import numpy as np
import pytest

import hullwire
from hullwire import Body, Forces, Joint, JointTargets, RigidBody, Velocities, Wheel, WheelInputs


def ball(id, **rigid):
    return Body(id, "ball", (2 * id, 0, 0), type="dynamic", rigid=RigidBody(**rigid))


@pytest.fixture
def space(client, scene_name):
    return client.create_scene(scene_name, simulation=hullwire.Simulation(gravity=(0, 0, 0)))


def test_each_body_gets_its_own_row_or_the_one_for_all(space, rng):
    ids, masses = rng.permutation(200), rng.uniform(1, 4, 200)
    pushes = rng.uniform(-0.5, 0.5, (200, 3))
    space.step(time=0, put=map(lambda id, mass: ball(id, mass=mass), ids, masses))
    step = space.step(
        time=0.01,
        velocities=Velocities(ids, [0, 0, 1]),
        forces=[Forces(ids, pushes, mode="impulse"), Forces(ids, [0, 100, 0], mode="acceleration")],
        report_velocities=True,
    )
    assert step.moved.tolist() == step.velocities.bodies.tolist() == list(range(200))
    expected = pushes / masses[:, None] + [0, 1, 1]
    assert step.velocities.linear[ids] == pytest.approx(expected, abs=1e-5)
    assert len(pickle.loads(pickle.dumps(step)).poses) == 200


def test_a_steps_poses_and_velocities_can_be_sent_back(space):
    space.step(time=0, put=[ball(1, velocity=(0, 4, 0), angular_velocity=(1, 0, 0))])
    then = space.step(time=0.25, report_velocities=True)
    later = space.step(time=0.5)
    assert len(later.velocities.bodies) == len(later.velocities.linear) == 0
    space.step(time=0.75, velocities=Velocities(1, [9, 9, 9], [9, 9, 9]))
    again = space.step(time=1, moved=then.moved, poses=then.poses, velocities=then.velocities)
    assert later.poses.positions[0] == pytest.approx([2, 2, 0], abs=1e-4)
    assert again.poses.as_matrix() == pytest.approx(later.poses.as_matrix(), abs=1e-5)


def test_what_is_read_can_be_put_in_another_scene_which_goes_on_alike(client, scene_name):
    scene = client.create_scene(scene_name, simulation=hullwire.Simulation(max_speed=90))
    scene.step(
        time=0,
        put=[Body(0, "cube", (0, -9, 0), type="static"), ball(1), ball(2, velocity=(0, 3, 0))],
        put_joints=[Joint(0, 1, type="hinge", anchor=(-1, 0, 0), axis=(0, 0, 1))],
        put_wheels=[Wheel(0, 2)],
    )
    read = scene.contents()
    (joint,), (wheel,) = read.joints, read.wheels
    assert (read.bodies[0].rigid, joint.connected, joint.spring, joint.lower) == (None,) * 4
    assert (joint.id, joint.connected_anchor, wheel.id, wheel.body) == (0, (1, 0, 0), 0, 2)

    copy = client.create_scene(f"{scene_name} copy", **vars(read.info.options))
    assert copy.info().options == read.info.options
    copy.step(time=0, put=read.bodies, put_joints=read.joints, put_wheels=read.wheels)
    ours, theirs = scene.step(time=0.25), copy.step(time=0.25)
    assert ours.joints.positions[0] < -0.2
    assert np.array_equal(ours.poses.as_matrix(), theirs.poses.as_matrix())


@pytest.mark.parametrize(
    ("changes", "kind", "message"),
    [
        ({"forces": Forces(1)}, TypeError, "forces is a Forces, not a list"),
        ({"forces": [[0, 1, 0]]}, TypeError, "forces[0] is a list, not a Forces"),
        ({"forces": [Forces(1, [0, 1])]}, ValueError, "forces[0].forces has shape (2,)"),
        ({"forces": [Forces(1, mode="push")]}, ValueError, "forces[0].mode is 'push', not one of"),
        ({"forces": [Forces({1, 2})]}, TypeError, "forces[0].bodies is a set"),
        (
            {"forces": [Forces([1, 2, 3], torques=np.ones((2, 3)))]},
            ValueError,
            "forces[0].torques has 2 entries for 3 bodies",
        ),
        (
            {"wheel_inputs": WheelInputs([1, 2], steer_angles=[])},
            ValueError,
            "wheel_inputs.steer_angles has 0 entries for 2 wheels",
        ),
        ({"joint_targets": JointTargets(-1)}, ValueError, "joint_targets.joints holds -1"),
        ({"velocities": [[0, 1, 0]]}, TypeError, "velocities is a list, not a Velocities"),
        (
            {"put": [Body(1, "ball", rigid={})]},
            TypeError,
            "put[0].rigid is a dict, not a RigidBody",
        ),
        ({"put": [ball(1, mass="2")]}, TypeError, "put[0].rigid.mass must hold real numbers"),
        ({"put": [ball(1, lock_position="XZ")]}, ValueError, "put[0].rigid.lock_position is 'XZ'"),
        ({"put": [ball(1, lock_rotation=True)]}, TypeError, "put[0].rigid.lock_rotation is a bool"),
        ({"put_joints": [Joint(1, None)]}, TypeError, "put_joints[0].body is a NoneType"),
        ({"put_joints": [Joint(1, 1, type="weld")]}, ValueError, "put_joints[0].type is 'weld'"),
        (
            {"put_joints": [Joint(1, 1, rest_xyzw=np.eye(3))]},
            ValueError,
            "put_joints[0].rest_xyzw has shape (3, 3), not (4,)",
        ),
        ({"put_wheels": [Wheel(1, 1, (0, 1))]}, ValueError, "put_wheels[0].mount has shape (2,)"),
        ({"sleep": [0.5]}, TypeError, "sleep must hold integers"),
    ],
)
def test_a_wrong_argument_is_named_and_uses_no_tick(client, changes, kind, message):
    scene = client.create_scene("wrong arguments", simulation=hullwire.Simulation())
    with pytest.raises(kind, match=re.escape(message)):
        scene.step(**changes)
    assert scene.info().tick == 0


def test_a_misspelt_setting_is_not_lost_in_silence():
    with pytest.raises(AttributeError):
        RigidBody().velocty = (1, 0, 0)
