"""The checker must notice each fault that it is there for."""

import pytest
from busy_scene import assorted_shapes
from checker import Acknowledgement, check
from scene import Scene
from script import Script


@pytest.fixture(scope="module")
def script(single):
    return Script(single)


@pytest.fixture(scope="module")
def play(single, script):
    def acknowledgements(marks, epoch=1, start=0):
        """Of a scene of its own, with one step a second."""
        scene, told = Scene(single), []
        assorted_shapes(scene)
        for tick, mark in enumerate(marks, 1):
            fields = {field.name: value for field, value in script.step(tick, mark).ListFields()}
            response = scene.step(**fields)
            response.instance, response.epoch = 1, epoch
            sent = start + tick
            told.append(Acknowledgement(mark, sent, sent, sent + 0.5, response))
        return told

    return acknowledgements


def test_it_accepts_a_short_loss_in_a_new_epoch(script, play):
    check(play([1, 2, 3, 4, 5]) + play([1, 2, 6, 7], epoch=2, start=9)[2:], script.answer, 1)


def test_it_notices_each_fault(script, play):
    first, wrong = play([1, 2, 3, 4, 5]), play([1, 2])
    wrong[1].response.collisions.entered.extend([98, 99])
    faults = {
        "is wrong": wrong,
        r"\(1, 5\) stands for two steps": first + play([1, 2, 3, 4, 6])[4:],
        r"\(1, 4\) stands for two steps": first[:4] + play([1, 2, 3, 6, 7])[4:],
        r"\(1, 5\) was accepted after \(2, 4\)": first + play([1, 2, 3, 6], epoch=2)[3:],
        "epoch 1 lost 2.5 s": first + play([6], epoch=2, start=9),
    }
    for message, told in faults.items():
        with pytest.raises(AssertionError, match=message):
            check(told, script.answer, 1)
