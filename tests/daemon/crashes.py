"""Kills a daemon at random moments while a durable scene is stepped and checkpointed."""

import itertools
import random
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import grpc
from busy_scene import assorted_shapes, busy_steps
from daemon import Daemon
from scene import Message, Scene, shot

INTERVAL = 0.04


def crash_while_stepping(
    steady: Daemon, start: Callable[..., AbstractContextManager[Daemon]], crashes: int
) -> None:
    """`steady` gives the right answers, and each `start(*flags)` is on one store."""
    twin, rng = Scene(steady), random.Random(crashes)
    script = busy_steps(twin, seed=crashes, size=8)
    played: list[tuple[Message, Any]] = []
    # When each step that has not been lost was sent, and answered.
    times: list[tuple[float, float]] = []

    def step_at(tick: int) -> tuple[Message, Any]:
        if tick > len(played):
            step = next(script) | {"tick": tick}
            view = {"times": [step["time"] - 0.7], "include_triggers": True}
            step["queries"] = {"rays": [shot(x, **view) | {"all_hits": True} for x in (-1, 0, 1)]}
            played.append((step, twin.step(**step)))
        return played[tick - 1]

    for epoch in itertools.count(1):
        with start("--checkpoint-seconds", str(INTERVAL)) as daemon:
            scene = Scene(daemon, "crashing", durable=True)
            assorted_shapes(scene)
            info = scene.call("GetScene").info
            assert info.epoch == epoch and info.tick <= len(times) + 1
            if lost := times[info.tick :]:
                assert lost[-1][0] - lost[0][1] < INTERVAL
            times = times[: info.tick] + [(0, 0)] * (info.tick - len(times))
            if epoch > crashes and info.tick > 0:
                return

            killer = threading.Timer(rng.uniform(0, 6 * INTERVAL), daemon.process.kill)
            killer.start()
            try:
                while True:
                    step, expected = step_at(len(times) + 1)
                    sent = time.monotonic()
                    response = scene.step(**step, epoch=epoch)
                    times.append((sent, time.monotonic()))
                    response.instance, response.epoch = expected.instance, expected.epoch
                    assert response == expected
            except grpc.RpcError as error:
                assert error.code() == grpc.StatusCode.UNAVAILABLE, error
            killer.join()
