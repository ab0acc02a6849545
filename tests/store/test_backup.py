"""`hullwire backup` and `hullwire restore`, within and between both kinds of store."""

import json
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from backup_file import FORM_PIECE, NAME, SHAPE, records_of, sealed
from contents import SCENE, answers, fill, large_field
from judge import at, box, sphere
from playground import bits, playground_steps
from raw_calls import (
    await_true,
    failure,
    megabytes,
    name_shape,
    register_named,
)
from scene import Scene
from stores import command_for, delete, hits, hullwire, listing, scene_names, stop


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "store.backup"


@pytest.mark.parametrize("kinds", [("sqlite", "postgres"), ("postgres", "sqlite")], ids="-".join)
def test_a_backup_carries_everything_to_the_other_kind_of_store(new_store, file, kinds):
    # So long that only the backup can have checkpointed the scene.
    original, copy = (new_store(kind).start("--checkpoint-seconds", "3600") for kind in kinds)
    fill(original)
    expected = answers(original)
    Scene(original, "not durable")
    saved = json.loads(hullwire(original, "--json", "backup", file))
    names = sum(map(len, listing(original).values()))
    counts = {"shapes": len(expected["shapes"]), "names": names, "scenes": 3}
    assert saved == {"contents": counts, "bytes": file.stat().st_size}
    assert sealed(records_of(file.read_bytes())) == file.read_bytes()

    restored = json.loads(hullwire(copy, "--json", "restore", file))
    assert restored == {"contents": counts, "restored": counts}
    used = expected["scenes"][SCENE]["bodies"][0]["shape"]
    assert failure(delete, copy, *listing(copy))[0] == "FAILED_PRECONDITION" and hits(copy, used)
    assert answers(copy) == expected
    before, after = (Scene(daemon, SCENE, create=False) for daemon in (original, copy))
    assert after.call("GetScene").info.epoch > before.call("GetScene").info.epoch
    assert after.step(time=9).tick == before.step(time=9).tick


def test_a_simulated_scene_goes_on_from_a_backup_with_the_same_bits(new_store, file):
    original, copy = (new_store(kind).start() for kind in ("sqlite", "postgres"))
    scene = Scene(original, simulation={}, durable=True)
    steps = list(playground_steps(scene, 30))
    for step in steps[:22]:
        scene.step(**step)
    hullwire(original, "backup", file)
    hullwire(copy, "restore", file)
    restored = Scene(copy, scene.name, create=False)
    for step in steps[22:]:
        assert bits(restored.step(**step)) == bits(scene.step(**step))


def test_a_restore_keeps_what_exists_unless_it_is_told_otherwise(store, file):
    daemon = store.start()
    reader = store.start() if store.url else daemon
    first = register_named(daemon, {"door": box(1, 1, 1).message, "ball": sphere(1).message})
    arena = Scene(daemon, "arena", durable=True)
    assert hullwire(daemon, "backup", file).startswith(
        "Saved 2 shapes, 2 names and 1 durable scene"
    )
    small = name_shape(daemon, "door", box(0.1, 0.1, 0.1), replace_names=True)
    delete(daemon, first["ball"])
    arena.step(put=[arena.body(1, "door", at())])
    before = listing(daemon)
    assert not hits(reader, "door")

    assert "add --replace-names" in hullwire(daemon, "restore", file, code=1)
    refusal = hullwire(daemon, "restore", file, "--replace-names", code=1)
    assert 'scene "arena" exists already; delete it, or add --skip-existing-scenes' in refusal
    assert listing(daemon) == before and not hits(daemon, "door")

    assert hullwire(daemon, "restore", file, "--replace-names", "--skip-existing-scenes") == (
        "Restored 1 shape, 2 names and 0 durable scenes;"
        " 1 shape, 0 names and 1 durable scene were there already\n"
    )
    assert listing(daemon) == {first["door"]: ["door"], first["ball"]: ["ball"], small: []}
    assert hits(daemon, "door") and len(arena.bodies()) == 1
    await_true(lambda: hits(reader, "door"))

    arena.call("DeleteScene")
    Scene(daemon, "arena")
    assert "exists already" in hullwire(daemon, "restore", file, code=1)


