import re
import subprocess
import sys

import matplotlib.image
import pytest
from robot_files import EXAMPLES, PANDA, SMALL_ARM, UR5, needs_public_robots

from hullwire import robots


def output(*words):
    run = subprocess.run([sys.executable, *words], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.mark.parametrize(
    "files",
    [
        pytest.param((), id="small arm"),
        pytest.param(PANDA, id="Panda", marks=needs_public_robots),
        pytest.param(UR5, id="UR5", marks=needs_public_robots),
    ],
)
def test_the_robot_cell_names_the_links_and_plots(files, tmp_path):
    text = output(EXAMPLES / "robot_cell.py", *files, "--plot", tmp_path / "plot.png")
    links = robots.load(*files or SMALL_ARM).geometry
    to_cell, to_itself = re.findall(r"([\d.]+) mm, from (\w+) to (\w+), at waypoint", text)
    assert {to_cell[1], *to_itself[1:]} <= set(links)
    assert to_cell[2] in ("pedestal", "floor", "post", "shelf", "bin")
    assert float(to_cell[0]) > 0 < float(to_itself[0])
    assert matplotlib.image.imread(tmp_path / "plot.png")[..., :3].std() > 0.05


def test_the_game_server_rewinds_shots_and_stops_the_cheat():
    text = output(EXAMPLES / "game_server", "--seconds", "1")
    # The wall's half thickness, the walker's radius and the skin add up to 0.41.
    (rejection,) = re.findall(r".*rejected.*", text)
    assert re.fullmatch(r"Tick 30: player 27's move to x = \d.* it ends at x = -0\.41\.", rejection)
    rows = re.findall(r"^hit (.*?) +(\d+) +(\d+)$", text, re.MULTILINE)
    rewound = {outcome: int(count) for outcome, count, _ in rows if int(count)}
    present = {outcome: int(count) for outcome, _, count in rows}
    assert set(rewound) == {"the head", "level", "another player"}
    assert rewound["the head"] > max(100, 4 * present["the head"])
    assert "64 players, 60 ticks" in text


def test_the_conveyor_counts_every_parcel_and_diverts_just_the_tall_ones():
    text = output(EXAMPLES / "conveyor", "--parcels", "8", "--fast")
    assert re.match(r'Watch the scene "conveyor" at http://127\.0\.0\.1:[1-9]', text)
    arrivals = re.findall(r"([\d.]+) s: (\w+) parcel (\d+) is in the (\w+) bin", text)
    assert sorted(int(parcel) for _, _, parcel, _ in arrivals) == list(range(100, 108))
    sorted_to = {(kind, bin) for _, kind, _, bin in arrivals}
    assert sorted_to == {("flat", "end"), ("small", "end"), ("tall", "side")}
    assert "The counter saw 8 of 8 parcels." in text
    # One drops every 1.5 s. It rides 7.5 m at 1 m/s, and falls for under a second at each end.
    for time, _, parcel, bin in arrivals:
        assert bin == "side" or 7.5 < float(time) - 1.5 * (int(parcel) - 100) < 9.5


def test_a_run_of_tall_parcels_does_not_overfill_their_bin():
    text = output(EXAMPLES / "conveyor", "--parcels", "8", "--kinds", "tall", "--fast")
    arrivals = re.findall(r"([\d.]+) s: tall parcel (\d+) is in the side bin", text)
    journeys = [float(time) - 1.5 * (int(parcel) - 100) for time, parcel in arrivals]
    assert len(journeys) == 8
    assert max(journeys) - min(journeys) < 0.5
