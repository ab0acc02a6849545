"""Makes a Robot from its files."""

import itertools
import math
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from hullwire._types.poses import Pose, as_pose
from hullwire._types.shapes import Box, Cylinder, Mesh, Shape, Sphere
from hullwire.robots._mesh_paths import Packages, find_mesh
from hullwire.robots._robot import Joint, Robot, joints_to_root
from hullwire.robots._srdf import Semantics, parse_srdf
from hullwire.robots._urdf import parse_urdf
from hullwire.robots._xml_file import XmlFile

JOINT_TYPES = ("fixed", "revolute", "continuous", "prismatic")


def load(
    urdf: str | os.PathLike[str],
    srdf: str | os.PathLike[str] | None = None,
    *,
    packages: Packages | None = None,
) -> Robot:
    """Reads a robot's joints and collision geometry.

    srdf: says which links are not checked against each other. Without it, those that one moving
        joint connects. Links that are fixed to each other are never checked.
    packages: the folder for each package:// name. Others are looked for around and above the URDF,
        in ROS_PACKAGE_PATH and in AMENT_PREFIX_PATH.
    """
    path = Path(urdf)
    parsed = parse_urdf(XmlFile(path))
    free = [joint for joint in parsed.joints if joint.type != "fixed" and joint.mimic is None]
    columns = [joint.name for joint in free]
    try:
        root, joints = _tree(parsed, columns)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    links = [root, *joints]
    collisions = {link.name: link.collisions for link in parsed.links}
    geometry = {
        link: [_placed_shape(each, path, packages or {}, link) for each in collisions[link]]
        for link in links
        if collisions[link]
    }
    if not geometry:
        raise ValueError(f"{path}: no link has a <collision>")

    semantics = Semantics()
    if srdf is not None:
        names = [joint.name for joint in parsed.joints]
        semantics = parse_srdf(XmlFile(Path(srdf)), links, names, columns)
    moving = {
        link: {joint for joint in joints_to_root(joints, link) if joint.kind != "fixed"}
        for link in geometry
    }
    fewest_between = 2 if srdf is None else 1
    self_pairs = [
        (a, b)
        for a, b in itertools.combinations(geometry, 2)
        if len(moving[a] ^ moving[b]) >= fewest_between and semantics.checks(a, b)
    ]
    limits = np.array([_limits(joint) for joint in free]).reshape(-1, 2)
    return Robot(
        parsed.name, columns, limits, links, geometry, self_pairs, semantics.states, joints
    )


def _tree(parsed: Any, columns: list[str]) -> tuple[str, dict[str, Joint]]:
    links = [link.name for link in parsed.links]
    by_name = {joint.name: joint for joint in parsed.joints}
    by_child: dict[str, Joint] = {}
    for joint in parsed.joints:
        for link in (joint.parent, joint.child):
            if link not in links:
                raise ValueError(f"joint {joint.name} names the unknown link {link}")
        if joint.child in by_child:
            other = by_child[joint.child].name
            raise ValueError(f"link {joint.child} is the child of both {other} and {joint.name}")
        by_child[joint.child] = _joint(joint, by_name, columns)
    order = [link for link in links if link not in by_child]
    if len(order) != 1:
        raise ValueError(f"it must have one root link, but has {', '.join(order) or 'none'}")
    for link in order:
        order.extend(child for child, joint in by_child.items() if joint.parent == link)
    if loop := [link for link in links if link not in order]:
        raise ValueError(f"the joints of {', '.join(loop)} form a loop")
    return order[0], {link: by_child[link] for link in order[1:]}


def _joint(joint: Any, by_name: dict[str, Any], columns: list[str]) -> Joint:
    if joint.type not in JOINT_TYPES:
        known = ", ".join(JOINT_TYPES)
        raise ValueError(f"joint {joint.name} has the type {joint.type}, not one of {known}")
    origin = np.eye(4) if joint.origin is None else joint.origin
    fixed = Joint(joint.name, "fixed", joint.parent, joint.child, origin, joint.axis)
    if joint.type == "fixed":
        return fixed
    if not joint.axis.any():
        raise ValueError(f"joint {joint.name} has an axis of length 0")
    source, multiplier, offset, followed = joint, 1.0, 0.0, {joint.name}
    while mimic := source.mimic:
        if mimic.joint not in by_name:
            raise ValueError(f"joint {source.name} mimics the unknown joint {mimic.joint}")
        if mimic.joint in followed or by_name[mimic.joint].type == "fixed":
            raise ValueError(
                f"joint {source.name} mimics {mimic.joint}, which is fixed or follows it"
            )
        followed.add(mimic.joint)
        offset += multiplier * mimic.offset
        multiplier *= mimic.multiplier
        source = by_name[mimic.joint]
    return replace(
        fixed,
        kind="prismatic" if joint.type == "prismatic" else "revolute",
        axis=joint.axis / np.linalg.norm(joint.axis),
        column=columns.index(source.name),
        multiplier=multiplier,
        offset=offset,
    )


def _limits(joint: Any) -> tuple[float, float]:
    if joint.type == "continuous" or joint.limit is None:
        return -math.inf, math.inf
    return joint.limit.lower or 0.0, joint.limit.upper or 0.0


def _placed_shape(collision: Any, urdf: Path, packages: Packages, link: str) -> tuple[Shape, Pose]:
    pose = Pose() if collision.origin is None else as_pose(collision.origin, "origin")
    geometry = collision.geometry
    if geometry.box:
        return Box(geometry.box.size / 2), pose
    if geometry.sphere:
        return Sphere(geometry.sphere.radius), pose
    if geometry.cylinder:
        return Cylinder(geometry.cylinder.radius, geometry.cylinder.length / 2, "z"), pose
    file = find_mesh(geometry.mesh.filename, urdf, packages, link)
    scale = 1 if geometry.mesh.scale is None else geometry.mesh.scale
    try:
        return Mesh.from_file(file, scale=scale), pose
    except ValueError as error:
        raise ValueError(f"{urdf}: link {link}: {error}") from error
