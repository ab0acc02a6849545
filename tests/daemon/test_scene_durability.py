"""Durable scenes across restarts and crashes of one daemon, on SQLite."""

import hashlib
import itertools
import resource
import sqlite3
import struct
import time
from contextlib import closing

import pytest
from busy_scene import assorted_shapes, busy_steps, shots_through_time
from crashes import crash_while_stepping
from daemon import pb, running
from judge import at, sphere
from raw_calls import STREAM_STEP, OpenStream, await_true, failure, name_shape
from scene import Scene

OFTEN = ("--checkpoint-seconds", "0.02")
NEVER = ("--checkpoint-seconds", "86400")


@pytest.fixture
def start(binary, tmp_path):
    return lambda *flags: running(binary, *flags, data_dir=str(tmp_path))


@pytest.fixture
def sql(tmp_path):
    def run(statement, *parameters):
        with closing(sqlite3.connect(tmp_path / "hullwire.db", timeout=30)) as database, database:
            return database.execute(statement, parameters).fetchall()

    return run


def stop(daemon):
    daemon.channel.close()
    daemon.process.terminate()
    assert daemon.process.wait(60) == 0


def reopen(daemon, scene):
    return Scene(daemon, scene.name, create=False)


def bare(response):
    copy = type(response).FromString(response.SerializeToString())
    copy.instance = copy.epoch = 0
    return copy


def listed(daemon):
    return {info.name: info for info in daemon.call("SceneService/ListScenes").scenes}


def await_stored(sql, scene, tick):
    def stored_tick():
        ((summary,),) = sql("SELECT summary FROM scenes WHERE name = ?", scene.name)
        return struct.unpack_from("<Q", summary, summary.index(struct.pack("<IQ", 6, 8)) + 12)[0]

    await_true(lambda: stored_tick() == tick)


def ball(scene, body_id=1):
    return scene.body(body_id, sphere(1), at(body_id))


@pytest.mark.parametrize(
    "options", [{}, {"history_seconds": 0}, {"history_seconds": 0, "extrapolation_seconds": 0}]
)
def test_a_clean_restart_loses_nothing(daemon, start, sql, options):
    twin = Scene(daemon, margin=0.1, **options)
    steps = (step | {"tick": i + 1} for i, step in enumerate(busy_steps(twin, seed=1)))
    with start() as first:
        scene = Scene(first, margin=0.1, durable=True, **options)
        assorted_shapes(scene)
        before, last = scene.call("GetScene").info, None
        stop(first)
    # Stretches of the history pile up, expire, and are carried through restarts.
    for flags, count in (OFTEN, 14), (NEVER, 3), (NEVER, 0), (OFTEN, 5), (NEVER, 12), (NEVER, 2):
        with start(*flags) as restarted:
            scene = reopen(restarted, scene)
            assert listed(restarted)[scene.name] == before
            after = scene.call("GetScene").info
            after.memory_bytes = before.memory_bytes
            assert (after, after.epoch) == (before, 1)
            assert shots_through_time(scene) == shots_through_time(twin)
            assert scene.bodies() == twin.bodies()
            if last:
                assert scene.step(**last[0]) == last[1]
            for step in itertools.islice(steps, count):
                last = step, scene.step(**step)
                assert bare(last[1]) == bare(twin.step(**step))
                if flags is OFTEN and step["tick"] % 3 == 0:
                    await_stored(sql, scene, step["tick"])
            before = scene.call("GetScene").info
            stop(restarted)
    assert len(sql("SELECT * FROM checkpoints")) <= 3


def test_after_a_crash_it_goes_on_from_its_checkpoint_in_a_new_epoch(daemon, start, sql):
    twin = Scene(daemon)
    steps = [s | {"tick": i + 1} for i, s in zip(range(20), busy_steps(twin, seed=2), strict=False)]
    expected = [bare(twin.step(**step)) for step in steps]
    with start(*OFTEN) as first:
        scene = Scene(first, durable=True)
        instance = scene.instance
        assorted_shapes(scene)
        for step in steps[:12]:
            scene.step(**step, epoch=1)
        await_stored(sql, scene, 12)
    with start(*NEVER) as second:
        assert [reopen(second, scene).step(**step).epoch for step in steps[12:]] == [2] * 8
    with start() as third:
        scene = reopen(third, scene)
        assert (listed(third)[scene.name].epoch, listed(third)[scene.name].tick) == (3, 12)
        for code, message in (
            scene.refusal(**steps[12], epoch=2),
            scene.refusal("Query", epoch=2),
            failure(next, scene.responses("Watch", epoch=2)),
        ):
            assert code == "FAILED_PRECONDITION" and message.startswith("epoch is 2, but")
        info = scene.call("GetScene").info
        assert (info.instance, info.epoch, info.tick) == (instance, 3, 12)
        watch = scene.responses("Watch", epoch=3, include_bodies=True)
        assert next(watch).epoch == scene.call("Query").epoch == 3

        # The first is a retry of a step from two epochs ago.
        again = [scene.step(**step, epoch=3) for step in steps[11:]]
        assert [bare(response) for response in again] == expected[11:]
        assert {response.epoch for response in [*again, next(watch)]} == {3}
        assert shots_through_time(scene) == shots_through_time(twin)


