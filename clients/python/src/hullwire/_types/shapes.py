"""The kinds of shape. Arrays are checked here, and the geometry by the daemon."""

import os
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwire._types import arrays
from hullwire._types.arrays import Doubles, Indices
from hullwire._types.mesh_files import read_mesh_file
from hullwire._types.poses import Poses, PosesLike, as_poses
from hullwire._types.shape_info import ShapeRef, ShapeRefs, reference, references

Axis: TypeAlias = Literal["x", "y", "z"]


@dataclass(init=False, eq=False)
class Box:
    half_extents: Doubles

    def __init__(self, half_extents: ArrayLike) -> None:
        self.half_extents = arrays.vector(half_extents, "half_extents")


@dataclass
class Point:
    """The local origin alone, for "what is nearest to here?"."""


@dataclass
class Sphere:
    radius: float


@dataclass
class Capsule:
    """`half_height` reaches from the centre to either cap's centre."""

    radius: float
    half_height: float
    axis: Axis = "y"


@dataclass
class Cylinder:
    radius: float
    half_height: float
    axis: Axis = "y"


@dataclass(init=False, eq=False)
class Hull:
    """The convex hull of (N, 3) points. `max_vertices` simplifies it outwards; 0 keeps it exact."""

    points: NDArray[Any]
    max_vertices: int

    def __init__(self, points: ArrayLike, *, max_vertices: int = 0) -> None:
        self.points = arrays.rows(points, "points", 3)
        self.max_vertices = arrays.index(max_vertices, "max_vertices")

    @staticmethod
    def from_file(
        path: str | os.PathLike[str], *, scale: ArrayLike = 1, max_vertices: int = 0
    ) -> "Hull":
        """Of a mesh or a point cloud. Needs the [meshes] extra."""
        vertices, _ = read_mesh_file(path, scale, need_triangles=False)
        return Hull(vertices, max_vertices=max_vertices)


@dataclass(init=False, eq=False)
class Mesh:
    """(N, 3) vertices and (M, 3) indices into them.

    What lies wholly inside a `solid` mesh hits it. None: solid if it is closed.
    """

    vertices: NDArray[Any]
    triangles: Indices
    solid: bool | None

    def __init__(
        self, vertices: ArrayLike, triangles: ArrayLike, *, solid: bool | None = None
    ) -> None:
        self.vertices = arrays.rows(vertices, "vertices", 3)
        self.triangles = arrays.indices(triangles, "triangles", 3)
        self.solid = solid

    @staticmethod
    def from_file(
        path: str | os.PathLike[str], *, scale: ArrayLike = 1, solid: bool | None = None
    ) -> "Mesh":
        """STL, OBJ, PLY, glTF or COLLADA, as one mesh. Needs the [meshes] extra."""
        return Mesh(*read_mesh_file(path, scale, need_triangles=True), solid=solid)


@dataclass(init=False, eq=False)
class HeightField:
    """Terrain. Columns run along x, and rows along the other level axis. NaN makes a hole."""

    heights: NDArray[Any]
    row_spacing: float
    column_spacing: float
    up: Literal["y", "z"]

    def __init__(
        self,
        heights: ArrayLike,
        *,
        row_spacing: float,
        column_spacing: float,
        up: Literal["y", "z"] = "y",
    ) -> None:
        self.heights = arrays.numbers(heights, "heights")
        if self.heights.ndim != 2:
            raise ValueError(f"heights has shape {self.heights.shape}, not (rows, columns)")
        self.row_spacing = row_spacing
        self.column_spacing = column_spacing
        self.up = up


@dataclass(init=False, eq=False)
class Compound:
    """Registered shapes, each at its pose. Without `poses`, all are at the origin."""

    shapes: list[str]
    poses: Poses

    def __init__(self, shapes: ShapeRefs, poses: PosesLike | None = None) -> None:
        arrays.check_ordered(shapes, "shapes")
        self.shapes = references(shapes, "shapes")
        self.poses = as_poses(np.zeros((len(self.shapes), 3)) if poses is None else poses, "poses")
        arrays.one_each(self.poses.positions, "poses", len(self.shapes), "shapes")


@dataclass(init=False, eq=False)
class Scaled:
    """A registered shape, stretched by one factor or three. A negative one mirrors."""

    shape: str
    scale: Doubles

    def __init__(self, shape: ShapeRef, scale: ArrayLike) -> None:
        self.shape = reference(shape, "shape")
        self.scale = arrays.factors(scale, "scale")


class TriangleMesh(Protocol):
    """trimesh.Trimesh, or anything like it."""

    @property
    def vertices(self) -> Any: ...

    @property
    def faces(self) -> Any: ...


Shape: TypeAlias = (
    Box | Point | Sphere | Capsule | Cylinder | Hull | Mesh | HeightField | Compound | Scaled
)
# A path is that of a mesh file.
ShapeLike: TypeAlias = Shape | TriangleMesh | str | os.PathLike[str]


def as_shape(value: ShapeLike, name: str) -> Shape:
    if isinstance(value, Shape):
        return value
    if isinstance(value, str | os.PathLike):
        return Mesh.from_file(value)
    given: Any = value
    if hasattr(given, "to_mesh") and hasattr(given, "graph"):  # A trimesh.Scene.
        given = given.to_mesh()
    if hasattr(given, "vertices") and hasattr(given, "faces"):
        return Mesh(given.vertices, given.faces)
    raise TypeError(f"{name} is a {type(value).__name__}, not a shape, a trimesh or a file's path")
