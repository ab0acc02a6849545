"""Reads the pairs that an SRDF file disables, and its group states."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from hullwire.robots._xml_file import XmlFile

WORDS = ("disable_collisions", "enable_collisions", "disable_default_collisions", "group_state")


@dataclass
class Semantics:
    disabled: set[frozenset[str]] = field(default_factory=set)
    # These links meet only the links that they are enabled for.
    disabled_links: set[str] = field(default_factory=set)
    enabled: set[frozenset[str]] = field(default_factory=set)
    states: dict[str, dict[str, float]] = field(default_factory=dict)

    def checks(self, a: str, b: str) -> bool:
        pair = frozenset((a, b))
        by_default = not pair & self.disabled_links
        return pair not in self.disabled and (by_default or pair in self.enabled)


def parse_srdf(
    file: XmlFile, links: Collection[str], joints: Collection[str], columns: Collection[str]
) -> Semantics:
    def known(element: Any, attribute: str, names: Collection[str], kind: str) -> str:
        name = file.text(element, attribute)
        if name not in names:
            raise file.error(element, f"the URDF has no {kind} named {name}")
        return name

    def pair(element: Any) -> frozenset[str]:
        return frozenset(known(element, end, links, "link") for end in ("link1", "link2"))

    virtual = [joint.get("name") for joint in file.root.findall("virtual_joint")]
    semantics = Semantics()
    for element in file.root:
        file.check_case(element, WORDS)
        if element.tag == "link":
            raise file.error(element, "this is a URDF file, not an SRDF file")
        if element.tag == "disable_collisions":
            semantics.disabled.add(pair(element))
        elif element.tag == "enable_collisions":
            semantics.enabled.add(pair(element))
        elif element.tag == "disable_default_collisions":
            semantics.disabled_links.add(known(element, "link", links, "link"))
        elif element.tag == "group_state":
            name = file.text(element, "name")
            state = semantics.states.setdefault(name, {})
            for joint in element.findall("joint"):
                joint_name = known(joint, "name", [*joints, *virtual], "joint")
                if joint_name in columns:
                    (value,) = file.numbers(joint, "value", [1])
                    # Groups share names such as "home". Where they differ, the first stands.
                    state.setdefault(joint_name, value)
    return semantics
