"""Reads mesh files through trimesh."""

import io
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwire._extras import require
from hullwire._types import arrays
from hullwire._types.arrays import Doubles
from hullwire._types.mesh_text import tidy

KINDS = ("stl", "obj", "ply", "gltf", "glb", "dae")


def read_mesh_file(
    path: str | os.PathLike[str], scale: ArrayLike, *, need_triangles: bool
) -> tuple[Doubles, NDArray[Any]]:
    """Vertices and triangles in the file's own axes, with every instance in its place."""
    file = Path(path)
    factors = arrays.factors(scale, "scale")
    if not (np.isfinite(factors) & (factors != 0)).all():
        raise ValueError(f"scale is {factors} for {file}; each factor must be finite and not 0")
    data = file.read_bytes()
    kind = file.suffix.lower().lstrip(".")
    if kind not in KINDS:
        raise ValueError(f"{file}: its extension is none of {', '.join(KINDS)}")
    trimesh = require("trimesh", "meshes")
    try:
        scene = trimesh.load_scene(
            io.BytesIO(tidy(data, kind)),
            file_type=kind,
            resolver=trimesh.resolvers.FilePathResolver(str(file)),
            process=False,
            skip_materials=True,
        )
        vertices, triangles = _flatten(scene, need_triangles)
        if kind == "dae":
            vertices *= _collada_metres(data)
    except Exception as error:  # Its parsers let out whatever they run into.
        raise ValueError(f"{file} cannot be read as {kind.upper()}: {error}") from error
    return vertices * factors, triangles


def _flatten(scene: Any, need_triangles: bool) -> tuple[Doubles, NDArray[Any]]:
    vertices, triangles, count = [np.empty((0, 3))], [np.empty((0, 3), np.int64)], 0
    for node in scene.graph.nodes_geometry:
        matrix, name = scene.graph[node]
        body = scene.geometry[name]
        faces = np.asarray(getattr(body, "faces", ()), np.int64).reshape(-1, 3)
        if len(faces) and not 0 <= faces.min() <= faces.max() < len(body.vertices):
            raise ValueError("a face names a vertex that is not there")
        vertices.append(np.asarray(body.vertices) @ matrix[:3, :3].T + matrix[:3, 3])
        triangles.append(faces + count)
        count += len(body.vertices)
    all_vertices, all_triangles = np.concatenate(vertices), np.concatenate(triangles)
    if not len(all_triangles if need_triangles else all_vertices):
        raise ValueError(f"it holds no {'triangles' if need_triangles else 'vertices'}")
    if not np.isfinite(all_vertices).all():
        raise ValueError("a coordinate is not finite")
    return all_vertices, all_triangles


def _collada_metres(data: bytes) -> float:
    document = require("collada", "meshes").Collada(io.BytesIO(data), validate_output=False)
    return float(document.assetInfo.unitmeter or 1)
