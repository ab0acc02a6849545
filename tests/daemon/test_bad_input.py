"""Each fault gets the contract's code and a message that says where it is."""

import random
from math import inf, nan

import grpc
import pytest
from daemon import pb
from judge import CORNERS, box, capsule, hull, sphere
from raw_calls import COLLIDE, REGISTER, OpenStream, failure, field, overlapping, send
from shape_messages import child, compound, cylinder, height_field, mesh, scaled

INVALID = "INVALID_ARGUMENT"
POSITIONS = [0, 0, 0, 1, 0, 0]


def collide(shapes=("cube",), indices=(), positions=POSITIONS, rotations=(), **fields):
    poses = {"positions": positions, "rotations": rotations}
    bodies = {"shapes": shapes, "shape_indices": indices, "poses": poses}
    return pb.CollideRequest(tag=77, bodies=bodies, **fields).SerializeToString()


def sweep(**ends):
    return collide(end_poses={"positions": POSITIONS} | ends)


def in_poses(extra):
    return collide() + field(2, field(3, extra))


BAD_BATCHES = {
    "NaN": (collide(positions=[0, 0, 0, 1, nan, 0]), INVALID, "bodies.poses.positions[4]"),
    "infinity": (collide(positions=[0, 0, inf, 1, 0, 0]), INVALID, "bodies.poses.positions[2]"),
    "NaN turn": (collide(rotations=[0, 0, 0, 1, 0, nan, 0, 1]), INVALID, "poses.rotations[5]"),
    "zero turn": (collide(rotations=[0, 0, 0, 1, 0, 0, 0, 0]), INVALID, "poses.rotations[4"),
    "short positions": (collide(positions=[0] * 5), INVALID, "bodies.poses.positions"),
    "short rotations": (collide(rotations=[0, 0, 0, 1]), INVALID, "bodies.poses.rotations"),
    "short indices": (collide(indices=[0]), INVALID, "bodies.shape_indices"),
    "odd bodies": (collide(positions=[0] * 9), INVALID, "bodies"),
    "no shapes": (collide(shapes=[]), INVALID, "bodies.shapes"),
    "shapes do not repeat": (collide(shapes=["cube"] * 3), INVALID, "bodies.shapes"),
    "shape index": (collide(indices=[0, 1]), INVALID, "bodies.shape_indices[1]"),
    "body index": (collide(pairs={"bodies": [0, 1, 1, 2]}), INVALID, "pairs.bodies[3]"),
    "half a pair": (collide(pairs={"bodies": [0, 1, 1]}), INVALID, "pairs.bodies"),
    "unknown name": (collide(shapes=["cube", "crate"]), "NOT_FOUND", "bodies.shapes[1]"),
    "unknown id": (collide(shapes=["s1-" + "0" * 32]), "NOT_FOUND", "bodies.shapes[0]"),
    "empty name": (collide(shapes=[""]), "NOT_FOUND", "bodies.shapes[0]"),
    "NaN margin": (collide(margin=nan), INVALID, "margin"),
    "negative margin": (collide(margin=-1), INVALID, "margin"),
    "NaN in margins": (collide(margins=[nan]), INVALID, "margins[0]"),
    "negative in margins": (collide(margins=[-1]), INVALID, "margins[0]"),
    "long margins": (collide(margins=[1, 1]), INVALID, "margins has 2"),
    "margin twice": (collide(margin=1, margins=[1]), INVALID, "margin and margins"),
    "margins of all pairs": (collide(all_pairs=True, margins=[1]), INVALID, "all_pairs"),
    "empty ends": (collide(end_poses={}), INVALID, "end_poses.positions has 0"),
    "short ends": (sweep(positions=[0] * 3), INVALID, "end_poses.positions has 3"),
    "NaN end": (sweep(positions=[0, 0, 0, nan, 0, 0]), INVALID, "end_poses.positions[3]"),
    "short end turns": (sweep(rotations=[0, 0, 0, 1]), INVALID, "end_poses.rotations has 4"),
    "zero end turn": (sweep(rotations=[1, 0, 0, 0] + [0] * 4), INVALID, "end_poses.rotations[4]"),
    "approach without motion": (collide(closest_approach=True), INVALID, "closest_approach"),
    "unknown detail": (collide() + field(5, 9), INVALID, "detail is 9"),
    "unknown field": (collide() + field(99, 1), INVALID, "field number 99"),
    "deep unknown field": (in_poses(field(9, b"")), INVALID, "bodies.poses has field number 9"),
    "wrong wire type": (collide() + field(6, 1), INVALID, "margin does not parse"),
    "ragged column": (in_poses(field(1, bytes(9))), INVALID, "bodies.poses.positions does not"),
    "bad UTF-8": (collide() + field(2, field(1, b"\xff")), INVALID, "bodies.shapes["),
    "cut short": (collide()[:-1], INVALID, "bodies does not parse"),
    "garbage": (collide() + b"\xff" * 20, INVALID, "does not parse"),
}


