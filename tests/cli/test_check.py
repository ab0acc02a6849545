import os
import re

import mesh_writers as files
import pytest

# The contract's bounds for shapes of about unit size, a few units apart.
DISTANCE = 4e-5
POINT = 10 * DISTANCE


@pytest.fixture
def cube(write):
    return write("cube.obj", files.obj(files.CUBE, files.SIDES))


def store(hullwire):
    return hullwire.json("shapes", "list")["shapes"]


@pytest.mark.parametrize("kind", ["mesh", "hull"])
def test_files_that_are_apart_give_their_gap_and_closest_points(hullwire, write, cube, kind):
    pair = (write("wedge.stl", files.binary_stl()), cube, "--pose-b", "5.5,0,0", "--as", kind)
    answer = hullwire.json("check", *pair)
    assert (answer["hit"], answer["distance"]) == (False, pytest.approx(2, abs=DISTANCE))
    assert answer["contacts"][0]["points"][0]["position"] == pytest.approx([3, 0, 0], abs=POINT)
    assert hullwire.json("shapes", "show", answer["shape_a"])["kind"] == kind
    assert re.match(
        r"Miss: wedge.stl and cube.obj are apart.\n\nDistance +2\n", hullwire.text("check", *pair)
    )


def test_a_file_and_a_registered_shape_overlap_by_the_least_distance(hullwire, cube):
    hullwire.run("shapes", "add", "--sphere", "0.25", "--name", "ball")
    pair = (cube, "ball", "--pose-a", "10,0,0", "--pose-b", "10.1,0.7,0.2")
    answer = hullwire.json("check", *pair)
    assert (answer["hit"], answer["distance"]) == (True, pytest.approx(-0.05, abs=DISTANCE))
    assert answer["distance"] == min(contact["distance"] for contact in answer["contacts"])
    assert hullwire.text("check", *pair).startswith("Hit: cube.obj and ball touch.\n")


def test_two_meshes_that_cross_hit(hullwire, cube):
    answer = hullwire.json("check", cube, cube, "--pose-b", "0.3,0.9,0.2")
    assert answer["hit"]
    assert answer["distance"] < 0


def test_a_file_is_a_mesh_unless_a_hull_is_asked_for(hullwire, write):
    cup = write("cup.obj", files.obj(files.CUBE, files.SIDES[1:]))
    hullwire.run("shapes", "add", "--sphere", "0.1", "--name", "ball")
    assert hullwire.json("check", cup, "ball")["distance"] == pytest.approx(0.4, abs=DISTANCE)
    as_hull = hullwire.json("check", cup, "ball", "--as", "hull")
    assert as_hull["distance"] == pytest.approx(-0.6, abs=DISTANCE)


def test_scale_applies_to_files_alone(hullwire, cube):
    hullwire.run("shapes", "add", "--box", "1,1,1", "--name", "crate")
    answer = hullwire.json("check", "crate", cube, "--scale", "2", "--pose-b", "5,0,0")
    assert answer["distance"] == pytest.approx(3, abs=DISTANCE)
    assert "are for files" in hullwire.error("check", "crate", "crate", "--scale", "2", code=2)


def test_it_stores_a_file_once_and_takes_nothing_away(hullwire, write, cube):
    hullwire.run("shapes", "add", cube, "--name", "mine")
    before = store(hullwire)
    wedge = write("wedge.ply", files.text_ply())
    for _ in range(2):
        answer = hullwire.json("check", cube, wedge)
        mine, added = store(hullwire)
        assert [mine] == before
        assert (answer["shape_a"], answer["shape_b"]) == (mine["id"], added["id"])


def test_a_name_may_look_like_a_file_or_a_folder(hullwire, cube):
    os.mkdir("crate")
    for name in ("crate", "crate.stl", cube):
        hullwire.run("shapes", "add", "--box", "1,1,1", "--name", name)
    by_names = hullwire.json("check", "crate", "crate.stl", "--pose-b", "5,0,0")
    assert by_names["distance"] == pytest.approx(3, abs=DISTANCE)
    file_first = hullwire.json("check", "crate", cube, "--pose-b", "5,0,0")
    assert file_first["distance"] == pytest.approx(3.5, abs=DISTANCE)


def test_a_mistake_is_named_and_stores_nothing(hullwire, write, cube):
    line = write("line.obj", files.obj([(0, 0, 0), (1, 1, 1), (2, 2, 2)], []))
    for other, code, cause in [
        ("ghost.stl", 4, "no such file, and no shape has that name"),
        (write("cube.fbx", b"x"), 2, "the extension is not"),
        (write("empty.stl", b""), 2, "the file is empty"),
        (line, 2, ".*collinear"),
    ]:
        message = hullwire.error("check", cube, other, "--as", "hull", code=code)
        assert re.match(f"hullwire: {other}: {cause}", message)
    assert store(hullwire) == []
