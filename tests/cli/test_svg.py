"""`explain --svg`: the picture is held against what the daemon answered."""

import itertools
import math
import random
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"
DOCS = Path(__file__).resolve().parents[2] / "docs"
TURNED = "0.3,0.9,0.1,0,0.38,0,0.92"


@pytest.fixture
def shapes(hullwire):
    for name, *flags in (
        ("crate", "--box", "0.5,0.5,0.5"),
        ("floor", "--box", "5000,0.5,5000"),
        ("mote", "--box", "1e-4,2e-4,1e-4"),
        ("wedge", "--points", "0,0,0,1,0,0,0,1,0,0,0,1"),
        ("sheet", "--points", "0,0,0,1,0,0,0,0,1"),
        ("ball", "--sphere", "1"),
    ):
        hullwire.run("shapes", "add", *flags, "--name", name)
    return hullwire


def draw(hullwire, *arguments):
    return ElementTree.fromstring(hullwire.text("explain", "--svg", "-", *arguments))


def texts(picture):
    return [text.text for text in picture.iter(f"{SVG}text")]


def check_against_the_answer(hullwire, *arguments):
    picture = draw(hullwire, *arguments)
    width, height = float(picture.get("width")), float(picture.get("height"))
    for element in picture.iter():
        dots = [dot.split(",") for dot in element.get("points", "").split()]
        dots += [
            (element.get(x), element.get(y)) for x, y in ("xy", ("cx", "cy")) if element.get(x)
        ]
        assert all(0 <= float(x) <= width and 0 <= float(y) <= height for x, y in dots)

    answer = hullwire.json("collide", *arguments, "--detail", "polygon", "--margin", "0")
    verdict = texts(picture)[0]
    assert verdict.startswith("Hit" if answer["hit"] else "Miss")
    if not answer["hit"]:
        answer = hullwire.json("collide", *arguments, "--detail", "deepest", "--margin", "inf")
    (contact,) = answer["contacts"]
    stated = re.search(r"(?:by|are) ([^ ,]+)", verdict)
    assert float(stated[1] if stated else 0) == pytest.approx(abs(contact["distance"]), rel=1e-5)

    # Seen along the normal, the points are as far apart as the scale says.
    drawn = picture.findall(f"{SVG}g[@id='contact']/{SVG}circle[@stroke='#fff']")
    centres = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in drawn]
    scale = picture.find(f"{SVG}g[@id='contact-scale']")
    ends = [float(dot.split(",")[0]) for dot in scale.find(f"{SVG}polyline").get("points").split()]
    pixels = (ends[-1] - ends[0]) / float(scale.find(f"{SVG}text").text)
    points = [point["position"] for point in contact["points"]]
    for (p, c), (q, d) in itertools.combinations(zip(points, centres, strict=True), 2):
        along = sum((a - b) * n for a, b, n in zip(p, q, contact["normal"], strict=True))
        across = math.sqrt(max(0, math.dist(p, q) ** 2 - along**2))
        assert math.dist(c, d) == pytest.approx(across * pixels, abs=0.3)
    return len(points)


def test_an_octagon_of_contact(shapes):
    assert check_against_the_answer(shapes, "crate", "crate", "--pose-b=0,0.9,0,0,0.38,0,0.92") == 8


@pytest.mark.parametrize(
    "pair",
    [
        "crate crate",
        "crate crate --pose-b 0,0,1",
        "crate crate --pose-b 1,1,1",
        "crate crate --pose-b 1e6,0,0",
        "crate crate --pose-a 6e6,0,0 --pose-b 6000000.3,0.9,0",
        "floor crate --pose-b 100,0.95,7,0.1,0.3,0,1",
        "mote crate --pose-a 0,0.5001,0",
        "sheet sheet --pose-b 0.2,0,0.2",
    ],
)
def test_awkward_pairs_are_drawn_true_and_within_the_page(shapes, pair):
    check_against_the_answer(shapes, *pair.split())


def test_random_pairs_are_drawn_true_and_within_the_page(shapes):
    rng = random.Random(1)
    for _ in range(8):
        poses = [",".join(f"{rng.uniform(-0.7, 0.7):.3f}" for _ in range(7)) for _ in "ab"]
        check_against_the_answer(
            shapes, "wedge", "crate", "--pose-a", poses[0], "--pose-b", poses[1]
        )


def test_names_stay_text(hullwire):
    names = ["</text><script>&]]>\"'", "\x1b\n\uffff" + "長" * 70]
    for name in names:
        hullwire.run("shapes", "add", "--box", "1,1,1", "--name", name)
    picture = draw(hullwire, *names)
    assert names[0] in texts(picture)
    assert any(re.fullmatch(r"\\x1b\\n\\uffff長{9,20}…", text) for text in texts(picture))
    assert "長" * 70 in picture.find(f"{SVG}title").text
    assert picture.find(f".//{SVG}script") is None


def test_the_file_comes_with_the_tables_and_holds_its_command(shapes, write):
    pair = ["explain", "crate", "wedge", "--pose-b", TURNED]
    assert shapes.text(*pair, "--svg", write("pair.svg", b"old")) == shapes.text(*pair)
    command = ElementTree.parse("pair.svg").find(f"{SVG}desc").text
    assert shapes.json(*shlex.split(command)[1:]) == shapes.json(*pair)


def test_a_failure_leaves_the_file_alone(shapes, write):
    write("pair.svg", b"old")
    assert "B" in shapes.error("explain", "crate", "ball", "--svg", "pair.svg", code=2)
    shapes.error("explain", "crate", "absent", "--svg", "pair.svg", code=4)
    assert Path("pair.svg").read_text() == "old"
    assert "No such file" in shapes.error("explain", "crate", "crate", "--svg", "a/b.svg", code=2)


def test_the_manuals_picture_is_what_its_commands_draw(hullwire, write):
    manual = (DOCS / "collision.md").read_text().replace("\\\n", "")
    for command in re.findall(r"^hullwire (.+)", manual, re.MULTILINE):
        hullwire.run(*shlex.split(command))
    assert Path("explain.svg").read_text() == (DOCS / "explain.svg").read_text()
