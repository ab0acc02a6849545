"""Checks a robot's configurations and trajectories. Needs the [robots] extra."""

from hullwire.robots._blocking_cell import Cell
from hullwire.robots._cell import AsyncCell
from hullwire.robots._clearances import Clearance, Clearances
from hullwire.robots._load import load
from hullwire.robots._robot import Configurations, Robot

__all__ = ["AsyncCell", "Cell", "Clearance", "Clearances", "Configurations", "Robot", "load"]
