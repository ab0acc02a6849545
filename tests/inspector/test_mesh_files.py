"""The page reads a mesh file as the command does, down to the shape's id."""

import json
import math
import subprocess
from pathlib import Path

import mesh_writers as files
import numpy as np
import pytest
from daemon import BINARY, running

COMMAND = Path(BINARY).with_name("hullwire")
WRITERS = {name: write for name, write in files.WRITERS.items() if not name.endswith("dae")}


@pytest.fixture
def read(inspector, tmp_path):
    """What the page makes of each file."""

    def run(contents):
        for name, content in contents.items():
            (tmp_path / name).write_bytes(content)
        names = [name for name in contents if not name.endswith(".bin")]
        command = ["node", inspector / "test/read_meshes.js", *(tmp_path / n for n in names)]
        result = subprocess.run(command, capture_output=True, text=True, check=True)
        assert not result.stderr
        return dict(zip(names, map(json.loads, result.stdout.splitlines()), strict=True))

    return run


def jagged_polygons(rng):
    """Concave ones, and some on a small lattice, which repeat corners and cross themselves."""
    points, faces = [], []
    for index in range(60):
        count = int(rng.integers(4, 14))
        angles = np.sort(rng.uniform(0, 2 * np.pi, count))
        flat = rng.uniform(0.2, 1, (count, 1)) * np.stack([np.cos(angles), np.sin(angles)], -1)
        flat = rng.integers(4, size=(count, 2)) if index % 2 else flat
        corners = np.roll(np.column_stack([flat, np.full(count, index)]), index, axis=1)
        faces.append(range(len(points), len(points) + count))
        points += corners.astype("f4").tolist()
    return points, faces


def test_a_dropped_file_gets_the_id_that_the_command_gives_it(read, tmp_path):
    nodes = [
        {"children": [1, 2], "translation": [10, 0, 0], "rotation": [0.5, 0.5, 0.5, 0.5]},
        {"mesh": 0, "scale": [-2, 1, 1]},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 5, 0, 1]},
        {"mesh": 0, "name": "in no scene"},
    ]
    jagged = jagged_polygons(np.random.default_rng(1))
    contents = {name: write() for name, write in WRITERS.items()} | {
        "jagged.obj": files.obj(*jagged),
        "jagged.ply": files.binary_ply(*jagged, order=">"),
        "quads.ply": files.text_ply(files.CUBE, files.SIDES),
        "lines.obj": files.obj() + b"l 1 2\n",
        "nodes.gltf": files.gltf(nodes=nodes, images=[{"uri": "missing.png"}]),
        "beside.gltf": files.gltf(uri="my%20data.bin"),
        "my data.bin": files.gltf_parts()[1],
    }
    with running(BINARY) as daemon:
        for name, mesh in read(contents).items():
            command = [COMMAND, "--address", daemon.address, "--json", "shapes", "add", name]
            added = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
            assert daemon.register([{"mesh": mesh}]) == [json.loads(added.stdout)["id"]], name


def test_the_way_that_a_file_was_saved_changes_nothing(read):
    spelled = [("-0", ".0", "1e-50"), ("+3.", 0, 0), (0, ".2E+1", 0), (0, 0, "1,000000")]
    contents = {
        "clean.obj": files.obj(),
        "title.stl": files.binary_stl(title=b"solid wedge\nfacet normal") + b"\r\n",
        "CAPITALS.STL": files.text_stl().upper().replace(b"NORMAL 0 0 0", b"NORMAL nan 0 0"),
        "bodies.stl": files.text_stl(faces=files.FACES[:1]) + files.text_stl(faces=files.FACES[1:]),
        "relative.obj": files.obj(faces=[[i - 5 for i in face] for face in files.FACES]),
        "corners.obj": files.obj().replace(b"f 1 3 2", b"vn 0 0 1 # \xe9\nf 1//1 3//1 \\\n2//1"),
        "crlf-header.ply": files.binary_ply().replace(b"\n", b"\r\n", 11),
    }
    for name in ("text.stl", "text.obj", "text.ply", "text.gltf"):
        clean = WRITERS[name]()
        saved = [clean.replace(b"\n", ending) for ending in (b"\r\n", b"\r", b" \t\n\n\t ")]
        saved += [b"\xef\xbb\xbf" + clean, b"\n" + clean.rstrip()]
        saved += [] if name == "text.gltf" else [WRITERS[name](spelled)]
        contents |= {f"{i}-{name}": content for i, content in enumerate(saved)}
    meshes = read(contents)
    assert len(meshes["clean.obj"]["triangles"]) == 12
    assert {name: mesh for name, mesh in meshes.items() if mesh != meshes["clean.obj"]} == {}


def test_a_damaged_file_is_refused_with_its_cause(read):
    cases = {
        "a.fbx": (files.obj(), "is not a mesh file"),
        "a.dae": (files.collada(), "hullwire shapes add"),
        "blank.stl": (b"\xef\xbb\xbf \r\n", "is empty"),
        "pointer.stl": (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        "twice.stl": (files.binary_stl() + files.binary_stl()[84:], "says 4 triangles"),
        "quad.stl": (files.text_stl(faces=[(0, 1, 2, 3)]), "line 7: expected “endloop”"),
        "wide.obj": (files.obj().decode().encode("utf-16"), "UTF-16"),
        "zero.obj": (files.obj(faces=[(0, 1, -1)]), "vertex index 0 is out of range"),
        "corner.obj": (files.obj() + b"f 1/1/1 2/2/2 3/3", "cut short"),
        "spare.obj": (files.obj(faces=files.FACES[:1]).rstrip(), "cut short"),
        "more.ply": (files.text_ply() + b"3 0 1 2\n", "more than its header says"),
        "vast.ply": (files.binary_ply().replace(b"vertex 4", b"vertex 4000000000"), "cut short"),
        "part.gltf": (files.gltf(faces=[*files.FACES, (0, 1)]), "part of a face"),
        "loop.gltf": (files.gltf(nodes=[{"mesh": 0, "children": [0]}]), "two parents"),
        "lone.gltf": (files.gltf(uri="http://127.0.0.1:1/a.bin"), "needs the buffer"),
        "draco.gltf": (files.gltf(extensionsUsed=["KHR_draco_mesh_compression"]), "draco"),
    }
    for name, write in WRITERS.items():
        cases[f"nan-{name}"] = write([(math.nan, 0, 0), *files.POINTS[1:]]), "finite"
        if not name.endswith("stl"):
            cases[f"index-{name}"] = write(faces=[*files.FACES, (0, 1, 9)]), "out of range"
        whole = write().rstrip(b"\n")
        for end in [] if name == "text.obj" else range(90, len(whole), 7):
            cases[f"{end}-{name}"] = whole[:end], "cut short"
    meshes = read({name: content for name, (content, _) in cases.items()})
    assert {n: m for n, m in meshes.items() if cases[n][1] not in m.get("error", "")} == {}
