"""The soak's own checks can fail, and its clients still fit the daemon."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

sys.path.append(str(Path(__file__).resolve().parent.parent / "acceptance"))

from answers import judge_pairs, judge_ray
from daemon import BINARY, pb, running
from judge import CORNERS, at, box, collide
from soak import MOST_DRIFT, drift


def test_a_leak_is_drift_but_a_warm_up_and_a_spike_are_not():
    flat = [*range(10, 100), *[100] * 100, 300, *[101] * 109]
    assert drift(flat) < MOST_DRIFT < drift([100 + second / 30 for second in range(300)])


def test_a_wrong_or_missing_answer_is_noticed():
    cubes, placed = [box(1, 1, 1)] * 2, np.array([at(), at(1.5)])
    with running(BINARY) as daemon:
        contacts = collide(daemon, [cubes[0].message], placed).contacts
    judge_pairs(cubes, placed, [(0, 1)], contacts)
    contacts.distances[0] += 0.001
    for wrong in (contacts, pb.Contacts()):
        with pytest.raises(AssertionError):
            judge_pairs(cubes, placed, [(0, 1)], wrong)

    ray = [CORNERS], np.array([0.0, 0, -5]), np.array([0.0, 0, 10])
    judge_ray(*ray, pb.RayHits(fractions=[0.4], points=[0, 0, -1]))
    for wrong in (
        {},
        {"fractions": [0.6], "points": [0, 0, 1]},
        {"fractions": [0.3], "points": [0, 0, -2]},
    ):
        with pytest.raises(AssertionError):
            judge_ray(*ray, pb.RayHits(**wrong))


def test_a_moment_of_it_meets_no_wrong_answer():
    """So short a run says nothing of memory."""
    command = [Path(__file__).with_name("run.sh"), "--minutes=0.05", "--streams=10", "--pause=0.05"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200, check=False)
    assert "streams open" in done.stdout and "Traceback" not in done.stdout, (
        done.stdout + done.stderr
    )
