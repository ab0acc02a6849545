// Geometry on the page, where y runs down.
#pragma once

#include <vector>

namespace hullwire::cli {

struct Dot2 {
  double x = 0;
  double y = 0;
};
using Outline = std::vector<Dot2>;

struct Frame {
  double left, top, width, height;

  Dot2 centre() const { return {left + width / 2, top + height / 2}; }
  bool Holds(Dot2 dot) const {
    return dot.x >= left && dot.x <= left + width && dot.y >= top && dot.y <= top + height;
  }
};

Outline ConvexOutline(Outline dots);

// What lies within the frame of a convex polygon, or of a line's two ends. Viewers mishandle the
// far corners of a floor that they must clip themselves.
Outline ClipPolygon(Outline polygon, const Frame& frame);
Outline ClipLine(Dot2 from, Dot2 to, const Frame& frame);

}  // namespace hullwire::cli
