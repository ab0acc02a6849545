"""A shape of every kind, by name, each after those that it is made of."""

from math import nan
from typing import Any

import numpy as np
import workloads
from judge import box, capsule, hull, sphere
from shape_messages import (
    POINT,
    child,
    compound,
    cylinder,
    flat_mesh,
    height_field,
    scaled,
    tetrahedron,
)

ROCK = workloads.make_hull(np.random.default_rng(1), "rock32")
CATALOGUE: dict[str, Any] = {
    "rock": hull(ROCK).message,
    "coarse rock": {"hull": hull(ROCK).message["hull"] | {"max_vertices": 12}},
    "crate": box(0.1, 0.2, 0.3).message,
    "point": POINT,
    "ball": sphere(0.3).message,
    "pill": capsule(0.2, 0.3).message,
    "lying pill": {"capsule": {"radius": 0.2, "half_height": 0.3, "axis": "AXIS_X"}},
    "drum": cylinder(0.2, 0.3, "AXIS_Z"),
    "floor": flat_mesh(2),
    "tent": tetrahedron(-1),
    "solid tent": tetrahedron(1, solid=True),
    "hollow tent": tetrahedron(1, solid=False),
    "hill": height_field([[0, -0.0, 0.2], [0.1, 0.3, 0], [0, 0.1, -nan]], row_spacing=0.5),
    "hill along z": height_field([[0, 0.1], [0.2, 0.4]], up="AXIS_Z"),
    "pile": compound(child("rock", -0.0, 0.3, 0, z=2, w=-3), child("tent"), child("rock", 1, 0, 0)),
    "piles": compound(child("pile"), child("drum", 0, 1, 0, x=1, w=1)),
    "long rock": scaled("rock", 3, -0.7, 1),
    "longer rock": scaled("long rock", 1.1, 1, -1),
    "long crate": scaled("crate", 3, -0.7, 1),
    "mirrored tent": scaled("tent", -1, 2, 1),
    "wide hill": scaled("hill", 2, 1, 3),
    "large piles": scaled("piles", -1.5, 1.5, 1.5),
}
