"""Cuts a path into pieces so short that a straight sweep stands for each.

Over one piece, let s run from 0 to 1 while each joint j moves by d[j]. A point of a link follows
p(s), and the sweep takes it along c(s): the link's origin in a line, and a steady turn about it.
The two agree at both ends, so |p - c| <= (max |p''| + max |c''|) / 8.

Let w[j] be |d[j]| for a revolute joint and 0 for a prismatic one. Joint j alone moves the point at
a speed of at most v[j]: |d[j]| times the point's reach from the joint, or |d[j]| if prismatic. That
velocity is turned by joint j and the joints before it, and by nothing else. The mixed derivatives
are symmetric, so |p''| <= the sum over j of w[j] * (v[j] + 2 * the sum of v after j).

The sweep turns by at most W, the sum of w, so |c''| <= W * W * the link's reach from its origin.
Both bounds fall with the square of the number of pieces.
"""

import math
from collections.abc import Mapping

import numpy as np

from hullwire._types.arrays import Doubles
from hullwire.robots._robot import Robot, joints_to_root

# A sweep turns the short way, so a piece stays well below half a turn.
LARGEST_TURN = math.pi / 2
MOST_PIECES = 1_000_000


def subdivide(
    robot: Robot, reaches: Mapping[str, float], waypoints: Doubles, deviation: float
) -> Doubles:
    """The ends of the pieces, as positions on the path: 2.5 is midway from waypoint 2 to 3.

    No point within reaches[link] of a link's origin strays over `deviation` from its sweep.
    """
    counts = np.ones(len(waypoints) - 1)
    for link, reach in reaches.items():
        bend, turn = _bend_and_turn(robot, link, reach, waypoints)
        counts = np.maximum(counts, np.maximum(np.sqrt(bend / 8 / deviation), turn / LARGEST_TURN))
    counts = np.ceil(counts)
    if not counts.sum() <= MOST_PIECES:
        raise ValueError(
            f"waypoints would need {counts.sum():,.0f} sweeps, and the limit is {MOST_PIECES:,}; "
            "raise the tolerance, or check the path in parts"
        )
    segments = np.repeat(np.arange(len(counts)), counts.astype(int))
    within = np.arange(len(segments)) - (counts.cumsum() - counts)[segments]
    return np.append(segments + within / counts[segments], len(counts))


def along(waypoints: Doubles, positions: Doubles) -> Doubles:
    segments = np.minimum(positions.astype(int), len(waypoints) - 2)
    shares = (positions - segments)[:, None]
    configurations: Doubles = (1 - shares) * waypoints[segments] + shares * waypoints[segments + 1]
    return configurations


def _bend_and_turn(
    robot: Robot, link: str, own_reach: float, waypoints: Doubles
) -> tuple[Doubles, Doubles]:
    """For each segment as one piece: the bound on |p''| + |c''|, and W."""
    bend, turn, speed_after = np.zeros((3, len(waypoints) - 1))
    reach = np.full(len(bend), own_reach)
    for joint in joints_to_root(robot._joints, link):
        if joint.kind != "fixed":
            values = joint.values(waypoints)
            change = np.abs(np.diff(values))
            if joint.kind == "revolute":
                bend += change * (change * reach + 2 * speed_after)
                turn += change
                speed_after += change * reach
            else:
                speed_after += change
                reach += np.maximum(np.abs(values[:-1]), np.abs(values[1:]))
        reach += np.linalg.norm(joint.origin[:3, 3])
    return bend + turn**2 * own_reach, turn
