"""Shape messages for the kinds that judge.Solid cannot describe."""

from typing import Any

import numpy as np

Message = dict[str, Any]

POINT: Message = {"point": {}}


def _xyz(values: Any) -> Message:
    return dict(zip("xyz", values, strict=True))


def cylinder(radius: float, half_height: float, axis: str = "AXIS_Y") -> Message:
    return {"cylinder": {"radius": radius, "half_height": half_height, "axis": axis}}


def mesh(vertices: Any, triangles: Any, **fields: Any) -> Message:
    columns = {"vertices": np.ravel(vertices).tolist(), "triangles": np.ravel(triangles).tolist()}
    return {"mesh": columns | fields}


def grid(cells: int) -> tuple[Any, Any]:
    """Vertices and triangles of level 1 m cells from the origin along +X and +Z."""
    index = np.arange((cells + 1) ** 2).reshape(cells + 1, -1)
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    z, x = np.divmod(index.ravel(), cells + 1)
    return np.stack([x, 0 * x, z], -1), np.stack([a, b, c, a, c, d], -1)


def flat_mesh(cells: int) -> Message:
    return mesh(*grid(cells))


def tetrahedron(size: float, **fields: Any) -> Message:
    """A closed mesh with a corner at the origin and an edge along each axis."""
    corners = size * np.vstack([np.zeros(3), np.eye(3)])
    return mesh(corners, [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]], **fields)


def height_field(samples: Any, **fields: Any) -> Message:
    rows, columns = np.shape(samples)
    sizes = {"rows": rows, "columns": columns, "row_spacing": 1, "column_spacing": 1}
    return {"height_field": sizes | {"heights": np.ravel(samples).tolist()} | fields}


def child(shape: str, *position: float, **rotation: float) -> Message:
    pose = {"position": _xyz(position or (0, 0, 0))} | ({"rotation": rotation} if rotation else {})
    return {"shape": shape, "pose": pose}


def compound(*children: Message) -> Message:
    return {"compound": {"children": children}}


def scaled(shape: str, *scale: float) -> Message:
    return {"scaled": {"shape": shape, "scale": _xyz(scale)}}


def tangle(count: int) -> tuple[Any, Any]:
    """Vertices and triangles of large tetrahedra that all overlap, each with a face missing."""
    vertices = np.random.default_rng(1).uniform(-1, 1, (4 * count, 3))
    faces = np.array([[0, 2, 1], [0, 1, 3], [0, 3, 2]])
    return vertices, 4 * np.arange(count)[:, None, None] + faces
