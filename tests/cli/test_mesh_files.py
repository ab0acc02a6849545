import math
import re
import struct
import subprocess
from pathlib import Path

import mesh_writers as files
import pytest
from mesh_writers import FACES, INSTANCE, POINTS, TEXT_WRITERS, VERTEX_INPUT, WRITERS

PUBLIC_MESHES = Path(__file__).resolve().parents[3] / "shared" / "meshes"


def wedge(place=lambda x, y, z: (x, y, z), mirrored=False):
    order = (0, 2, 1) if mirrored else (0, 1, 2)
    return [[list(place(*POINTS[face[i]])) for i in order] for face in FACES]


@pytest.fixture
def triangles(hullwire, write):
    """The corners of each triangle that the daemon holds once the file is added."""

    def add(name, content, *options):
        hullwire.text("shapes", "add", write(name, content), "--name=it", "--replace", *options)
        mesh = hullwire.json("shapes", "show", "it", "--geometry")
        return [[mesh["vertices"][corner] for corner in face] for face in mesh["triangles"]]

    return add


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_triangles_under_any_path(triangles, name):
    assert triangles(name, WRITERS[name]()) == wedge()
    assert triangles(f"größe 岩/50%20 {name.upper()}", WRITERS[name]()) == wedge()


@pytest.mark.parametrize("name", TEXT_WRITERS)
def test_a_text_file_reads_the_same_however_it_was_saved(triangles, name):
    clean = WRITERS[name]()
    for saved in (
        clean.replace(b"\n", b"\r\n"),
        clean.replace(b"\n", b"\r"),
        b"\xef\xbb\xbf" + clean,
        clean.rstrip(),
        b"\n" + clean.replace(b"\n", b"\n \n\n"),
        clean.replace(b"\n", b" \t\n\t "),
        clean.replace(b" ", b"\t "),
    ):
        assert triangles(name, saved) == wedge(), saved


@pytest.mark.parametrize("name", ["text.stl", "text.obj", "text.ply", "text.dae"])
def test_numbers_may_be_spelled_in_any_way(triangles, name):
    points = [("-0", ".0", "1e-50"), ("+3.", 0, 0), (0, ".2E+1", 0), (0, 0, "1,000000")]
    assert triangles(name, WRITERS[name](points)) == wedge()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("solid-title.stl", files.binary_stl(title=b"solid wedge\nfacet normal")),
        ("marked-title.stl", files.binary_stl(title=b"\xef\xbb\xbfwedge")),
        ("padded.stl", files.binary_stl() + b"\r\n"),
        ("capitals.stl", files.text_stl().upper()),
        ("normals.stl", files.text_stl().replace(b"normal 0 0 0", b"normal -1.#IND nan nan")),
        ("bodies.stl", files.text_stl(faces=FACES[:1]) + files.text_stl(faces=FACES[1:])),
        ("materials.obj", b"mtllib missing.mtl\nusemtl steel # caf\xe9\n" + files.obj()),
        ("bodies.obj", files.obj().replace(b"f 1", b"o a\ng b\nf 1").replace(b"f 2", b"o c\nf 2")),
        ("relative.obj", files.obj(faces=[[i - 5 for i in face] for face in FACES])),
        ("corners.obj", files.obj().replace(b"f 1 3 2", b"vn 0 0 1\nf 1//1 3//1 \\\n2//1")),
        ("colours.obj", files.obj().replace(b"v 3 0 0", b"v 3 0 0 1 1 1 1")),
        ("big-endian.ply", files.binary_ply(order=">")),
        ("crlf-header.ply", files.binary_ply().replace(b"\n", b"\r\n", 11)),
        (
            "edges.ply",
            files.text_ply().replace(b"end_", b"element edge 1\nproperty int a\nend_") + b"7",
        ),
        ("textures.gltf", files.gltf(images=[{"uri": "missing.png"}], extensionsRequired=["X"])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_habits_of_exporters_change_nothing(triangles, name, content):
    assert triangles(name, content) == wedge()


def test_binary_ply_data_may_start_with_a_line_feed(triangles):
    (x,) = struct.unpack("<f", b"\n\0\0\xbf")
    first = triangles("a.ply", files.binary_ply([(x, 0, 0), *POINTS[1:]]))[0][0]
    assert struct.pack("<3f", *first) == struct.pack("<3f", x, 0, 0)


@pytest.mark.parametrize("uri", ["my data.bin", "my%20data.bin"])
def test_a_gltf_buffer_is_found_beside_the_file(triangles, write, uri):
    write("models/my data.bin", files.gltf_parts()[1])
    assert triangles("models/a.gltf", files.gltf(uri=uri)) == wedge()


@pytest.mark.parametrize("name", ["text.obj", "text.ply", "binary.ply", "text.dae"])
def test_a_concave_polygon_keeps_its_notch(triangles, name):
    corner = [(0, 0, 0), (2, 0, 0), (2, 1, 0), (1, 1, 0), (1, 2, 0), (0, 2, 0)]
    areas = [
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2
        for a, b, c in triangles(name, WRITERS[name](corner, [range(6)]))
    ]
    assert sum(areas) == sum(map(abs, areas)) == 3


def test_gltf_nodes_place_mirror_and_repeat_a_mesh(triangles):
    nodes = [
        {"children": [1, 2], "translation": [10, 0, 0], "rotation": [0.5, 0.5, 0.5, 0.5]},
        {"mesh": 0, "scale": [-2, 1, 1]},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 5, 0, 1]},
        {"mesh": 0, "name": "in no scene"},
    ]
    mirrored = wedge(lambda x, y, z: (10 + z, -2 * x, y), mirrored=True)
    moved = wedge(lambda x, y, z: (10 + z, x, y + 5))
    assert triangles("a.gltf", files.gltf(nodes=nodes)) == mirrored + moved


