"""The sorting line's shapes and fixed bodies, in metres, with y up.

A feed belt drops parcels on the main belt, which runs along x to a bin. On the way they cross a
counter, and the tall ones an eye, beside which a pusher faces a side belt with a bin of its own.
"""

from typing import Any

import numpy as np

import hullwire
from hullwire import Body, Material

SPEED = 1.0
PUSHER, COUNTER, EYE, END_BIN, SIDE_BIN = 1, 2, 3, 4, 5
BINS = {END_BIN: "end", SIDE_BIN: "side"}
FIRST_FIXTURE = 10
PARCEL_LAYER = 2
# A bin holds so many parcels below its rim, even if they land on top of each other.
BIN_HOLDS = 3
FLOOR, RIM = -0.7, 0.55
DROP_POINT = (0.5, 1.5, 0)
PUSHER_AT_REST = (5.5, 0.96, -0.45)
# Half extents. Only the last reaches the eye.
PARCELS = {"flat": (0.2, 0.05, 0.15), "small": (0.14, 0.09, 0.12), "tall": (0.2, 0.175, 0.2)}

Corner = tuple[float, float, float]


def build(client: hullwire.Client) -> list[Body]:
    """Registers the shapes, and gives the bodies of the empty line."""
    client.register_all({f"{kind} parcel": hullwire.Box(size) for kind, size in PARCELS.items()})
    bodies: list[Body] = []

    def block(low: Corner, high: Corner, id: int | None = None, **options: Any) -> None:
        shape = client.register(hullwire.Box(np.subtract(high, low) / 2))
        id = FIRST_FIXTURE + len(bodies) if id is None else id
        bodies.append(Body(id, shape, np.add(low, high) / 2, type="static", **options))

    def belt(low: Corner, high: Corner, velocity: Corner) -> None:
        block(low, high, material=Material(dynamic_friction=0.8, surface_velocity=velocity))

    def sensor(low: Corner, high: Corner, id: int) -> None:
        block(low, high, id, trigger=True, mask=PARCEL_LAYER)

    def open_bin(x: float, z: float, id: int) -> None:
        west, east, north, south = x - 0.7, x + 0.7, z - 0.7, z + 0.7
        for side in (west, east):
            block((side - 0.02, FLOOR, north), (side + 0.02, RIM, south))
        for side in (north, south):
            block((west, FLOOR, side - 0.02), (east, RIM, side + 0.02))
        sensor((west, FLOOR, north), (east, RIM, south), id)

    block((-0.5, FLOOR - 0.1, -1.5), (10, FLOOR, 4.5))
    belt((0, 0.8, -0.4), (3, 0.9, 0.4), (SPEED, 0, 0))
    belt((2.9, 0.7, -0.4), (8, 0.8, 0.4), (SPEED, 0, 0))
    belt((4.9, 0.68, 0.4), (6.1, 0.78, 2.6), (0, 0, SPEED))
    sensor((4, 0.8, -0.4), (4.02, 1.4, 0.4), COUNTER)
    sensor((5.3, 1.08, -0.4), (5.32, 1.1, 0.4), EYE)
    open_bin(8.6, 0, END_BIN)
    open_bin(5.5, 3.2, SIDE_BIN)

    plate = client.register(hullwire.Box([0.5, 0.15, 0.03]))
    slippery = Material(dynamic_friction=0.2, friction_combine="minimum")
    return [*bodies, Body(PUSHER, plate, PUSHER_AT_REST, type="kinematic", material=slippery)]
