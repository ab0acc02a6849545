"""A batch of pairs, and its answer."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._types.arrays import FLAG, FLOAT, INDEX, Flags, Floats, from_column, to_column
from hullwire._types.contacts import Contacts, Detail, decode_contacts, encode_detail
from hullwire._types.poses import PosesLike, as_poses, encode_poses, encode_poses_for
from hullwire._types.shape_info import ShapeRefs, references
from hullwire._wire.contract import Fields, Message


class CollideOptions(TypedDict, total=False):
    shape_indices: ArrayLike | None
    pairs: ArrayLike | Literal["all"] | None
    detail: Detail
    margin: ArrayLike
    end_poses: PosesLike | None
    closest_approach: bool
    approaching_only: bool


@dataclass(frozen=True, eq=False)
class Collisions:
    # One for each pair. Empty with pairs="all", where `contacts.bodies` lists those that hit.
    hits: Flags
    contacts: Contacts

    @cached_property
    def distances(self) -> Floats:
        """Each pair's least signed distance, or infinity where that is beyond the margin."""
        contacts = self.contacts
        if len(contacts) and not len(self.hits):
            raise ValueError('with pairs="all", read contacts.bodies and contacts.distances')
        if self.hits.any() and not len(contacts.distances):
            raise ValueError('detail="flags" gives no distances')
        least = np.full(len(self.hits), np.inf, FLOAT)
        pairs = contacts.pairs if len(contacts.pairs) else contacts.bodies[:, 0] // 2
        np.minimum.at(least, pairs, contacts.distances)
        return least


def encode_placements(
    shapes: ShapeRefs, poses: PosesLike, shape_indices: ArrayLike | None
) -> tuple[Fields, int]:
    """Also says how many bodies there are."""
    arrays.check_ordered(shapes, "shapes")
    names = references(shapes, "shapes")
    placed = as_poses(poses, "poses")
    fields: Fields = {"shapes": names, "poses": encode_poses(placed)}
    if shape_indices is not None:
        chosen = arrays.indices(shape_indices, "shape_indices")
        arrays.one_each(chosen, "shape_indices", len(placed), "poses")
        fields["shape_indices"] = to_column(chosen, INDEX)
    return fields, len(placed)


def collide_request(
    shapes: ShapeRefs,
    poses: PosesLike,
    *,
    shape_indices: ArrayLike | None = None,
    pairs: ArrayLike | Literal["all"] | None = None,
    detail: Detail = "manifold",
    margin: ArrayLike = 0,
    end_poses: PosesLike | None = None,
    closest_approach: bool = False,
    approaching_only: bool = False,
) -> Fields:
    bodies, body_count = encode_placements(shapes, poses, shape_indices)
    fields = {
        "bodies": bodies,
        "detail": encode_detail(detail),
        "closest_approach": bool(closest_approach),
        "approaching_only": bool(approaching_only),
    }
    pair_count = body_count // 2
    if isinstance(pairs, str):
        arrays.choice(pairs, "pairs", ["all"])
        fields["all_pairs"] = True
    elif pairs is not None:
        listed = arrays.indices(pairs, "pairs", 2)
        fields["pairs"] = {"bodies": to_column(listed, INDEX)}
        pair_count = len(listed)
    margins = arrays.numbers(margin, "margin")
    if margins.ndim == 0:
        fields["margin"] = float(margins)
    elif "all_pairs" in fields:
        raise ValueError('margin must be one number with pairs="all"')
    else:
        arrays.one_each(arrays.rows(margins, "margin"), "margin", pair_count, "pairs")
        fields["margins"] = to_column(margins, FLOAT)
    if end_poses is not None:
        fields["end_poses"] = encode_poses_for(end_poses, "end_poses", body_count, "poses")
    return fields


def decode_collisions(message: Message) -> Collisions:
    return Collisions(from_column(message.hits, FLAG), decode_contacts(message.contacts))