def test_collada_nodes_place_mirror_and_repeat_a_mesh(triangles):
    part = f'<library_nodes><node id="part"><scale>1 1 -1</scale>{INSTANCE}</node></library_nodes>'
    nodes = f"""<node><matrix>0 -1 0 7  1 0 0 0  0 0 1 0  0 0 0 1</matrix>{INSTANCE}</node>
        <node><translate>0 5 0</translate><instance_node url="#part"/></node>"""
    turned = wedge(lambda x, y, z: (7 - y, x, z))
    mirrored = wedge(lambda x, y, z: (x, y + 5, -z), mirrored=True)
    assert triangles("a.dae", files.collada(libraries=part, nodes=nodes)) == turned + mirrored


@pytest.mark.parametrize("up", ["X_UP", "Y_UP", "Z_UP"])
def test_collada_is_in_metres_and_lies_as_its_stl_twin_does(triangles, up):
    asset = f'<unit name="half" meter="0.5"/><up_axis>{up}</up_axis>'
    nodes = f"<node><translate>0 0 2</translate>{INSTANCE}</node>"
    halved = wedge(lambda x, y, z: (x / 2, y / 2, z / 2 + 1))
    assert triangles("a.dae", files.collada(asset=asset, nodes=nodes)) == halved


def test_collada_fans_strips_and_interleaved_indices_are_followed(triangles):
    normal = '<input semantic="NORMAL" source="#missing" offset="1"/>'
    primitives = f"""<trifans count="1">{VERTEX_INPUT}<p>0 2 1 3</p></trifans>
        <tristrips count="1">{VERTEX_INPUT}<p>0 3 2 1</p></tristrips>
        <lines count="1">{VERTEX_INPUT}<p>0 1</p></lines>
        <triangles count="1">{VERTEX_INPUT}{normal}<p>1 9 2 9 3 9</p></triangles>"""
    faces = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (2, 3, 1), (1, 2, 3)]
    expected = [[list(POINTS[corner]) for corner in face] for face in faces]
    assert triangles("a.dae", files.collada(primitives=primitives)) == expected


