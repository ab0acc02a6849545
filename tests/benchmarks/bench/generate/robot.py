"""A robot's links, joints and disabled pairs, from as much of URDF and SRDF as the Panda uses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from geometry import Array
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from bench.failure import BenchmarkError


@dataclass(frozen=True)
class Frames:
    """One for each configuration, or one for all."""

    position: Array
    rotation: Rotation

    def then(self, inner: "Frames") -> "Frames":
        position = self.position + self.rotation.apply(inner.position)
        return Frames(position, self.rotation * inner.rotation)


@dataclass(frozen=True)
class Joint:
    name: str
    kind: str
    parent: str
    origin: Frames
    axis: Array
    limits: tuple[float, float]
    # The joint whose value it has: its own name, unless it mimics another.
    leader: str

    def at(self, values: Array) -> Frames:
        along = values[:, None] * self.axis
        if self.kind == "prismatic":
            return self.origin.then(Frames(along, Rotation.identity()))
        return self.origin.then(Frames(np.zeros(3), Rotation.from_rotvec(along)))


@dataclass(frozen=True)
class Link:
    name: str
    # The stem of its mesh's file, and where that lies in the link.
    mesh: str
    origin: Frames


@dataclass(frozen=True)
class Robot:
    # Only those with a mesh.
    links: Sequence[Link]
    # By the name of the link that each carries.
    joints: Mapping[str, Joint]
    # The indices of the links that must not touch.
    pairs: Sequence[tuple[int, int]]

    def draw(self, rng: Generator, count: int) -> dict[str, Array]:
        """By joint, values spread evenly between its limits."""
        return {joint.name: rng.uniform(*joint.limits, count) for joint in self.joints.values()}

    def poses(self, values: Mapping[str, Array]) -> Array:
        """Of each link's mesh, per configuration and link."""
        count = len(next(iter(values.values())))

        def frames(link: str) -> Frames:
            if joint := self.joints.get(link):
                return frames(joint.parent).then(joint.at(values[joint.leader]))
            return Frames(np.zeros((count, 3)), Rotation.identity(count))

        placed = [frames(link.name).then(link.origin) for link in self.links]
        return np.stack([np.hstack([at.position, at.rotation.as_quat()]) for at in placed], axis=1)


def read(urdf: Path, srdf: Path) -> Robot:
    model = _parse(urdf)
    try:
        links = [link for element in model.findall("link") if (link := _link(element))]
        joints = {_attribute(j, "child", "link"): _joint(j) for j in model.findall("joint")}
        _check_tree(joints)
    except ValueError as error:
        raise BenchmarkError(f"cannot read {urdf}: {error}") from None
    disabled = [{e.get("link1"), e.get("link2")} for e in _parse(srdf).iter("disable_collisions")]
    pairs = [
        (a, b)
        for a, b in combinations(range(len(links)), 2)
        if {links[a].name, links[b].name} not in disabled
    ]
    if not pairs or not joints:
        raise BenchmarkError(f"{urdf} and {srdf} leave no joints, or no two meshes to check")
    return Robot(links, joints, pairs)


def _check_tree(joints: Mapping[str, Joint]) -> None:
    for joint in joints.values():
        if all(other.name != joint.leader for other in joints.values()):
            raise ValueError(f"joint {joint.name} mimics {joint.leader}, which does not exist")
        above = joint.parent
        for _ in joints:
            above = joints[above].parent if above in joints else above
        if above in joints:
            raise ValueError(f"joint {joint.name} hangs in a loop")


def _parse(path: Path) -> Element:
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise BenchmarkError(f"cannot read {path}: {error}") from None


def _link(element: Element) -> Link | None:
    """The Panda's fingers collide as boxes, so they take the name and place of the visual mesh."""
    for part in (*element.findall("collision"), *element.findall("visual")):
        if file := _attribute(part, "geometry/mesh", "filename", ""):
            return Link(_attribute(element, ".", "name"), Path(file).stem, _origin(part))
    return None


def _joint(element: Element) -> Joint:
    name, kind = _attribute(element, ".", "name"), _attribute(element, ".", "type")
    if kind not in ("fixed", "revolute", "prismatic"):
        raise ValueError(f"joint {name} is {kind}, and not fixed, revolute or prismatic")
    lower, upper = (
        0 if kind == "fixed" else float(_attribute(element, "limit", end, "0"))
        for end in ("lower", "upper")
    )
    parent, axis = _attribute(element, "parent", "link"), _vector(element, "axis", "xyz", "1 0 0")
    leader = _attribute(element, "mimic", "joint", name)
    return Joint(name, kind, parent, _origin(element), axis, (lower, upper), leader)


def _origin(element: Element) -> Frames:
    position, angles = (_vector(element, "origin", name, "0 0 0") for name in ("xyz", "rpy"))
    return Frames(position, Rotation.from_euler("xyz", angles))


def _vector(element: Element, tag: str, name: str, otherwise: str) -> Array:
    vector = np.array(_attribute(element, tag, name, otherwise).split(), float)
    if len(vector) != 3 or not np.isfinite(vector).all():
        raise ValueError(f"the {name} of an <{tag}> is not three numbers")
    return vector


def _attribute(element: Element, tag: str, name: str, otherwise: str | None = None) -> str:
    found = element.find(tag)
    value = otherwise if found is None else found.get(name, otherwise)
    if value is None:
        raise ValueError(f"a <{element.tag}> lacks {tag}/@{name}")
    return value
