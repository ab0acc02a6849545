"""A scene's answers. `expired` lists what went unanswered, as its time is outside the history."""

from dataclasses import dataclass

from hullwire._types.arrays import (
    DOUBLE,
    FLAG,
    FLOAT,
    INDEX,
    Doubles,
    Flags,
    Floats,
    Indices,
    from_column,
)
from hullwire._types.contacts import Contacts, decode_contacts
from hullwire._wire.contract import Message


@dataclass(frozen=True, eq=False)
class RayHits:
    """A row for each hit, in the order of the rays. `rays` says which ray."""

    rays: Indices
    bodies: Indices
    parts: Indices
    fractions: Floats
    points: Doubles
    normals: Floats
    expired: Indices

    def __len__(self) -> int:
        return len(self.rays)


@dataclass(frozen=True, eq=False)
class ProbeHits:
    # One for each set. An expired set counts as a hit.
    hits: Flags
    # A is the probe's index, and B the body's id.
    contacts: Contacts
    # A and B are both probes.
    self_contacts: Contacts
    expired: Indices


@dataclass(frozen=True, eq=False)
class SlideEnds:
    """A row for each move. An expired one ends at its start, blocked."""

    positions: Doubles
    blocked: Flags
    grounded: Flags
    ground_normals: Floats
    # What each move met. A is the move's index, and B the body's id.
    contacts: Contacts
    expired: Indices


@dataclass(frozen=True, eq=False)
class Answers:
    """For each kind of query, the answers in the order asked."""

    # The last step that they saw.
    tick: int
    rays: list[RayHits]
    probes: list[ProbeHits]
    slides: list[SlideEnds]


def _decode_ray_hits(message: Message) -> RayHits:
    return RayHits(
        rays=from_column(message.rays, INDEX),
        bodies=from_column(message.bodies, INDEX),
        parts=from_column(message.parts, INDEX),
        fractions=from_column(message.fractions, FLOAT),
        points=from_column(message.points, DOUBLE, 3),
        normals=from_column(message.normals, FLOAT, 3),
        expired=from_column(message.expired, INDEX),
    )


def _decode_probe_hits(message: Message) -> ProbeHits:
    return ProbeHits(
        hits=from_column(message.hits, FLAG),
        contacts=decode_contacts(message.contacts),
        self_contacts=decode_contacts(message.self_contacts),
        expired=from_column(message.expired, INDEX),
    )


def _decode_slide_ends(message: Message) -> SlideEnds:
    return SlideEnds(
        positions=from_column(message.positions, DOUBLE, 3),
        blocked=from_column(message.blocked, FLAG),
        grounded=from_column(message.grounded, FLAG),
        ground_normals=from_column(message.ground_normals, FLOAT, 3),
        contacts=decode_contacts(message.contacts),
        expired=from_column(message.expired, INDEX),
    )


def decode_answers(response: Message) -> Answers:
    """From the response to a query or a step."""
    return Answers(
        tick=response.tick,
        rays=[_decode_ray_hits(entry) for entry in response.answers.rays],
        probes=[_decode_probe_hits(entry) for entry in response.answers.probes],
        slides=[_decode_slide_ends(entry) for entry in response.answers.slides],
    )
