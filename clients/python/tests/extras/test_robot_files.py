import codecs
import re
import shutil

import numpy as np
import pytest
from robot_files import SMALL_ARM

from hullwire import robots


@pytest.fixture
def files(tmp_path):
    """A copy of the small arm's URDF and SRDF, in its package."""
    package = shutil.copytree(SMALL_ARM[0].parents[1], tmp_path / "small_arm")
    return package / "urdf/small_arm.urdf", package / "srdf/small_arm.srdf"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def summary(robot):
    poses = robot.link_poses([0.1, 0.2, 0.3, 0.4, 0.01])
    return repr((robot, robot.limits, robot.geometry, robot.self_pairs, robot.states, poses))


@pytest.fixture(scope="module")
def clean():
    return summary(robots.load(*SMALL_ARM))


def test_the_small_arm_is_read_as_written():
    robot = robots.load(*SMALL_ARM)
    assert robot.joint_names == ["waist", "shoulder", "elbow", "wrist", "grip"]
    assert robot.limits[[0, 4]].tolist() == [[-np.inf, np.inf], [0, 0.04]]
    (drum, turned), (beam, shifted) = robot.geometry["upper_arm"]
    assert (drum.radius, drum.half_height, drum.axis) == (0.05, 0.06, "z")
    assert turned.xyzw == pytest.approx([0.5**0.5, 0, 0, 0.5**0.5])
    assert (beam.half_extents.tolist(), shifted.position[2]) == ([0.03, 0.03, 0.175], 0.175)
    mesh, _ = robot.geometry["forearm"][1]
    assert (len(mesh.triangles), mesh.vertices.max(axis=0).tolist()) == (12, [0.035, 0.03, 0.27])
    assert len(robot.self_pairs) == 21 - 10
    assert robot.states["home"]["elbow"] == 1.6


def test_without_an_srdf_neighbours_and_rigid_pairs_are_left_out(files):
    edit(files[0], '"wrist" type="revolute"', '"wrist" type="fixed"')
    pairs = robots.load(files[0]).self_pairs
    assert {("base", "upper_arm"), ("upper_arm", "left_finger")} <= set(pairs)
    assert not {("base", "turret"), ("forearm", "palm"), ("upper_arm", "palm")} & set(pairs)


def test_an_srdf_can_disable_a_link_but_for_some_pairs(files):
    tags = '<disable_default_collisions link="palm"/><enable_collisions link1="palm" link2="base"/>'
    edit(files[1], "</robot>", f"{tags}</robot>")
    assert [pair for pair in robots.load(*files).self_pairs if "palm" in pair] == [("base", "palm")]


def test_a_mimic_may_follow_a_mimic_on_an_axis_of_any_length(files):
    mimic = '<child link="left_finger"/><mimic joint="wrist" multiplier="0.1" offset="0.02"/>'
    edit(files[0], '<child link="left_finger"/>', mimic)
    edit(files[0], 'multiplier="-1"', 'multiplier="-2" offset="0.003"')
    files[0].write_text(files[0].read_text().replace('"0 1 0"', '"0 7 0"'))
    finger = robots.load(files[0]).link_poses([0, 0, 0, 0.5])["right_finger"]
    assert finger[0, 1, 3] == pytest.approx(-0.01 - 2 * (0.1 * 0.5 + 0.02) + 0.003)


SAVED_OTHERWISE = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "comments": lambda text: re.sub("(?<=[^?-])>", "><!-- <link name='é'/> -->", text).encode(),
    "spacing": lambda text: re.sub(
        r' (?!version)(\w+)="(.*?)"', lambda m: f"\t{m[1]} = ' {m[2].replace(' ', '  ')}\n'", text
    ).encode(),
    "namespace": lambda text: text.replace("<robot", '<robot xmlns="urn:robot"').encode(),
    "other tags": lambda text: text.replace(
        "</link>", '<visual><geometry><mesh filename="absent.dae"/></geometry></visual></link>'
    ).encode(),
}


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_files_saved_otherwise_load_alike(files, clean, way):
    for file in files:
        file.write_bytes(SAVED_OTHERWISE[way](file.read_text()))
    assert summary(robots.load(*files)) == clean


def test_extensions_may_be_in_upper_case(files, clean):
    mesh = files[0].parents[1] / "meshes/forearm.obj"
    urdf, srdf, _ = (f.rename(f.with_suffix(f.suffix.upper())) for f in (*files, mesh))
    assert summary(robots.load(urdf, srdf)) == clean
    edit(urdf, "forearm.obj", "forearm.OBJ")
    assert summary(robots.load(str(urdf), str(srdf))) == clean


