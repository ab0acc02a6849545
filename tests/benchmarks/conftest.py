"""Small stand-ins for the public meshes and the swarms, and the command as a user runs it."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
import workloads
from samples import SRDF, URDF, write_family

from bench.generate import public_meshes, shapes
from bench.generate.folder import WorkloadFolder

RUN = Path(__file__).resolve().parent / "run.sh"


@pytest.fixture
def meshes(tmp_path):
    """A folder with a V-shaped valley for the level, and a rock for each of the Panda's links."""
    folder = tmp_path / "meshes"
    (level,) = public_meshes.paths(folder, "level")
    level.parent.mkdir(parents=True)
    corners = "".join(f"v {x} {abs(x) / 4} {z}\n" for x in (-4, 0, 4) for z in (-4, 4))
    level.write_text(f"{corners}f 1 2 4\nf 1 4 3\nf 3 4 6\nf 3 6 5\n")
    rng = np.random.default_rng(1)
    for link in public_meshes.paths(folder, "panda"):
        rock = shapes.hull(workloads.make_hull(rng, "rock32") / 4)
        facets = np.zeros(len(rock.triangles), public_meshes.STL_FACET)
        facets["corners"] = rock.points[rock.triangles]
        link.parent.mkdir(parents=True, exist_ok=True)
        workloads.write(link, np.zeros(80, "u1"), workloads.u32(len(facets)), facets)
    for path, text in zip(
        public_meshes.paths(folder, "panda-hulls-posed")[-2:], (URDF, SRDF), strict=True
    ):
        path.parent.mkdir()
        path.write_text(text)
    return folder


@pytest.fixture
def swarms(tmp_path, meshes):
    """Workloads under the swarms' names, of few bodies and 5 frames, and rays into them."""
    write_family(tmp_path, "rock12", "touching")
    rng = np.random.default_rng(2)
    for name, count in zip(workloads.SWARM_FRAMES, (60, 150, 150), strict=True):
        hulls, poses = rng.integers(8, size=count), workloads.make_swarm(rng, count, 5)
        parts = workloads.u32(count, 5), hulls.astype("<u4"), poses.astype("<f4")
        workloads.write(tmp_path / f"swarm-{name}.frames", *parts)
    folder = WorkloadFolder(tmp_path, meshes, pair_count=128)
    for kind in ("present", "rewound"):
        folder.write_if_missing(f"swarm-10000-{kind}")
    return folder


@pytest.fixture
def benchmark(tmp_path):
    def run(*options):
        command = [RUN, "--no-build", "--rounds=7", f"--workloads={tmp_path}", *options]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)

    return run
