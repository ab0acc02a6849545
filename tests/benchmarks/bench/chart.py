"""The speeds against Jolt as an SVG bar chart. It paints its own ground, so any page suits it."""

from collections.abc import Sequence
from html import escape
from math import ceil

from bench.goals import Standing

WIDTH = 860
BARS_START = 270
BARS_END = 790
HEAD = 76
ROW = 26
BAR = 16

STYLE = """
text { font: 13px system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; }
text { fill: #1f2328; }
.title { font-size: 16px; font-weight: 600; }
.value { font-weight: 600; }
.ground { fill: #ffffff; stroke: #d1d9e0; }
.grid { stroke: #d1d9e0; }
.bar { fill: #4c9aec; }
.mark { stroke: #1f2328; stroke-width: 2; }
.peer { stroke: #bc4c00; stroke-width: 2; }
@media (prefers-color-scheme: dark) {
  text { fill: #f0f6fc; }
  .ground { fill: #0d1117; stroke: #3d444d; }
  .grid { stroke: #3d444d; }
  .bar { fill: #1f6feb; }
  .mark { stroke: #f0f6fc; }
  .peer { stroke: #f0883e; }
}
"""


def draw(standings: Sequence[Standing]) -> str:
    shown = [standing for standing in standings if standing.goal.unit == "x Jolt"]
    largest = max(max(standing.value, standing.goal.target) for standing in shown)
    step = 2 * ceil(largest / 16)
    axis_end = step * ceil(largest / step)
    foot = HEAD + ROW * len(shown)
    height = foot + 36

    def x(times: float) -> float:
        return round(BARS_START + (BARS_END - BARS_START) * times / axis_end, 1)

    title = "How many times as fast as Jolt, on one thread"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img">',
        f"<title>{title}</title><style>{STYLE}</style>",
        f'<rect class="ground" x="0.5" y="0.5" width="{WIDTH - 1}" height="{height - 1}" rx="6"/>',
        _text(20, 30, title, "start", "title"),
        _bar(BARS_START, 45, 24),
        _text(BARS_START + 30, 58, "hullwire", "start"),
        _upright("peer", BARS_START + 112, 44, 62),
        _text(BARS_START + 120, 58, "Jolt", "start"),
        _upright("mark", BARS_START + 176, 44, 62),
        _text(BARS_START + 184, 58, "Goal", "start"),
    ]
    for times in range(0, axis_end + 1, step):
        parts.append(_upright("grid", x(times), HEAD - 4, foot))
        parts.append(_text(x(times), foot + 18, f"{times}×", "middle"))
    for index, standing in enumerate(shown):
        top, goal = HEAD + ROW * index, standing.goal
        parts += [
            _text(BARS_START - 10, top + 13, goal.title.partition(", against")[0], "end"),
            _bar(BARS_START, top, x(standing.value) - BARS_START),
            _upright("mark", x(goal.target), top - 2, top + BAR + 2),
            _text(WIDTH - 20, top + 13, f"{standing.value:.1f}×", "end", "value"),
        ]
    return "\n".join([*parts, _upright("peer", x(1), HEAD - 4, foot), "</svg>\n"])


def _text(x: float, y: float, words: str, anchor: str, style: str = "label") -> str:
    return f'<text class="{style}" x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def _bar(x: float, y: float, width: float) -> str:
    return f'<rect class="bar" x="{x}" y="{y}" width="{width:.1f}" height="{BAR}"/>'


def _upright(style: str, x: float, top: float, bottom: float) -> str:
    return f'<line class="{style}" x1="{x}" x2="{x}" y1="{top}" y2="{bottom}"/>'
