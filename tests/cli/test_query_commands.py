import math
import re

import mesh_writers as files
import pytest

# The contract's bounds for unit cubes.
DISTANCE = 3.7e-5
POINT = 10 * DISTANCE

SIN, COS = math.sin(math.pi / 8), math.cos(math.pi / 8)
CUBES = ("cube", "cube")


@pytest.fixture(autouse=True)
def cube(hullwire):
    hullwire.run("shapes", "add", "--box", "0.5,0.5,0.5", "--name", "cube")


def test_a_hit_gives_its_manifold(hullwire):
    answer = hullwire.json("collide", *CUBES, "--pose-a", "10,0,0", "--pose-b", "10,0.75,0")
    (contact,) = answer["contacts"]
    assert answer["hit"] is True
    assert answer["distance"] == contact["distance"] == pytest.approx(-0.25, abs=DISTANCE)
    assert contact["normal"] == pytest.approx([0, 1, 0], abs=1e-6)
    corners = [
        value for point in sorted(p["position"] for p in contact["points"]) for value in point
    ]
    assert corners == pytest.approx(
        [value for x in (9.5, 10.5) for z in (-0.5, 0.5) for value in (x, 0.5, z)], abs=POINT
    )


def test_the_table_says_the_same(hullwire):
    verdict, summary, points = hullwire.text("collide", *CUBES, "--pose-b=0,0.75,0").split("\n\n")
    assert verdict == "Hit: cube and cube touch."
    assert re.match(r"Distance +-0.25 .*\nNormal +0, 1, 0 ", summary)
    rows = [line.split() for line in points.splitlines()[1:]]
    assert [(row[2], row[4]) for row in rows] == [("0.5", "-0.25")] * 4


def test_a_miss_is_not_a_failure(hullwire):
    arguments = ("collide", *CUBES, "--pose-b", "2,0,0")
    nothing = {"hit": False, "distance": None, "contacts": [], "truncated": False}
    assert hullwire.json(*arguments) == nothing
    assert hullwire.text(*arguments) == "Miss: cube and cube are apart.\n"


@pytest.mark.parametrize(
    ("detail", "points"), [("flags", 0), ("deepest", 1), ("manifold", 4), ("polygon", 8)]
)
def test_detail_sets_how_much_of_an_octagon_is_told(hullwire, detail, points):
    pose = f"0,0.9,0,0,{SIN},0,{COS}"
    answer = hullwire.json("collide", *CUBES, "--pose-b", pose, "--detail", detail)
    assert answer["hit"]
    assert sum(len(contact["points"]) for contact in answer["contacts"]) == points


@pytest.mark.parametrize(
    "pose",
    [
        ["--pose-b", "-0.75,0,0"],
        ["--pose-b", "-.75, +0, 0e0"],
        ["--pose-b=-0.75,0,0,0,0,0,+2"],
        ["--pose-b", "-0.75,", "-0,", "0"],
        ["--pose-b=-0.75,", "0,", "0"],
    ],
)
def test_a_pose_can_be_typed_in_many_ways(hullwire, pose):
    (contact,) = hullwire.json("collide", *pose, *CUBES)["contacts"]
    assert contact["distance"] == pytest.approx(-0.25, abs=DISTANCE)
    assert contact["normal"] == pytest.approx([-1, 0, 0], abs=1e-6)


def test_a_margin_makes_a_near_miss_hit(hullwire):
    apart = ("collide", *CUBES, "--pose-b", "1.5,0,0", "--margin")
    for margin in ("0.75", "inf"):
        answer = hullwire.json(*apart, margin)
        assert (answer["hit"], answer["distance"]) == (True, pytest.approx(0.5, abs=DISTANCE))
    assert hullwire.text(*apart, "0.75").startswith("Hit: cube and cube are within 0.75 of each")
    assert hullwire.text(*apart, "0.25") == "Miss: cube and cube are over 0.25 apart.\n"


