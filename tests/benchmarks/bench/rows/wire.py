"""The rows that need a daemon."""

from dataclasses import replace
from itertools import product

from bench.engines import CLIENTS, PAGE, Engine
from bench.rows.row import CORE, JOLT, Row, tuned, workers_label
from bench.rows.scenes import STEPS_PER_ROUND, jolt_steps

WIRE_BATCHES_PER_ROUND = 32
REQUESTS_SENT_AHEAD = 4
CLIENT_BATCHES_PER_ROUND = 8
SMALL_REQUESTS_PER_SECOND = 2_000
MATCHES_TRIED = (25, 50, 75, 100, 125, 150)
MATCH_STEPS_PER_ROUND = 30
# Several of the page's frames.
INSPECTED_STEPS_PER_ROUND = 30
# How many pairs a round has.
PAIRS_BY_BATCH_SIZE = {1: 1_000, 10: 1_000, 100: 10_000, 1_000: 10_000, 10_000: 10_000}


def _wire(workers: int, in_flight: int) -> Engine:
    pace = "one request at a time" if in_flight == 1 else f"{in_flight} requests in flight"
    settings = {"batches": WIRE_BATCHES_PER_ROUND, "in_flight": in_flight}
    return Engine("wire", f"hullwire, {workers_label(workers)}, {pace}", settings, workers)


def _client_row() -> Row:
    labels = {"wire": "C++"} | {name: client.label for name, client in CLIENTS.items()}
    settings = {"batches": CLIENT_BATCHES_PER_ROUND}
    engines = (Engine(name, label, settings, daemon_workers=1) for name, label in labels.items())
    return Row("clients", "manifolds", "rock12-10000", tuple(engines))


def _match_row() -> Row:
    def playing(count: int) -> Engine:
        settings = {"matches": count, "steps": MATCH_STEPS_PER_ROUND}
        return Engine("wire", f"{count} scenes", settings, daemon_workers=1, one_core=True)

    return Row("matches", "steps", "swarm-200", tuple(map(playing, MATCHES_TRIED)))


def _inspector_row() -> Row:
    settings = {"steps": INSPECTED_STEPS_PER_ROUND}
    unseen = Engine("wire", "No inspector", settings, daemon_workers=1, http=True)
    seen = replace(unseen, label="An open inspector", beside=Engine(PAGE, "The page"))
    return Row("inspector", "steps", "swarm-10000", (unseen, seen))


def wire_rows() -> list[Row]:
    def client(label: str, workers: int = 1, **settings: str | int) -> Engine:
        return Engine("wire", label, settings, workers)

    def steps(bodies: int, workers: int, *, unix: bool = False) -> Engine:
        label = f"hullwire, {workers_label(workers)}, {'a Unix socket' if unix else 'TCP'}"
        return replace(client(label, workers, steps=STEPS_PER_ROUND[bodies]), unix_socket=unix)

    def beside_bulk(copies: int) -> Engine:
        bulk = client("The bulk client", copies=copies, in_flight=2, batches=max(20 // copies, 4))
        label = f"Beside batches of {10_000 * copies:,} pairs"
        return replace(alone, label=label, beside=replace(bulk, workload="rock12-10000"))

    wires = [_wire(workers, ahead) for workers in (1, 2) for ahead in (1, REQUESTS_SENT_AHEAD)]
    small = (*jolt_steps(1_000), steps(1_000, 1), steps(1_000, 1, unix=True), steps(1_000, 2))
    one_pair = client("hullwire, TCP", batch=1)
    trips = [
        Engine("echo", f"gRPC echo ({near} client, {far} server)", {"client": near, "server": far})
        for near, far in product(("blocking", "queue"), repeat=2)
    ]
    trips += [one_pair, replace(one_pair, label="hullwire, a Unix socket", unix_socket=True)]
    sizes = [
        replace(tuned(way, f", batches of {size:,}", batch=size), workload=f"rock12-{pairs}")
        for size, pairs in PAIRS_BY_BATCH_SIZE.items()
        for way in (replace(CORE, label="In process"), client("Over TCP"))
    ]
    alone = client("Alone", 2, batch=1, rate=SMALL_REQUESTS_PER_SECOND)
    return [
        Row("wire", "manifolds", "rock12-touching", (JOLT, *wires)),
        Row("remote", "steps", "swarm-1000", small),
        Row("remote", "steps", "swarm-10000", (*jolt_steps(10_000), steps(10_000, 1))),
        Row("trip", "manifolds", "rock12-1000", tuple(trips)),
        Row("batches", "manifolds", "rock12-10000", (JOLT, *sizes)),
        Row("latency", "manifolds", "rock12-1000", (alone, beside_bulk(1), beside_bulk(10))),
        _match_row(),
        _inspector_row(),
        _client_row(),
    ]
