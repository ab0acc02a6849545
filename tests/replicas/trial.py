"""Matches under load behind the proxy, which the checker judges at the end."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from busy_scene import assorted_shapes
from checker import check
from cluster import Cluster
from daemon import Daemon
from load import Load
from scene import Scene
from script import MARKER, Script

CHECKPOINT_SECONDS = 1.0


@dataclass
class Trial:
    cluster: Cluster
    load: Load
    flags: tuple[str, ...]

    def add_replica(self) -> Daemon:
        return self.cluster.add("--checkpoint-seconds", str(CHECKPOINT_SECONDS), *self.flags)

    def figure(self, replica: Daemon, name: str) -> float:
        return self.cluster.metrics(replica)[f"hullwire_{name}"]

    def busiest(self) -> Daemon:
        return max(self.cluster.replicas, key=lambda replica: self.figure(replica, "leases"))


@contextmanager
def running_trial(
    cluster: Cluster, single: Daemon, *flags: str, replicas: int, durable: int, fleeting: int = 0
) -> Iterator[Trial]:
    script = Script(single)
    with Load(script) as load:
        trial = Trial(cluster, load, flags)
        for _ in range(replicas):
            trial.add_replica()
        assorted_shapes(Scene(cluster.replicas[0], create=False))
        cluster.replicas[0].register([MARKER.message])
        cluster.start_proxy()
        for index in range(durable + fleeting):
            load.start_match(cluster.address, f"match-{index}", durable=index < durable)
        load.await_steps()
        yield trial
        load.await_steps()
        load.finish()
    for match in load.matches:
        check(match.told, script.answer, CHECKPOINT_SECONDS)