def test_a_sweep_gives_the_fraction_of_the_first_touch(hullwire):
    sweep = ("collide", *CUBES, "--pose-b", "-5,0,0", "--end-b", "5,0,0")
    answer = hullwire.json(*sweep)
    assert answer["hit"]
    assert answer["fraction"] == answer["contacts"][0]["fraction"] == pytest.approx(0.4, abs=1e-5)
    text = hullwire.text(*sweep)
    assert text.startswith("Hit: cube and cube touch on the way.")
    assert float(re.search(r"^Fraction +(\S+)", text, re.M)[1]) == pytest.approx(0.4, abs=1e-5)
    assert hullwire.json(*sweep, "--end-a", "10,0,0")["fraction"] is None


def test_an_end_pose_of_three_numbers_keeps_the_rotation(hullwire):
    start = ("collide", *CUBES, "--pose-b", f"-5,0,0,0,{SIN},0,{COS}")
    fraction = hullwire.json(*start, "--end-b", "5,0,0")["fraction"]
    assert fraction == pytest.approx((4.5 - math.sqrt(0.5)) / 10, abs=1e-5)


def test_closest_shows_the_clearance_of_a_path_that_misses(hullwire):
    hullwire.run("shapes", "add", "--sphere", "1", "--name", "ball")
    path = ("collide", "ball", "ball", "--pose-b", "-2,3,0", "--end-b", "6,3,0", "--closest")
    answer = hullwire.json(*path)
    assert (answer["hit"], answer["distance"]) == (False, pytest.approx(1, abs=DISTANCE))
    # The distance is flat about its least value, so its bound allows this much.
    assert answer["fraction"] == pytest.approx(0.25, abs=math.sqrt(6 * DISTANCE) / 8)
    assert hullwire.text(*path).startswith("Miss: ball and ball stay apart.\n\nDistance")
    assert hullwire.json(*path, "--margin", "1.5")["hit"]


def test_a_contact_names_the_triangle_of_the_file(hullwire, write):
    hullwire.run("shapes", "add", write("wedge.obj", files.obj()), "--name", "wedge")
    hullwire.run("shapes", "add", "--point", "--name", "here")
    query = ("collide", "wedge", "here", "--pose-b", "-1,0.5,0.25", "--margin", "inf")
    (contact,) = hullwire.json(*query)["contacts"]
    assert (contact["part_a"], contact["part_b"]) == (2, 0)
    assert re.search(r"^Parts +2 of A, 0 of B$", hullwire.text(*query), re.M)


def test_explain_finds_the_edge_pair_of_crossed_cubes(hullwire):
    pair = (*CUBES, "--pose-a", f"0,0,0,{SIN},0,0,{COS}", "--pose-b", f"0,1.3,0,0,0,{SIN},{COS}")
    answer = hullwire.json("explain", *pair)
    edges = answer["edges"]
    assert answer["hit"]
    assert edges["separation"] == pytest.approx(1.3 - math.sqrt(2), abs=DISTANCE)
    assert edges["normal"] == pytest.approx([0, 1, 0], abs=1e-5)
    assert answer["faces_of_a"]["separation"] < edges["separation"]
    assert answer["faces_of_b"]["separation"] < edges["separation"]
    assert answer["contacts"] == hullwire.json("collide", *pair, "--detail=polygon")["contacts"]

    (marked,) = re.findall(r"^\*  (.+)", hullwire.text("explain", *pair), re.M)
    features = f"edge {edges['feature_a']} +edge {edges['feature_b']}"
    assert re.match(rf"edge pairs +-0\.1142\d* +{features} ", marked)


def test_explain_shows_the_gap_of_a_miss(hullwire):
    arguments = ("explain", *CUBES, "--pose-b", "3,0,0")
    answer = hullwire.json(*arguments)
    assert (answer["hit"], answer["contacts"]) == (False, [])
    assert answer["faces_of_a"]["separation"] == pytest.approx(2, abs=DISTANCE)
    assert "This axis separates them" in hullwire.text(*arguments)


@pytest.mark.parametrize("command", ["collide", "explain"])
def test_an_unknown_shape_is_named(hullwire, command):
    message = hullwire.error(command, "cube", "ghost", "--json", code=4)
    assert re.match(r"hullwire: B: .*ghost", message)


@pytest.mark.parametrize("command", ["collide", "explain"])
def test_a_pose_that_the_daemon_refuses_is_named_by_its_option(hullwire, command):
    message = hullwire.error(command, *CUBES, "--pose-b", "0,1e300,0", code=2)
    assert message.startswith("hullwire: --pose-b: position.y is 1e+300")
