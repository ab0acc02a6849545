"""The oracle shares no code with the client: yourdfpy's kinematics, and FCL on triangles."""

import itertools
from xml.etree import ElementTree

import fcl
import numpy as np
import trimesh
import yourdfpy
from robot_files import PANDA, PUBLIC, needs_public_robots

import hullwire
from hullwire import robots

# Extents and centres.
OBSTACLES = {"table": ([2, 2, 0.01], [0, 0, -0.005]), "post": ([0.02, 0.3, 1], [0.5, 0.2, 0.5])}
MOUNTED = ("panda_link0", "panda_link1")
# The contract's bound for a link 0.6 m across, against the table.
TOLERANCE = 2e-5 * 0.6 + 1e-6 * 3


class FclBody:
    def __init__(self, mesh):
        model = fcl.BVHModel()
        model.beginModel(len(mesh.vertices), len(mesh.faces))
        model.addSubModel(mesh.vertices, mesh.faces)
        model.endModel()
        self.object = fcl.CollisionObject(model)

    def place(self, matrix):
        self.object.setTransform(fcl.Transform(matrix[:3, :3], matrix[:3, 3]))


def link_mesh(link):
    def part(collision):
        if box := collision.geometry.box:
            return trimesh.creation.box(box.size, collision.origin)
        assert collision.origin is None
        return trimesh.load(PUBLIC / collision.geometry.mesh.filename.partition("/robots/")[2])

    return trimesh.util.concatenate([part(collision) for collision in link.collisions])


@needs_public_robots
def test_a_thousand_configurations_have_fcls_hits_and_least_distances(client, rng):
    robot = robots.load(*PANDA)
    configurations = rng.uniform(*robot.limits.T, (1000, len(robot.joint_names)))
    with robots.Cell(client, robot) as cell:
        for name, (extents, centre) in OBSTACLES.items():
            cell.put(name, hullwire.Box(np.divide(extents, 2)), centre, ignore=MOUNTED)
        hits, found = cell.hits(configurations), cell.clearances(configurations)

    model = yourdfpy.URDF.load(str(PANDA[0]), load_meshes=False)
    links = {link.name: FclBody(link_mesh(link)) for link in model.robot.links if link.collisions}
    bodies = links | {
        name: FclBody(trimesh.creation.box(extents).apply_translation(centre))
        for name, (extents, centre) in OBSTACLES.items()
    }
    tags = ElementTree.parse(PANDA[1]).findall("disable_collisions")
    disabled = [{tag.get("link1"), tag.get("link2")} for tag in tags]
    pairs = [pair for pair in itertools.combinations(links, 2) if set(pair) not in disabled]
    pairs += [(link, name) for link in links if link not in MOUNTED for name in OBSTACLES]

    kinds = set()
    for configuration, hit, ours in zip(configurations, hits, found, strict=True):
        model.update_cfg(dict(zip(robot.joint_names, configuration, strict=True)))
        for name, body in links.items():
            body.place(model.get_transform(name))
        objects = {frozenset(pair): [bodies[name].object for name in pair] for pair in pairs}
        assert hit == any(fcl.collide(*pair) for pair in objects.values()) == (ours.distance <= 0)
        named = objects[frozenset((ours.link, ours.other))]
        if not hit:
            least = min(fcl.distance(*pair) for pair in objects.values())
            assert abs(ours.distance - least) < TOLERANCE
            assert abs(ours.distance - fcl.distance(*named)) < TOLERANCE
        kinds.add((bool(hit), ours.other in OBSTACLES))
    assert len(kinds) == 4
