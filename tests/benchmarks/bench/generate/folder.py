"""A folder of workloads, each written when a row first needs it."""

import subprocess
import sys
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import workloads
from numpy.random import Generator

from bench import files
from bench.failure import BenchmarkError
from bench.files import Records, Shape
from bench.generate import (
    capsule_pairs,
    configurations,
    free_pairs,
    pile,
    public_meshes,
    robot,
    shapes,
    swarm_rays,
)

SCENE_FAMILY = "rock12"
# By the first word of a scene's name.
SCENE_SUFFIXES = {"swarm": "frames", "pile": "pile"}
# The reference lacks so small a swarm.
MATCH, MATCH_BODIES, MATCH_FRAMES = "swarm-200", 200, 240
# By the last word of a workload's name. Any other holds pairs.
SUFFIXES = {"moving": "sweeps", "present": "rays", "rewound": "rays", "posed": "sets"}
REFERENCE_FAMILIES = ("box", *workloads.ROCK_VERTICES)
# The signed distances of links and pebbles. Every link is thicker than the deepest, so none lies
# inside another, and a solid mesh and a surface have the same answers.
DISTANCES = {"touching": (-0.01, -0.001), "near": (-0.01, 0.01), "apart": (0.001, 0.25)}


@dataclass(frozen=True)
class WorkloadFolder:
    """A workload is named FAMILY-KIND: its shapes, and how they are placed.

    A KIND that is a number means so many pairs, going round those of FAMILY-touching. A swarm is
    swarm-BODIES, and rays into it are swarm-BODIES-KIND. A pile is pile-BODIES.
    """

    path: Path
    meshes: Path
    seed: int = 1
    # The costlier a workload is to answer exactly, the smaller the share of this that it has.
    pair_count: int = 8192

    def shape_file(self, workload: str) -> Path:
        is_scene = workload.partition("-")[0] in SCENE_SUFFIXES
        family = SCENE_FAMILY if is_scene else workload.rpartition("-")[0]
        return self.path / f"{family}.{'hulls' if family in REFERENCE_FAMILIES else 'shapes'}"

    def pair_file(self, workload: str) -> Path:
        """Or whatever else places the shapes."""
        family, _, kind = workload.rpartition("-")
        suffix = SCENE_SUFFIXES.get(family) or SUFFIXES.get(kind, "pairs")
        return self.path / f"{workload}.{suffix}"

    def settings(self, workload: str) -> dict[str, Path]:
        """The files, by the names under which an adapter takes them."""
        placing = self.pair_file(workload)
        name = "pairs" if placing.suffix == ".sweeps" else placing.suffix[1:]
        swarm = {"frames": self.pair_file(workload.rpartition("-")[0])} if name == "rays" else {}
        return {"shapes": self.shape_file(workload), **swarm, name: placing}

    def write_if_missing(self, workload: str) -> None:
        shape_file, pair_file = self.shape_file(workload), self.pair_file(workload)
        if shape_file.exists() and pair_file.exists():
            return
        self.path.mkdir(parents=True, exist_ok=True)
        family, _, kind = workload.rpartition("-")
        as_reference = family in REFERENCE_FAMILIES and kind in ("touching", "near", "stacked")
        if workload == MATCH:
            self._write_match()
            return
        if as_reference or family == "swarm":
            self._write_reference_workloads()
            return
        if family.startswith("swarm"):
            self.write_if_missing(family)
        elif family == "pile":
            self.write_if_missing(f"{SCENE_FAMILY}-touching")
        elif family in REFERENCE_FAMILIES:
            self.write_if_missing(f"{family}-{'touching' if kind.isdigit() else 'near'}")
        elif not shape_file.exists():
            files.write_shapes(shape_file, self._make_shapes(family))
        print(f"Writing {pair_file}", file=sys.stderr)
        members = files.read_shapes(shape_file)
        if kind == "posed":
            files.write_sets(pair_file, self._make_sets(workload, members))
        elif family == "pile":
            files.write_pile(pair_file, pile.drop(self._rng(workload), members, int(kind)))
        else:
            files.write_pairs(pair_file, self._make_pairs(family, kind, members))

    def claim(self) -> None:
        """Notes the seed in the folder, so that another cannot be given these workloads."""
        note = self.path / "seed"
        if not note.exists():
            self.path.mkdir(parents=True, exist_ok=True)
            note.write_text(f"{self.seed}\n")
        elif (held := note.read_text().strip()) != str(self.seed):
            raise BenchmarkError(f"{self.path} holds the workloads of seed {held}, not {self.seed}")

    def _write_match(self) -> None:
        self.write_if_missing(f"{SCENE_FAMILY}-touching")
        rng, members = self._rng(MATCH), files.read_shapes(self.shape_file(MATCH))
        hulls = rng.integers(len(members), size=MATCH_BODIES).astype("<u4")
        poses = workloads.make_swarm(rng, MATCH_BODIES, MATCH_FRAMES).astype("<f4")
        counts = workloads.u32(MATCH_BODIES, MATCH_FRAMES)
        workloads.write(self.pair_file(MATCH), counts, hulls, poses)

    def _make_sets(self, workload: str, members: list[Shape]) -> files.Sets:
        *meshes, urdf, srdf = public_meshes.paths(self.meshes, workload)
        named = {path.stem: shape for path, shape in zip(meshes, members, strict=True)}
        rng, count = self._rng(workload), self.pair_count // 2
        return configurations.posed(rng, robot.read(urdf, srdf), named, count)

    def _make_shapes(self, family: str) -> list[Shape]:
        rng = self._rng(family)
        if family.startswith("pebble"):
            return shapes.pebbles(rng, int(family.removeprefix("pebble")))
        if family.startswith("ring"):
            return [shapes.ring(rng, int(family.removeprefix("ring"))), shapes.CAPSULE]
        public = [public_meshes.read(path) for path in public_meshes.paths(self.meshes, family)]
        if family == "level":
            return [*public, shapes.CAPSULE]
        return public if family.endswith("-meshes") else [shapes.hull(m.points) for m in public]

    def _make_pairs(self, family: str, kind: str, members: list[Shape]) -> Records:
        rng, count = self._rng(f"{family}-{kind}"), self.pair_count
        if family.startswith("swarm"):
            # Both kinds are the same rays.
            swarm, rng = files.read_swarm(self.pair_file(family)), self._rng(family)
            return swarm_rays.cast(rng, members, swarm, 2 * count, rewound=kind == "rewound")
        if kind.isdigit():
            return np.resize(files.read_pairs(self.pair_file(f"{family}-touching")), int(kind))
        if family in REFERENCE_FAMILIES and kind == "moving":
            return free_pairs.passing(rng, members, count)
        if family in REFERENCE_FAMILIES:
            near = files.read_pairs(self.pair_file(f"{family}-near"))
            return near[near["distance"] > 0]
        if family == "level":
            place = capsule_pairs.moving if kind == "moving" else capsule_pairs.near
            return place(rng, members, count // 2)
        if family.startswith("ring"):
            return capsule_pairs.near(rng, members, count // 32)
        if family.endswith("-meshes"):
            hulls = [shapes.hull(mesh.points) for mesh in members]
            placed = free_pairs.at_distances(rng, hulls, count // 8, DISTANCES[kind])
            return free_pairs.as_meshes(members, placed)
        return free_pairs.at_distances(rng, members, count // 4, DISTANCES[kind])

    def _rng(self, name: str) -> Generator:
        """A file does not depend on which others were written before it."""
        return np.random.default_rng([self.seed, zlib.crc32(name.encode())])

    def _write_reference_workloads(self) -> None:
        print(
            f"Writing rocks, boxes and swarms to {self.path}; that takes minutes.", file=sys.stderr
        )
        # An interrupted run must not leave files that look finished.
        with tempfile.TemporaryDirectory(dir=self.path) as unfinished:
            options = [f"--seed={self.seed}", f"--pairs={self.pair_count}"]
            command = [sys.executable, workloads.__file__, unfinished, *options]
            if subprocess.run(command, check=False).returncode:
                raise BenchmarkError(f"this failed: {' '.join(command)}")
            for file in Path(unfinished).iterdir():
                file.replace(self.path / file.name)
