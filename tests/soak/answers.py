"""Holds sampled answers against the reference geometry."""

from collections.abc import Iterable, Sequence
from typing import Any

import geometry
import numpy as np
from geometry import Array
from judge import Solid, check_contact, rows, tolerance


def judge_pairs(
    solids: Sequence[Solid], placed_at: Array, pairs: Iterable[tuple[int, int]], contacts: Any
) -> None:
    """Each pair has a contact just if it touches, and that is exact. There is no other."""
    found = {contact.bodies: contact for contact in rows(contacts)}
    for a, b in pairs:
        cores = (geometry.place(solids[i].core, placed_at[i]) for i in (a, b))
        exact = geometry.separation(*cores).distance - solids[a].radius - solids[b].radius
        contact = found.pop((a, b), None)
        if abs(exact) > tolerance(solids[a], solids[b], exact):
            assert (contact is not None) == (exact < 0), f"bodies {a} and {b} are {exact} apart"
        if contact:
            check_contact(contact, (solids[a], solids[b]), (placed_at[a], placed_at[b]))
    assert not found, f"contacts of pairs that were not asked about: {list(found)}"


def judge_ray(hulls: Sequence[Array], origin: Array, displacement: Array, hits: Any) -> None:
    """Of one ray that starts outside the hulls, which are in the world's frame."""
    spans = [geometry.sweep_interval(hull, origin[None], displacement) for hull in hulls]
    met = [span for span in spans if span and 0 <= span[0] <= 1]
    # A graze may go either way, and its fraction is ill-conditioned.
    if any(leave - enter < 1e-3 for enter, leave in met):
        return
    fractions = list(hits.fractions)
    if not met and fractions:
        nearest = min(geometry.separation(h, np.array([hits.points])).distance for h in hulls)
        assert nearest < 1e-4, f"a ray hit {nearest} from every body"
    elif met:
        exact = min(met)[0]
        assert fractions and fractions[0] < exact + 1e-4, f"hit at {fractions}, exact {exact}"
        nearest = min(geometry.separation(h, np.array([hits.points])).distance for h in hulls)
        assert abs(nearest) < 1e-4, f"a ray's hit is {nearest} off the surface"
