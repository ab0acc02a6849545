"""Turns dataclasses of settings into the messages that they mirror, and back."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from numpy.typing import ArrayLike

from hullwire._types import arrays
from hullwire._wire.contract import Fields, Message

T = TypeVar("T")


class Form(Protocol):
    """How one field's value is checked and sent, and how it is read."""

    def encode(self, value: Any, name: str, /) -> Any: ...

    def decode(self, value: Any, /) -> Any: ...


@dataclasses.dataclass(frozen=True)
class Conversion:
    encode: Callable[[Any, str], Any]
    decode: Callable[[Any], Any]


def _encode_xyzw(value: ArrayLike, name: str) -> Fields:
    array = arrays.numbers(value, name)
    if array.shape != (4,):
        raise ValueError(f"{name} has shape {array.shape}, not (4,)")
    return dict(zip("xyzw", array.tolist(), strict=True))


def _encode_axes(value: str, name: str) -> Fields:
    if not isinstance(value, str):
        raise TypeError(f'{name} is a {type(value).__name__}, not letters such as "xz"')
    if not set(value) <= set("xyz"):
        raise ValueError(f"{name} is {value!r}, but may hold only x, y and z")
    return dict.fromkeys(value, True)


NUMBER = Conversion(arrays.number, float)
INTEGER = Conversion(arrays.index, int)
SWITCH = Conversion(lambda value, _: bool(value), bool)
VECTOR = Conversion(
    lambda value, name: arrays.to_vec3(arrays.vector(value, name)), lambda v: (v.x, v.y, v.z)
)
XYZW = Conversion(_encode_xyzw, lambda q: (q.x, q.y, q.z, q.w))
AXES = Conversion(_encode_axes, lambda locks: "".join(a for a in "xyz" if getattr(locks, a)))


def one_of(words: Sequence[str]) -> Conversion:
    return Conversion(lambda value, name: arrays.choice(value, name, words), lambda n: words[n - 1])


class Record(Generic[T]):
    """A field is a number unless `forms` names it. Its default must mean what its absence does."""

    def __init__(self, kind: type[T], **forms: Form) -> None:
        self._kind = kind
        described: Any = kind
        # A quaternion's name here says its order, as in Pose.
        self._fields = [
            (field, field.name.replace("_xyzw", "_rotation"), forms.get(field.name, NUMBER))
            for field in dataclasses.fields(described)
        ]

    def encode(self, record: T, name: str) -> Fields:
        arrays.check_type(record, name, self._kind)
        return {
            sent_as: form.encode(value, f"{name}.{field.name}")
            for field, sent_as, form in self._fields
            if (value := getattr(record, field.name)) is not field.default
        }

    def decode(self, message: Message) -> T:
        present = {field.name for field, _ in message.ListFields()}
        values = {
            field.name: form.decode(getattr(message, sent_as))
            for field, sent_as, form in self._fields
            if sent_as in present or field.default is dataclasses.MISSING
        }
        return self._kind(**values)

    def encode_optional(self, record: T | None, name: str) -> Fields | None:
        return None if record is None else self.encode(record, name)

    def decode_optional(self, parent: Message, name: str) -> T | None:
        return self.decode(getattr(parent, name)) if parent.HasField(name) else None
