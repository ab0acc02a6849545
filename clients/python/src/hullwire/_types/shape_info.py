"""What the daemon says of a shape, and how a request refers to one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from hullwire._types.arrays import FLOAT, INDEX, Doubles, Floats, Indices, from_column, from_vec3
from hullwire._wire.contract import Message


@dataclass(frozen=True, eq=False)
class ShapeInfo:
    """A registered shape. It stands for that shape wherever an id or a name does."""

    id: str
    names: list[str]
    bounds_min: Doubles
    bounds_max: Doubles
    volume: float
    centroid: Doubles
    vertex_count: int
    edge_count: int
    face_count: int
    solid: bool


@dataclass(frozen=True, eq=False)
class Polyhedron:
    """A hull or box as the daemon holds it. An explanation's features are indices into these."""

    vertices: Floats
    edges: Indices
    # Each face's vertices, counter-clockwise seen from outside.
    faces: list[Indices]
    face_normals: Floats


ShapeRef: TypeAlias = str | ShapeInfo
ShapeRefs: TypeAlias = ShapeRef | Iterable[ShapeRef]


def reference(shape: ShapeRef, name: str) -> str:
    if isinstance(shape, ShapeInfo):
        return shape.id
    if isinstance(shape, str):
        return str(shape)
    raise TypeError(
        f"{name} is a {type(shape).__name__}, not a shape's id, its name or what register() returns"
    )


def references(shapes: ShapeRefs, name: str) -> list[str]:
    if isinstance(shapes, str) or not isinstance(shapes, Iterable):
        return [reference(shapes, name)]
    return [
        shape.id if isinstance(shape, ShapeInfo) else reference(shape, f"{name}[{i}]")
        for i, shape in enumerate(shapes)
    ]


def decode_shape_info(message: Message) -> ShapeInfo:
    return ShapeInfo(
        id=message.id,
        names=list(message.names),
        bounds_min=from_vec3(message.bounds_min),
        bounds_max=from_vec3(message.bounds_max),
        volume=message.volume,
        centroid=from_vec3(message.centroid),
        vertex_count=message.vertex_count,
        edge_count=message.edge_count,
        face_count=message.face_count,
        solid=message.solid,
    )


def decode_polyhedron(message: Message) -> Polyhedron:
    ends = from_column(message.face_sizes, INDEX).cumsum(dtype=np.int64)
    return Polyhedron(
        vertices=from_column(message.vertices, FLOAT, 3),
        edges=from_column(message.edges, INDEX, 2),
        faces=np.split(from_column(message.face_vertices, INDEX), ends[:-1]),
        face_normals=from_column(message.face_normals, FLOAT, 3),
    )