def test_a_crash_loses_at_most_the_interval(daemon, start):
    crash_while_stepping(daemon, start, crashes=6)


def test_creation_and_deletion_are_durable_when_acknowledged(start):
    with start(*NEVER) as first:
        names = ["kept", "k\0ept", "deleted", "again"]
        instances = {name: Scene(first, name, durable=True).instance for name in names}
        Scene(first, "fleeting")
        for name in ("deleted", "again"):
            first.call("SceneService/DeleteScene", scene=name)
        instances["again"] = Scene(first, "again", durable=True, margin=1).instance
        del instances["deleted"]
    with start() as second:
        assert {name: info.instance for name, info in listed(second).items()} == instances
        assert failure(Scene, second, "kept")[0] == "ALREADY_EXISTS"
        assert Scene(second, "again", durable=True, margin=1).instance == instances["again"]
        for name in ("deleted", "fleeting"):
            assert Scene(second, name, create=False).refusal()[0] == "NOT_FOUND"
        dormant = Scene(second, "k\0ept", create=False)
        assert dormant.refusal("DeleteScene", instance=1)[0] == "FAILED_PRECONDITION"
        dormant.call("DeleteScene", instance=instances[dormant.name])
        assert list(listed(second)) == ["again", "kept"]


def test_only_what_changed_is_written(start, sql):
    with start(*OFTEN) as daemon:
        still, busy = (Scene(daemon, name, durable=True, history_seconds=60) for name in "ab")
        busy.step(time=0, put=[ball(busy)])
        for tick in range(2, 6):
            still.shoot(0)
            busy.step(time=tick, moved=[1], poses={"positions": [tick, 0, 0]})
            await_stored(sql, busy, tick)
        assert sql("SELECT revision FROM scenes WHERE name = 'a'") == [(1,)]
        stretches = sql("SELECT part, length(bytes) FROM checkpoints WHERE part > 2 ORDER BY part")
        assert [part for part, _ in stretches] == [3, 4, 5]
        assert len({size for _, size in stretches}) == 1


def test_while_checkpoints_fail_no_step_goes_past_the_interval(start, sql):
    with start("--checkpoint-seconds", "0.3") as daemon:
        scene, fleeting = Scene(daemon, durable=True), Scene(daemon)
        put = [ball(scene)]
        _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        # Room for the log's lines, and none in the database.
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (4000, hard))
        first = scene.step(tick=1, put=put)
        time.sleep(0.3)
        code, message = scene.refusal(tick=2)
        assert code == "UNAVAILABLE" and "its checkpoints are failing: the store" in message
        request = pb.StepRequest(scene=scene.name).SerializeToString()
        assert failure(OpenStream(daemon.channel, STREAM_STEP).ask, request)[0] == "UNAVAILABLE"
        assert scene.step(tick=1, put=put) == first and list(scene.shoot(1).bodies) == [1]
        assert fleeting.step().tick == 1
        assert "store" in failure(Scene, daemon, "new", durable=True)[1]
        assert scene.refusal("DeleteScene")[0] in ("UNAVAILABLE", "RESOURCE_EXHAUSTED")
        assert set(listed(daemon)) == {scene.name, fleeting.name}
        assert daemon.log().count("cannot be checkpointed") == 1

        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        await_true(lambda: "checkpointed again" in daemon.log())
        assert scene.step(tick=2).epoch == 1
        await_stored(sql, scene, 2)


def test_a_stop_that_cannot_store_a_scene_says_so(start):
    with start(*NEVER) as daemon:
        scene = Scene(daemon, durable=True)
        scene.step()
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (4000, 4000))
        daemon.process.terminate()
        assert daemon.process.wait(60) == 1
        assert "the last steps of 1 scene could not be stored" in daemon.log()
    with start() as daemon:
        info = reopen(daemon, scene).call("GetScene").info
        assert (info.tick, info.epoch) == (0, 2)


def resealed(record, edit):
    edited = edit(record[:-32])
    return edited + hashlib.sha256(edited).digest()


