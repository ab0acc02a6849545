"""The arena: a floor, a fence, a wall across the middle, and pillars, as one mesh. Up is +y."""

import itertools

import numpy as np

import hullwire

HALF_SIDE = 24.0
# The middle wall lies in the plane x = 0. It is thinner than one tick of a cheat's dash.
WALL_HALF_THICKNESS = 0.05
WALL_HALF_LENGTH = 14.0

CUBE_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)))
CUBE_FACES = np.array(
    [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
)
CUBE_TRIANGLES = CUBE_FACES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def level_mesh() -> hullwire.Mesh:
    # Centres and half extents.
    blocks = [
        ((0, -0.5, 0), (HALF_SIDE + 1, 0.5, HALF_SIDE + 1)),
        ((0, 1.5, 0), (WALL_HALF_THICKNESS, 1.6, WALL_HALF_LENGTH)),
        *(((side, 1.5, 0), (0.2, 1.6, HALF_SIDE)) for side in (-HALF_SIDE, HALF_SIDE)),
        *(((0, 1.5, side), (HALF_SIDE, 1.6, 0.2)) for side in (-HALF_SIDE, HALF_SIDE)),
        *(((x, 1.5, z), (0.3, 1.6, 0.3)) for x in (-12, 12) for z in (-18, -6, 6, 18)),
    ]
    vertices = [np.add(centre, CUBE_CORNERS * half) for centre, half in blocks]
    triangles = [CUBE_TRIANGLES + len(CUBE_CORNERS) * i for i in range(len(blocks))]
    return hullwire.Mesh(np.concatenate(vertices), np.concatenate(triangles), solid=False)
