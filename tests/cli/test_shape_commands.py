import math
import re

import pytest

WEDGE = "0,0,0, 3,0,0, 0,2,0, 0,0,1, 0.1,0.1,0.1"


def add_box(hullwire, half_extents, name, *options):
    return hullwire.json("shapes", "add", "--box", half_extents, f"--name={name}", *options)


def names(hullwire):
    return [shape["names"] for shape in hullwire.json("shapes", "list")["shapes"]]


def test_an_empty_store_suggests_a_command_that_works(hullwire):
    suggestion = re.search(r"`hullwire (.+)`", hullwire.text("shapes", "list"))[1]
    assert "crate" in hullwire.text(*suggestion.split())
    assert names(hullwire) == [["crate"]]


def test_a_box_is_added_listed_and_shown(hullwire):
    box = add_box(hullwire, "1,2,3", "crate")
    assert (box["volume"], box["bounds_min"], box["bounds_max"]) == (48, [-1, -2, -3], [1, 2, 3])
    assert hullwire.json("shapes", "list") == {"shapes": [box]}
    assert [line.split() for line in hullwire.text("shapes", "list").splitlines()] == [
        ["ID", "VERTICES", "FACES", "VOLUME", "NAMES"],
        [box["id"], "8", "6", "48", "crate"],
    ]
    shown = hullwire.json("shapes", "show", box["id"])
    assert (shown["kind"], shown["half_extents"]) == ("box", [1, 2, 3])
    assert re.search(r"^Half extents +1, 2, 3$", hullwire.text("shapes", "show", "crate"), re.M)


def test_a_hull_shows_its_polyhedron(hullwire):
    hullwire.run("shapes", "add", "--points", WEDGE, "--name", "wedge")
    shown = hullwire.json("shapes", "show", "wedge")
    assert shown["volume"] == pytest.approx(1)
    assert shown["centroid"] == pytest.approx([0.75, 0.5, 0.25])
    assert [0.1, 0.1, 0.1] in shown["points"]
    vertices, edges, faces = (shown["polyhedron"][key] for key in ("vertices", "edges", "faces"))
    assert sorted(vertices) == [[0, 0, 0], [0, 0, 1], [0, 2, 0], [3, 0, 0]]
    assert len({frozenset(edge) for edge in edges}) == 6
    floor = next(face for face in faces if face["normal"][2] < -0.9)
    assert [vertices[corner][2] for corner in floor["vertices"]] == [0, 0, 0]

    tables = hullwire.text("shapes", "show", "wedge", "--geometry").split("\n\n")[1:]
    assert [len(table.splitlines()) - 1 for table in tables] == [4, 6, 4]


@pytest.mark.parametrize(
    ("options", "shown", "corner", "volume", "row"),
    [
        ("--point", {"kind": "point"}, [0, 0, 0], 0, "Kind +point"),
        ("--sphere 3", {"kind": "sphere", "radius": 3}, [3, 3, 3], 36 * math.pi, "Radius +3"),
        ("--capsule 3,1", {"kind": "capsule", "axis": "y"}, [3, 4, 3], 54 * math.pi, "Axis +y"),
        ("--cylinder 1,2 --axis Z", {"half_height": 2}, [1, 1, 2], 4 * math.pi, "Axis +z"),
        ("--copy crate --scale -2,1,3", {"scale": [-2, 1, 3]}, [2, 1, 3], 48, "Scale +-2, 1, 3"),
    ],
)
def test_each_simple_kind_is_added_and_shown(hullwire, options, shown, corner, volume, row):
    add_box(hullwire, "1,1,1", "crate")
    added = hullwire.json("shapes", "add", *options.split())
    assert added["bounds_max"] == pytest.approx(corner)
    assert added["volume"] == pytest.approx(volume)
    assert hullwire.json("shapes", "show", added["id"]).items() >= shown.items()
    assert re.search(f"^{row}$", hullwire.text("shapes", "show", added["id"], "--geometry"), re.M)


def test_a_copy_of_an_unknown_shape_is_named(hullwire):
    message = hullwire.error("shapes", "add", "--copy", "ghost", "--scale", "2", code=4)
    assert re.match(r"hullwire: --copy: .*ghost", message)


def test_a_name_moves_only_with_replace(hullwire):
    add_box(hullwire, "1,1,1", "crate")
    assert "--replace" in hullwire.error("shapes", "add", "--box", "2,2,2", "--name=crate", code=1)
    assert hullwire.json("shapes", "show", "crate")["volume"] == 8
    add_box(hullwire, "2,2,2", "crate", "--replace")
    assert hullwire.json("shapes", "show", "crate")["volume"] == 64


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--box", "-1,1,1", "half_extents.x is -1"),
        ("--points", "0,0,0,1,1,1,2,2,2", "collinear"),
        ("--sphere", "0", "radius is 0"),
        ("--cylinder", "1,-1", "half_height is -1"),
    ],
)
def test_a_shape_that_the_daemon_refuses_is_bad_input(hullwire, option, value, cause):
    message = hullwire.error("shapes", "add", option, value, code=2)
    assert message.startswith(f"hullwire: {option}: ")
    assert cause in message
    assert names(hullwire) == []


def test_deleting_is_by_name_or_id_and_all_or_nothing(hullwire):
    box = add_box(hullwire, "1,1,1", "a")
    add_box(hullwire, "1,1,1", "b")
    add_box(hullwire, "1,1,1", "c")
    assert "ghost" in hullwire.error("shapes", "delete", "a", "ghost", code=4)
    assert names(hullwire) == [["a", "b", "c"]]
    assert hullwire.json("shapes", "delete", "a", "b") == {"deleted": ["a", "b"]}
    assert names(hullwire) == [["c"]]
    assert hullwire.text("shapes", "delete", box["id"]) == f"Deleted {box['id']}\n"
    assert '"c"' in hullwire.error("shapes", "show", "c", code=4)


def test_deleting_a_name_says_that_the_shape_stays(hullwire):
    add_box(hullwire, "1,1,1", "s1-abc")
    assert "its shape stays" in hullwire.text("shapes", "delete", "s1-abc")
    assert names(hullwire) == [[]]


def test_the_list_counts_in_order_with_unnamed_shapes_last(hullwire):
    hullwire.run("shapes", "add", "--box", "9,9,9")
    for size, name in enumerate(["rock-10", "rock-9", "crate"], 1):
        add_box(hullwire, f"1,1,{size}", name)
    assert names(hullwire) == [["crate"], ["rock-9"], ["rock-10"], []]


@pytest.mark.parametrize("name", ["[a,b]", "demo", "list", "-x", 'größe "岩"', "a b", "++"])
def test_an_awkward_name_stays_one_name(hullwire, name):
    add_box(hullwire, "1,1,1", name)
    escape = ["--"] if name in ("-x", "++") else []
    assert hullwire.json("shapes", "show", *escape, name)["names"] == [name]
    assert hullwire.json("collide", *escape, name, name)["hit"]
    assert hullwire.json("shapes", "delete", *escape, name) == {"deleted": [name]}


def test_control_characters_never_reach_the_terminal(hullwire):
    name = "a\x1b[2J\nb"
    assert add_box(hullwire, "1,1,1", name)["names"] == [name]
    for arguments in (
        ["shapes", "list"],
        ["shapes", "show", name],
        ["collide", name, name],
        ["shapes", "delete", name],
    ):
        output = hullwire.text(*arguments)
        assert "a\\x1b[2J\\nb" in output
        assert "\x1b" not in output
    assert "\x1b" not in hullwire.error("shapes", "show", name, code=4)
