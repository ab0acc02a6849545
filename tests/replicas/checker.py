"""Judges all that the writers of one scene were told."""

import bisect
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from script import marks_in, unmarked


@dataclass(frozen=True)
class Acknowledgement:
    mark: int
    # When the step was first sent, when it was last, and when this came.
    proposed: float
    sent: float
    received: float
    response: Any

    @property
    def place(self) -> tuple[int, int]:
        return self.response.epoch, self.response.tick


def check(told: Sequence[Acknowledgement], answer: Callable[[int], Any], interval: float) -> None:
    assert len({one.response.instance for one in told}) == 1, "the scene was made again"
    for one in told:
        assert unmarked(one.response) == answer(one.response.tick), f"{one.place} is wrong"
        assert marks_in(one.response)[0] == one.mark, f"{one.place} answers another step"
    _check_one_step_for_each_tick(told)
    _check_one_owner_at_a_time(told)
    _check_losses(told, interval)


def _check_one_step_for_each_tick(told: Sequence[Acknowledgement]) -> None:
    marks: dict[tuple[int, int], int | None] = {}
    for one in told:
        epoch, tick = one.place
        for back, mark in enumerate(marks_in(one.response)):
            place = epoch, tick - back
            assert marks.setdefault(place, mark) == mark, f"{place} stands for two steps"


def _check_one_owner_at_a_time(told: Sequence[Acknowledgement]) -> None:
    by_arrival = sorted(told, key=lambda one: one.received)
    furthest = list(itertools.accumulate((one.place for one in by_arrival), max))
    for one in told:
        if earlier := bisect.bisect_left(by_arrival, one.sent, key=lambda other: other.received):
            known = furthest[earlier - 1]
            assert one.place >= known, f"{one.place} was accepted after {known}"


def _check_losses(told: Sequence[Acknowledgement], interval: float) -> None:
    for epoch in {one.place[0] for one in told}:
        used_again = [one.place[1] for one in told if one.place[0] > epoch]
        # The first of a later epoch may be a retry of a step that was kept.
        first = min(used_again, default=None)
        lost = [one for one in told if first and one.place[0] == epoch and one.place[1] > first]
        if lost:
            span = max(one.proposed for one in lost) - min(one.received for one in lost)
            assert span < interval, f"epoch {epoch} lost {span:.1f} s of steps"
