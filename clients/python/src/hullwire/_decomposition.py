"""Convex decomposition, through CoACD."""

import threading
from concurrent.futures import Future, wait
from typing import Any

import numpy as np

from hullwire._extras import require
from hullwire._progress import Progress, reporting
from hullwire._types.shapes import Hull, Mesh, ShapeLike, as_shape

REPORT_SECONDS = 0.5


def decompose(
    mesh: ShapeLike,
    *,
    concavity: float = 0.05,
    max_hulls: int | None = None,
    progress: Progress = None,
    **coacd_options: Any,
) -> list[Hull]:
    """Hulls that together approximate a Mesh, trimesh object or file. Needs the [coacd] extra.

    concavity: from 0.01, for many close hulls, to 1, for few. It is relative to the mesh's size.
    coacd_options: go to coacd.run_coacd.

    CoACD does not say how far it has come, so `progress` shows only that time passes.
    """
    shape = as_shape(mesh, "mesh")
    if not isinstance(shape, Mesh):
        raise TypeError(f"mesh is a {type(shape).__name__}, not a mesh")
    _check(shape)
    if not 0.01 <= concavity <= 1:
        raise ValueError(f"concavity is {concavity}, which is not from 0.01 to 1")
    if max_hulls is not None and max_hulls < 1:
        raise ValueError(f"max_hulls is {max_hulls}, which is less than 1")
    coacd = require("coacd", "coacd")
    coacd.set_log_level("error")
    options = {"threshold": concavity, "max_convex_hull": max_hulls or -1, **coacd_options}
    parts: Future[Any] = Future()

    def work() -> None:
        try:
            parts.set_result(coacd.run_coacd(coacd.Mesh(*_welded(shape)), **options))
        except BaseException as error:
            parts.set_exception(error)

    # On a thread, so that this one can report and be interrupted.
    threading.Thread(target=work, name="hullwire decomposition", daemon=True).start()
    with reporting(progress, 1, "Decomposing", "coacd") as report:
        while wait([parts], REPORT_SECONDS).not_done:
            report(0)
        hulls = [Hull(vertices) for vertices, _ in parts.result()]
        report(1)
    return hulls


def _check(mesh: Mesh) -> None:
    """CoACD would crash the process on these."""
    if not len(mesh.triangles):
        raise ValueError("mesh has no triangles")
    if mesh.triangles.max() >= len(mesh.vertices):
        last = len(mesh.vertices) - 1
        raise ValueError(f"mesh.triangles holds {mesh.triangles.max()}; the last vertex is {last}")
    if not np.isfinite(mesh.vertices).all():
        raise ValueError("mesh.vertices holds a NaN or an infinity")
    corners = mesh.vertices[mesh.triangles.ravel()]
    if np.linalg.matrix_rank(corners - corners[0]) < 3:
        raise ValueError("mesh is flat, so it has no volume to decompose")


def _welded(mesh: Mesh) -> tuple[Any, Any]:
    """CoACD would take an STL file's separate triangles for an open mesh, and remesh it."""
    corners = mesh.vertices[mesh.triangles.ravel()] + 0.0
    vertices, numbers = np.unique(corners, axis=0, return_inverse=True)
    return vertices, numbers.reshape(-1, 3)
