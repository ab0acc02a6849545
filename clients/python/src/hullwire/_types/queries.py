"""Questions to a scene. Their arrays are read when they are sent."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import DOUBLE, FLOAT, INDEX, to_column
from hullwire._types.collisions import encode_placements
from hullwire._types.contacts import Detail, encode_detail
from hullwire._types.poses import PosesLike, encode_poses_for
from hullwire._types.shape_info import ShapeRefs
from hullwire._wire.contract import Fields


@dataclass(frozen=True, eq=False, kw_only=True)
class _Viewed:
    """Which bodies are seen, and when. Each is one value for all, or one for each."""

    # On the scene's clock, within its history. None: now.
    times: ArrayLike | None = None
    # Against each body's `layers`. None: every layer.
    masks: ArrayLike | None = None
    # A group to pass over, such as the shooter's own.
    ignore_groups: ArrayLike | None = None


@dataclass(frozen=True, eq=False)
class Rays(_Viewed):
    """Each reaches from its origin to origin + displacement. Either may be one for all."""

    origins: ArrayLike
    displacements: ArrayLike
    _: KW_ONLY
    # Every surface that each ray enters, nearest first, instead of the nearest alone.
    all_hits: bool = False
    include_triggers: bool = False


@dataclass(frozen=True, eq=False)
class Probes(_Viewed):
    """Shapes tried against the scene without joining it. The rest is as in Client.collide."""

    shapes: ShapeRefs
    poses: PosesLike
    _: KW_ONLY
    shape_indices: ArrayLike | None = None
    detail: Detail = "manifold"
    margin: float = 0
    end_poses: PosesLike | None = None
    closest_approach: bool = False
    approaching_only: bool = False
    # Consecutive probes form sets of this size, such as one robot configuration's links.
    set_size: int = 1
    # (K, 2) indices within a set that are also tried against each other.
    self_pairs: ArrayLike = ()
    # For each set, only the contact of least distance, or in a sweep the earliest.
    nearest_only: bool = False
    include_triggers: bool = False


@dataclass(frozen=True, eq=False)
class Slides(_Viewed):
    """Convex shapes that move as characters do, sliding along what they meet."""

    shapes: ShapeRefs
    poses: PosesLike
    displacements: ArrayLike
    _: KW_ONLY
    shape_indices: ArrayLike | None = None
    up: ArrayLike = (0, 1, 0)
    # Anything steeper is a wall.
    max_slope_degrees: float = 45
    # A move that starts on the ground climbs ledges up to this high.
    step_height: float = 0
    # The gap that a move keeps from what it meets.
    skin: float = 0.01


Query: TypeAlias = Rays | Probes | Slides


def _encode_view(query: Query, count: int, things: str) -> Fields:
    view: Fields = {"include_triggers": bool(getattr(query, "include_triggers", False))}
    for name, dtype in (("times", DOUBLE), ("masks", INDEX), ("ignore_groups", INDEX)):
        if (given := getattr(query, name)) is not None:
            values = arrays.indices(given, name) if dtype is INDEX else arrays.rows(given, name)
            arrays.one_or_each(values, name, count, things)
            view[name] = to_column(values, dtype)
    return view


def _encode_rays(rays: Rays) -> Fields:
    origins = arrays.rows(rays.origins, "origins", 3)
    displacements = arrays.rows(rays.displacements, "displacements", 3)
    count = len(displacements if len(origins) == 1 else origins)
    origins = arrays.one_or_each(origins, "origins", count, "rays")
    displacements = arrays.one_or_each(displacements, "displacements", count, "origins")
    return {
        "origins": to_column(origins, DOUBLE),
        "displacements": to_column(displacements, FLOAT),
        "view": _encode_view(rays, count, "rays"),
        "all_hits": bool(rays.all_hits),
    }


def _encode_probes(probes: Probes) -> Fields:
    bodies, count = encode_placements(probes.shapes, probes.poses, probes.shape_indices)
    fields = {
        "bodies": bodies,
        "detail": encode_detail(probes.detail),
        "margin": arrays.number(probes.margin, "margin"),
        "view": _encode_view(probes, count, "poses"),
        "nearest_only": bool(probes.nearest_only),
        "set_size": arrays.index(probes.set_size, "set_size"),
        "self_pairs": to_column(arrays.index_set(probes.self_pairs, "self_pairs", 2), INDEX),
        "closest_approach": bool(probes.closest_approach),
        "approaching_only": bool(probes.approaching_only),
    }
    if probes.end_poses is not None:
        fields["end_poses"] = encode_poses_for(probes.end_poses, "end_poses", count, "poses")
    return fields


def _encode_slides(slides: Slides) -> Fields:
    bodies, count = encode_placements(slides.shapes, slides.poses, slides.shape_indices)
    displacements = arrays.rows(slides.displacements, "displacements", 3)
    displacements = arrays.one_or_each(displacements, "displacements", count, "poses")
    return {
        "bodies": bodies,
        "displacements": to_column(displacements, FLOAT),
        "view": _encode_view(slides, count, "poses"),
        "up": arrays.to_vec3(arrays.vector(slides.up, "up")),
        "max_slope_degrees": arrays.number(slides.max_slope_degrees, "max_slope_degrees"),
        "step_height": arrays.number(slides.step_height, "step_height"),
        "skin": arrays.number(slides.skin, "skin"),
    }


def encode_queries(queries: Iterable[Query]) -> Fields:
    fields: Fields = {}
    for i, query in enumerate(queries):
        match query:
            case Rays():
                fields.setdefault("rays", []).append(_encode_rays(query))
            case Probes():
                fields.setdefault("probes", []).append(_encode_probes(query))
            case Slides():
                fields.setdefault("slides", []).append(_encode_slides(query))
            case _:
                kind = type(query).__name__
                raise TypeError(f"queries[{i}] is a {kind}, not Rays, Probes or Slides")
    return fields
