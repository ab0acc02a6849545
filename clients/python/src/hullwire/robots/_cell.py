"""A robot among obstacles."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from hullwire._calls.client import AsyncClient
from hullwire._calls.scene import AsyncScene
from hullwire._progress import Progress, reporting
from hullwire._types import rotations
from hullwire._types.answers import ProbeHits
from hullwire._types.arrays import Doubles, Flags
from hullwire._types.contacts import Detail
from hullwire._types.poses import PoseLike, Poses, as_pose
from hullwire._types.queries import Probes
from hullwire._types.shape_info import ShapeInfo, reference
from hullwire._types.shapes import Compound, Hull, Mesh, ShapeLike
from hullwire.robots._clearances import Clearances, Nearest
from hullwire.robots._obstacles import Obstacles
from hullwire.robots._robot import Configurations, Robot, as_rows
from hullwire.robots._subdivision import along, subdivide

if TYPE_CHECKING:
    from typing_extensions import Self

CONFIGURATIONS_PER_REQUEST = 512
SWEEPS_PER_REQUEST = 64
REQUESTS_IN_FLIGHT = 3


class AsyncCell:
    """Checks a robot against itself and against obstacles. One thread or task at a time may use it.

    base: the pose of the root link.
    convex: uses each link mesh's convex hull, which is faster, and never farther from anything.
    self_pairs: the links to check against each other, in place of the robot's own list.
    """

    def __init__(
        self,
        client: AsyncClient,
        robot: Robot,
        *,
        base: PoseLike = (0, 0, 0),
        convex: bool = False,
        self_pairs: Iterable[tuple[str, str]] | None = None,
    ) -> None:
        if not isinstance(client, AsyncClient):
            raise TypeError(f"client is a {type(client).__name__}, not an AsyncClient")
        self._client = client
        self._robot = robot
        self._base = as_pose(base, "base")
        self._convex = convex
        self._links = list(robot.geometry)
        pairs = robot.self_pairs if self_pairs is None else self_pairs
        self._self_pairs = [_link_indices(self._links, pair) for pair in pairs]
        self._link_shapes: list[ShapeInfo] = []
        self._obstacles = Obstacles(client)

    async def put(
        self,
        name: str,
        shape: ShapeLike | ShapeInfo,
        pose: PoseLike = (0, 0, 0),
        *,
        ignore: Iterable[str] = (),
    ) -> None:
        """Adds an obstacle, or replaces or moves the one of that name.

        shape: what Client.register takes or returns. A string is a registered shape's name or id.
        ignore: the links that may touch it, such as the base that stands on it.
        """
        ignored = frozenset([ignore] if isinstance(ignore, str) else ignore)
        if unknown := sorted(ignored.difference(self._robot.link_names)):
            raise ValueError(f"ignore has the unknown link {unknown[0]!r}")
        if name in self._robot.link_names:
            raise ValueError(f"name is {name!r}, which is also a link's")
        placed = as_pose(pose, "pose")
        if isinstance(shape, str):
            shape = (await self._client.get_shape(shape)).info
        elif not isinstance(shape, ShapeInfo):
            shape = await self._client.register(shape)
        await self._obstacles.put(name, reference(shape, "shape"), placed, ignored)

    async def remove(self, name: str) -> None:
        await self._obstacles.remove(name)

    async def hits(
        self, configurations: Configurations, *, margin: float = 0, progress: Progress = None
    ) -> Flags:
        """For each configuration, whether anything comes within the margin."""
        rows = as_rows(self._robot, configurations, "configurations")
        answers = await self._probe(rows, "flags", _distance(margin, "margin"), progress)
        return np.concatenate([np.empty(0, bool), *(answer.hits for answer in answers)])

    async def clearances(
        self,
        configurations: Configurations,
        *,
        max_distance: float = math.inf,
        progress: Progress = None,
    ) -> Clearances:
        """For each configuration, the least distance. A small `max_distance` is faster."""
        rows = as_rows(self._robot, configurations, "configurations")
        margin = _distance(max_distance, "max_distance")
        answers = await self._probe(rows, "deepest", margin, progress)
        nearest = Nearest(answers, self._links, self._obstacles.names())
        return nearest.clearances(np.arange(len(rows), dtype=float), rows)

    async def sweep(
        self,
        waypoints: Configurations,
        *,
        tolerance: float = 1e-3,
        max_distance: float = math.inf,
        progress: Progress = None,
    ) -> Clearances:
        """The least distance on each piece of a path whose joints move linearly between waypoints.

        No point of a link strays over half the tolerance from where it is swept. So each positive
        distance is right to within the tolerance, and a path whose least exceeds it is free.
        """
        rows = as_rows(self._robot, waypoints, "waypoints")
        if len(rows) < 2:
            raise ValueError(f"waypoints has {len(rows)} rows, and a path needs at least 2")
        if not 0 < tolerance < math.inf:
            raise ValueError(f"tolerance is {tolerance}, which is not positive and finite")
        # Wider, so that nothing within max_distance of the true path is passed over.
        margin = _distance(max_distance, "max_distance") + tolerance
        reaches = {
            link: float(np.linalg.norm(np.maximum(-shape.bounds_min, shape.bounds_max)))
            for link, shape in zip(self._links, await self._shapes(), strict=True)
        }
        ends = subdivide(self._robot, reaches, rows, tolerance / 2)
        answers = await self._probe(along(rows, ends), "deepest", margin, progress, swept=True)
        nearest = Nearest(answers, self._links, self._obstacles.names())
        at = ends[:-1] + nearest.fractions * np.diff(ends)
        return nearest.clearances(at, along(rows, at))

    async def close(self) -> None:
        """Frees what the daemon holds for this cell, but for its shapes."""
        await self._obstacles.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _shapes(self) -> list[ShapeInfo]:
        if not self._link_shapes:
            self._link_shapes = [await self._register(link) for link in self._links]
        return self._link_shapes

    async def _register(self, link: str) -> ShapeInfo:
        shapes, poses = zip(*self._robot.geometry[link], strict=True)
        parts = await self._client.register_all(
            Hull(shape.vertices) if self._convex and isinstance(shape, Mesh) else shape
            for shape in shapes
        )
        if len(parts) == 1 and np.array_equal(poses[0].as_matrix(), np.eye(4)):
            return parts[0]
        return await self._client.register(Compound(parts, poses))

    def _poses(self, rows: Doubles) -> Poses:
        by_link = self._robot.link_poses(rows, self._base)
        matrices = np.stack([by_link[link] for link in self._links], axis=1).reshape(-1, 4, 4)
        return Poses(matrices[:, :3, 3], xyzw=rotations.to_xyzw(matrices))

    async def _probe(
        self, rows: Doubles, detail: Detail, margin: float, progress: Progress, swept: bool = False
    ) -> list[ProbeHits]:
        """One set of probes for each row, or for each step from a row to the next."""
        links = self._links
        masks = np.array([self._obstacles.mask(link) for link in links], np.uint32)
        question = Probes(
            await self._shapes(),
            (),
            detail=detail,
            margin=margin,
            closest_approach=swept,
            set_size=len(links),
            self_pairs=self._self_pairs,
            nearest_only=detail != "flags",
        )
        count = len(rows) - swept
        size = SWEEPS_PER_REQUEST if swept else CONFIGURATIONS_PER_REQUEST

        def request(first: int) -> Probes:
            last = min(first + size, count)
            return replace(
                question,
                poses=self._poses(rows[first:last]),
                end_poses=self._poses(rows[first + 1 : last + 1]) if swept else None,
                masks=np.tile(masks, last - first),
            )

        with reporting(progress, count, f"Checking {self._robot.name}", "robots") as report:
            return await self._obstacles.use(
                lambda scene: _pipeline(scene, request, range(0, count, size), report)
            )


async def _pipeline(
    scene: AsyncScene,
    request: Callable[[int], Probes],
    firsts: range,
    report: Callable[[int], object],
) -> list[ProbeHits]:
    answers: list[ProbeHits] = []
    async with scene.query_stream() as stream:
        for first in firsts:
            await stream.send(request(first))
            while stream.pending >= (1 if first == firsts[-1] else REQUESTS_IN_FLIGHT):
                answers += (await stream.receive()).probes
                report(min(len(answers) * firsts.step, firsts.stop))
    return answers


def _link_indices(links: list[str], pair: tuple[str, str]) -> tuple[int, int]:
    if len(set(pair).intersection(links)) != 2:
        raise ValueError(f"self_pairs has {pair}, which is not two links with collision geometry")
    return links.index(pair[0]), links.index(pair[1])


def _distance(value: float, name: str) -> float:
    if not value >= 0:
        raise ValueError(f"{name} is {value}; it must be 0 or more")
    return value
