"""Prints how long checkpoints hold up steps, and how long scenes are away when a replica goes.

usage: python3 tests/replicas/measure.py [HULLWIRED]
"""

import signal
import sys
import time
from pathlib import Path

sys.path.extend(
    str(Path(__file__).resolve().parents[1] / name)
    for name in ("acceptance", "daemon", "reference")
)

import numpy as np
from cluster import Cluster, running_cluster
from daemon import BINARY, Daemon, pb, running
from judge import box
from postgres import running_postgres
from raw_calls import STEP, await_true, field, send
from scene import Scene
from trial import running_trial

CHECKPOINTS = 3
REPEATS = 3


def measure_checkpoints(cluster: Cluster, count: int) -> None:
    """Every body moves in every step, and the history holds 60 steps."""
    daemon = cluster.add()
    scene = Scene(daemon, durable=True, extrapolation_seconds=0)
    (shape,) = daemon.register([box(0.5, 0.5, 0.5).message])
    side = round(count ** (1 / 3)) + 1
    places = 1.6 * np.indices([side] * 3).reshape(3, -1).T[:count]
    poses = [{"position": dict(zip("xyz", place, strict=True))} for place in places.tolist()]
    scene.step(time=0, put=[{"id": i, "shape": shape, "pose": at} for i, at in enumerate(poses)])
    moved = field(6, np.arange(count, dtype="<u4").tobytes())
    speeds = np.random.default_rng(1).uniform(1, 4, (count, 3))
    tick, start, before = 0, time.monotonic(), None
    while True:
        tick += 1
        time.sleep(max(0, start + tick / 60 - time.monotonic()))
        head = pb.StepRequest(scene=scene.name, time=tick / 60, detail="DETAIL_EVENTS")
        positions = field(7, field(1, (places + 0.4 * np.sin(speeds * tick / 60)).tobytes()))
        send(daemon, STEP, head.SerializeToString() + moved + positions)
        if tick % 10 != 0 or tick < 60:
            continue
        now = cluster.metrics(daemon)
        before = before or now
        if now["hullwire_checkpoints_total"] - before["hullwire_checkpoints_total"] >= CHECKPOINTS:
            break

    def mean_ms(name: str, labels: str = "") -> str:
        total, times = (f"hullwire_{name}_seconds_{part}{labels}" for part in ("sum", "count"))
        return f"{1e3 * (now[total] - before[total]) / (now[times] - before[times]):.2f} ms"

    written = "hullwire_checkpoint_bytes_total"
    step = mean_ms("request_duration", '{service="SceneService",method="Step"}')
    print(
        f"{count} bodies: a step {step}, steps held {mean_ms('checkpoint_pause')},",
        f"a checkpoint {mean_ms('checkpoint_duration')} and",
        f"{(now[written] - before[written]) / CHECKPOINTS / 1e6:.0f} MB",
    )


def measure_absence(cluster: Cluster, single: Daemon, how: signal.Signals) -> float:
    """The longest that any of 12 scenes went without a step after the signal."""
    with running_trial(cluster, single, replicas=2, durable=12) as trial:
        victim = trial.busiest()
        time.sleep(np.random.default_rng().random())
        start = time.monotonic()
        victim.process.send_signal(how)
        trial.load.await_steps(count=30)
    gaps = []
    for match in trial.load.matches:
        times = sorted([start, *(one.received for one in match.told if one.received > start)])
        gaps.append(np.diff(times).max())
    return max(gaps)


def measure_crowded_takeover(cluster: Cluster, steps: int, count: int = 300) -> None:
    """Every body has moved in each of so many steps, which the history holds."""
    victim, heir = cluster.add(), cluster.add()
    (shape,) = victim.register([box(0.5, 0.5, 0.5).message])
    put = [{"id": i, "shape": shape, "pose": {"position": {"x": 1.5 * i}}} for i in range(200)]
    scenes = [Scene(victim, durable=True) for _ in range(count)]
    places = np.array([[1.5 * i, 0, 0] for i in range(len(put))])
    moved = field(6, np.arange(len(put), dtype="<u4").tobytes())
    for scene in scenes:
        scene.step(time=0, put=put)
        for tick in range(1, steps + 1):
            head = pb.StepRequest(scene=scene.name, time=tick / 60, detail="DETAIL_EVENTS")
            positions = field(7, field(1, (places + tick / 100).tobytes()))
            send(victim, STEP, head.SerializeToString() + moved + positions)
    await_true(lambda: cluster.metrics(victim)["hullwire_unsaved_seconds"] == 0)
    rpc = heir.channel.unary_unary(STEP, pb.StepRequest.SerializeToString)
    start = time.monotonic()
    victim.process.kill()
    for step in [rpc.future(pb.StepRequest(scene=scene.name, time=1)) for scene in scenes]:
        step.result()
    print(
        f"{count} scenes of 200 bodies, with {steps} steps of history,",
        f"were taken over in {time.monotonic() - start:.2f} s",
    )


def main(binary: str = BINARY) -> None:
    with running_postgres() as postgres, running(binary) as single:
        for count in (10_000, 100_000):
            with running_cluster(binary, postgres.new_database()) as cluster:
                measure_checkpoints(cluster, count)
        for how in (signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM):
            seconds = []
            for _ in range(REPEATS):
                with running_cluster(binary, postgres.new_database()) as cluster:
                    seconds.append(measure_absence(cluster, single, how))
            print(f"{how.name}: scenes were away for", *(f"{s:.2f} s" for s in sorted(seconds)))
        for steps in (0, 60):
            with running_cluster(binary, postgres.new_database()) as cluster:
                measure_crowded_takeover(cluster, steps)


if __name__ == "__main__":
    main(*sys.argv[1:])
