"""How the separating axis test decided a pair."""

from dataclasses import dataclass

from hullwire._types.arrays import Doubles, from_vec3
from hullwire._types.contacts import Contacts, decode_contacts
from hullwire._wire.contract import Message


@dataclass(frozen=True, eq=False)
class AxisQuery:
    """The best axis of one family, from A towards B, and the gap along it."""

    normal: Doubles
    separation: float
    # Into each shape's Polyhedron: a face and the opposing vertex, or two edges.
    feature_a: int
    feature_b: int


@dataclass(frozen=True, eq=False)
class Explanation:
    hit: bool
    faces_of_a: AxisQuery
    faces_of_b: AxisQuery
    # None where no pair of edges forms a face of the Minkowski difference.
    edges: AxisQuery | None
    contacts: Contacts


def _decode_axis(message: Message) -> AxisQuery:
    normal = from_vec3(message.normal)
    return AxisQuery(normal, message.separation, message.feature_a, message.feature_b)


def decode_explanation(message: Message) -> Explanation:
    return Explanation(
        hit=message.hit,
        faces_of_a=_decode_axis(message.faces_of_a),
        faces_of_b=_decode_axis(message.faces_of_b),
        edges=_decode_axis(message.edges) if message.HasField("edges") else None,
        contacts=decode_contacts(message.contacts),
    )
