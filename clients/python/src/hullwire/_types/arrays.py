"""Checks users' arrays, and turns arrays into the wire's columns and back."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hullwire._wire.contract import Fields, Message

Doubles: TypeAlias = NDArray[np.float64]
Floats: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.uint32]
Flags: TypeAlias = NDArray[np.bool_]
Column: TypeAlias = Sequence[bytes]

DOUBLE = np.dtype("<f8")
FLOAT = np.dtype("<f4")
INDEX = np.dtype("<u4")
FLAG = np.dtype("?")
LARGEST_INDEX = 2**32 - 1


def check_ordered(value: object, name: str) -> None:
    if isinstance(value, set | frozenset):
        raise TypeError(f"{name} is a set, but its order matters; pass a list")


def check_type(value: object, name: str, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} is a {type(value).__name__}, not a {kind.__name__}")


def numbers(value: ArrayLike, name: str) -> NDArray[Any]:
    check_ordered(value, name)
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths") from None
    if array.dtype.kind not in "fiu":
        what = f"an array of {array.dtype}" if array.ndim else f"a {type(value).__name__}"
        raise TypeError(f"{name} must hold real numbers, but is {what}")
    return array


def rows(value: ArrayLike, name: str, *row: int) -> NDArray[Any]:
    """An array of shape (N, *row). One row alone, or an empty list, will do."""
    array = numbers(value, name)
    if array.shape[1:] == row and array.ndim:
        return array
    if array.shape in (row, (0,)):
        return array.reshape(-1, *row)
    wanted = ", ".join(map(str, row))
    raise ValueError(f"{name} has shape {array.shape}, not (N,{' ' * bool(row)}{wanted})")


def vector(value: ArrayLike, name: str) -> Doubles:
    array = numbers(value, name)
    if array.shape != (3,):
        raise ValueError(f"{name} has shape {array.shape}, not (3,)")
    return array.astype(DOUBLE)


def factors(value: ArrayLike, name: str) -> Doubles:
    """Three, from one or three."""
    array = numbers(value, name)
    return vector(array if array.ndim else np.full(3, array), name)


def number(value: float, name: str) -> float:
    array = numbers(value, name)
    if array.ndim:
        raise ValueError(f"{name} has shape {array.shape}, but must be one number")
    return float(array)


def indices(value: ArrayLike, name: str, *row: int) -> Indices:
    array = rows(value, name, *row)
    if array.size and array.dtype != INDEX:
        if array.dtype.kind == "f":
            raise TypeError(f"{name} must hold integers, but holds {array.dtype}")
        for extreme in (int(array.min()), int(array.max())):
            if not 0 <= extreme <= LARGEST_INDEX:
                raise ValueError(f"{name} holds {extreme}, which is not in 0 to {LARGEST_INDEX}")
    return array.astype(INDEX, copy=False)


def index_set(value: ArrayLike, name: str, *row: int) -> Indices:
    """Indices that line up with nothing else, so that a set will do."""
    return indices(sorted(value) if isinstance(value, set | frozenset) else value, name, *row)


def index(value: int, name: str) -> int:
    if not isinstance(value, int | np.integer):
        raise TypeError(f"{name} is a {type(value).__name__}, not an integer")
    if not 0 <= value <= LARGEST_INDEX:
        raise ValueError(f"{name} is {value}, which is not in 0 to {LARGEST_INDEX}")
    return int(value)


def one_each(array: NDArray[Any], name: str, count: int, things: str) -> NDArray[Any]:
    if len(array) != count:
        raise ValueError(f"{name} has {len(array)} entries for {count} {things}")
    return array


def one_or_each(array: NDArray[Any], name: str, count: int, things: str) -> NDArray[Any]:
    if len(array) == 1:
        return np.broadcast_to(array, (count, *array.shape[1:]))
    return one_each(array, name, count, things)


def choice(value: str, name: str, options: Sequence[str]) -> int:
    """The wire's number for an option. `options` are in its order, from 1."""
    if value not in options:
        raise ValueError(f"{name} is {value!r}, not one of {', '.join(map(repr, options))}")
    return options.index(value) + 1


def to_column(array: NDArray[Any] | None, dtype: np.dtype[Any]) -> Column:
    if array is None or not array.size:
        return ()
    return (array.astype(dtype, copy=False).tobytes(),)


def keyed_columns(
    table: object, name: str, kind: type, key: str, columns: Mapping[str, np.dtype[Any]], *row: int
) -> Fields:
    """A table's ids, and each of its `columns` that is not None, with one row for all or each."""
    check_type(table, name, kind)
    ids = indices(getattr(table, key), f"{name}.{key}")
    fields = {key: to_column(ids, INDEX)}
    for column, dtype in columns.items():
        if (given := getattr(table, column)) is not None:
            path = f"{name}.{column}"
            values = one_or_each(rows(given, path, *row), path, len(ids), key)
            fields[column] = to_column(values, dtype)
    return fields


@functools.cache
def _no_rows(dtype: np.dtype[Any], *row: int) -> NDArray[Any]:
    """Read-only, so all can share it. Most columns of most responses are empty."""
    return np.frombuffer(b"", dtype).reshape(-1, *row)


def from_column(column: Column, dtype: np.dtype[Any], *row: int) -> NDArray[Any]:
    if not column:
        return _no_rows(dtype, *row)
    return np.frombuffer(b"".join(column), dtype).reshape(-1, *row)


def to_vec3(array: Doubles) -> Fields:
    return dict(zip("xyz", array.tolist(), strict=True))


def from_vec3(message: Message) -> Doubles:
    return np.array([message.x, message.y, message.z])
