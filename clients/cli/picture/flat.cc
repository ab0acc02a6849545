#include "clients/cli/picture/flat.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace hullwire::cli {
namespace {

// How far within each of the frame's sides.
std::array<double, 4> Depths(Dot2 dot, const Frame& frame) {
  return {dot.x - frame.left, frame.left + frame.width - dot.x, dot.y - frame.top,
          frame.top + frame.height - dot.y};
}

Dot2 Between(Dot2 from, Dot2 to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

bool TurnsLeft(Dot2 a, Dot2 b, Dot2 c) {
  return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

}  // namespace

// Andrew's monotone chain.
Outline ConvexOutline(Outline dots) {
  if (dots.size() < 3) return dots;
  std::ranges::sort(dots, {}, [](Dot2 dot) { return std::tuple(dot.x, dot.y); });
  Outline outline;
  for (int half = 0; half < 2; ++half) {
    const size_t start = outline.size();
    for (const Dot2 dot : dots) {
      while (outline.size() >= start + 2 && !TurnsLeft(outline.end()[-2], outline.back(), dot)) {
        outline.pop_back();
      }
      outline.push_back(dot);
    }
    outline.pop_back();
    std::ranges::reverse(dots);
  }
  return outline;
}

Outline ClipPolygon(Outline polygon, const Frame& frame) {
  for (size_t side = 0; side < 4; ++side) {
    Outline kept;
    for (size_t i = 0; i < polygon.size(); ++i) {
      const Dot2 from = polygon[i], to = polygon[(i + 1) % polygon.size()];
      const double a = Depths(from, frame)[side], b = Depths(to, frame)[side];
      if (a >= 0) kept.push_back(from);
      if ((a >= 0) != (b >= 0)) kept.push_back(Between(from, to, a / (a - b)));
    }
    polygon = std::move(kept);
  }
  return polygon;
}

Outline ClipLine(Dot2 from, Dot2 to, const Frame& frame) {
  for (size_t side = 0; side < 4; ++side) {
    const double a = Depths(from, frame)[side], b = Depths(to, frame)[side];
    if (a < 0 && b < 0) return {};
    if (a < 0 || b < 0) (a < 0 ? from : to) = Between(from, to, a / (a - b));
  }
  return {from, to};
}

}  // namespace hullwire::cli
