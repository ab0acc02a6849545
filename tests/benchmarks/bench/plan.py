"""What is timed against what. A new job adds to rows/, and a new peer an engine and an adapter."""

from collections.abc import Sequence

from bench.engines import Engine
from bench.rows.pairs import pair_rows
from bench.rows.row import Row
from bench.rows.scenes import scene_rows
from bench.rows.wire import wire_rows


def all_rows(instruction_sets: Sequence[str]) -> list[Row]:
    """`instruction_sets` are this machine's, narrowest first."""
    shown = [s for s in reversed(instruction_sets) if s in (instruction_sets[-1], "avx2")]
    ours = [Engine("hullwire", f"hullwire, {name}", {"simd": name}) for name in shown]
    return [*pair_rows(ours), *scene_rows(ours), *wire_rows()]
