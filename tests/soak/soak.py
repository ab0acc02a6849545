"""Keeps many streams open on a new daemon, with scene churn and bad requests mixed in.

It fails on a crash, an error in the log, a wrong sampled answer, or resident memory that is not
flat once the first third of the time has passed.
"""

import argparse
import asyncio
import os
import re
import statistics
import time
import traceback
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from daemon import BINARY, Daemon, running
from world import World

import clients

Client = Callable[[World, int], Awaitable[None]]

MOST_DRIFT = 0.05
WINDOWS = 10
# Of the streams. Each watcher follows the match with its number.
SHARES: dict[Client, float] = {
    clients.collide: 0.6,
    clients.play_match: 0.2,
    clients.shoot: 0.1,
    clients.watch: 0.1,
}
LONERS = (clients.churn_shapes, clients.copy_level, clients.drop_pile, clients.send_garbage)
# So that enough are open while some are between two visits.
SPARE_STREAMS = 1.05
MUST_HAPPEN = ["bad requests", "scenes", "durable scenes", "watched steps", "shapes", "imports"]
MUST_HAPPEN += ["garbage connections", "batches judged", "steps judged", "rays judged"]
MUST_HAPPEN += ["simulated steps"]


def resident_megabytes(daemon: Daemon) -> float:
    """Without its code, whose pages the system takes back and loads again as it sees fit."""
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    return int(re.findall(r"RssAnon:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def drift(samples: Sequence[float]) -> float:
    """From the lowest to the highest median of ten stretches after the warm-up, as a share."""
    warm = samples[len(samples) // 3 :]
    length = max(len(warm) // WINDOWS, 1)
    medians = [
        statistics.median(warm[end - length : end]) for end in range(len(warm), length - 1, -length)
    ]
    return max(medians) / min(medians) - 1


async def repeat(client: Client, world: World, index: int) -> None:
    await world.rest(0.5)
    while True:
        await client(world, index)


async def soak(daemon: Daemon, world: World, seconds: float, streams: int) -> list[str]:
    """Gives what went wrong. A client that gets a wrong answer raises instead."""
    memory: list[float] = []
    open_streams: list[int] = []
    start = time.monotonic()
    async with asyncio.TaskGroup() as group:
        counts = {
            client: round(share * streams * SPARE_STREAMS) for client, share in SHARES.items()
        }
        tasks = [
            group.create_task(repeat(client, world, index))
            for client, count in (counts | dict.fromkeys(LONERS, 1)).items()
            for index in range(count)
        ]
        while (passed := time.monotonic() - start) < seconds:
            await asyncio.sleep(world.pause / 4)
            assert daemon.process.poll() is None, f"the daemon ended: {daemon.process.returncode}"
            memory.append(resident_megabytes(daemon))
            open_streams.append(world.open_streams)
            if len(memory) % 30 == 0:
                print(
                    f"{passed:5.0f} s {memory[-1]:6.1f} MB {open_streams[-1]} streams", flush=True
                )
        for task in tasks:
            task.cancel()

    held = statistics.median(open_streams[len(open_streams) // 3 :])
    print(", ".join(f"{count} {what}" for what, count in sorted(world.counts.items())))
    print(f"{held:.0f} streams open; {memory[-1]:.1f} MB resident, drift {drift(memory):.1%}")
    faults = [f"no {what}" for what in MUST_HAPPEN if not world.counts[what]]
    faults += [line for line in daemon.log().splitlines() if re.search(r"\berror\b", line, re.I)]
    if held < streams:
        faults.append(f"only {held:.0f} streams were open")
    if drift(memory) > MOST_DRIFT:
        faults.append(f"resident memory drifted by more than {MOST_DRIFT:.0%}")
    return faults


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--streams", type=int, default=1000)
    parser.add_argument(
        "--pause", type=float, default=4, help="seconds between a stream's requests"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--daemon", default=BINARY)
    parser.add_argument("flags", nargs="*", help="for the daemon, after --")
    options = parser.parse_args()
    with running(options.daemon, *options.flags) as daemon:
        world = World(daemon, options.seed, options.pause)
        try:
            faults = await soak(daemon, world, 60 * options.minutes, options.streams)
        except ExceptionGroup:
            faults = [traceback.format_exc()]
    print("\n".join(f"FAILED: {fault}" for fault in faults) or "passed", flush=True)
    # gRPC's asyncio layer can wait for ever when its last channel goes.
    os._exit(1 if faults else 0)


if __name__ == "__main__":
    asyncio.run(main())
