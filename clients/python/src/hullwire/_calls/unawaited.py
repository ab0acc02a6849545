"""Turns coroutines that never suspend into plain functions."""

import functools
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Wrapped = TypeVar("Wrapped")


def run(coroutine: Coroutine[Any, Any, Result]) -> Result:
    try:
        coroutine.send(None)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    coroutine.close()
    raise RuntimeError("a blocking call tried to suspend")


class Blocking(Generic[Wrapped]):
    """The blocking face of an object whose transport blocks."""

    def __init__(self, inner: Wrapped) -> None:
        self._inner = inner


def blocking(
    method: Callable[Concatenate[Wrapped, Arguments], Coroutine[Any, Any, Result]],
) -> Callable[Concatenate[Blocking[Wrapped], Arguments], Result]:
    """A method of Blocking, with the signature and documentation of the inner object's."""
    return wrapping(method, run)


def wrapping(
    method: Callable[Concatenate[Wrapped, Arguments], Any], finish: Callable[[Any], Result]
) -> Callable[Concatenate[Blocking[Wrapped], Arguments], Result]:
    def call(
        self: Blocking[Wrapped], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return finish(method(self._inner, *args, **kwargs))

    functools.update_wrapper(call, method)
    return call
