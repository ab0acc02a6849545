"""The authoritative side: it owns the scene, and judges what the players claim."""

from typing import Any

import numpy as np
from level import level_mesh
from numpy.typing import NDArray

import hullwire

LEVEL_LAYER, HITBOX_LAYER = 1, 2
LEVEL_ID = 0
# A player is a root body with this id times its number plus one. Its hitboxes take the next ids.
IDS_PER_PLAYER = 10
HEAD_OFFSET = (0, 0.72, 0)
HITBOXES: dict[str, tuple[hullwire.Shape, tuple[float, float, float]]] = {
    "head": (hullwire.Sphere(0.13), HEAD_OFFSET),
    "torso": (hullwire.Box([0.2, 0.3, 0.12]), (0, 0.25, 0)),
    "left arm": (hullwire.Capsule(0.06, 0.25), (-0.28, 0.22, 0)),
    "right arm": (hullwire.Capsule(0.06, 0.25), (0.28, 0.22, 0)),
    "left leg": (hullwire.Capsule(0.09, 0.33), (-0.1, -0.47, 0)),
    "right leg": (hullwire.Capsule(0.09, 0.33), (0.1, -0.47, 0)),
}
WALKER = hullwire.Capsule(radius=0.35, half_height=0.55)
# A claim this near to where the move really ends is let stand.
CLAIM_SLACK = 0.03
SHOT_RANGE = 100.0

Array = NDArray[Any]


class Referee:
    def __init__(self, client: hullwire.Client, spawns: Array) -> None:
        self.positions = spawns.copy()
        self._roots = IDS_PER_PLAYER * np.arange(1, len(spawns) + 1)
        level, self._walker = client.register_all([level_mesh(), WALKER])
        shapes = client.register_all([shape for shape, _ in HITBOXES.values()])
        offsets = [offset for _, offset in HITBOXES.values()]
        # Nothing here needs contacts, so every mask is 0. Rays and slides go by layers alone.
        bodies = [hullwire.Body(LEVEL_ID, level, type="static", layers=LEVEL_LAYER, mask=0)]
        for root, spawn in zip(self._roots.tolist(), spawns, strict=True):
            bodies.append(hullwire.Body(root, self._walker, spawn, layers=0, mask=0))
            bodies += [
                hullwire.Body(i, shape, at, parent=root, group=root, layers=HITBOX_LAYER, mask=0)
                for i, (shape, at) in enumerate(zip(shapes, offsets, strict=True), root + 1)
            ]
        self._scene = client.create_scene("arena", history_seconds=1)
        self._scene.step(time=0, put=bodies)

    def move(self, now: float, claims: Array, headings: Array) -> Array:
        """Takes each player as far towards its claim as the level allows. Says who was refused."""
        moves = hullwire.Slides(
            self._walker,
            self.positions,
            claims - self.positions,
            masks=LEVEL_LAYER,
            step_height=0.3,
        )
        self.positions = self._scene.query(moves).slides[0].positions
        turns = np.outer(np.sin(headings / 2), (0, 1, 0, 0))
        turns[:, 3] = np.cos(headings / 2)
        # Only the roots are sent. Their hitboxes follow.
        poses = hullwire.Poses(self.positions, xyzw=turns)
        self._scene.step(time=now, moved=self._roots, poses=poses, detail="events")
        return np.flatnonzero(np.linalg.norm(self.positions - claims, axis=1) > CLAIM_SLACK)

    def shoot(self, shooters: Array, aims: Array, times: Array) -> list[tuple[int | None, str]]:
        """Casts each shot into the world as it was at its time. Gives the player and part hit."""
        eyes = self.positions[shooters] + HEAD_OFFSET
        directions = (aims - eyes) / np.linalg.norm(aims - eyes, axis=1, keepdims=True)
        shots = hullwire.Rays(
            eyes, SHOT_RANGE * directions, times=times, ignore_groups=self._roots[shooters]
        )
        hits = self._scene.query(shots).rays[0]
        outcomes: list[tuple[int | None, str]] = [(None, "nothing")] * len(shooters)
        for shot, body in zip(hits.rays.tolist(), hits.bodies.tolist(), strict=True):
            root, hitbox = divmod(body, IDS_PER_PLAYER)
            outcomes[shot] = (root - 1, list(HITBOXES)[hitbox - 1]) if root else (None, "level")
        return outcomes
