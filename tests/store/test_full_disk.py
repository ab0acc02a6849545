"""A disk that fills up, and has room again."""

import os
import subprocess
from pathlib import Path

import grpc
import numpy as np
import pytest
from daemon import pb
from judge import at, box
from raw_calls import await_true, failure, name_shape, register_named
from scene import Scene
from shape_messages import height_field
from stores import hits, hullwire, listing

HILL = {"hill": height_field(np.ones((200, 200)))}

FULL_POSTGRES = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
  $$ BEGIN RAISE 'could not extend file' USING ERRCODE = 'disk_full'; END $$;
CREATE TRIGGER full_disk BEFORE INSERT ON forms EXECUTE FUNCTION refuse();
"""


class SmallDisk:
    """A tmpfs of 4 MB over a folder, in a namespace that a command enters by `enter`."""

    def __init__(self, folder):
        script = 'mount -t tmpfs -o size=4m none "$0" && echo && exec cat'
        command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
        self.holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.mounted = self.holder.stdout.readline() == b"\n"
        self.enter = f"nsenter -t {self.holder.pid} --user --mount --preserve-credentials".split()
        self.ballast = Path(f"/proc/{self.holder.pid}/root{folder}/ballast")

    def fill(self):
        with self.ballast.open("ab", buffering=0) as ballast, pytest.raises(OSError, match="space"):
            while True:
                ballast.write(bytes(4096))


@pytest.fixture
def small(new_store):
    store = new_store("sqlite")
    disk = SmallDisk(store.data_dir)
    with disk.holder:
        if not disk.mounted:
            pytest.skip("no mount namespace here; tests/daemon has a limit on file size")
        yield store, disk


def test_a_full_disk_refuses_writes_whole_and_recovers(small, tmp_path):
    store, disk = small
    daemon = store.start(under=disk.enter)
    before = {name_shape(daemon, "cube"): ["cube"]}
    disk.fill()
    code, message = failure(register_named, daemon, HILL)
    assert code == "RESOURCE_EXHAUSTED" and "the store has no room" in message
    assert listing(daemon) == before and hits(daemon, "cube")
    assert "1 shape" in hullwire(daemon, "backup", tmp_path / "backup")
    assert "No space left" in hullwire(daemon, "restore", tmp_path / "backup", code=1)

    daemon.kill()
    daemon = store.start(under=disk.enter)
    assert listing(daemon) == before and hits(daemon, "cube")
    os.remove(disk.ballast)
    hill = register_named(daemon, HILL)["hill"]
    daemon.kill()
    assert listing(store.start(under=disk.enter)) == before | {hill: ["hill"]}


def test_a_durable_scene_stops_on_a_full_disk_and_goes_on_once_there_is_room(small, tmp_path):
    store, disk = small
    daemon = store.start("--checkpoint-seconds", "0.2", under=disk.enter)
    name_shape(daemon, "cube")
    scene = Scene(daemon, "arena", durable=True)
    ticks = []

    def step():
        try:
            ticks.append(scene.step(put=[scene.body(1, "cube", at(len(ticks)))]).tick)
        except grpc.RpcError as error:
            assert error.code().name == "UNAVAILABLE"
            return False
        return True

    await_true(step)
    disk.fill()
    await_true(lambda: not step())
    assert failure(Scene, daemon, "another", durable=True)[0] == "RESOURCE_EXHAUSTED"
    os.remove(disk.ballast)
    await_true(step)
    hullwire(daemon, "backup", tmp_path / "backup")  # which checkpoints
    daemon.kill()
    scene.daemon = store.start(under=disk.enter)
    assert scene.call("GetScene").info.tick == ticks[-1]


def test_a_full_postgres_refuses_writes_whole_and_recovers(shared, postgres):
    daemon = shared.start()
    before = {name_shape(daemon, "cube"): ["cube"]}
    postgres.sql(FULL_POSTGRES, shared.url)
    code, message = failure(name_shape, daemon, "crate", box(2, 2, 2))
    assert code == "RESOURCE_EXHAUSTED" and "the store has no room" in message
    assert listing(daemon) == before
    postgres.sql("DROP TRIGGER full_disk ON forms", shared.url)
    name_shape(daemon, "crate", box(2, 2, 2))


def test_a_scene_that_a_full_postgres_cannot_hand_over_can_be_deleted(shared, postgres):
    flags = ("--lease-seconds", "60", "--min-tenure-seconds", "0")
    host, heir = shared.start(*flags), shared.start(*flags)
    scene = Scene(host, "arena")
    postgres.sql(FULL_POSTGRES.replace("ON forms", "ON checkpoints"), shared.url)
    get = heir.channel.unary_unary("/hullwire.v1.SceneService/GetScene")
    asked = get.future(pb.GetSceneRequest(scene="arena").SerializeToString(), timeout=30)
    await_true(lambda: "cannot be checkpointed: the store has no room" in host.log())
    scene.call("DeleteScene")
    assert asked.code().name == "NOT_FOUND"
