"""Between the conformance cases' JSON and the client's public types."""

import dataclasses
import math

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
ENUMS |= {"detail": "DETAIL_", "mode": "FORCE_MODE_"}
ENUMS |= {"friction_combine": "COMBINE_", "bounce_combine": "COMBINE_"}
RECORDS = {
    "put": hullwire.Body,
    "simulation": hullwire.Simulation,
    "rigid": hullwire.RigidBody,
    "material": hullwire.Material,
    "put_joints": hullwire.Joint,
    "spring": hullwire.JointSpring,
    "motor": hullwire.JointMotor,
    "joint_targets": hullwire.JointTargets,
    "put_wheels": hullwire.Wheel,
    "longitudinal": hullwire.SlipCurve,
    "lateral": hullwire.SlipCurve,
    "wheel_inputs": hullwire.WheelInputs,
    "velocities": hullwire.Velocities,
    "forces": hullwire.Forces,
}
VECTORS = {"half_extents", "scale", "bounds_min", "bounds_max", "centroid", "normal", "position"}
WIDTHS = {"points": 3, "vertices": 3, "triangles": 3, "origins": 3, "displacements": 3}
WIDTHS |= {"self_pairs": 2, "linear": 3, "angular": 3, "forces": 3, "torques": 3}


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
        if key in ("bodies", "view", "options") and isinstance(value, dict):
            options |= arguments(value)
        elif key == "pairs":
            options[key] = np.reshape(value["bodies"], (-1, 2))
        elif key == "all_pairs":
            options["pairs"] = "all"
        elif key in ("margin", "margins"):
            options["margin"] = np.array(value, float)
        elif key.endswith("_rotation") and "w" in value:
            options[key.replace("_rotation", "_xyzw")] = [value[axis] for axis in "xyzw"]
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
    if key.startswith("lock_"):
        return "".join(axis for axis, locked in value.items() if locked)
    if isinstance(value, dict):
        return RECORDS[key](**arguments(value)) if key in RECORDS else list(value.values())
    if key in RECORDS and all(isinstance(entry, dict) for entry in value):
        return [_argument(key, entry) for entry in value]
    if key in ENUMS:
        return value.removeprefix("JOINT_TYPE_").removeprefix(ENUMS[key]).lower()
    if key not in WIDTHS:
        return value
    return np.reshape([math.nan if entry == "NaN" else entry for entry in value], (-1, WIDTHS[key]))


def plain(value, key=""):
    """A result, as the response that it came from."""
    if key in VECTORS or key == "rotation":
        return dict(zip("xyzw", value.tolist(), strict=False))
    if isinstance(value, tuple):
        return dict(zip("xyzw", value, strict=False))
    if key.startswith("lock_"):
        return {axis: axis in value for axis in "xyz"}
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
        case hullwire.RigidBody():
            return {"inertia_rotation": plain(value.inertia_xyzw)}
        case hullwire.Joint():
            return {
                "type": f"JOINT_TYPE_{value.type.upper()}",
                "rest_rotation": plain(value.rest_xyzw),
            }
        case hullwire.StepResult():
            try:
                return {"answers": plain(value.answers)}
            except hullwire.NotFoundError as error:
                return {"answers": {"error": {"code": 5, "message": str(error)}}}
    return {}