def test_a_backup_is_of_one_moment_while_others_write(store, file):
    daemon = store.start()

    def write(number):
        shapes = {
            f"{number}{part}": box(number, size, 1).message for size, part in enumerate("az", 1)
        }
        ids = register_named(daemon, shapes)
        if number % 3 == 0:
            delete(daemon, *ids.values())

    with ThreadPoolExecutor(2) as threads:
        writes = [threads.submit(write, number) for number in range(1, 200)]
        for turn in range(5):
            writes[30 * turn].result()
            hullwire(daemon, "backup", file, "--replace")
            kinds = [kind for kind, _ in records_of(file.read_bytes())]
            assert kinds.count(SHAPE) == kinds.count(NAME) and kinds.count(NAME) % 2 == 0
    assert kinds.count(SHAPE) > 100 and not any(write.exception() for write in writes)


@pytest.mark.slow
def test_a_large_store_passes_through_a_pipe_in_little_memory(new_store, store):
    source = new_store("sqlite")
    daemon = source.start()
    for seed in range(64):
        large_field(daemon, seed)
    stop(daemon)
    daemons = original, copy = source.start(), store.start()
    peaks = [megabytes(daemon, "VmHWM") for daemon in daemons]
    with subprocess.Popen(command_for(original, "backup", "-"), stdout=subprocess.PIPE) as backup:
        subprocess.run(command_for(copy, "restore", "-"), stdin=backup.stdout, check=True)
    assert backup.returncode == 0
    with subprocess.Popen(command_for(copy, "backup", "-"), stdout=subprocess.PIPE) as backup:
        assert len(backup.stdout.read()) > 64 << 20
    for daemon, peak in zip(daemons, peaks, strict=True):
        assert megabytes(daemon, "VmHWM") < peak + 32
    assert listing(copy) == listing(original)


def test_a_backup_that_fails_leaves_the_last_good_one(new_store, file):
    store = new_store("sqlite")
    daemon = store.start()
    for seed in range(3):
        large_field(daemon, seed)
    hullwire(daemon, "backup", file)
    good = file.read_bytes()
    assert [kind for kind, _ in records_of(good)].count(FORM_PIECE) == 6
    assert "add --replace" in hullwire(daemon, "backup", file, code=1)

    last = max(listing(daemon))
    with closing(sqlite3.connect(store.file)) as database, database:
        damage = "UPDATE forms SET bytes = zeroblob(length(bytes)) WHERE shape = ? AND piece = 1"
        database.execute(damage, [last])
    assert f'"{last}" is damaged' in hullwire(daemon, "backup", file, "--replace", code=1)
    assert file.read_bytes() == good and list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE checkpoints SET bytes = zeroblob(length(bytes)) WHERE part = 0 AND piece = 0",
        "UPDATE checkpoints SET bytes = substr(bytes, 2) WHERE part > 0",
        "DELETE FROM checkpoints WHERE piece = 1",
        "DELETE FROM checkpoints WHERE part = 0",
        "DELETE FROM checkpoints",
    ],
)
def test_a_damaged_checkpoint_never_replaces_its_good_backup(new_store, file, damage):
    store = new_store("sqlite")
    daemon = store.start()
    name_shape(daemon, "cube")
    scene = Scene(daemon, "arena", durable=True)
    # So many that they take two pieces.
    put = [{"id": i, "shape": "cube", "pose": {"position": {"x": 3 * i}}} for i in range(14000)]
    scene.step(time=0, put=put)
    scene.step(time=0.1, remove=[0])
    hullwire(daemon, "backup", file)
    good = file.read_bytes()
    with closing(sqlite3.connect(store.file)) as database, database:
        assert database.execute(damage).rowcount > 0
    assert 'scene "arena" is damaged' in hullwire(daemon, "backup", file, "--replace", code=1)
    assert file.read_bytes() == good

    scene.call("DeleteScene")
    hullwire(daemon, "restore", file)
    assert scene.call("GetScene").info.body_count == len(put) - 1


def test_an_empty_store_has_a_backup(new_store, file):
    daemon = new_store("sqlite").start("--max-message-bytes", "4096")
    hullwire(daemon, "backup", file)
    assert hullwire(daemon, "restore", file) == "Restored 0 shapes, 0 names and 0 durable scenes\n"
    assert listing(daemon) == {} and scene_names(daemon) == []