@pytest.mark.parametrize("case", BAD_BATCHES)
def test_a_bad_batch_fails_alike_in_a_call_and_on_a_stream_that_goes_on(daemon, case):
    request, code, place = BAD_BATCHES[case]
    got_code, message = failure(send, daemon, COLLIDE, request)
    assert got_code == code and place in message, message

    stream = OpenStream(daemon.channel)
    error = {"code": grpc.StatusCode[code].value[0], "message": message}
    assert stream.ask(request) == pb.CollideResponse(tag=77, error=error)
    assert list(stream.ask(collide()).hits) == [True]
    assert stream.close() == []


def test_damaged_bytes_never_end_a_stream(daemon):
    rng = random.Random(1)
    good = collide(indices=[0, 0], rotations=[0, 0, 0, 1] * 2, pairs={"bodies": [0, 1]}, detail=4)
    stream = OpenStream(daemon.channel)
    for _ in range(1500):
        damaged = bytearray(good)
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(damaged))
            damaged[start : start + rng.choice([0, 1, 1, 1])] = rng.randbytes(rng.choice([0, 1, 1]))
        stream.send(bytes(damaged))
    stream.send(good)
    *replies, last = stream.close()
    assert len(replies) == 1500 and list(last.hits) == [True]
    assert {0, 3, 5} <= {reply.error.code for reply in replies} <= {0, 3, 5, 12}


def test_an_empty_batch_and_a_cleared_flag_are_not_faults(daemon):
    assert send(daemon, COLLIDE, b"") == b""
    assert send(daemon, COLLIDE, collide(all_pairs=False)) == send(daemon, COLLIDE, collide())


TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0]
LEVEL = [[0, 0], [0, 0]]
BAD_SHAPES = [
    ({"sphere": {}}, "sphere.radius is 0"),
    ({"sphere": {"radius": nan}}, "sphere.radius is NaN"),
    ({"capsule": {"radius": -1, "half_height": 1}}, "capsule.radius is -1"),
    ({"capsule": {"radius": 1}}, "capsule.half_height is 0"),
    (cylinder(inf, 1), "cylinder.radius"),
    (cylinder(1, -2), "cylinder.half_height is -2"),
    (cylinder(1, 1, 4), "cylinder.axis is 4"),
    ({"mesh": {}}, "mesh."),
    (mesh(TRIANGLE, []), "mesh.triangles"),
    (mesh(TRIANGLE[1:], [0, 1, 2]), "mesh.vertices has 8"),
    (mesh(TRIANGLE, [0, 1, 2, 0]), "mesh.triangles has 4"),
    (mesh(TRIANGLE, [0, 3, 2]), "mesh.triangles[1] is 3"),
    (mesh([*TRIANGLE[1:], nan], [0, 1, 2]), "mesh.vertices[8] is NaN"),
    (height_field([[0, 0]]), "height_field.rows is 1"),
    (height_field(LEVEL, heights=[0] * 5), "height_field.heights has 5"),
    (height_field([[0, 0], [inf, 0]]), "height_field.heights[2]"),
    (height_field(LEVEL, row_spacing=0), "height_field.row_spacing is 0"),
    (height_field(LEVEL, column_spacing=-1), "height_field.column_spacing is -1"),
    (height_field(LEVEL, up="AXIS_X"), "height_field.up"),
    (compound(), "compound.children"),
    (compound(child("cube"), child("cube", 0, nan, 0)), "compound.children[1].pose.position.y"),
    (compound(child("first", w=0)), "compound.children[0].pose.rotation"),
    ({"scaled": {"shape": "cube"}}, "scaled.scale.x is 0"),
    (scaled("first", 1, 1, nan), "scaled.scale.z is NaN"),
    (scaled("first", 1e300, 1, 1), "scaled.scale"),
    (scaled("first", 1e-300, 1e-300, 1e-300), "scaled.scale"),
]


