"""A simulated scene goes on with the same bits from an archive and from a checkpoint."""

import struct
import time

import grpc
import numpy as np
import pytest
from archives import fields_of, imported, sealed
from daemon import running
from judge import at
from playground import CRATE, bits, block, contents, playground_steps
from raw_calls import failure
from scene import Scene

INVALID = "INVALID_ARGUMENT"
OPTIONS, RIGID_BODIES, MATERIALS, RESTS, JOINTS, WHEELS, MANIFOLDS = range(20, 27)
RECORD_BYTES = {
    OPTIONS: 44,
    RIGID_BODIES: 104,
    MATERIALS: 35,
    RESTS: 12,
    JOINTS: 173,
    WHEELS: 146,
    MANIFOLDS: 183,
}


@pytest.fixture(scope="module")
def history(daemon):
    """The playground's steps, and the bits of each one's response."""
    scene = Scene(daemon, simulation={})
    return [(step, bits(scene.step(**step))) for step in playground_steps(scene)]


@pytest.fixture(scope="module")
def fields(daemon):
    scene = Scene(daemon, simulation={}, history_seconds=0)
    for step in playground_steps(scene, 22, rocks=3):
        scene.step(**step)
    return fields_of(scene.export())


def test_a_copy_made_after_any_step_goes_on_alike(daemon, history):
    scene = Scene(daemon, simulation={})
    for tick, (step, expected) in enumerate(history):
        archive, before = scene.export(include_history=tick % 2 == 0), contents(scene)
        scene.call("DeleteScene")
        scene = imported(daemon, archive, piece=1 << 20)
        after = contents(scene)
        after.info.oldest_time = before.info.oldest_time
        assert after == before
        assert scene.export(include_history=tick % 2 == 0) == archive
        assert bits(scene.step(**step)) == expected, f"tick {tick + 1}"


def test_a_durable_scene_goes_on_alike_after_restarts_and_a_crash(binary, history, tmp_path):
    def start(*flags):
        return running(binary, *flags, data_dir=str(tmp_path))

    options = None
    for first, last in (0, 11), (11, 22), (22, 40):
        with start("--simd=scalar" if first == 11 else "--workers=2") as daemon:
            if options:
                (listed,) = daemon.call("SceneService/ListScenes").scenes
                assert listed.options == options
            scene = Scene(daemon, "kept", simulation={}, durable=True)
            options = contents(scene).info.options
            next(playground_steps(scene))
            # From the second time on, the first of these is a retry.
            for step, expected in history[max(first - 1, 0) : last]:
                assert bits(scene.step(**step)) == expected, f"tick {step['tick']}"
            if last < 40:
                daemon.channel.close()
                daemon.process.terminate()
                assert daemon.process.wait(60) == 0
    with start() as daemon:
        scene = Scene(daemon, "kept", create=False)
        info = scene.call("GetScene").info
        assert info.epoch == 2 and info.tick >= 22
        for step, expected in history[info.tick - 1 :]:
            assert bits(scene.step(**step)) == expected, f"tick {step['tick']}"


def test_the_time_that_a_daemon_is_down_is_not_simulated(binary, tmp_path):
    with running(binary, data_dir=str(tmp_path)) as daemon:
        scene = Scene(daemon, simulation={}, durable=True)
        put, began = [block(scene, 1, at())], time.monotonic()
        start = scene.step(put=put).time
        daemon.channel.close()
        daemon.process.terminate()
        assert daemon.process.wait(60) == 0
    time.sleep(0.5)
    with running(binary, data_dir=str(tmp_path)) as daemon:
        reply = Scene(daemon, scene.name, create=False).step(report_velocities=True)
    assert reply.time - start < time.monotonic() - began - 0.5
    assert reply.velocities.linear[1] == pytest.approx(-9.81 * (reply.time - start), rel=1e-3)


