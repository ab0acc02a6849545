"""A step's changes and results, and what a watcher is told."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict

from numpy.typing import ArrayLike

from hullwire._errors import HullwireError, numbered_error
from hullwire._types import arrays
from hullwire._types.answers import Answers, decode_answers
from hullwire._types.arrays import INDEX, Indices, from_column, to_column
from hullwire._types.bodies import Body, decode_body, encode_body
from hullwire._types.contacts import Contacts, StepDetail, decode_contacts, encode_detail
from hullwire._types.poses import Poses, PosesLike, decode_poses, encode_poses_for
from hullwire._types.queries import Query, encode_queries
from hullwire._wire.contract import Fields, Message


class StepOptions(TypedDict, total=False):
    time: float | None
    remove: ArrayLike
    put: Iterable[Body]
    moved: ArrayLike
    poses: PosesLike
    detail: StepDetail
    queries: Iterable[Query]


@dataclass(frozen=True, eq=False)
class PairEvents:
    """(N, 2) ids of bodies, the lower first."""

    entered: Indices
    exited: Indices


@dataclass(frozen=True, eq=False)
class _Events:
    tick: int
    time: float
    # Touching.
    collisions: PairEvents
    # Overlapping a trigger.
    triggers: PairEvents
    # Within the margin.
    near: PairEvents
    # Where each swept pair first touched.
    impacts: Contacts


@dataclass(frozen=True, eq=False)
class StepResult(_Events):
    # Every pair of solid bodies now within the margin.
    contacts: Contacts
    _answers: Answers | HullwireError = field(repr=False)

    @property
    def answers(self) -> Answers:
        """To the step's queries. Raises their error if they failed, which undid nothing."""
        if isinstance(self._answers, HullwireError):
            raise self._answers
        return self._answers


@dataclass(frozen=True, eq=False)
class SceneUpdate(_Events):
    # It replaces all that was known: every body is put, and every present pair has entered.
    snapshot: bool
    # Steps were dropped before this snapshot, because the watcher read too slowly.
    fell_behind: bool
    # These four come with `include_bodies`. The poses are in the world's frame.
    removed: Indices
    put: list[Body]
    moved: Indices
    poses: Poses


def step_request(
    *,
    time: float | None = None,
    remove: ArrayLike = (),
    put: Iterable[Body] = (),
    moved: ArrayLike = (),
    poses: PosesLike = (),
    detail: StepDetail = "manifold",
    queries: Iterable[Query] = (),
) -> Fields:
    ids = arrays.indices(moved, "moved")
    for name, given in (("put", put), ("queries", queries)):
        if not isinstance(given, Iterable):
            raise TypeError(f"{name} is a {type(given).__name__}, not a list")
    return {
        "time": None if time is None else arrays.number(time, "time"),
        "remove": to_column(arrays.index_set(remove, "remove"), INDEX),
        "put": [encode_body(body, f"put[{i}]") for i, body in enumerate(put)],
        "moved": to_column(ids, INDEX),
        "poses": encode_poses_for(poses, "poses", len(ids), "moved bodies"),
        "detail": encode_detail(detail, for_step=True),
        "queries": encode_queries(queries) or None,
    }


def _decode_events(message: Message) -> Fields:
    def pairs(events: Message) -> PairEvents:
        entered, exited = events.entered, events.exited
        return PairEvents(from_column(entered, INDEX, 2), from_column(exited, INDEX, 2))

    return {
        "tick": message.tick,
        "time": message.time,
        "collisions": pairs(message.collisions),
        "triggers": pairs(message.triggers),
        "near": pairs(message.near),
        "impacts": decode_contacts(message.impacts),
    }


def decode_step(message: Message) -> StepResult:
    error = message.answers.error
    answers = numbered_error(error.code, error.message) if error.code else decode_answers(message)
    contacts = decode_contacts(message.contacts)
    return StepResult(**_decode_events(message), contacts=contacts, _answers=answers)


def decode_update(message: Message) -> SceneUpdate:
    return SceneUpdate(
        **_decode_events(message),
        snapshot=message.snapshot,
        fell_behind=message.fell_behind,
        removed=from_column(message.removed, INDEX),
        put=[decode_body(body) for body in message.put],
        moved=from_column(message.moved, INDEX),
        poses=decode_poses(message.poses),
    )