@pytest.mark.parametrize(
    ("entry", "code", "place"),
    [
        ({}, INVALID, "shape is missing"),
        ({"shape": {"hull": {}}}, INVALID, "shape.hull.points"),
        ({"shape": {"hull": {"points": [1, 2]}}}, INVALID, "shape.hull.points"),
        ({"shape": hull([[t, 2 * t, 0] for t in range(5)]).message}, INVALID, "shape.hull.points"),
        ({"shape": hull([*CORNERS, [0, nan, 0]]).message}, INVALID, "shape.hull.points[25]"),
        ({"shape": hull([*CORNERS, [inf, 0, 0]]).message}, INVALID, "shape.hull.points[24]"),
        ({"shape": {"box": {}}}, INVALID, "shape.box.half_extents"),
        ({"shape": box(1, -1, 1).message}, INVALID, "shape.box.half_extents.y"),
        *(({"shape": shape}, INVALID, f"shape.{place}") for shape, place in BAD_SHAPES),
        ({"shape": compound(child("first"), {})}, "NOT_FOUND", "shape.compound.children[1].shape"),
        ({"shape": scaled("s1-" + "0" * 32, 1, 1, 1)}, "NOT_FOUND", "shape.scaled.shape"),
        ({"name": "s1-" + "aB" * 16, "shape": box(1, 1, 1).message}, INVALID, "name"),
        ({"name": "é" * 128, "shape": box(1, 1, 1).message}, INVALID, "name has 256 bytes"),
        ({"name": "cube", "shape": box(2, 2, 2).message}, "ALREADY_EXISTS", "name"),
    ],
)
def test_a_failed_registration_names_the_entry_and_stores_nothing(daemon, entry, code, place):
    before = daemon.call("ShapeService/ListShapes")
    entries = [{"name": "first", "shape": box(3, 4, 5).message}, entry]
    got_code, message = failure(daemon.call, "ShapeService/RegisterShapes", entries=entries)
    assert got_code == code and message.startswith(f"entries[1].{place}"), message
    assert daemon.call("ShapeService/ListShapes") == before


@pytest.mark.parametrize(
    "original",
    [sphere(1).message, capsule(1, 1).message, cylinder(1, 1), compound(child("cube", y=1, w=3))],
)
def test_a_scale_that_the_kind_cannot_take_is_refused(daemon, original):
    entries = [{"name": "original", "shape": original}, {"shape": scaled("original", 2, 1, 1)}]
    code, message = failure(daemon.call, "ShapeService/RegisterShapes", entries=entries)
    assert code == INVALID and message.startswith("entries[1].shape.scaled.scale"), message


def test_an_unknown_field_inside_a_list_is_named_with_its_index(daemon):
    good = field(1, field(2, pb.Shape(**box(1, 1, 1).message).SerializeToString()))
    bad = field(1, field(2, field(2, field(1, field(4, 1)))))
    code, message = failure(send, daemon, REGISTER, good + good + bad)
    assert code == INVALID
    assert message.startswith("entries[2].shape.box.half_extents has field number 4")


@pytest.mark.parametrize("service", ["ShapeService", "CollisionService", "ServerService"])
def test_every_unary_method_refuses_bytes_that_do_not_parse(daemon, service):
    methods = pb.Shape.DESCRIPTOR.file.pool.FindServiceByName(f"hullwire.v1.{service}").methods
    for method in {method.name for method in methods} - {"StreamCollide"}:
        code, message = failure(send, daemon, f"/hullwire.v1.{service}/{method}", b"\xff\xff")
        assert code == INVALID and "does not parse" in message


@pytest.mark.parametrize(
    ("fields", "code", "place"),
    [
        ({"shape_b": "crate"}, "NOT_FOUND", "shape_b"),
        ({"pose_a": {"rotation": {}}}, INVALID, "pose_a.rotation"),
        ({"pose_b": {"position": {"x": nan}}}, INVALID, "pose_b.position.x"),
    ],
)
def test_explain_names_its_own_fields(daemon, fields, code, place):
    request = {"shape_a": "cube", "shape_b": "cube"}
    assert daemon.call("CollisionService/Explain", **request).hit
    got_code, message = failure(daemon.call, "CollisionService/Explain", **(request | fields))
    assert got_code == code and message.startswith(place), message


def test_explain_takes_only_hulls_and_boxes(daemon):
    ball, plank = daemon.register([sphere(1).message, scaled("cube", 9, 1, 1)])
    assert daemon.call("CollisionService/Explain", shape_a="cube", shape_b=plank).hit
    code, message = failure(daemon.call, "CollisionService/Explain", shape_a="cube", shape_b=ball)
    assert code == INVALID and message.startswith("shape_b"), message


def test_a_name_in_a_message_is_escaped_and_cut_short(daemon):
    code, message = failure(send, daemon, COLLIDE, overlapping(1, "a\nb\x1b[0m" + "é" * 100_000))
    assert code == "NOT_FOUND" and r"a\x0ab\x1b[0m" in message
    assert message.isprintable() and len(message) < 200


def test_a_compressed_request_is_refused(daemon):
    rpc = daemon.channel.unary_unary(COLLIDE)
    code, message = failure(rpc, overlapping(1000), compression=grpc.Compression.Gzip, timeout=30)
    assert code == "UNIMPLEMENTED" and "gzip" in message