def test_only_a_simulated_scene_has_the_later_fields(daemon, fields):
    for number, size in RECORD_BYTES.items():
        assert fields[number] and len(fields[number]) % size == 0
    plain = Scene(daemon)
    plain.step(put=[plain.body(1, "cube", at(), type="BODY_TYPE_DYNAMIC")])
    assert list(fields_of(plain.export())) == list(range(1, 19))


def patched(offset, value):
    return lambda column: column[:offset] + value + column[offset + len(value) :]


NAN = struct.pack("<f", float("nan"))
MISFIT = "do not fit together"
DAMAGE = {
    "no options": (OPTIONS, lambda _: b"", MISFIT),
    "options twice": (OPTIONS, lambda column: 2 * column, MISFIT),
    **{f"{n} cut": (n, lambda column: column[:-1], MISFIT) for n in RECORD_BYTES},
    "index too large": (MATERIALS, patched(0, b"\xff"), MISFIT),
    "index twice": (MATERIALS, lambda column: column[:35] + column, MISFIT),
    "neither true nor false": (RIGID_BODIES, patched(103, b"\2"), MISFIT),
    "absent with a value": (RIGID_BODIES, patched(4, b"\0\1"), MISFIT),
    "no such type": (JOINTS, patched(4, b"\5"), MISFIT),
    "gravity": (OPTIONS, patched(0, NAN), "gravity"),
    "mass": (RIGID_BODIES, patched(4, b"\1" + NAN), "mass"),
    "joint's force": (JOINTS, patched(169, NAN), "joints[0]"),
    "wheel's slip": (WHEELS, patched(138, NAN), "wheels[0]"),
    "wheel's compression": (WHEELS, patched(142, NAN), "compression"),
    "stranger at rest": (RESTS, patched(0, b"\0"), "rests[0]"),
    "five points": (MANIFOLDS, patched(84, b"\5"), "manifolds[0]"),
}


@pytest.mark.parametrize(("number", "edit", "words"), DAMAGE.values(), ids=DAMAGE)
def test_damage_is_named(daemon, fields, number, edit, words):
    archive = sealed(fields | {number: edit(fields[number])})
    code, message = failure(imported, daemon, archive, "damaged", 1 << 20)
    assert code in (INVALID, "NOT_FOUND") and words in message, message


def steps_finitely_or_not_at_all(scene):
    before = scene.export()
    try:
        reply = scene.step(time=0.8, wake=[CRATE], report_velocities=True)
    except grpc.RpcError as error:
        return "would leave the range of numbers" in error.details() and scene.export() == before
    columns = (reply.poses.positions, reply.poses.rotations, reply.velocities.linear)
    return np.isfinite(np.concatenate(columns)).all()


def test_no_edit_under_a_good_checksum_puts_a_nan_in_a_scene(daemon, fields):
    outcomes = set()
    for number, size in RECORD_BYTES.items():
        for index in range(0, size, 3):
            changed = patched(index, bytes([fields[number][index] ^ 0x41]))(fields[number])
            try:
                scene = imported(daemon, sealed(fields | {number: changed}), "edited", 1 << 20)
            except grpc.RpcError as error:
                outcomes.add(error.code().name)
                continue
            outcomes.add("OK")
            assert steps_finitely_or_not_at_all(scene), f"field {number}, byte {index}"
            scene.call("DeleteScene")
    assert {"OK", INVALID} <= outcomes <= {"OK", INVALID, "NOT_FOUND"}


def test_an_import_keeps_to_the_limit_on_joints(binary, fields):
    count = sum(len(fields[number]) // RECORD_BYTES[number] for number in (JOINTS, WHEELS))
    with running(binary, f"--max-joints={count - 1}") as daemon:
        assert failure(imported, daemon, sealed(fields))[0] == "RESOURCE_EXHAUSTED"
    with running(binary, f"--max-joints={count}") as daemon:
        assert len(contents(imported(daemon, sealed(fields))).wheels) == 4
