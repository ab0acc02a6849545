"""A step's changes and results, and what a watcher is told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypedDict

from numpy.typing import ArrayLike

from hullwire._errors import HullwireError, numbered_error
from hullwire._types import arrays
from hullwire._types.answers import Answers, decode_answers
from hullwire._types.arrays import INDEX, Column, Indices, from_column, to_column
from hullwire._types.bodies import Body, decode_body, encode_body
from hullwire._types.contacts import Contacts, StepDetail, decode_contacts, encode_detail
from hullwire._types.joints import (
    JOINT,
    Joint,
    JointStates,
    JointTargets,
    decode_joint_states,
    encode_joint_targets,
)
from hullwire._types.motion import (
    Forces,
    Impulses,
    Velocities,
    decode_impulses,
    decode_velocities,
    encode_forces,
    encode_velocities,
)
from hullwire._types.poses import Poses, PosesLike, decode_poses, encode_poses_for
from hullwire._types.queries import Query, encode_queries
from hullwire._types.wheels import (
    WHEEL,
    Wheel,
    WheelInputs,
    WheelStates,
    decode_wheel_states,
    encode_wheel_inputs,
)
from hullwire._wire.contract import Fields, Message

_Encoder: TypeAlias = Callable[[Any, str], Fields]


class StepOptions(TypedDict, total=False):
    time: float | None
    remove: ArrayLike
    put: Iterable[Body]
    moved: ArrayLike
    poses: PosesLike
    detail: StepDetail
    queries: Iterable[Query]
    remove_joints: ArrayLike
    remove_wheels: ArrayLike
    put_joints: Iterable[Joint]
    put_wheels: Iterable[Wheel]
    joint_targets: JointTargets | None
    wheel_inputs: WheelInputs | None
    velocities: Velocities | None
    forces: Iterable[Forces]
    wake: ArrayLike
    sleep: ArrayLike
    paused: bool
    report_velocities: bool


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
    # Of a simulation: bodies that sleep now and did not a step ago, and the reverse.
    slept: Indices
    woke: Indices
    broken_joints: Indices


@dataclass(frozen=True, eq=False)
class StepResult(_Events):
    # Every pair of solid bodies now within the margin.
    contacts: Contacts
    # Of a simulation: the dynamic bodies that were awake while it advanced, in ascending order.
    moved: Indices
    poses: Poses
    # Of the same bodies, if the step had `report_velocities`; else of none.
    velocities: Velocities
    # Empty with the detail "flags" or "events".
    impulses: Impulses
    joints: JointStates
    wheels: WheelStates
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


def _check_list(value: object, name: str) -> None:
    if not isinstance(value, Iterable):
        raise TypeError(f"{name} is a {type(value).__name__}, not a list")


def _encode_each(values: Iterable[Any], name: str, encode: _Encoder) -> list[Fields] | None:
    _check_list(values, name)
    return [encode(value, f"{name}[{i}]") for i, value in enumerate(values)] or None


def _encode_given(value: object, name: str, encode: _Encoder) -> Fields | None:
    return None if value is None else encode(value, name)


def _encode_ids(ids: ArrayLike, name: str) -> Column | None:
    # Most steps leave most of these out, and should not pay for an array.
    if isinstance(ids, tuple) and not ids:
        return None
    return to_column(arrays.index_set(ids, name), INDEX)


def step_request(
    *,
    time: float | None = None,
    remove: ArrayLike = (),
    put: Iterable[Body] = (),
    moved: ArrayLike = (),
    poses: PosesLike = (),
    detail: StepDetail = "manifold",
    queries: Iterable[Query] = (),
    remove_joints: ArrayLike = (),
    remove_wheels: ArrayLike = (),
    put_joints: Iterable[Joint] = (),
    put_wheels: Iterable[Wheel] = (),
    joint_targets: JointTargets | None = None,
    wheel_inputs: WheelInputs | None = None,
    velocities: Velocities | None = None,
    forces: Iterable[Forces] = (),
    wake: ArrayLike = (),
    sleep: ArrayLike = (),
    paused: bool = False,
    report_velocities: bool = False,
) -> Fields:
    ids = arrays.indices(moved, "moved")
    _check_list(queries, "queries")
    return {
        "time": None if time is None else arrays.number(time, "time"),
        "remove": _encode_ids(remove, "remove"),
        "put": _encode_each(put, "put", encode_body),
        "moved": to_column(ids, INDEX),
        "poses": encode_poses_for(poses, "poses", len(ids), "moved bodies"),
        "detail": encode_detail(detail, for_step=True),
        "queries": encode_queries(queries) or None,
        "remove_joints": _encode_ids(remove_joints, "remove_joints"),
        "remove_wheels": _encode_ids(remove_wheels, "remove_wheels"),
        "put_joints": _encode_each(put_joints, "put_joints", JOINT.encode),
        "put_wheels": _encode_each(put_wheels, "put_wheels", WHEEL.encode),
        "joint_targets": _encode_given(joint_targets, "joint_targets", encode_joint_targets),
        "wheel_inputs": _encode_given(wheel_inputs, "wheel_inputs", encode_wheel_inputs),
        "velocities": _encode_given(velocities, "velocities", encode_velocities),
        "forces": _encode_each(forces, "forces", encode_forces),
        "wake": _encode_ids(wake, "wake"),
        "sleep": _encode_ids(sleep, "sleep"),
        "paused": bool(paused),
        "report_velocities": bool(report_velocities),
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
        "slept": from_column(message.slept, INDEX),
        "woke": from_column(message.woke, INDEX),
        "broken_joints": from_column(message.broken_joints, INDEX),
    }


def _decode_motion(message: Message) -> Fields:
    moved = from_column(message.moved, INDEX)
    return {
        "moved": moved,
        "poses": decode_poses(message.poses),
        "velocities": decode_velocities(message.velocities, moved),
        "impulses": decode_impulses(message.impulses),
        "joints": decode_joint_states(message.joints),
        "wheels": decode_wheel_states(message.wheels),
    }


def decode_step(message: Message) -> StepResult:
    error = message.answers.error
    answers = numbered_error(error.code, error.message) if error.code else decode_answers(message)
    contacts = decode_contacts(message.contacts)
    return StepResult(
        **_decode_events(message), **_decode_motion(message), contacts=contacts, _answers=answers
    )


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
