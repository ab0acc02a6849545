"""Measures what a match of 200 bodies at 60 Hz takes, for the sizing in docs/operations.md.

usage: /usr/bin/python3 tests/deploy/match_size.py
"""

import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

sys.path += [str(Path(__file__).parents[1] / suite) for suite in ("acceptance", "reference")]

from daemon import BINARY, Daemon, pb, running
from workloads import make_hull, make_swarm

BODIES, RATE, STEPS, MATCHES = 200, 60, 120, 20


def resident_bytes(daemon: Daemon) -> int:
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    return 1024 * int(re.findall(r"RssAnon:\s+(\d+)", status)[0])


def steps(scene: str, shapes: list[str], frames: Any, detail: str) -> list[dict[str, Any]]:
    put = [{"id": body, "shape": shapes[body % len(shapes)]} for body in range(BODIES)]
    return [
        {
            "scene": scene,
            "tick": index + 1,
            "time": index / RATE,
            "put": put if index == 0 else [],
            "moved": range(BODIES),
            "poses": {"positions": frame[:, :3].ravel(), "rotations": frame[:, 3:].ravel()},
            "detail": detail,
        }
        for index, frame in enumerate(frames)
    ]


def measure(history_seconds: float, detail: str) -> dict[str, float]:
    rng = np.random.default_rng(1)
    frames = make_swarm(rng, BODIES, STEPS)
    with tempfile.TemporaryDirectory() as data, running(BINARY, data_dir=data) as daemon:
        hulls = [make_hull(rng, "rock12").ravel() for _ in range(64)]
        shapes = daemon.register({"hull": {"points": points}} for points in hulls)
        resident = []
        for scene in (f"match-{number:05}" for number in range(MATCHES + 1)):
            options = {"history_seconds": history_seconds, "durable": True}
            daemon.call("SceneService/CreateScene", scene=scene, options=options)
            requests = steps(scene, shapes, frames, detail)
            responses = daemon.stream("SceneService/StreamStep", requests)
            assert responses[-1].tick == STEPS, responses[0].error
            resident.append(resident_bytes(daemon))
        sizes = {
            "request": pb.StepRequest(**requests[-1]).ByteSize(),
            "response": np.mean([response.ByteSize() for response in responses[1:]]),
            "memory_bytes": daemon.call("SceneService/GetScene", scene=scene).info.memory_bytes,
            "resident": (resident[-1] - resident[0]) / MATCHES,
        }
        daemon.process.terminate()
        daemon.process.wait()
        with closing(sqlite3.connect(f"{data}/hullwire.db")) as store:
            (stored,) = store.execute("SELECT total(length(bytes)) FROM checkpoints").fetchone()
        return sizes | {"checkpoint": stored / (MATCHES + 1)}


if __name__ == "__main__":
    for history, asked in ((0, "DETAIL_EVENTS"), (1, "DETAIL_MANIFOLD")):
        found = ", ".join(f"{name} {size:,.0f}" for name, size in measure(history, asked).items())
        print(f"{history} s of history, {asked}, in bytes: {found}")
