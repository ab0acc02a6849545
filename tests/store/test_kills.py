"""kill -9 at random moments, while shapes are registered and scenes are checkpointed."""

import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
from contents import large_field
from judge import at, box, hull
from raw_calls import await_true, name_shape, register_named
from scene import Scene
from shape_messages import child, compound
from stores import delete, listing, scene_names

CHECKPOINT_SECONDS = 0.05
FLAGS = ("--checkpoint-seconds", str(CHECKPOINT_SECONDS))
BODIES = 200


def retried(call, *arguments, **fields):
    """For as long as a scene waits for a dead replica's lease, or for its checkpoint."""
    give_up = time.monotonic() + 60
    while True:
        try:
            return call(*arguments, **fields)
        except grpc.RpcError as error:
            if error.code().name != "UNAVAILABLE" or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


class Registrations:
    def __init__(self):
        self.numbers = itertools.count(1)
        self.kept, self.deleted, self.read = set(), set(), set()

    def work(self, daemon):
        number = next(self.numbers)
        rock = hull(np.random.default_rng(number).normal(size=(12, 3)))
        shapes = {
            f"{number}/box": box(number, 2, 3).message,
            f"{number}/rock": rock.message,
            f"{number}/both": compound(child(f"{number}/box"), child(f"{number}/rock")),
        }
        ids = register_named(daemon, shapes)
        if number % 4 == 1:
            self.kept.add(number)
        else:
            delete(daemon, *ids.values())
            self.deleted.add(number)

    def check(self, daemon):
        names = [name for names in listing(daemon).values() for name in names if "/" in name]
        stored = {int(name.split("/")[0]) for name in names}
        assert len(names) == 3 * len(stored)
        assert self.kept <= stored and not self.deleted & stored
        for number in stored - self.read:
            for part in ("box", "rock", "both"):
                daemon.call("ShapeService/GetShape", shape=f"{number}/{part}")
        self.read = stored


class LargeFields:
    """Each takes the last one's name, and then that one is deleted."""

    def __init__(self):
        self.sent = self.acknowledged = 0
        self.named = []

    def work(self, daemon):
        self.sent += 1
        earlier, self.named = self.named, [large_field(daemon, self.sent, "level")]
        self.acknowledged = self.sent
        delete(daemon, *earlier)

    def check(self, daemon):
        if self.acknowledged:
            level = daemon.call("ShapeService/GetShape", shape="level")
            assert self.acknowledged <= level.shape.height_field.heights[0] <= self.sent
            self.named = [level.info.id]


class SceneLives:
    def __init__(self):
        self.numbers = itertools.count(1)
        self.kept, self.deleted = set(), set()

    def work(self, daemon):
        number = next(self.numbers)
        scene = Scene(daemon, f"brief {number}", durable=True)
        if number % 8 == 0:
            self.kept.add(scene.name)
        else:
            scene.call("DeleteScene")
            self.deleted.add(scene.name)

    def check(self, daemon):
        stored = set(scene_names(daemon))
        assert self.kept <= stored and not self.deleted & stored


class Steps:
    """After the step with tick T, every body is at x = T."""

    def __init__(self, daemon):
        self.scene = Scene(daemon, "arena", durable=True, history_seconds=8)
        put = [self.scene.body(i, "cube", at(1, 3 * i)) for i in range(BODIES)]
        self.first = {"put": put}
        self.tick = self.found = self.losses = 0
        self.epoch = 1
        # When each step since the last start was sent and answered.
        self.times = {}

    def work(self, daemon):
        tick, sent = self.tick + 1, time.monotonic()
        positions = [coordinate for i in range(BODIES) for coordinate in (tick, 3 * i, 0)]
        moves = {"moved": range(BODIES), "poses": {"positions": positions}}
        self.scene.step(tick=tick, time=tick, **(moves if tick > 1 else self.first))
        self.tick, self.times[tick] = tick, (sent, time.monotonic())

    def check(self, daemon):
        self.scene.daemon = daemon
        found = retried(self.scene.call, "GetScene", include_bodies=True)
        tick = found.info.tick
        assert found.info.instance == self.scene.instance and self.found <= tick <= self.tick + 1
        assert [body.pose.position.x for body in found.bodies] == [tick] * (BODIES if tick else 0)
        if tick > 3:
            assert self.scene.shoot(tick - 3, times=[tick - 3]).bodies == [0]
            assert self.scene.shoot(tick, times=[tick - 3]).bodies == []
        if tick < self.tick:
            self.losses += 1
            assert found.info.epoch > self.epoch
            assert self.times[self.tick][0] - self.times[tick + 1][1] <= CHECKPOINT_SECONDS
        self.tick = self.found = tick
        self.epoch, self.times = found.info.epoch, {}


def until_it_dies(load, daemon):
    while daemon.process.returncode is None:
        try:
            load.work(daemon)
        except grpc.RpcError as error:
            # The last two are how a connection that is cut can show.
            if error.code().name not in ("UNAVAILABLE", "UNKNOWN", "INTERNAL"):
                raise


def test_kills_during_registration_and_checkpoints_lose_nothing_durable(store, pytestconfig):
    rng = random.Random(1)
    flags = (*FLAGS, "--lease-seconds", "1") if store.url else FLAGS
    daemon = store.start(*flags)
    name_shape(daemon, "cube")
    steps = Steps(daemon)
    registrations, fields, lives = Registrations(), LargeFields(), SceneLives()
    loads = [registrations, fields, lives, steps]

    def time_until(running, fields_due):
        start = time.monotonic()

        def under_way():
            return steps.times and registrations.kept and lives.deleted

        await_true(lambda: under_way() or any(thread.done() for thread in running))
        await_true(lambda: fields.acknowledged >= fields_due or any(t.done() for t in running))
        return time.monotonic() - start

    for turn in range(pytestconfig.getoption("--kills")):
        with ThreadPoolExecutor(len(loads)) as threads:
            running = [threads.submit(until_it_dies, load, daemon) for load in loads]
            try:
                # A large field is slow to come, so now and then the kill falls within the second.
                fields_due = fields.acknowledged + (turn % 4 == 0)
                time.sleep(rng.uniform(0, max(0.3, time_until(running, fields_due))))
            finally:
                daemon.process.kill()
                daemon.process.wait()
        for thread in running:
            thread.result()
        daemon.channel.close()
        daemon = store.start(*flags)
        for load in loads:
            load.check(daemon)
    print(f"kept {len(registrations.kept)} batches and {len(lives.kept)} scenes;", end=" ")
    print(f"{steps.losses} kills lost steps, of {steps.tick}")
