"""Shape ids worked out from docs/storage.md alone."""

import hashlib
import math
import struct
from typing import Any


def _field(number: int, payload: bytes) -> bytes:
    return struct.pack("<IQ", number, len(payload)) + payload


def _numbers(code: str, *values: float) -> bytes:
    return b"".join(
        struct.pack("<I", 0x7FC00000) if math.isnan(value) else struct.pack(f"<{code}", value + 0)
        for value in values
    )


def _xyz(vector: Any) -> bytes:
    return _numbers("d", vector.x, vector.y, vector.z)


def _axis(number: int, axis: int) -> bytes:
    return _field(number, _numbers("I", axis)) if axis in (1, 3) else b""


def _child(child: Any) -> bytes:
    turn = child.pose.rotation
    xyzw = (turn.x, turn.y, turn.z, turn.w) if child.pose.HasField("rotation") else (0, 0, 0, 1)
    pose = _xyz(child.pose.position) + _numbers("f", *xyzw)
    return _field(1, _field(1, child.shape.encode()) + _field(2, pose))


def _fields(kind: str, shape: Any) -> list[bytes]:
    match kind:
        case "hull":
            points = sorted(
                {tuple(shape.points[i : i + 3]) for i in range(0, len(shape.points), 3)}
            )
            return [
                _field(1, b"".join(_numbers("f", *point) for point in points)),
                _field(2, _numbers("I", shape.max_vertices)) if shape.max_vertices else b"",
            ]
        case "box":
            return [_field(1, _xyz(shape.half_extents))]
        case "sphere":
            return [_field(1, _numbers("f", shape.radius))]
        case "capsule" | "cylinder":
            return [
                _field(1, _numbers("f", shape.radius)),
                _field(2, _numbers("f", shape.half_height)),
                _axis(3, shape.axis),
            ]
        case "mesh":
            return [
                _field(1, _numbers("f", *shape.vertices)),
                _field(2, _numbers("I", *shape.triangles)),
                _field(3, bytes([shape.solid])) if shape.HasField("solid") else b"",
            ]
        case "height_field":
            return [
                _field(1, _numbers("I", shape.rows)),
                _field(2, _numbers("I", shape.columns)),
                _field(3, _numbers("f", *shape.heights)),
                _field(4, _numbers("f", shape.row_spacing)),
                _field(5, _numbers("f", shape.column_spacing)),
                _axis(6, shape.up),
            ]
        case "compound":
            return [_child(child) for child in shape.children]
        case "scaled":
            return [_field(1, shape.shape.encode()), _field(2, _xyz(shape.scale))]
    assert kind == "point"
    return []


def documented_id(shape: Any) -> str:
    """Of a Shape message that refers to others by id."""
    ((kind, definition),) = shape.ListFields()
    form = struct.pack("<I", kind.number) + b"".join(_fields(kind.name, definition))
    return "s1-" + hashlib.sha256(form).hexdigest()[:32]
