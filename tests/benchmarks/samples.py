"""What the benchmark's tests share."""

from pathlib import Path

import numpy as np
import workloads
from geometry import Array

# An arm that can fold back onto its base, with two fingers that slide apart.
URDF = """<robot name="arm">
<link name="base"><collision><geometry><mesh filename="a/link0.stl"/></geometry></collision></link>
<link name="upper"/>
<link name="hand"><collision><geometry><mesh filename="a/hand.stl"/></geometry></collision></link>
<link name="left"><visual><geometry><mesh filename="finger.dae"/></geometry></visual></link>
<link name="right"><visual><origin xyz="0 0 0.1"/>
  <geometry><mesh filename="finger.dae"/></geometry></visual></link>
<joint name="shoulder" type="revolute"><parent link="base"/><child link="upper"/>
  <origin xyz="0.3 0 0"/><axis xyz="0 0 1"/><limit lower="-3" upper="3"/></joint>
<joint name="wrist" type="fixed"><parent link="upper"/><child link="hand"/>
  <origin xyz="0.4 0 0" rpy="1.5707963267948966 0 1.5707963267948966"/></joint>
<joint name="open" type="prismatic"><parent link="hand"/><child link="left"/>
  <axis xyz="0 1 0"/><limit upper="0.1"/></joint>
<joint name="follow" type="prismatic"><parent link="hand"/><child link="right"/>
  <axis xyz="0 -1 0"/><limit upper="0.1"/><mimic joint="open"/></joint>
</robot>
"""
SRDF = """<robot name="arm">
<disable_collisions link1="left" link2="hand"/>
<disable_collisions link1="hand" link2="right"/>
<disable_collisions link1="left" link2="right"/>
</robot>
"""


def write_family(folder: Path, family: str, kind: str) -> tuple[list[Array], np.ndarray]:
    rng = np.random.default_rng(1)
    hulls = [workloads.make_hull(rng, family) for _ in range(8)]
    parts = [part for hull in hulls for part in (workloads.u32(len(hull)), hull.astype("<f4"))]
    workloads.write(folder / f"{family}.hulls", workloads.u32(len(hulls)), *parts)
    pairs = workloads.make_pairs(rng, hulls, kind, 50)
    workloads.write(folder / f"{family}-{kind}.pairs", workloads.u32(len(pairs)), pairs)
    return hulls, pairs


def table_rows(output: str) -> list[list[str]]:
    """Of the results, and not of the goals."""
    lines = [line for line in output.partition("### Goals")[0].splitlines() if line.startswith("|")]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return [row for row in rows if row[0] not in ("Workload", "---")]
