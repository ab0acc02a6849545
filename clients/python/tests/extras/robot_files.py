"""Robots for the tests."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SMALL_ARM = EXAMPLES / "small_arm/urdf/small_arm.urdf", EXAMPLES / "small_arm/srdf/small_arm.srdf"
PUBLIC = EXAMPLES.parents[3] / "shared/meshes/example-robot-data/robots"
PANDA = PUBLIC / "panda_description/urdf/panda.urdf", PUBLIC / "panda_description/srdf/panda.srdf"
UR5 = PUBLIC / "ur_description/urdf/ur5_robot.urdf", PUBLIC / "ur_description/srdf/ur5.srdf"
needs_public_robots = pytest.mark.skipif(not PUBLIC.is_dir(), reason="../shared/meshes is absent")


def write_random_robot(path, rng, count=6):
    """A tree with every kind of joint, on skew axes, with its joints out of order."""

    def words(values):
        return " ".join(map(str, values))

    def origin():
        return f'<origin xyz="{words(rng.normal(0, 0.3, 3))}" rpy="{words(rng.normal(0, 2, 3))}"/>'

    kinds = ["revolute", *rng.choice(["revolute", "continuous", "prismatic", "fixed"], count - 1)]
    lines = ['<link name="link0"/>']
    for i, kind in enumerate(kinds, 1):
        axis = rng.normal(size=3)
        box = f'<geometry><box size="{words(rng.uniform(0.05, 0.3, 3))}"/></geometry>'
        follows = i > 1 and kind != "fixed" and rng.random() < 0.3
        mimic = '<mimic joint="joint1" multiplier="-1.5" offset="0.2"/>' * follows
        lines.append(f'<link name="link{i}"><collision>{origin()}{box}</collision></link>')
        lines.append(
            f'<joint name="joint{i}" type="{kind}">{origin()}{mimic}<child link="link{i}"/>'
            f'<parent link="link{max(i - rng.choice([1, 1, 1, 2]), 0)}"/>'
            f'<axis xyz="{words(axis / (axis @ axis) ** 0.5)}"/></joint>'
        )
    path.write_text(f'<robot name="random">{"".join(rng.permutation(lines))}</robot>')
    return path
