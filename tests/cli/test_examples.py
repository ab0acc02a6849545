"""The C++ client's examples run, and the manual's code is taken from code that is compiled."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = {"shots-and-movement.md": "shots_and_movement", "clearance.md": "clearance"}


def run(hullwire, example):
    hullwire.program = hullwire.program.parents[1] / "examples" / example
    return hullwire.text()


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / "docs" / page).read_text(), re.S)


def test_the_falling_box_lands(hullwire):
    assert run(hullwire, "falling_box").splitlines() == [
        "frame 0: apart",
        "frame 1: apart",
        "frame 2: apart",
        "frame 3: 0.125 deep at 4 points",
        "frame 4: 0.375 deep at 4 points",
    ]


def test_the_parcel_rides_the_belt_and_sleeps_on_the_floor(hullwire):
    assert run(hullwire, "conveyor") == "it rides at 1.5 m/s\nit sleeps at a height of 0.2 m\n"


@pytest.mark.parametrize("page", PAGES)
def test_an_example_prints_what_its_page_shows(hullwire, page):
    assert sorted(run(hullwire, PAGES[page]).splitlines()) == sorted(
        "".join(blocks(page, "text")).splitlines()
    )


@pytest.mark.parametrize("page", [*PAGES, "cpp-client.md"])
def test_a_pages_code_is_in_an_example(page):
    def bare(code):
        return "".join(code.split())

    examples = bare("".join(map(Path.read_text, PROJECT.glob("clients/cpp/examples/*.cc"))))
    assert blocks(page, "cpp")
    assert [block for block in blocks(page, "cpp") if bare(block) not in examples] == []