@pytest.mark.parametrize("path", ["../meshes/", "..\\meshes\\", "file://{}/meshes/", "{}/meshes/"])
def test_a_mesh_may_be_given_by_its_path(files, clean, path):
    edit(files[0], "package://small_arm/meshes/", path.format(files[0].parents[1]))
    assert summary(robots.load(*files)) == clean


def test_a_package_is_found_in_each_documented_way(files, clean, tmp_path_factory, monkeypatch):
    own = files[0].parents[1]
    edit(files[0], "package://small_arm", "package://parts")
    prefix = tmp_path_factory.mktemp("workspace")
    shutil.copytree(own, prefix / "share/parts")
    missing = r"small_arm\.urdf: link forearm: .*package://parts/meshes/forearm\.obj.*packages="
    with pytest.raises(FileNotFoundError, match=missing):
        robots.load(*files)
    assert summary(robots.load(*files, packages={"parts": own})) == clean
    for variable, folder in (("AMENT_PREFIX_PATH", prefix), ("ROS_PACKAGE_PATH", prefix / "share")):
        with monkeypatch.context() as patch:
            patch.setenv(variable, f"{own}:{folder}")
            assert summary(robots.load(*files)) == clean
    (own / "package.xml").write_text("<package><name>parts</name></package>")
    assert summary(robots.load(*files)) == clean


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("</robot>", "", "not well-formed XML"),
        ('xyz="0 0 0.04"', 'xyz="0.04"', 'line 6: <origin xyz="0.04"> is not 3 numbers'),
        ('xyz="0 0 0.04"', 'xyz="0 0 0,04"', "line 6: .* is not 3 numbers"),
        ('xyz="0 0 0.04"', 'xyz="0 0 nan"', "line 6: .* is not 3 numbers"),
        ('xyz="0 0 0.04"', 'XYZ="0 0 0.04"', "line 6: XYZ must be written xyz"),
        ('xyz="0 0 0.04"', 'quat_xyzw="1 0 0 0"', "line 6: <origin> has quat_xyzw"),
        ('"base">', '"base"><Collision/>', "line 4: Collision must be written collision"),
        ('"base">', '"base"><collision/>', "line 4: <collision> needs exactly one <geometry>"),
        ('radius="0.09"', 'radius="-1"', "radius is not positive"),
        ('radius="0.09"', "", "<cylinder> has no radius"),
        ("<cylinder", "<capsule", "<geometry> holds <capsule>"),
        ("</robot>", '<xacro:arm xmlns:xacro="urn:x"/></robot>', "a xacro file"),
        ('<link name="palm">', '<link name="base">', "a second link is named base"),
        ('<parent link="base"/>', '<parent link="foot"/>', "waist names the unknown link foot"),
        ('<parent link="base"/>', '<parent link="palm"/>', "form a loop"),
        ('<child link="palm"/>', '<child link="turret"/>', "turret is the child of both"),
        ("</robot>", '<link name="spare"/></robot>', "one root link, but has base, spare"),
        ('"continuous"', '"floating"', "joint waist has the type floating"),
        ('<axis xyz="0 0 1"/>', '<axis xyz="0 0 0"/>', "waist has an axis of length 0"),
        ('mimic joint="grip"', 'mimic joint="knee"', "mimics the unknown joint knee"),
        ('mimic joint="grip"', 'mimic joint="grip_mirror"', "follows it"),
        ('scale="0.001 0.001 0.001"', 'scale="1 0 1"', "scale"),
    ],
)
def test_a_bad_urdf_is_named_with_the_cause(files, old, new, words):
    edit(files[0], old, new)
    with pytest.raises(ValueError, match=rf"small_arm\.urdf.*{words}"):
        robots.load(*files)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('link2="turret"', 'link2="tower"', "line 13: the URDF has no link named tower"),
        ('link2="turret"', "", "has no link2"),
        ('name="elbow"', 'name="knee"', "line 9: the URDF has no joint named knee"),
        ('value="1.6"', 'value="1,6"', "is not a number"),
        ("<disable_collisions", "<Disable_Collisions", "must be written disable_collisions"),
        ("</robot>", '<link name="base"/></robot>', "a URDF file, not an SRDF"),
    ],
)
def test_a_bad_srdf_is_named_with_the_cause(files, old, new, words):
    edit(files[1], old, new)
    with pytest.raises(ValueError, match=rf"small_arm\.srdf.*{words}"):
        robots.load(*files)
