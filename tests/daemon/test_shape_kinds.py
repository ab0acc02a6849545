"""Every kind of shape in the store: ids, references, deletion and restarts."""

from math import inf

import numpy as np
import pytest
from catalogue import CATALOGUE
from daemon import pb, running
from documented_ids import documented_id
from judge import box, poses, scatter, sphere
from raw_calls import failure, register_named
from shape_messages import (
    POINT,
    child,
    compound,
    cylinder,
    height_field,
    scaled,
)


def get(daemon, shape):
    return daemon.call("ShapeService/GetShape", shape=shape)


def delete(daemon, *shapes):
    daemon.call("ShapeService/DeleteShapes", shapes=shapes)


def with_ids(message, ids):
    shape = pb.Shape(**message)
    for holder in [shape.scaled] if shape.HasField("scaled") else shape.compound.children:
        holder.shape = ids[holder.shape]
    return shape


@pytest.fixture(scope="module")
def ids(daemon):
    return register_named(daemon, CATALOGUE)


@pytest.mark.parametrize("name", CATALOGUE)
def test_an_id_is_as_documented_whether_sent_by_name_by_id_or_as_fetched(daemon, ids, name):
    by_id = with_ids(CATALOGUE[name], ids)
    assert ids[name] == documented_id(by_id)
    fetched = get(daemon, name)
    assert documented_id(fetched.shape) == ids[name] and fetched.info.names == [name]
    assert daemon.register([CATALOGUE[name], by_id, fetched.shape]) == [ids[name]] * 3
    assert fetched.HasField("polyhedron") == name.endswith(("rock", "crate"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (cylinder(1, 2, "AXIS_UNSPECIFIED"), cylinder(1, 2, "AXIS_Y")),
        (height_field([[0, 1], [2, 3]]), height_field([[-0.0, 1], [2, 3]], up="AXIS_Y")),
        (compound({"shape": "cube"}), compound(child("cube", -0.0, 0, 0, x=-0.0, w=1))),
    ],
)
def test_a_default_spelled_out_is_the_same_shape(daemon, one, other):
    assert daemon.register([one]) == daemon.register([other])


def test_a_reference_is_to_an_earlier_entry_before_a_stored_name_and_never_a_later_one(daemon):
    old = register_named(daemon, {"wheel": sphere(1).message})
    shapes = {
        "a": scaled("wheel", 2, 2, 2),
        "wheel": sphere(4).message,
        "b": scaled("wheel", 2, 2, 2),
    }
    new = register_named(daemon, shapes, replace_names=True)
    assert get(daemon, "a").shape.scaled.shape == old["wheel"]
    assert get(daemon, "b").shape.scaled.shape == new["wheel"]

    for shapes in ({"c": scaled("d", 1, 1, 1), "d": POINT}, {"d": scaled("d", 1, 1, 1)}):
        assert failure(register_named, daemon, shapes) == (
            "NOT_FOUND",
            'entries[0].shape.scaled.shape: no shape has the name "d"',
        )


def test_a_reference_may_be_the_id_of_an_earlier_entry(daemon):
    ball = pb.Shape(**sphere(17).message)
    _, copy = daemon.register([ball, scaled(documented_id(ball), 2, 2, 2)])
    assert get(daemon, copy).info.bounds_max.x == 34


@pytest.mark.parametrize("user", [compound(child("part"), child("part")), scaled("part", 1, 2, 3)])
def test_a_shape_in_use_is_deleted_only_with_its_users(daemon, user):
    shapes = {"part": box(8, 9, 10).message, "user": user, "top": compound(child("user"))}
    ids = register_named(daemon, shapes)
    before = daemon.call("ShapeService/ListShapes")
    code, message = failure(delete, daemon, "top", ids["part"])
    assert code == "FAILED_PRECONDITION"
    assert message.startswith(f'shapes[1]: {ids["part"]} is used by {ids["user"]} ("user")')
    for partial in ([ids["part"], "user"], [ids["part"], ids["user"]]):
        assert failure(delete, daemon, *partial)[0] == "FAILED_PRECONDITION"
    assert daemon.call("ShapeService/ListShapes") == before

    delete(daemon, "part")
    assert get(daemon, "top").info.volume > 0
    delete(daemon, ids["part"], ids["top"], ids["user"])
    assert {failure(get, daemon, shape_id)[0] for shape_id in ids.values()} == {"NOT_FOUND"}


def test_a_shape_is_free_once_its_last_user_is_gone(daemon):
    shapes = {
        "base": sphere(21).message,
        "x2": scaled("base", 2, 2, 2),
        "x3": scaled("base", 3, 3, 3),
    }
    ids = register_named(daemon, shapes)
    delete(daemon, ids["x2"])
    assert failure(delete, daemon, ids["base"])[0] == "FAILED_PRECONDITION"
    delete(daemon, ids["x3"])
    delete(daemon, ids["base"])


@pytest.mark.parametrize(
    "flags",
    [[], ["--shape-cache-bytes=0"], ["--max-mesh-triangles=1", "--max-reference-depth=1"]],
    ids=["same flags", "no cache", "lower limits"],
)
def test_every_kind_answers_the_same_after_a_kill(binary, tmp_path, flags):
    names = list(reversed(CATALOGUE))
    indices = [index for a in range(len(names)) for b in range(len(names)) for index in (a, b)]
    placed = poses(scatter(np.random.default_rng(1), len(indices), 0.5))
    bodies = {"shapes": names, "shape_indices": indices, "poses": placed}

    def answers(daemon):
        replies = [daemon.call("CollisionService/Collide", bodies=bodies, margin=inf)]
        assert all(replies[0].hits)
        return [
            each.SerializeToString() for each in replies + [get(daemon, name) for name in names]
        ]

    with running(binary, data_dir=str(tmp_path)) as first:
        register_named(first, CATALOGUE)
        expected = answers(first)
    with running(binary, *flags, data_dir=str(tmp_path)) as second:
        assert answers(second) == expected
