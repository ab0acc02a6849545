// How two cores lie, for the kinds that need no search. Both are in one frame, and so is the
// result. A gap of at most `touching` has no direction of its own.
#pragma once

#include <optional>

#include "hullwire/core/query/convex/convex_pair.h"

namespace hullwire {

struct Segment {
  Vec3d start;
  Vec3d end;
};

Separation PointToPoint(const Vec3d& a, const Vec3d& b, double touching);
Separation SegmentToPoint(const Segment& a, const Vec3d& b, double touching);
Separation SegmentToSegment(const Segment& a, const Segment& b, double touching);

// A is about the origin, along the axes.
Separation BoxToPoint(const Vec3d& half_extents, const Vec3d& b);
Separation CylinderToPoint(int axis, double radius, double half_height, const Vec3d& b);

// Nothing where they barely touch or the triangle has no area, which are left to the search.
std::optional<Separation> TriangleToPoint(const Vec3d (&a)[3], const Vec3d& b, double touching);
// Past `limit`, only the distance is set, and is some bound from below.
std::optional<Separation> TriangleToSegment(const Vec3d (&a)[3], const Segment& b, double touching,
                                            double limit);

}  // namespace hullwire
