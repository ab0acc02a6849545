"""How near a robot comes to anything, and with which link."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hullwire._types.answers import ProbeHits
from hullwire._types.arrays import Doubles


@dataclass(frozen=True, eq=False)
class Clearance:
    """One row of Clearances."""

    distance: float
    link: str | None
    other: str | None
    points: Doubles
    at: float
    configuration: Doubles


@dataclass(frozen=True, eq=False)
class Clearances:
    """A row for each configuration, or for each piece of a path.

    Where nothing is within `max_distance`, the distance is infinite, the names are None and the
    points are NaN.
    """

    # Not positive where something touches.
    distances: Doubles
    # Names: the nearest link, and the obstacle or link that it is nearest to.
    links: NDArray[Any]
    others: NDArray[Any]
    # (N, 2, 3): the nearest points of those two.
    points: Doubles
    # The configuration's index. On a path, 2.5 is midway from waypoint 2 to waypoint 3.
    at: Doubles
    configurations: Doubles

    def __len__(self) -> int:
        return len(self.distances)

    def __getitem__(self, row: int) -> Clearance:
        return Clearance(
            distance=float(self.distances[row]),
            link=self.links[row],
            other=self.others[row],
            points=self.points[row],
            at=float(self.at[row]),
            configuration=self.configurations[row],
        )

    def least(self) -> Clearance:
        return self[int(self.distances.argmin())]


class Nearest:
    """Gathers, for each set of probes, the one contact that the daemon found."""

    def __init__(
        self, answers: Sequence[ProbeHits], links: Sequence[str], obstacles: Mapping[int, str]
    ) -> None:
        count = sum(len(answer.hits) for answer in answers)
        self._distances = np.full(count, np.inf)
        self._links, self._others = np.full((2, count), None, object)
        self._points = np.full((count, 2, 3), np.nan)
        self.fractions = np.zeros(count)
        link_names = np.array(links, object)
        first = 0
        for answer in answers:
            for contacts in (answer.contacts, answer.self_contacts):
                a, b = contacts.bodies.T.astype(np.int64)
                rows = first + a // len(links)
                self._distances[rows] = contacts.distances
                self._links[rows] = link_names[a % len(links)]
                if contacts is answer.contacts:
                    self._others[rows] = [obstacles[body] for body in b.tolist()]
                else:
                    self._others[rows] = link_names[b % len(links)]
                self._points[rows, 0] = contacts.points
                across = contacts.separations[:, None] * contacts.normals
                self._points[rows, 1] = contacts.points + across
                if len(contacts.fractions):
                    self.fractions[rows] = contacts.fractions
            first += len(answer.hits)

    def clearances(self, at: Doubles, configurations: Doubles) -> Clearances:
        return Clearances(
            self._distances, self._links, self._others, self._points, at, configurations
        )
