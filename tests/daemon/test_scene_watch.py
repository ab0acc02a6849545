"""A watcher's copy of a scene equals the scene."""

import itertools

import numpy as np
import pytest
from busy_scene import busy_steps
from daemon import running
from judge import at, poses, sphere
from raw_calls import failure
from scene import Scene, pairs_of
from scipy.spatial.transform import Rotation

KINDS = ("collisions", "triggers", "near")
# The daemon can then send little more than the client has read.
NARROW_WINDOW = (("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024))


def numbers_of(pose):
    turn = pose.rotation
    return [pose.position.x, pose.position.y, pose.position.z, turn.x, turn.y, turn.z, turn.w]


class Mirror:
    def __init__(self):
        self.pairs = {kind: set() for kind in KINDS}
        self.bodies, self.world, self.tick, self.falls = {}, {}, None, 0

    def apply_events(self, message):
        for kind, pairs in self.pairs.items():
            events = getattr(message, kind)
            assert not pairs & pairs_of(events.entered)
            pairs.update(pairs_of(events.entered))
            assert pairs >= pairs_of(events.exited)
            pairs.difference_update(pairs_of(events.exited))

    def apply(self, message):
        assert message.fell_behind == (message.snapshot and self.tick is not None)
        self.falls += message.fell_behind
        if message.snapshot:
            for known in (self.bodies, self.world, *self.pairs.values()):
                known.clear()
        self.tick = message.tick
        self.apply_events(message)
        for body_id in message.removed:
            del self.bodies[body_id], self.world[body_id]
        self.bodies |= {body.id: body for body in message.put}
        columns = (
            np.reshape(message.poses.positions, (-1, 3)),
            np.reshape(message.poses.rotations, (-1, 4)),
        )
        self.world |= zip(message.moved, np.hstack(columns).tolist(), strict=True)

    def check(self, scene):
        bodies = scene.bodies()
        assert [body.id for body in bodies] == sorted(self.bodies) == sorted(self.world)
        for body in bodies:
            given, world = numbers_of(body.pose), self.world[body.id]
            if body.HasField("parent"):
                parent = self.world[body.parent]
                placed = parent[:3] + Rotation.from_quat(parent[3:]).apply(given[:3])
                assert world[:3] == pytest.approx(placed, abs=1e-5)
            else:
                assert world == given
            body.pose.CopyFrom(self.bodies[body.id].pose)
            assert body == self.bodies[body.id]


def test_a_mirror_equals_the_scene_after_every_step(daemon):
    scene, stepper, early, seen = Scene(daemon, margin=0.1), Mirror(), Mirror(), set()
    watch = scene.responses("Watch", include_bodies=True)
    early.apply(next(watch))
    for step in itertools.islice(busy_steps(scene, 1), 60):
        reply, message = scene.step(**step), next(watch)
        assert (message.tick, message.time, message.instance) == (
            reply.tick,
            reply.time,
            scene.instance,
        )
        assert message.impacts.bodies == reply.impacts.bodies and not message.impacts.distances
        seen |= {declared.name for declared, _ in message.ListFields()}
        stepper.apply_events(reply)
        early.apply(message)
        late, fresh = Mirror(), scene.responses("Watch", include_bodies=True)
        late.apply(next(fresh))
        fresh.cancel()
        for mirror in (early, late):
            assert (mirror.tick, mirror.pairs) == (reply.tick, stepper.pairs)
            mirror.check(scene)
    assert seen >= {*KINDS, "impacts", "removed", "put", "moved"}
    watch.cancel()


def test_without_bodies_only_events_are_sent_and_a_retry_sends_none(daemon):
    scene = Scene(daemon)
    scene.step(put=[scene.body(1, "cube", at()), scene.body(2, "cube", at(1))])
    watch = scene.responses("Watch")
    snapshot = next(watch)
    assert (snapshot.collisions.entered, len(snapshot.put), len(snapshot.moved)) == ([1, 2], 0, 0)
    for tick, x in ((2, 1.5), (3, 9), (3, 9), (4, 8), (5, 1)):
        scene.step(tick=tick, moved=[2], poses=poses(at(x)))
    scene.call("DeleteScene")
    parted, met = next(watch), next(watch)
    assert (parted.tick, parted.collisions.exited, len(parted.moved)) == (3, [1, 2], 0)
    assert (met.tick, met.collisions.entered) == (5, [1, 2])
    assert failure(next, watch)[0] == "NOT_FOUND"


def stalled_watch(scene):
    """It has read its first snapshot, and then far too little."""
    watch = scene.responses("Watch", scene.daemon.connect(*NARROW_WINDOW), include_bodies=True)
    mirror, stepper = Mirror(), Mirror()
    mirror.apply(next(watch))
    for step in itertools.islice(busy_steps(scene, 2, size=150), 100):
        stepper.apply_events(scene.step(**step))
    return watch, mirror, stepper


def test_a_slow_watcher_holds_up_no_step_and_is_told_that_it_fell_behind(binary):
    with running(binary, "--max-watch-backlog-bytes=30000") as daemon:
        scene = Scene(daemon, margin=0.1)
        watch, mirror, stepper = stalled_watch(scene)
        while mirror.tick != 100:
            mirror.apply(next(watch))
        stepper.apply_events(scene.step(time=99, remove=[max(mirror.bodies)]))
        mirror.apply(next(watch))
        assert (mirror.falls, mirror.tick, mirror.pairs) == (1, 101, stepper.pairs)
        mirror.check(scene)


def test_a_drain_ends_watches_whether_they_read_or_not(binary):
    with running(binary) as daemon:
        scene = Scene(daemon)
        stalled, idle = stalled_watch(scene)[0], scene.responses("Watch")
        assert next(idle).snapshot
        daemon.process.terminate()
        assert failure(next, idle) == ("UNAVAILABLE", "the server is shutting down")
        assert daemon.process.wait(20) == 0
        assert "cancelling" not in daemon.log()
        assert failure(list, stalled)


def test_a_snapshot_that_is_too_large_is_refused(binary):
    with running(binary, "--max-message-bytes=4096") as daemon:
        scene = Scene(daemon)
        for body_id in range(60):
            scene.step(put=[scene.body(body_id, sphere(1), at(body_id * 3))])
        code, message = failure(next, scene.responses("Watch", include_bodies=True))
        assert code == "RESOURCE_EXHAUSTED" and "4096" in message
