"""Small mesh files in every format, for the tests to read."""

import base64
import json
import struct
from collections.abc import Callable, Sequence
from typing import Any

Points = Sequence[Sequence[float]]
Faces = Sequence[Sequence[int]]

# A wedge with no symmetry, wound outward. Its volume is 1.
POINTS: Points = [(0, 0, 0), (3, 0, 0), (0, 2, 0), (0, 0, 1)]
FACES: Faces = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]

# From -0.5 to 0.5, in quadrilaterals.
CUBE: Points = [(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]
SIDES: Faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


def words(values: Sequence[Any]) -> str:
    return " ".join(map(str, values))


def flat(rows: Sequence[Sequence[Any]]) -> list[Any]:
    return [value for row in rows for value in row]


def text_stl(points: Points = POINTS, faces: Faces = FACES) -> bytes:
    text = "solid wedge\n"
    for face in faces:
        corners = "".join(f"      vertex {words(points[corner])}\n" for corner in face)
        text += f"  facet normal 0 0 0\n    outer loop\n{corners}    endloop\n  endfacet\n"
    return (text + "endsolid\n").encode()


def binary_stl(points: Points = POINTS, faces: Faces = FACES, title: bytes = b"") -> bytes:
    rows = [struct.pack("<12x9f2x", *flat([points[i] for i in face])) for face in faces]
    return title.ljust(80) + struct.pack("<I", len(rows)) + b"".join(rows)


def obj(points: Points = POINTS, faces: Faces = FACES) -> bytes:
    lines = [f"v {words(point)}\n" for point in points]
    return "".join(lines + [f"f {words([i + 1 for i in face])}\n" for face in faces]).encode()


def ply_header(encoding: str, points: Points, faces: Faces) -> bytes:
    return (
        f"ply\nformat {encoding} 1.0\ncomment a wedge\nelement vertex {len(points)}\n"
        "property float x\nproperty float y\nproperty float z\nproperty uchar red\n"
        f"element face {len(faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    ).encode()


def text_ply(points: Points = POINTS, faces: Faces = FACES) -> bytes:
    rows = [[*point, 255] for point in points] + [[len(face), *face] for face in faces]
    return ply_header("ascii", points, faces) + "".join(f"{words(r)}\n" for r in rows).encode()


def binary_ply(points: Points = POINTS, faces: Faces = FACES, order: str = "<") -> bytes:
    encoding = "binary_little_endian" if order == "<" else "binary_big_endian"
    rows = [struct.pack(f"{order}3fB", *point, 255) for point in points]
    rows += [struct.pack(f"{order}B{len(face)}i", len(face), *face) for face in faces]
    return ply_header(encoding, points, faces) + b"".join(rows)


def gltf_parts(points: Points = POINTS, faces: Faces = FACES) -> tuple[dict[str, Any], bytes]:
    """The JSON, whose buffer has no uri, and the buffer. Without faces, the mesh is of points."""
    positions = struct.pack(f"<{3 * len(points)}f", *flat(points))
    indices = struct.pack(f"<{len(flat(faces))}i", *flat(faces))
    primitive = {"attributes": {"POSITION": 0}, **({"indices": 1} if faces else {"mode": 0})}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [primitive]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": len(points), "type": "VEC3"},
            {"bufferView": 1, "componentType": 5125, "count": len(flat(faces)), "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": len(positions)},
            {"buffer": 0, "byteOffset": len(positions), "byteLength": len(indices)},
        ],
        "buffers": [{"byteLength": len(positions + indices)}],
    }
    return document, positions + indices


def gltf(points: Points = POINTS, faces: Faces = FACES, uri: str = "", **keys: Any) -> bytes:
    document, buffer = gltf_parts(points, faces)
    embedded = "data:application/octet-stream;base64," + base64.b64encode(buffer).decode()
    document["buffers"][0]["uri"] = uri or embedded
    return (json.dumps(document | keys, indent=1) + "\n").encode()


def glb(points: Points = POINTS, faces: Faces = FACES) -> bytes:
    document, buffer = gltf_parts(points, faces)
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text
    body += struct.pack("<I4s", len(buffer), b"BIN") + buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


INSTANCE = '<instance_geometry url="#wedge"/>'
VERTEX_INPUT = '<input semantic="VERTEX" source="#corners" offset="0"/>'


def collada(
    points: Points = POINTS,
    faces: Faces = FACES,
    *,
    asset: str = "",
    primitives: str = "",
    libraries: str = "",
    nodes: str = f"<node>{INSTANCE}</node>",
) -> bytes:
    polylist = f"""<polylist count="{len(faces)}" material="missing">{VERTEX_INPUT}
      <vcount>{words([len(face) for face in faces])}</vcount>
      <p>{words(flat(faces))}</p></polylist>"""
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
  <asset>{asset}</asset>
  <library_geometries><geometry id="wedge"><mesh>
    <source id="positions">
      <float_array id="numbers" count="{3 * len(points)}">{words(flat(points))}</float_array>
      <technique_common><accessor source="#numbers" count="{len(points)}" stride="3">
        <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
      </accessor></technique_common>
    </source>
    <vertices id="corners"><input semantic="POSITION" source="#positions"/></vertices>
    {primitives or polylist}
  </mesh></geometry></library_geometries>
  {libraries}
  <library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
  <scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
""".encode()


TEXT_WRITERS: dict[str, Callable[..., bytes]] = {
    "text.stl": text_stl,
    "text.obj": obj,
    "text.ply": text_ply,
    "text.gltf": gltf,
    "text.dae": collada,
}
WRITERS: dict[str, Callable[..., bytes]] = TEXT_WRITERS | {
    "binary.stl": binary_stl,
    "binary.ply": binary_ply,
    "binary.glb": glb,
}
