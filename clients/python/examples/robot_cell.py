"""Finds the least clearance along a robot's trajectory, names the links, and plots it.

Needs the [robots] extra and matplotlib. It starts a daemon of its own.
"""

import argparse
import itertools
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

import hullwire
from hullwire import robots

SMALL_ARM = Path(__file__).with_name("small_arm")
TOLERANCE = 0.001
WAYPOINTS = 4


def furnish(cell: robots.Cell, robot: robots.Robot) -> None:
    # The first link stands on the pedestal, and the next two only turn just above it.
    mounted = list(robot.geometry)[:3]
    cell.put("pedestal", hullwire.Cylinder(0.08, 0.15, axis="z"), [0, 0, -0.15], ignore=mounted)
    cell.put("floor", hullwire.Box([1.5, 1.5, 0.02]), [0, 0, -0.32], ignore=mounted)
    cell.put("post", hullwire.Cylinder(0.04, 0.75, axis="z"), [0.42, 0.25, 0.45])
    cell.put("shelf", hullwire.Box([0.15, 0.35, 0.01]), [-0.5, 0, 0.55])
    cell.put("bin", hullwire.Box([0.15, 0.1, 0.25]), [0.2, -0.5, -0.05])


def plan(cell: robots.Cell, robot: robots.Robot) -> NDArray[np.float64]:
    """Stands in for a motion planner: joins random free configurations by free moves."""
    lower, upper = robot.limits.clip(-np.pi, np.pi).T
    samples = np.random.default_rng(1).uniform(lower, upper, (2000, len(lower)))
    free = samples[~cell.hits(samples, margin=0.01)]
    print(f"{len(free)} of {len(samples)} random configurations keep 10 mm from everything.")
    path = list(free[:1])
    for goal in free[1:]:
        if cell.sweep([path[-1], goal], tolerance=0.004, max_distance=0).least().distance > 0.004:
            path.append(goal)
        if len(path) == WAYPOINTS:
            return np.array(path)
    raise SystemExit("Found no free path. Do two links always touch? An SRDF can disable the pair.")


def plot(axes: Axes, clearances: robots.Clearances) -> None:
    millimetres = 1000 * clearances.distances
    axes.plot(clearances.at, millimetres, color="0.8", linewidth=1)
    pairs = clearances.links + " to " + clearances.others
    styles = itertools.product("o^s", range(10))
    for pair, (marker, colour) in zip(dict.fromkeys(pairs), itertools.cycle(styles)):
        rows = pairs == pair
        axes.plot(clearances.at[rows], millimetres[rows], f"C{colour}{marker}", ms=3, label=pair)
    least = clearances.least()
    axes.plot(least.at, 1000 * least.distance, "ko", ms=12, fillstyle="none", label="least")
    axes.set(xlabel="Waypoint", ylabel="Clearance (mm)", ylim=(0, 1.1 * millimetres.max()))
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize="small", frameon=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urdf", nargs="?", type=Path, help="by default, a small arm")
    parser.add_argument("srdf", nargs="?", type=Path)
    parser.add_argument("--plot", type=Path, default=Path("clearance.png"))
    options = parser.parse_args()
    if options.urdf:
        robot = robots.load(options.urdf, options.srdf)
    else:
        robot = robots.load(SMALL_ARM / "urdf/small_arm.urdf", SMALL_ARM / "srdf/small_arm.srdf")

    with hullwire.serve() as daemon, daemon.connect() as client:
        cell = robots.Cell(client, robot)
        furnish(cell, robot)
        path = plan(cell, robot)
        # One sweep of that cell would do. But a robot's own links may always be near each other,
        # which would hide how near it comes to anything else.
        obstacles_only = robots.Cell(client, robot, self_pairs=[])
        furnish(obstacles_only, robot)
        sweeps = {"the cell": obstacles_only.sweep(path, tolerance=TOLERANCE)}
        if robot.self_pairs:
            sweeps["itself"] = robots.Cell(client, robot).sweep(path, tolerance=TOLERANCE)

    figure = Figure(figsize=(10, 3.2 * len(sweeps)), layout="constrained")
    for row, (what, clearances) in enumerate(sweeps.items(), 1):
        least = clearances.least()
        finding = f"{robot.name} to {what}: {1000 * least.distance:.1f} mm"
        print(f"{finding}, from {least.link} to {least.other}, at waypoint {least.at:.2f}.")
        plot(
            figure.add_subplot(len(sweeps), 1, row, title=f"Least clearance of {finding}"),
            clearances,
        )
    print(f"{len(clearances)} sweeps cover the path, right to within {1000 * TOLERANCE:g} mm.")
    figure.savefig(options.plot, dpi=120)
    print(f"The plot is in {options.plot}.")


if __name__ == "__main__":
    main()
