"""Stands in for 64 remote players. Each runs in a circle and sees the world late by its own lag."""

import numpy as np
from referee import HEAD_OFFSET, WALKER, Array

COUNT = 64
CHEAT = 27
CHEAT_TICK = 30
CIRCLE_RADIUS = 2.0
SPEED = 6.0
TICKS_BETWEEN_SHOTS = 16


class Players:
    def __init__(self) -> None:
        self._random = np.random.default_rng(1)
        self.lags = self._random.permutation(np.linspace(0.02, 0.25, COUNT))
        self._phases = self._random.uniform(0, 2 * np.pi, COUNT)
        standing = WALKER.half_height + WALKER.radius + 0.01
        lanes = np.arange(-21, 22, 6)
        self._centres = np.array([(x, standing, z) for x in lanes for z in lanes])
        # What the server has told them, tick by tick.
        self._times = [0.0]
        self._snapshots = [self.claims(0, 0.0)]

    def headings(self, now: float) -> Array:
        return self._phases + now * SPEED / CIRCLE_RADIUS

    def claims(self, tick: int, now: float) -> Array:
        angles = self.headings(now)
        around = np.stack([np.cos(angles), np.zeros(COUNT), np.sin(angles)], axis=1)
        claims: Array = self._centres + CIRCLE_RADIUS * around
        if tick == CHEAT_TICK:
            claims[CHEAT, 0] *= -1  # To the same place on the other side of the middle wall.
        return claims

    def hear(self, now: float, positions: Array) -> None:
        self._times.append(now)
        self._snapshots.append(positions)

    def shots(self, tick: int, now: float) -> tuple[Array, Array, Array]:
        """Who shoots, at whom, and the point aimed at: that head, as the shooter sees it."""
        due = (np.arange(COUNT) + tick) % TICKS_BETWEEN_SHOTS == 0
        shooters = np.flatnonzero(due & (self.lags < now))
        targets = (shooters + self._random.integers(1, COUNT, len(shooters))) % COUNT
        aims = np.empty((len(shooters), 3))
        for shot, (target, lag) in enumerate(zip(targets, self.lags[shooters], strict=True)):
            before, share = divmod(np.interp(now - lag, self._times, range(len(self._times))), 1)
            old, new = (self._snapshots[int(before) + i][target] for i in (0, 1))
            aims[shot] = old + share * (new - old) + HEAD_OFFSET
        return shooters, targets, aims