def test_a_checkpoint_that_cannot_be_read_takes_only_its_own_scene(start, sql):
    newer = ("FAILED_PRECONDITION", "was written by a newer release")
    edits = {
        "flipped": (lambda b: b[:99] + bytes([b[99] ^ 1]) + b[100:], "DATA_LOSS", "checksum"),
        "short": (lambda b: b[:9], "DATA_LOSS", "is cut short"),
        "version": (lambda b: resealed(b, lambda r: b"\2" + r[1:]), *newer),
        "field": (lambda b: resealed(b, lambda r: r + struct.pack("<IQ", 99, 0)), *newer),
        "gap": (lambda b: b, "DATA_LOSS", "has a gap in its history"),
    }
    with start() as daemon:
        for name in [*edits, "whole"]:
            scene = Scene(daemon, name, durable=True)
            scene.step(time=0, put=[ball(scene)])
            scene.step(time=0.5)
        stop(daemon)
    for name, (edit, *_) in edits.items():
        ((record,),) = sql("SELECT bytes FROM checkpoints WHERE scene = ? AND part = 0", name)
        sql("UPDATE checkpoints SET bytes = ? WHERE scene = ? AND part = 0", edit(record), name)
    sql("DELETE FROM checkpoints WHERE scene = 'gap' AND part > 0")
    sql("UPDATE scenes SET summary = x'00' WHERE name = 'whole'")

    with start() as daemon:
        assert set(listed(daemon)) == {*edits, "whole"}
        assert Scene(daemon, "whole", create=False).step(time=1).tick == 3
        for name, (_, code, cause) in edits.items():
            scene = Scene(daemon, name, create=False)
            for found, message in scene.refusal(), failure(Scene, daemon, name, durable=True):
                assert (found, cause in message) == (code, True), message
            scene.call("DeleteScene")
            assert Scene(daemon, name, durable=True).step().tick == 1


def test_its_shapes_cannot_be_deleted_while_its_checkpoint_has_them(start, sql):
    def delete(daemon, shape):
        return daemon.call("ShapeService/DeleteShapes", shapes=[shape])

    with start() as daemon:
        scene = Scene(daemon, durable=True, history_seconds=1)
        present, past = (name_shape(daemon, str(radius), sphere(radius)) for radius in (1, 2))
        scene.step(time=0, put=[scene.body(1, present, at()), scene.body(2, past, at())])
        scene.step(time=1, remove=[2])
        stop(daemon)
    with start(*OFTEN) as daemon:
        scene = reopen(daemon, scene)
        for shape in (present, past):
            code, message = failure(delete, daemon, shape)
            assert code == "FAILED_PRECONDITION" and scene.name in message
        for now in range(2, 30):
            scene.step(time=now)
        await_stored(sql, scene, 30)
        delete(daemon, past)
        scene.call("DeleteScene")
        delete(daemon, present)


def test_it_expires_for_good_whether_or_not_it_is_loaded(start, sql):
    with start() as daemon:
        Scene(daemon, "loaded", durable=True, idle_seconds=0.05)
        await_true(lambda: sql("SELECT * FROM scenes") == [])
        Scene(daemon, "lasting", durable=True, idle_seconds=1000)
        Scene(daemon, "dormant", durable=True, idle_seconds=0.9)
    with start() as daemon:
        await_true(lambda: list(listed(daemon)) == ["lasting"])
        assert sql("SELECT scene FROM checkpoints") == [("lasting",)]


def test_stored_scenes_count_towards_the_limit_and_are_listed_in_pages(start):
    with start() as daemon:
        for name in "bde":
            Scene(daemon, name, durable=True)
    with start("--max-scenes", "5") as daemon:
        Scene(daemon, "a"), Scene(daemon, "c", durable=True), Scene(daemon, "d", durable=True)
        assert failure(Scene, daemon, "f")[0] == "RESOURCE_EXHAUSTED"
        pages, token = [], ""
        while not pages or token:
            page = daemon.call("SceneService/ListScenes", page_size=2, page_token=token)
            pages.append("".join(info.name for info in page.scenes))
            token = page.next_page_token
        assert pages == ["ab", "cd", "e"]
        assert [Scene(daemon, name, create=False).step().tick for name in "be"] == [1, 1]


def test_its_import_is_durable_when_acknowledged(daemon, start):
    original = Scene(daemon, durable=True)
    for step in itertools.islice(busy_steps(original, seed=3), 12):
        original.step(**step)
    request = pb.ImportSceneRequest(data=original.export()).SerializeToString()

    def send_to(target):
        rpc = target.channel.stream_unary("/hullwire.v1.SceneService/ImportScene")
        return pb.ImportSceneResponse.FromString(rpc(iter([request]), timeout=30)).info

    with start(*NEVER) as first:
        assert send_to(first).options.durable
    with start() as second:
        assert failure(send_to, second)[0] == "ALREADY_EXISTS"
        assert shots_through_time(reopen(second, original)) == shots_through_time(original)


def test_the_servers_clock_goes_on_after_a_restart(start):
    with start() as daemon:
        scene = Scene(daemon, durable=True)
        before = scene.step().time
        time.sleep(0.3)
        stop(daemon)
    with start() as daemon:
        assert reopen(daemon, scene).step().time >= before + 0.3
