import codecs
import re
import sys

import numpy as np
import pytest
import trimesh

import hullwire
from hullwire import Hull, Mesh

BOX = trimesh.creation.box([1, 2, 3])
TEXTS = {
    "stl": BOX.export(file_type="stl_ascii").encode(),
    "obj": re.sub("#.*\n", "", BOX.export(file_type="obj")).encode(),
    "ply": BOX.export(file_type="ply", encoding="ascii"),
    "dae": BOX.export(file_type="dae"),
}
BINARIES = {kind: BOX.export(file_type=kind) for kind in ("stl", "ply", "glb")}
SAVED_OTHERWISE = {
    "clean": lambda data: data,
    "BOM": lambda data: codecs.BOM_UTF8 + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "loose": lambda data: data.replace(b"\n", b" \n\n\t").replace(b" ", b"  "),
    "no last newline": bytes.rstrip,
}


def read(folder, name, data, **options):
    (folder / name).write_bytes(data)
    return Mesh.from_file(folder / name, **options)


def corners(mesh):
    return mesh.vertices[mesh.triangles]


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
@pytest.mark.parametrize("kind", TEXTS)
def test_text_saved_otherwise_reads_alike(tmp_path, kind, way):
    mesh = read(tmp_path, f"box.{kind.upper()}", SAVED_OTHERWISE[way](TEXTS[kind]))
    np.testing.assert_array_equal(corners(mesh), BOX.triangles)


@pytest.mark.parametrize("kind", BINARIES)
def test_binary_files_are_read_and_scaled(tmp_path, kind):
    mesh = read(tmp_path, f"box.{kind}", BINARIES[kind], scale=[2, -1, 0.5])
    np.testing.assert_array_equal(corners(mesh), BOX.triangles * [2, -1, 0.5])


def test_an_obj_index_that_is_negative_counts_back_from_its_own_line(tmp_path):
    face = b"v 0 0 %d\nv 1 0 0 0.5 0.5 0.5\nV 0 1 0 # tip\nf -3/1 -2//1 \\\n -1\n"
    assert corners(read(tmp_path, "two.obj", face % 1 + face % 2))[:, 0, 2].tolist() == [1, 2]


def test_a_binary_stl_may_be_titled_solid(tmp_path):
    assert len(read(tmp_path, "box.stl", b"solid" + BINARIES["stl"][5:]).triangles) == 12


def test_collada_is_converted_to_metres_and_not_turned(tmp_path):
    asset = b'<unit name="millimetre" meter="0.001"/><up_axis>Z_UP</up_axis>'
    data, count = re.subn(rb"<up_axis>\w+</up_axis>", asset, TEXTS["dae"])
    assert count == 1
    np.testing.assert_allclose(corners(read(tmp_path, "box.dae", data)), BOX.triangles / 1000)


def test_instances_take_their_places_in_a_file_and_in_a_scene(client, tmp_path):
    scene = trimesh.Scene()
    for x in (-5, 5):
        scene.add_geometry(BOX, transform=hullwire.Pose([x, 0, 0]).as_matrix())
    for name, data in scene.export(file_type="gltf").items():
        (tmp_path / name).write_bytes(data)
    for info in client.register_all([scene, tmp_path / "model.gltf"]):
        assert (info.volume, info.bounds_max.tolist()) == (12, [5.5, 1, 1.5])
    assert client.register(BOX).volume == 6


def test_a_point_cloud_makes_a_hull_but_no_mesh(client, tmp_path):
    trimesh.PointCloud(BOX.vertices).export(tmp_path / "cloud.ply")
    assert client.register(Hull.from_file(tmp_path / "cloud.ply", scale=2)).volume == 48
    with pytest.raises(ValueError, match=r"cloud\.ply.*no triangles"):
        Mesh.from_file(tmp_path / "cloud.ply")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *((f"cut.{kind}", data[:-27]) for kind, data in BINARIES.items()),
        *((f"cut-text.{kind}", TEXTS[kind][:-24]) for kind in ("stl", "ply", "dae")),
        *((f"empty.{kind}", b"") for kind in {*TEXTS, *BINARIES}),
        ("cut.obj", TEXTS["obj"].rstrip()[:-2]),
        ("cut-row.ply", TEXTS["ply"].rstrip()[:-2]),
        ("zero.obj", TEXTS["obj"] + b"\nf 0 1 2\n"),
        ("short.obj", b"v 0 0 0\nv 1 0\nv 0 1 0\nf 1 2 3\n"),
        ("range.obj", TEXTS["obj"] + b"\nf 1 2 99\n"),
        ("nan.obj", TEXTS["obj"].replace(b"-0.50000000", b"nan", 1)),
        ("comma.obj", TEXTS["obj"].replace(b".", b",")),
        ("box.step", b"ISO"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named(tmp_path, name, data):
    with pytest.raises(ValueError, match=re.escape(name)):
        read(tmp_path, name, data)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "trimesh", None)
    with pytest.raises(ModuleNotFoundError, match=r"needs trimesh.*\[meshes\] extra"):
        read(tmp_path, "box.obj", TEXTS["obj"])
