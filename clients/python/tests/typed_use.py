"""For mypy alone: the blocking forms keep their types. An unused ignore is an error there."""

from typing_extensions import assert_type

import hullwire
from hullwire import robots


def use(client: hullwire.Client, cell: robots.Cell) -> None:
    assert_type(client.collide("a", [[0, 0, 0]], margin=1), hullwire.Collisions)
    assert_type(client.create_scene("a").step(time=1), hullwire.StepResult)
    assert_type(next(client.open_scene("a").watch()), hullwire.SceneUpdate)
    assert_type(cell.sweep([[0], [1]]).least(), robots.Clearance)
    client.collide("a", [[0, 0, 0]], detail="all")  # type: ignore[arg-type]
    client.collide_stream().send("a", [[0, 0, 0]], margins=1)  # type: ignore[call-arg]
