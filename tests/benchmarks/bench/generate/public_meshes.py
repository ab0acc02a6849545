"""The public meshes, which are no part of the project. docs/performance.md names their sources."""

import codecs
from pathlib import Path

import numpy as np
from geometry import Array

from bench.failure import BenchmarkError
from bench.files import Kind, Shape

_ROBOTS = "example-robot-data/robots"
_PANDA_LINKS = [*(f"link{i}" for i in range(8)), "hand", "finger"]
_UR5_LINKS = ["base", "shoulder", "upperarm", "forearm", "wrist1", "wrist2", "wrist3"]

# By the word that a workload's name starts with.
FILES = {
    "level": ["recast_levels/dungeon.obj"],
    "panda": [f"{_ROBOTS}/panda_description/meshes/collision/{n}.stl" for n in _PANDA_LINKS],
    "ur5": [f"{_ROBOTS}/ur_description/meshes/ur5/collision/{n}.stl" for n in _UR5_LINKS],
}
# By workload: the URDF and the SRDF.
DESCRIPTIONS = {
    "panda-hulls-posed": [f"{_ROBOTS}/panda_description/{k}/panda.{k}" for k in ("urdf", "srdf")]
}

STL_HEADER_BYTES = 84
STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attributes", "<u2")])


def paths(folder: Path, workload: str) -> list[Path]:
    """What a workload or its family is made from. Most need nothing."""
    names = [*FILES.get(workload.split("-")[0], []), *DESCRIPTIONS.get(workload, [])]
    return [folder / name for name in names]


def read(path: Path) -> Shape:
    """With equal vertices welded. It reads no more of either format than those files use."""
    try:
        corners = (_obj if path.suffix == ".obj" else _binary_stl)(path.read_bytes())
        if not len(corners):
            raise ValueError("it holds no triangles")
        if not np.isfinite(corners).all():
            raise ValueError("a coordinate is not finite")
    except ValueError as error:
        raise BenchmarkError(f"cannot read {path}: {error}") from None
    points, indices = np.unique(corners.reshape(-1, 3).astype("<f4"), axis=0, return_inverse=True)
    return Shape(Kind.MESH, points.astype(float), indices.reshape(-1, 3))


def _binary_stl(data: bytes) -> Array:
    count = int.from_bytes(data[STL_HEADER_BYTES - 4 : STL_HEADER_BYTES], "little")
    if len(data) != STL_HEADER_BYTES + count * STL_FACET.itemsize:
        raise ValueError("it is not a whole binary STL file")
    return np.frombuffer(data, STL_FACET, offset=STL_HEADER_BYTES)["corners"].astype(float)


def _obj(data: bytes) -> Array:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    rows = [line.partition("#")[0].split() for line in text.splitlines()]
    points = [row[1:4] for row in rows if row[:1] == ["v"]]
    faces = [[int(word.split("/")[0]) - 1 for word in row[1:]] for row in rows if row[:1] == ["f"]]
    if any(len(point) < 3 for point in points):
        raise ValueError("a vertex has fewer than three coordinates")
    if any(len(face) != 3 or min(face) < 0 or max(face) >= len(points) for face in faces):
        raise ValueError("a face is not three of its vertices, counted from 1")
    return np.array([[points[i] for i in face] for face in faces], float)