def test_a_collada_skin_lies_where_it_was_bound(triangles):
    skin = """<library_controllers><controller id="skin"><skin source="#wedge">
        <bind_shape_matrix>1 0 0 4 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>
        </skin></controller></library_controllers>"""
    content = files.collada(libraries=skin, nodes='<node><instance_controller url="#skin"/></node>')
    assert triangles("a.dae", content) == wedge(lambda x, y, z: (x + 4, y, z))


def test_scale_stretches_and_mirrors(triangles):
    doubled = wedge(lambda x, y, z: (2 * x, 2 * y, 2 * z))
    assert triangles("a.obj", files.obj(), "--scale", "2") == doubled
    mirrored = wedge(lambda x, y, z: (-x, 2 * y, z), mirrored=True)
    assert triangles("a.obj", files.obj(), "--scale", "-1,", "2,", "1") == mirrored


@pytest.mark.parametrize("name", [name for name in WRITERS if not name.endswith("stl")])
def test_a_point_cloud_makes_a_hull_but_no_mesh(hullwire, write, name):
    write(name, WRITERS[name]([*POINTS, (0.1, 0.1, 0.1)], []))
    hull = hullwire.json("shapes", "add", name, "--as", "hull")
    assert (hull["vertex_count"], hull["volume"]) == (4, pytest.approx(1))
    assert "--as hull" in hullwire.error("shapes", "add", name, code=2)


def test_a_closed_mesh_is_solid_unless_the_user_says_otherwise(hullwire, write):
    name = write("a.stl", files.binary_stl())
    solid = hullwire.json("shapes", "add", name)
    assert (solid["solid"], solid["volume"]) == (True, pytest.approx(1))
    assert hullwire.json("shapes", "add", name, "--solid", "no")["solid"] is False


def test_max_vertices_simplifies_a_files_hull(hullwire, write):
    ring = [(math.cos(i / 8), math.sin(i / 8), z) for i in range(50) for z in (0, 1)]
    arguments = ("shapes", "add", write("a.obj", files.obj(ring, [])), "--as", "hull")
    exact, simple = hullwire.json(*arguments), hullwire.json(*arguments, "--max-vertices", "16")
    assert simple["vertex_count"] <= 16 < exact["vertex_count"]
    assert simple["volume"] > exact["volume"]


def test_the_daemon_does_not_link_assimp(offline):
    def libraries(program):
        return subprocess.check_output(["ldd", offline.program.with_name(program)], text=True)

    assert "assimp" in libraries("hullwire")
    assert "assimp" not in libraries("hullwired")


@pytest.mark.skipif(not PUBLIC_MESHES.is_dir(), reason="no public meshes beside the project")
def test_every_public_mesh_loads_with_the_triangles_that_its_source_counts(hullwire):
    sources = "".join(page.read_text() for page in PUBLIC_MESHES.glob("*/SOURCES.md"))
    counts = dict(re.findall(r"^\| (\S+) .*, (\d+) (?:triangles|faces)", sources, re.M))
    counts |= {"khronos_glb/BoxInterleaved.glb": 12, "trimesh_formats/nested.glb": 36}
    extensions = {".stl", ".obj", ".ply", ".glb", ".gltf", ".dae"}
    paths = [path for path in PUBLIC_MESHES.rglob("*") if path.suffix.lower() in extensions]
    assert paths
    for path in paths:
        mesh = hullwire.json("shapes", "add", path)
        held = hullwire.json("shapes", "show", mesh["id"], "--geometry")["triangles"]
        assert len(held) == int(counts[str(path.relative_to(PUBLIC_MESHES))]), path
        assert hullwire.json("shapes", "add", path, "--as", "hull")["volume"] > 0, path
