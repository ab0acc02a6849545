"""The blocking form of a cell."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hullwire._calls.blocking import Client
from hullwire._calls.unawaited import Blocking, blocking
from hullwire._types.poses import PoseLike
from hullwire.robots._cell import AsyncCell
from hullwire.robots._robot import Robot

if TYPE_CHECKING:
    from typing_extensions import Self


class Cell(Blocking[AsyncCell]):
    __doc__ = AsyncCell.__doc__
    put = blocking(AsyncCell.put)
    remove = blocking(AsyncCell.remove)
    hits = blocking(AsyncCell.hits)
    clearances = blocking(AsyncCell.clearances)
    sweep = blocking(AsyncCell.sweep)
    close = blocking(AsyncCell.close)

    def __init__(
        self,
        client: Client,
        robot: Robot,
        *,
        base: PoseLike = (0, 0, 0),
        convex: bool = False,
        self_pairs: Iterable[tuple[str, str]] | None = None,
    ) -> None:
        if not isinstance(client, Client):
            raise TypeError(f"client is a {type(client).__name__}, not a Client")
        super().__init__(
            AsyncCell(client._inner, robot, base=base, convex=convex, self_pairs=self_pairs)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
