"""Shapes to and from the wire."""

from dataclasses import dataclass
from typing import get_args

from hullwire._types import arrays
from hullwire._types.arrays import FLOAT, INDEX, from_column, from_vec3, to_column, to_vec3
from hullwire._types.poses import decode_pose, encode_pose
from hullwire._types.shape_info import Polyhedron, ShapeInfo, decode_polyhedron, decode_shape_info
from hullwire._types.shapes import (
    Axis,
    Box,
    Capsule,
    Compound,
    Cylinder,
    HeightField,
    Hull,
    Mesh,
    Point,
    Scaled,
    Shape,
    Sphere,
)
from hullwire._wire.contract import Fields, Message

AXES: tuple[Axis, ...] = get_args(Axis)


@dataclass(frozen=True, eq=False)
class StoredShape:
    info: ShapeInfo
    # Registering it again gives the same id.
    shape: Shape
    # Of a hull or a box.
    polyhedron: Polyhedron | None


def encode_shape(shape: Shape) -> Fields:
    match shape:
        case Box():
            return {"box": {"half_extents": to_vec3(shape.half_extents)}}
        case Point():
            return {"point": {}}
        case Sphere():
            return {"sphere": {"radius": arrays.number(shape.radius, "radius")}}
        case Capsule() | Cylinder():
            return {
                "capsule" if isinstance(shape, Capsule) else "cylinder": {
                    "radius": arrays.number(shape.radius, "radius"),
                    "half_height": arrays.number(shape.half_height, "half_height"),
                    "axis": arrays.choice(shape.axis, "axis", AXES),
                }
            }
        case Hull():
            points = to_column(shape.points, FLOAT)
            return {"hull": {"points": points, "max_vertices": shape.max_vertices}}
        case Mesh():
            return {
                "mesh": {
                    "vertices": to_column(shape.vertices, FLOAT),
                    "triangles": to_column(shape.triangles, INDEX),
                    "solid": None if shape.solid is None else bool(shape.solid),
                }
            }
        case HeightField():
            return {
                "height_field": {
                    "rows": shape.heights.shape[0],
                    "columns": shape.heights.shape[1],
                    "heights": to_column(shape.heights, FLOAT),
                    "row_spacing": arrays.number(shape.row_spacing, "row_spacing"),
                    "column_spacing": arrays.number(shape.column_spacing, "column_spacing"),
                    "up": arrays.choice(shape.up, "up", AXES),
                }
            }
        case Compound():
            children = [
                {"shape": child, "pose": encode_pose(shape.poses[i])}
                for i, child in enumerate(shape.shapes)
            ]
            return {"compound": {"children": children}}
        case Scaled():
            return {"scaled": {"shape": shape.shape, "scale": to_vec3(shape.scale)}}


def _decode_shape(message: Message) -> Shape:
    kind = message.WhichOneof("kind")
    if kind is None:
        raise NotImplementedError("this client is too old to know that kind of shape")
    body = getattr(message, kind)
    match kind:
        case "box":
            return Box(from_vec3(body.half_extents))
        case "point":
            return Point()
        case "sphere":
            return Sphere(body.radius)
        case "capsule":
            return Capsule(body.radius, body.half_height, _axis(body.axis))
        case "cylinder":
            return Cylinder(body.radius, body.half_height, _axis(body.axis))
        case "hull":
            return Hull(from_column(body.points, FLOAT, 3), max_vertices=body.max_vertices)
        case "mesh":
            return Mesh(
                from_column(body.vertices, FLOAT, 3),
                from_column(body.triangles, INDEX, 3),
                solid=body.solid if body.HasField("solid") else None,
            )
        case "height_field":
            return HeightField(
                from_column(body.heights, FLOAT, body.columns),
                row_spacing=body.row_spacing,
                column_spacing=body.column_spacing,
                up="z" if _axis(body.up) == "z" else "y",
            )
        case "compound":
            poses = [decode_pose(child.pose) for child in body.children]
            return Compound([child.shape for child in body.children], poses)
        case "scaled":
            return Scaled(body.shape, from_vec3(body.scale))
    raise AssertionError(f"no decoder for {kind}")


def _axis(number: int) -> Axis:
    return AXES[number - 1] if number else "y"


def decode_stored_shape(message: Message) -> StoredShape:
    polyhedron = decode_polyhedron(message.polyhedron) if message.polyhedron.vertices else None
    return StoredShape(decode_shape_info(message.info), _decode_shape(message.shape), polyhedron)
