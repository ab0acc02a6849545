"""A row, and the engines that rows of every subject start from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bench.engines import Engine

CORE = Engine("hullwire", "hullwire")
JOLT = Engine("jolt", "Jolt")


@dataclass(frozen=True)
class Row:
    """Engines that take turns on one workload."""

    table: str
    job: str
    workload: str
    engines: tuple[Engine, ...]

    @property
    def name(self) -> str:
        return f"{self.table}/{self.job}/{self.workload}"

    def workload_of(self, engine: Engine) -> str:
        return engine.workload or self.workload

    @property
    def workloads(self) -> list[str]:
        everyone = [*self.engines, *(engine.beside for engine in self.engines if engine.beside)]
        return list(dict.fromkeys(map(self.workload_of, everyone)))

    @property
    def needs_daemon(self) -> bool:
        return any(engine.daemon_workers for engine in self.engines)

    def only(self, adapters: Sequence[str]) -> "Row":
        """This row with fewer engines."""
        return replace(self, engines=tuple(e for e in self.engines if e.adapter in adapters))


def tuned(engine: Engine, label: str = "", **settings: str | int) -> Engine:
    """With more words to its label, and more settings."""
    return replace(engine, label=engine.label + label, settings={**engine.settings, **settings})


def workers_label(count: int) -> str:
    return "1 worker" if count == 1 else f"{count} workers"
