"""Between the conformance cases' JSON and the client's public types."""

import dataclasses

import numpy as np

import hullwire

KINDS = {
    "box": hullwire.Box,
    "point": hullwire.Point,
    "sphere": hullwire.Sphere,
    "capsule": hullwire.Capsule,
    "cylinder": hullwire.Cylinder,
    "hull": hullwire.Hull,
    "mesh": hullwire.Mesh,
    "height_field": hullwire.HeightField,
    "compound": hullwire.Compound,
    "scaled": hullwire.Scaled,
}
ENUMS = {"axis": "AXIS_", "up": "AXIS_", "type": "BODY_TYPE_", "detection": "DETECTION_"}
ENUMS["detail"] = "DETAIL_"
VECTORS = {"half_extents", "scale", "bounds_min", "bounds_max", "centroid", "normal", "position"}
WIDTHS = {"points": 3, "vertices": 3, "triangles": 3, "origins": 3, "displacements": 3}
WIDTHS["self_pairs"] = 2


def pose(fields):
    turn = fields.get("rotation")
    return hullwire.Pose(list(fields["position"].values()), xyzw=turn and list(turn.values()))


def poses(fields):
    turns = np.reshape(fields["rotations"], (-1, 4)) if "rotations" in fields else None
    return hullwire.Poses(np.reshape(fields["positions"], (-1, 3)), xyzw=turns)


def shape(fields):
    ((kind, body),) = fields.items()
    if kind == "compound":
        children = body["children"]
        return hullwire.Compound(
            [c["shape"] for c in children], [pose(c["pose"]) for c in children]
        )
    options = arguments(body)
    if kind == "height_field":
        grid = options.pop("rows"), options.pop("columns")
        options["heights"] = np.array(options["heights"], float).reshape(grid)
    return KINDS[kind](**options)


def queries(fields):
    kinds = {"rays": hullwire.Rays, "probes": hullwire.Probes, "slides": hullwire.Slides}
    return [kinds[kind](**arguments(query)) for kind in fields for query in fields[kind]]


def arguments(fields):
    """The keyword arguments that say what a message does."""
    options = {}
    for key, value in fields.items():
        if key in ("bodies", "view", "options"):
            options |= arguments(value)
        elif key == "pairs":
            options[key] = np.reshape(value["bodies"], (-1, 2))
        elif key == "all_pairs":
            options["pairs"] = "all"
        elif key in ("margin", "margins"):
            options["margin"] = np.array(value, float)
        elif key == "put":
            options[key] = [hullwire.Body(**arguments(body)) for body in value]
        elif key != "scene":
            options[key] = _argument(key, value)
    return options


def _argument(key, value):
    if key == "queries":
        return queries(value)
    if key.endswith("poses"):
        return poses(value)
    if key.startswith("pose"):
        return pose(value)
    if isinstance(value, dict):
        return list(value.values())
    if key in ENUMS:
        return value.removeprefix(ENUMS[key]).lower()
    return np.reshape(value, (-1, WIDTHS[key])) if key in WIDTHS else value


def plain(value, key=""):
    """A result, as the response that it came from."""
    if key in VECTORS or key == "rotation":
        return dict(zip("xyzw", value.tolist(), strict=False))
    if key in ENUMS:
        return ENUMS[key] + value.upper()
    if isinstance(value, np.ndarray):
        return value.ravel().tolist()
    if isinstance(value, list):
        return [plain(entry) for entry in value]
    if not dataclasses.is_dataclass(value):
        return value
    names = [field.name for field in dataclasses.fields(value) if field.name[0] != "_"]
    fields = {name: plain(getattr(value, name), name) for name in names} | _other_fields(value)
    kind = next((kind for kind, made in KINDS.items() if isinstance(value, made)), None)
    return {kind: fields} if kind else fields


def _other_fields(value):
    match value:
        case hullwire.Pose():
            return {"rotation": plain(value.xyzw, "rotation")}
        case hullwire.Poses():
            return {"rotations": plain(value.xyzw)}
        case hullwire.HeightField():
            return dict(zip(("rows", "columns"), value.heights.shape, strict=True))
        case hullwire.Compound():
            placed = zip(value.shapes, value.poses, strict=True)
            return {"children": [{"shape": name, "pose": plain(at)} for name, at in placed]}
        case hullwire.Polyhedron():
            sizes = [len(face) for face in value.faces]
            return {"face_sizes": sizes, "face_vertices": plain(np.concatenate(value.faces))}
        case hullwire.StepResult():
            try:
                return {"answers": plain(value.answers)}
            except hullwire.NotFoundError as error:
                return {"answers": {"error": {"code": 5, "message": str(error)}}}
    return {}
