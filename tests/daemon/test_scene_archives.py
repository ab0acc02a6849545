"""Export and import, and the archive's format as docs/storage.md gives it."""

import itertools
import struct
from pathlib import Path

import grpc
import numpy as np
import pytest
from archives import fields_of, imported, sealed, send_archive
from busy_scene import assorted_shapes, busy_steps, shots_through_time
from daemon import pb, running
from judge import at, hull, poses
from raw_calls import failure
from scene import Scene
from shape_messages import POINT, cylinder, flat_mesh, height_field, tetrahedron

FORMAT_1 = (Path(__file__).parent / "format_1.hws").read_bytes()
INVALID = "INVALID_ARGUMENT"
NAME, HISTORY_SECONDS, CLOCK, FORM_SIZES, FORMS, BODIES, MOVED = 1, 3, 7, 10, 11, 12, 15


def edited(number, edit):
    fields = fields_of(FORMAT_1)
    return sealed(fields | {number: edit(fields.get(number))})


def flipped(index):
    return FORMAT_1[:index] + bytes([FORMAT_1[index] ^ 4]) + FORMAT_1[index + 1 :]


@pytest.fixture(scope="module")
def empty(binary):
    """Nothing that is sent to it may leave a trace."""
    with running(binary) as started:
        yield started
        assert not started.call("SceneService/ListScenes").scenes
        assert not started.call("ShapeService/ListShapes").shapes


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_copy_on_another_daemon_goes_on_as_the_original_does(binary, daemon, seed):
    scene = Scene(daemon, margin=0.1, idle_seconds=500, dynamic_contacts_only=seed == 3)
    steps = busy_steps(scene, seed)
    for step in itertools.islice(steps, 20):
        scene.step(**step)
    with running(binary) as other:
        copy = imported(other, scene.export())
        ours, theirs = (each.call("GetScene").info for each in (scene, copy))
        for name in ("name", "options", "tick", "time", "body_count", "oldest_time"):
            assert getattr(ours, name) == getattr(theirs, name)
        assert theirs.instance not in (0, ours.instance)
        assert copy.bodies() == scene.bodies()
        assert "the client's clock" in copy.refusal()[1]
        other.register(
            daemon.call("ShapeService/GetShape", shape=s).shape for s in assorted_shapes(scene)
        )
        for tick, step in enumerate(itertools.islice(steps, 12), 21):
            assert shots_through_time(copy) == shots_through_time(scene)
            expected, found = scene.step(tick=tick, **step), copy.step(tick=tick, **step)
            found.instance = expected.instance
            assert found == expected


def test_without_history_the_past_starts_at_the_last_step(daemon):
    scene = Scene(daemon)
    scene.step(time=1, put=[scene.body(1, "cube", at())])
    scene.step(time=1.5, moved=[1], poses=poses(at(9)))
    copy = imported(daemon, scene.export(include_history=False), "no past")
    assert copy.call("GetScene").info.oldest_time == 1.5
    assert (copy.shoot(9).bodies, copy.shoot(0, times=[1]).expired) == ([1], [0])


def test_the_servers_clock_goes_on_and_an_unstepped_scene_has_none(daemon):
    scene = Scene(daemon)
    assert imported(daemon, scene.export(), "unstepped").step(tick=1, time=7).time == 7
    last = scene.step().time
    copy = imported(daemon, scene.export(), "timed")
    assert "the server's clock" in copy.refusal(time=99)[1]
    assert last < copy.step().time < last + 30


def test_every_kind_of_shape_travels_in_pieces_and_is_then_stored(binary, daemon, tmp_path):
    cloud = hull(np.random.default_rng(1).normal(size=(30, 3))).message
    terrain = height_field(np.ones((600, 600)))
    ids = daemon.register([cloud, terrain, POINT, cylinder(1, 2), flat_mesh(3), tetrahedron(2)])
    scene = Scene(daemon)
    scene.step(put=[scene.body(i, shape, at(-9 * i)) for i, shape in enumerate(ids)])
    pieces = [piece.data for piece in scene.responses("ExportScene")]
    assert [len(piece) for piece in pieces[:-1]] == [1 << 20]
    with running(binary, data_dir=str(tmp_path)) as other:
        assert imported(other, b"".join(pieces), piece=1 << 20).bodies() == scene.bodies()
        assert failure(other.call, "ShapeService/DeleteShapes", shapes=ids[:1])
    with running(binary, data_dir=str(tmp_path)) as restarted:
        assert {shape.id for shape in restarted.call("ShapeService/ListShapes").shapes} == {*ids}


