"""hullwire through its Python client and a running daemon. bench/engines.py has the settings."""

import sys

import hullwire
import numpy as np
from python_rounds import Invocation, read_pair_workload, serve_rounds

from bench.files import Records
from bench.judge import ANSWER


def main() -> None:
    invocation = Invocation(sys.argv[1:])
    hulls, pairs = read_pair_workload(invocation)
    batches = int(invocation.take("batches", "1"))
    client = hullwire.connect(invocation.take("address"))
    shapes = client.register_all(hullwire.Hull(points) for points in hulls)
    stream = client.collide_stream()

    # As a NumPy user holds them: an array for each column, in doubles.
    poses = np.stack([pairs["pose_a"], pairs["pose_b"]], axis=1).reshape(-1, 7).astype(float)
    positions, xyzw = poses[:, :3].copy(), poses[:, 3:].copy()
    shape_indices = pairs["hulls"].ravel().astype(int)
    results: list[tuple[Records, Records]] = []

    def run_round() -> None:
        results.clear()
        for _ in range(batches):
            stream.send(shapes, hullwire.Poses(positions, xyzw=xyzw), shape_indices=shape_indices)
            result = stream.receive()
            results.append((result.hits, result.contacts.distances))

    def answers() -> Records:
        hits, distances = map(np.concatenate, zip(*results, strict=True))
        records = np.zeros(len(hits), ANSWER)
        records["hit"] = hits
        records["value"][hits] = distances
        return records

    serve_rounds(invocation, run_round, answers)


if __name__ == "__main__":
    main()
