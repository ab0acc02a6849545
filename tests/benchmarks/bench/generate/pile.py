"""Rocks above the floor of a square pit, none touching another. Y is up, and the floor at 0."""

from collections.abc import Sequence

import numpy as np
from geometry import Array
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from bench import files

# In cubic metres. A settled rock takes a little less, so the pile is nearly as deep as it is wide.
ROOM_PER_ROCK = 0.5
SLAB_THICKNESS = 2
# Between the rocks' bounding spheres at the start.
CLEARANCE = 0.01
# The more, the lower the start, and the gentler the fall.
PLACES_TRIED = 256


def drop(rng: Generator, shapes: Sequence[files.Shape], count: int) -> files.Pile:
    half_width = (count * ROOM_PER_ROCK) ** (1 / 3) / 2
    rocks = np.zeros(count, files.ROCK)
    rocks["hull"] = rng.integers(len(shapes), size=count)
    radii = np.array([shape.size + CLEARANCE for shape in shapes])[rocks["hull"]] / 2
    centres = _stack_spheres(rng, radii, half_width)
    rocks["pose"] = np.hstack([centres, Rotation.random(count, random_state=rng).as_quat()])
    return files.Pile(pit(half_width, (centres[:, 1] + radii).max()), rocks)


def pit(half_width: float, height: float) -> files.Records:
    """The floor, then the walls."""
    half = SLAB_THICKNESS / 2
    middle, outer, up = half_width + half, half_width + 2 * half, height / 2
    slabs = [((0.0, -half, 0.0), (outer, half, outer))]
    for offset in (-middle, middle):
        slabs += [((offset, up, 0), (half, up, outer)), ((0, up, offset), (outer, up, half))]
    return np.array(slabs, files.SLAB)


def _stack_spheres(rng: Generator, radii: Array, half_width: float) -> Array:
    """Each is lowered onto those before it, at the lowest of some random places."""
    centres = np.zeros((len(radii), 3))
    for index, radius in enumerate(radii):
        places = rng.uniform(-1, 1, (PLACES_TRIED, 2)) * (half_width - radius)
        aside = ((places[:, None] - centres[:index, ::2]) ** 2).sum(axis=2)
        room = (radius + radii[:index]) ** 2 - aside
        resting = centres[:index, 1] + np.sqrt(np.maximum(room, 0))
        heights = resting.max(axis=1, where=room > 0, initial=radius)
        lowest = heights.argmin()
        centres[index] = places[lowest, 0], heights[lowest], places[lowest, 1]
    return centres