def test_an_archive_of_format_1_still_imports(daemon):
    assert sealed(fields_of(FORMAT_1)) == FORMAT_1
    scene = imported(daemon, FORMAT_1, piece=7)
    info = scene.call("GetScene").info
    assert (info.name, info.tick, info.time, info.oldest_time) == ("format 1", 3, 11, 10)
    assert info.options == pb.SceneOptions(
        margin=0.25,
        history_seconds=2,
        extrapolation_seconds=0.5,
        dynamic_contacts_only=True,
        idle_seconds=3600,
    )
    floor, ball, hand = scene.bodies()
    assert (floor.id, floor.type, floor.layers, floor.mask) == (1, pb.BODY_TYPE_STATIC, 6, 7)
    assert (ball.detection, ball.group, ball.ignore, ball.margin) == (
        pb.DETECTION_CONTINUOUS,
        5,
        [8, 9],
        0.125,
    )
    assert (hand.parent, hand.trigger, hand.pose.position.y) == (2, True, 3)
    assert daemon.call("ShapeService/GetShape", shape=hand.shape).shape.HasField("compound")
    moments = [(0, 10), (3, 10.75), (6, 11.25), (-9, 10.9), (-9, 11)]
    assert [list(scene.shoot(x, times=[t]).bodies) for x, t in moments] == [[2], [2], [2], [4], []]
    reply = scene.step(tick=4, time=11)
    assert (reply.contacts.bodies, reply.near.entered) == ([1, 2], [])
    assert failure(imported, daemon, FORMAT_1) == (
        "ALREADY_EXISTS",
        'scene "format 1" already exists',
    )


BAD_ARCHIVES = {
    "empty": (b"", INVALID, "is empty"),
    "foreign": (b"solid cube\nfacet normal 0 0 1\n", INVALID, "not a hullwire scene archive"),
    "short and foreign": (b"{}", INVALID, "not a hullwire scene archive"),
    "line ends": (FORMAT_1.replace(b"\r\n", b"\n"), INVALID, "as if it were text"),
    "byte order mark": (b"\xef\xbb\xbf" + FORMAT_1, INVALID, "as if it were text"),
    "header cut": (FORMAT_1[:10], INVALID, "is truncated"),
    "cut": (FORMAT_1[:-1], INVALID, f"is truncated: it has {len(FORMAT_1) - 1} of its"),
    "too long": (FORMAT_1 + b"\n", INVALID, "goes on past its end"),
    "size damaged": (flipped(9), INVALID, "is corrupt"),
    "format damaged": (flipped(16), INVALID, "is corrupt"),
    "contents damaged": (flipped(300), INVALID, "is corrupt"),
    "newer": (sealed({}, version=2), "FAILED_PRECONDITION", "format 2, from a newer release"),
    "no fields": (sealed({}), INVALID, "a field is missing"),
    "unknown field": (edited(99, lambda _: b""), INVALID, "unknown"),
    "name": (edited(NAME, lambda _: b"\xff"), INVALID, "not valid UTF-8"),
    "clock": (edited(CLOCK, lambda _: b"\x09"), INVALID, "do not fit together"),
    "no shapes": (
        sealed(fields_of(FORMAT_1) | {FORM_SIZES: b"", FORMS: b""}),
        INVALID,
        "do not fit",
    ),
    "shape cut": (edited(FORMS, lambda forms: forms[:-1]), INVALID, "is cut short"),
    "body twice": (edited(BODIES, lambda b: b + b[:80]), INVALID, "bodies[3].id is 1"),
    "stranger moved": (
        edited(MOVED, lambda ids: b"\x63" + ids[1:]),
        INVALID,
        "history[1].moved[0]",
    ),
    "long history": (
        edited(HISTORY_SECONDS, lambda _: struct.pack("<d", 61)),
        "RESOURCE_EXHAUSTED",
        "in the archive, options.history_seconds",
    ),
}


@pytest.mark.parametrize(("archive", "code", "words"), BAD_ARCHIVES.values(), ids=BAD_ARCHIVES)
def test_a_bad_archive_is_named_and_leaves_nothing(empty, archive, code, words):
    found, message = failure(imported, empty, archive)
    assert found == code and words in message, message
    assert not empty.call("ShapeService/ListShapes").shapes


def test_only_the_first_message_names_the_scene(empty):
    code, message = failure(send_archive, empty, [{"data": FORMAT_1}, {"scene": "late"}])
    assert code == INVALID and message.startswith("scene is set in message 1")


def test_no_edit_under_a_good_checksum_harms_the_daemon(daemon):
    contents, outcomes = fields_of(FORMAT_1), set()
    for number, payload in contents.items():
        for index in range(0, len(payload), 3):
            changed = payload[:index] + bytes([payload[index] ^ 0x41]) + payload[index + 1 :]
            try:
                scene = imported(daemon, sealed(contents | {number: changed}), "edited", 1 << 20)
            except grpc.RpcError as error:
                outcomes.add(error.code().name)
                continue
            outcomes.add("OK")
            shots_through_time(scene)
            scene.call("DeleteScene")
    assert {"OK", INVALID} <= outcomes <= {"OK", INVALID, "NOT_FOUND", "RESOURCE_EXHAUSTED"}


@pytest.mark.parametrize(
    "flag", ["--max-import-bytes=500", "--max-scene-bodies=2", "--max-compound-leaves=1"]
)
def test_an_import_keeps_to_the_limits(binary, flag):
    with running(binary, flag) as daemon:
        code, message = failure(imported, daemon, FORMAT_1)
        assert code == "RESOURCE_EXHAUSTED" and "the archive" in message, message
        assert not daemon.call("ShapeService/ListShapes").shapes
