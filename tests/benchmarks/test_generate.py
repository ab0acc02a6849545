"""The workloads that the benchmark writes, and its reading of the public meshes."""

import codecs

import numpy as np
import pytest

from bench import files
from bench.failure import BenchmarkError
from bench.generate import public_meshes, shapes
from bench.generate.folder import WorkloadFolder


def written(folder, workload):
    folder.write_if_missing(workload)
    return files.read_pairs(folder.pair_file(workload))


@pytest.mark.parametrize(
    ("workload", "least", "most"),
    [
        ("pebble64-touching", -0.0101, 0),
        ("panda-hulls-apart", 0, 0.2501),
        ("panda-meshes-apart", 0, 0.2501),
        ("level-near", -0.05, 0.05),
    ],
)
def test_pairs_are_placed_as_the_manual_says(tmp_path, meshes, workload, least, most):
    distances = written(WorkloadFolder(tmp_path, meshes, pair_count=128), workload)["distance"]
    assert least < distances.min() < (least + most) / 2 < distances.max() < most


def test_a_workload_depends_on_its_seed_and_not_on_what_was_written_before(tmp_path, meshes):
    def last(seed, *names):
        folder = WorkloadFolder(tmp_path / f"{seed}-{len(names)}", meshes, seed, pair_count=16)
        return [written(folder, name) for name in names][-1].tobytes()

    assert last(1, "level-moving") == last(1, "level-near", "level-moving")
    assert last(1, "level-moving") != last(2, "level-moving")


def test_the_ring_is_closed_and_has_the_triangles_in_its_name():
    ring = shapes.ring(np.random.default_rng(1), 100_000)
    edges = {(t[i - 1], t[i]) for t in ring.triangles.tolist() for i in range(3)}
    assert len(edges) == 3 * len(ring.triangles) == 300_000
    assert edges == {(b, a) for a, b in edges}
    assert np.linalg.det(ring.points[ring.triangles]).sum() > 0


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.replace(b"\n", b" # note\n\n").rstrip(),
        lambda text: b"# caf\xe9\n" + text,
        lambda text: text.decode().encode("utf-16"),
    ],
    ids=["CRLF", "BOM", "comments and blank rows", "Latin-1", "UTF-16"],
)
def test_a_level_reads_the_same_however_it_was_saved(meshes, resave):
    (path,) = public_meshes.paths(meshes, "level")
    clean = public_meshes.read(path)
    path.write_bytes(resave(path.read_bytes()))
    again = public_meshes.read(path)
    assert np.array_equal(again.points[again.triangles], clean.points[clean.triangles])


@pytest.mark.parametrize(
    ("family", "damage", "cause"),
    [
        ("level", lambda data: b"", "no triangles"),
        ("level", lambda data: data[:-3], "a face is not three"),
        ("level", lambda data: data + b"f 1 2 7\n", "a face is not three"),
        ("level", lambda data: data.replace(b"1.0", b"nan"), "not finite"),
        ("panda", lambda data: data[:-1], "not a whole binary STL"),
    ],
)
def test_a_damaged_mesh_is_named_with_the_cause(meshes, family, damage, cause):
    path = public_meshes.paths(meshes, family)[0]
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(BenchmarkError, match=f"{path.name}: .*{cause}"):
        public_meshes.read(path)
