"""What the soak's clients share: the daemon, its shapes and a level, and the counts."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import geometry
import grpc
import numpy as np
import workloads
from daemon import Daemon, pb
from geometry import Array
from judge import box, capsule, hull, scatter, sphere

# Far more than any answer takes, even on a busy machine.
PATIENCE_SECONDS = 120
CONNECTIONS = 20
SECONDS_BETWEEN_SAMPLES = 0.2


class World:
    def __init__(self, daemon: Daemon, seed: int, pause: float) -> None:
        self.address, self.pause = daemon.address, pause
        self.rng = np.random.default_rng(seed)
        self.counts: Counter[str] = Counter()
        self.open_streams = 0
        self._next_sample: dict[str, float] = {}
        options = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]
        self.channels = [
            grpc.aio.insecure_channel(daemon.address, options) for _ in range(CONNECTIONS)
        ]

        rocks = [hull(workloads.make_hull(self.rng, "rock12")) for _ in range(4)]
        self.solids = [*rocks, box(0.5, 0.3, 0.4), sphere(0.5), capsule(0.25, 0.4)]
        self.ids = daemon.register(solid.message for solid in self.solids)
        (self.floor,) = daemon.register([box(50, 1, 50).message])
        placed = self.scatter(5, 1)
        self.level = [
            geometry.place(solid.core, pose)
            for solid, pose in zip(self.solids, placed, strict=False)
        ]
        daemon.call("SceneService/CreateScene", scene="level")
        put = [self.body(i, i, pose) for i, pose in enumerate(placed)]
        daemon.call("SceneService/Step", scene="level", put=put)

    def scatter(self, count: int, reach: float) -> Array:
        """With rotations that a request holds exactly."""
        placed = scatter(self.rng, count, reach)
        placed[:, 3:] = placed[:, 3:].astype(np.float32)
        return placed

    def body(self, body_id: int, kind: int, pose: Array) -> dict[str, Any]:
        position = dict(zip("xyz", pose[:3], strict=True))
        rotation = dict(zip("xyzw", pose[3:], strict=True))
        placed = {"position": position, "rotation": rotation}
        return {"id": body_id, "shape": self.ids[kind], "pose": placed}

    def channel(self) -> Any:
        return self.channels[self.rng.integers(CONNECTIONS)]

    async def call(self, method: str, **fields: Any) -> Any:
        name = method.split("/")[1]
        request, response = getattr(pb, f"{name}Request"), getattr(pb, f"{name}Response")
        rpc = self.channel().unary_unary(f"/hullwire.v1.{method}", None, response.FromString)
        return await rpc(request(**fields).SerializeToString(), timeout=PATIENCE_SECONDS)

    async def rest(self, share: float = 1) -> None:
        await asyncio.sleep(self.rng.uniform(0, 2 * share * self.pause))

    def samples(self, kind: str) -> bool:
        """Whether to judge this answer. Judging costs far more than answering."""
        if time.monotonic() < self._next_sample.get(kind, 0):
            return False
        self._next_sample[kind] = time.monotonic() + SECONDS_BETWEEN_SAMPLES
        self.counts[f"{kind} judged"] += 1
        return True

    @contextmanager
    def holding(self, stream: Any) -> Iterator[Any]:
        """Counts it as open, and then cancels it if it has not ended."""
        self.open_streams += 1
        try:
            yield stream
        finally:
            self.open_streams -= 1
            stream.cancel()
