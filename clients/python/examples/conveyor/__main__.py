"""A sorting line: parcels fall on belts, a trigger counts them, and a pusher diverts the tall ones.

Run this folder: python examples/conveyor. It starts a daemon of its own, and prints the address of
its inspector.
"""

import argparse
import math
import re
import sys
import time
from collections import Counter, deque

import line
import numpy as np

import hullwire

TICKS_PER_SECOND = 60
TICKS_PER_PARCEL = 90
# The longest way takes about nine seconds.
JAM_TICKS = 20 * TICKS_PER_SECOND
FIRST_PARCEL = 100
STROKE_LENGTH, STROKE_SECONDS = 0.9, 1.1


def new_parcel(id: int, kind: str, rng: np.random.Generator) -> hullwire.Body:
    half_turn = rng.uniform(-0.2, 0.2)
    position = np.add(line.DROP_POINT, [0, 0, rng.uniform(-0.08, 0.08)])
    return hullwire.Body(
        id,
        f"{kind} parcel",
        hullwire.Pose(position, xyzw=[0, math.sin(half_turn), 0, math.cos(half_turn)]),
        type="dynamic",
        layers=line.PARCEL_LAYER,
        rigid=hullwire.RigidBody(density=150),
    )


def pusher_position(since_stroke: float) -> list[float]:
    """Out and back. The scene gives it the speed that takes it there, with which it pushes."""
    x, y, z = line.PUSHER_AT_REST
    share = min(since_stroke / STROKE_SECONDS, 1)
    return [x, y, z + STROKE_LENGTH * math.sin(math.pi * share) ** 2]


def sort(client: hullwire.Client, count: int, kinds: list[str], real_time: bool) -> None:
    scene = client.create_scene(
        "conveyor", simulation=hullwire.Simulation(), dynamic_contacts_only=True, history_seconds=10
    )
    scene.step(time=0, put=line.build(client))
    rng = np.random.default_rng(1)
    under_way: dict[int, str] = {}
    counted: set[int] = set()
    bins: dict[int, deque[int]] = {bin: deque() for bin in line.BINS}
    arrived: Counter[tuple[str, int]] = Counter()
    stroke_began = -math.inf
    start = time.monotonic()

    for tick in range(count * TICKS_PER_PARCEL + JAM_TICKS):
        now = (tick + 1) / TICKS_PER_SECOND
        if real_time:
            time.sleep(max(0, start + now - time.monotonic()))
        dropped = []
        number, ticks_since_drop = divmod(tick, TICKS_PER_PARCEL)
        if number < count and ticks_since_drop == 0:
            kind = under_way[FIRST_PARCEL + number] = str(rng.choice(kinds))
            dropped.append(new_parcel(FIRST_PARCEL + number, kind, rng))

        step = scene.step(
            time=now,
            remove=[held.popleft() for held in bins.values() if len(held) > line.BIN_HOLDS],
            put=dropped,
            moved=[line.PUSHER],
            poses=[pusher_position(now - stroke_began)],
            detail="events",
        )

        # The lower id comes first, and every sensor's is below every parcel's.
        for sensor, parcel in step.triggers.entered.tolist():
            if sensor == line.COUNTER:
                counted.add(parcel)
            elif sensor == line.EYE and now - stroke_began >= STROKE_SECONDS:
                stroke_began = now
            elif sensor in bins and parcel in under_way:
                kind = under_way.pop(parcel)
                bins[sensor].append(parcel)
                arrived[kind, sensor] += 1
                print(f"{now:6.1f} s: {kind} parcel {parcel} is in the {line.BINS[sensor]} bin.")
        if arrived.total() == count:
            break

    print(f"\nThe counter saw {len(counted)} of {count} parcels.")
    print(f"{'':8}" + "".join(f"{name + ' bin':>10}" for name in line.BINS.values()))
    for kind in line.PARCELS:
        print(f"{kind:8}" + "".join(f"{arrived[kind, bin]:10}" for bin in line.BINS))
    if under_way:
        sys.exit(f"These parcels never reached a bin: {sorted(under_way)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--parcels", type=int, default=60, choices=range(1, 10_001), metavar="1-10000"
    )
    parser.add_argument("--kinds", nargs="+", default=list(line.PARCELS), choices=line.PARCELS)
    parser.add_argument("--fast", action="store_true", help="do not wait for the clock")
    options = parser.parse_args()
    with hullwire.serve("--http-listen", "127.0.0.1:0") as daemon, daemon.connect() as client:
        (inspector,) = re.findall(r"http://[\d.:]+", daemon.log())
        print(f'Watch the scene "conveyor" at {inspector}\n', flush=True)
        sort(client, options.parcels, options.kinds, real_time=not options.fast)


if __name__ == "__main__":
    main()
