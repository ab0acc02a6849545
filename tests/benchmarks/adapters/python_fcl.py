"""python-fcl, called pair by pair in this process.

It gives one point for a pair of hulls, where hullwire gives a manifold. Its objects and request
are made once, and a round is one pass over the pairs, however many batches are asked for.
"""

import sys
from typing import Any

import fcl  # type: ignore[import-not-found]
import numpy as np
from geometry import Array
from python_rounds import Invocation, read_pair_workload, serve_rounds
from scipy.spatial import ConvexHull

from bench.judge import ANSWER


def convex(points: Array) -> Any:
    hull = ConvexHull(points)
    triangles, corners = hull.simplices.copy(), points[hull.simplices]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    inward = (normals * hull.equations[:, :3]).sum(axis=1) < 0
    triangles[inward] = triangles[inward, ::-1]
    return fcl.Convex(points, len(triangles), np.insert(triangles, 0, 3, axis=1).ravel())


def main() -> None:
    invocation = Invocation(sys.argv[1:])
    hulls, pairs = read_pair_workload(invocation)
    invocation.take("batches", "1")
    invocation.take("address", "")
    shapes = [convex(points) for points in hulls]
    as_a, as_b = ([fcl.CollisionObject(shape) for shape in shapes] for _ in range(2))
    request = fcl.CollisionRequest(enable_contact=True)

    def placed(objects: list[Any], hull: int, pose: Array) -> tuple[Any, Array, Array]:
        return objects[hull], pose[[6, 3, 4, 5]].astype(float), pose[:3].astype(float)

    calls = [
        (*placed(as_a, a, pose_a), *placed(as_b, b, pose_b))
        for (a, b), pose_a, pose_b in zip(
            pairs["hulls"], pairs["pose_a"], pairs["pose_b"], strict=True
        )
    ]
    results: list[tuple[int, float]] = []

    def run_round() -> None:
        results.clear()
        for a, a_wxyz, a_position, b, b_wxyz, b_position in calls:
            a.setTransform(fcl.Transform(a_wxyz, a_position))
            b.setTransform(fcl.Transform(b_wxyz, b_position))
            result = fcl.CollisionResult()
            hit = fcl.collide(a, b, request, result)
            results.append((1, -result.contacts[0].penetration_depth) if hit else (0, 0))

    serve_rounds(invocation, run_round, lambda: np.array(results, ANSWER))


if __name__ == "__main__":
    main()
