"""Parses a URDF file with yourdfpy.

Left alone, yourdfpy reads on past broken XML and takes vectors of any length. So the file is first
checked, and cut down to what bears on collision.
"""

import io
from typing import Any

from hullwire._extras import require
from hullwire.robots._xml_file import XmlFile

GEOMETRIES = ("box", "cylinder", "sphere", "mesh")
# For each tag that is kept: the children that are.
CHILDREN = {
    "robot": ("link", "joint"),
    "link": ("collision",),
    "collision": ("origin", "geometry"),
    "geometry": GEOMETRIES,
    "joint": ("parent", "child", "origin", "axis", "limit", "mimic"),
}
REQUIRED_CHILDREN = {"collision": ("geometry",), "joint": ("parent", "child")}
NAMES = {
    "robot": ("name",),
    "link": ("name",),
    "joint": ("name", "type"),
    "parent": ("link",),
    "child": ("link",),
    "mimic": ("joint",),
    "mesh": ("filename",),
}
# For each attribute: how many numbers it may hold.
SIZES = {
    "box": {"size": [3]},
    "cylinder": {"radius": [1], "length": [1]},
    "sphere": {"radius": [1]},
}
OPTIONAL_NUMBERS = {
    "origin": {"xyz": [3], "rpy": [3]},
    "axis": {"xyz": [3]},
    "limit": {"lower": [1], "upper": [1]},
    "mimic": {"multiplier": [1], "offset": [1]},
    "mesh": {"scale": [1, 3]},
}
WORDS = {
    word
    for table in (CHILDREN, NAMES, SIZES, OPTIONAL_NUMBERS)
    for v in table.values()
    for word in v
}


def parse_urdf(file: XmlFile) -> Any:
    """A yourdfpy.Robot."""
    _check_and_prune(file, file.root)
    for tag in ("link", "joint"):
        seen = set()
        for element in file.root.findall(tag):
            if element.get("name") in seen:
                raise file.error(element, f"a second {tag} is named {element.get('name')}")
            seen.add(element.get("name"))
    pruned = io.BytesIO(require("lxml.etree", "robots").tostring(file.root))
    urdf = require("yourdfpy", "robots").URDF
    return urdf.load(pruned, build_scene_graph=False, load_meshes=False).robot


def _check_and_prune(file: XmlFile, element: Any) -> None:
    tag = element.tag
    kept = {name: file.text(element, name) for name in NAMES.get(tag, ())}
    for name, counts in SIZES.get(tag, {}).items():
        if min(file.numbers(element, name, counts)) <= 0:
            raise file.error(element, f"the {tag}'s {name} is not positive")
        kept[name] = element.get(name)
    for name, counts in OPTIONAL_NUMBERS.get(tag, {}).items():
        if name in element.attrib:
            file.numbers(element, name, counts)
            kept[name] = element.get(name)
    if tag == "origin" and (unread := sorted(element.attrib.keys() - kept.keys())):
        raise file.error(element, f"<origin> has {unread[0]}, but only xyz and rpy are read")
    element.attrib.clear()
    element.attrib.update(kept)

    if tag == "geometry" and (len(element) != 1 or element[0].tag not in GEOMETRIES):
        found = ", ".join(f"<{child.tag}>" for child in element) or "nothing"
        raise file.error(element, f"<geometry> holds {found}, not one of {', '.join(GEOMETRIES)}")
    for child in list(element):
        file.check_case(child, WORDS)
        if child.tag in CHILDREN.get(tag, ()):
            _check_and_prune(file, child)
        else:
            element.remove(child)
    for name in REQUIRED_CHILDREN.get(tag, ()):
        if len(element.findall(name)) != 1:
            raise file.error(element, f"<{tag}> needs exactly one <{name}>")
