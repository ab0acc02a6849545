"""A bad file is refused before the command connects, so these need no daemon."""

import math
import os

import mesh_writers as files
import pytest
from mesh_writers import FACES, INSTANCE, POINTS, TEXT_WRITERS, VERTEX_INPUT, WRITERS


@pytest.fixture
def cause(offline, write):
    """What the command says of the file, after its name."""

    def refuse(name, content=None, *options, code=2):
        if content is not None:
            write(name, content)
        message = offline.error("shapes", "add", name, *options, code=code)
        assert message.startswith(f"hullwire: {name}: ")
        return message.removeprefix(f"hullwire: {name}: ")

    return refuse


def test_what_is_not_a_mesh_file_is_named(cause):
    os.mkdir("folder.stl")
    os.mkfifo("pipe.stl")
    assert cause("missing.stl") == "no such file\n"
    assert "is a directory" in cause("folder.stl")
    assert "not a regular file" in cause("pipe.stl")
    assert "is not .stl, .obj" in cause("a.fbx", files.obj())
    assert "git lfs pull" in cause("a.stl", b"version https://git-lfs.github.com/spec/v1\n")


@pytest.mark.parametrize("name", WRITERS)
def test_an_empty_file_is_called_empty(cause, name):
    for content in (b"", b"\xef\xbb\xbf \r\n"):
        assert "empty" in cause(name, content)


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "text.obj"])
def test_a_file_that_is_cut_short_anywhere_is_refused(cause, name):
    whole = WRITERS[name]().rstrip(b"\n")
    for end in [*range(20, len(whole), len(whole) // 12), len(whole) - 1]:
        message = cause(name, whole[:end], "--as", "hull")
        # A title of blanks is all that is left of this one.
        assert ("empty" if whole[:end].isspace() else "cut short") in message, end


def test_an_obj_file_that_is_cut_short_is_refused_wherever_that_shows(cause):
    whole = files.obj()
    for end in range(1, whole.index(b"f 1 2 4") - 1):
        assert "cut short" in cause("a.obj", whole[:end]), end
    assert "cut short in line 9" in cause("a.obj", whole + b"f 1/1/1 2/2/2 3/3")


def test_an_obj_file_with_spare_vertices_at_its_end_draws_a_warning(hullwire, write):
    result = hullwire.run("shapes", "add", write("a.obj", files.obj(faces=FACES[:1])))
    assert result.stderr.startswith("hullwire: warning: a.obj: no face uses any vertex after")


@pytest.mark.parametrize("name", WRITERS)
def test_a_coordinate_must_be_finite(cause, name):
    for bad in (math.nan, -math.inf):
        assert "not finite" in cause(name, WRITERS[name]([*POINTS[:3], (0, bad, 1)]))


@pytest.mark.parametrize("name", [name for name in WRITERS if not name.endswith("stl")])
def test_an_index_must_be_in_range(cause, name):
    for bad in (4, -9):
        assert "out of range" in cause(name, WRITERS[name](POINTS, [*FACES, (0, 1, bad)]))


@pytest.mark.parametrize("name", TEXT_WRITERS)
def test_utf_16_is_named(cause, name):
    assert "UTF-16" in cause(name, WRITERS[name]().decode().encode("utf-16"))


def test_a_gltf_buffer_that_is_missing_or_short_is_named(cause, write):
    assert cause("a.gltf", files.gltf(uri="a.bin")) == 'buffer "a.bin": no such file\n'
    write("a.bin", files.gltf_parts()[1][:-1])
    assert 'buffer "a.bin" is cut short' in cause("a.gltf")


def test_a_scale_cannot_push_a_vertex_out_of_range(cause):
    assert "does not fit a float" in cause("a.obj", files.obj(), "--scale", "1e39")


def dae_node(parts):
    return files.collada(nodes=f'<node id="n">{parts}{INSTANCE}</node>')


def dae_faces(kind, count, body):
    return files.collada(primitives=f'<{kind} count="{count}">{VERTEX_INPUT}{body}</{kind}>')


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.stl", files.binary_stl() + files.binary_stl()[84:], "says 4 triangles, but it holds 8"),
        ("a.stl", files.binary_stl(title=b"solid")[:-50], "says 4 triangles, but it holds 3"),
        ("a.stl", files.text_stl(faces=[(0, 1, 2, 3)]), 'line 7: expected "endloop"'),
        ("a.stl", files.text_stl(faces=[]), "no geometry"),
        ("a.stl", files.obj(), 'line 1: expected "solid"'),
        ("a.obj", files.obj([(0, 0), *POINTS]), "line 1: a vertex needs 3 numbers, not 2"),
        ("a.obj", files.obj([(0, "1,2,3", 0), *POINTS]), '"1,2,3" is not a number'),
        ("a.obj", files.obj([(0, "1e39", 0), *POINTS]), '"1e39" does not fit a float'),
        ("a.obj", files.obj(faces=[(0, 1, -1)]), "vertex index 0 is out of range"),
        ("a.obj", b"<html>\x1b[2J\n", '"<html>\\x1b[2J" is not an OBJ statement'),
        ("a.obj", files.obj() + b"surf 0 1 0 1 1 2 3 4\n", "free-form"),
        ("a.ply", files.text_ply() + b"3 0 1 2\n", "more than its header says"),
        ("a.ply", files.binary_ply() + b"\x03", "more than its header says"),
        ("a.ply", files.text_ply().replace(b"float z", b"float w"), "need x, y and z"),
        ("a.ply", files.binary_ply().replace(b"vertex 4", b"vertex 4000000000"), "cut short"),
        ("a.ply", files.text_ply().replace(b"element face", b"element tristrips"), "strips"),
        ("a.gltf", files.gltf(faces=[*FACES, (0, 1)]), "part of a face"),
        ("a.gltf", files.gltf().replace(b"5126", b"5122"), "quantization"),
        ("a.gltf", files.gltf(extensionsUsed=["EXT_mesh_gpu_instancing"]), "gpu_instancing"),
        ("a.gltf", files.gltf(nodes=[{"mesh": 0, "scale": [2]}]), "scale needs 3 numbers"),
        ("a.gltf", files.gltf(nodes=[{"mesh": 0, "children": [0]}]), "recursive"),
        ("a.gltf", files.gltf(asset={"version": "1.0"}), "only 2 is read"),
        ("a.dae", dae_node('<instance_node url="#n"/>'), "an instance of itself"),
        ("a.dae", dae_node('<instance_geometry url="b.dae#x"/>'), "no geometry of this file"),
        ("a.dae", dae_node("<translate>1 2</translate>"), "needs 3 numbers, not 2"),
        ("a.dae", dae_node("<skew>45 0 1 0 1 0 0</skew>"), "<skew>: is not read"),
        ("a.dae", dae_node('<asset><unit meter="0.001"/></asset>'), "differs from the file's"),
        ("a.dae", files.collada(asset='<unit meter="0"/>'), "not a positive number"),
        ("a.dae", files.collada(nodes="<node/>"), "no geometry"),
        ("a.dae", dae_faces("triangles", 1, "<p>0 1 x</p>"), '"x" is not a whole number'),
        ("a.dae", dae_faces("triangles", 2, "<p>0 1 2</p>"), "says 2 faces, but holds 1"),
        ("a.dae", dae_faces("polygons", 1, "<ph><p>0 1 2</p><h>0 1 3</h></ph>"), "holes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_be_misread_is_refused_with_its_cause(cause, name, content, expected):
    assert expected in cause(name, content)


def test_instances_that_multiply_are_refused(cause):
    levels = [f'<node id="n{i}">' + f'<instance_node url="#n{i + 1}"/>' * 2 for i in range(60)]
    library = "</node>".join([*levels, f'<node id="n60">{INSTANCE}</node>'])
    content = files.collada(
        libraries=f"<library_nodes>{library}</library_nodes>",
        nodes='<node><instance_node url="#n0"/></node>',
    )
    assert "over a million nodes" in cause("a.dae", content, code=1)
