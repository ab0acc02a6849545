// How two triangles of one mesh lie to each other, allowing for the rounding of their corners.
#pragma once

#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

// From the farthest to the closest.
enum class Meeting {
  kApart,
  // They may touch or lie flush.
  kNear,
  // A side of one clearly passes through the other.
  kCrossing,
};

Meeting Meet(const Triangle& a, const Triangle& b);

// How far rounding may have moved the triangle along a unit `direction`.
double FlushDistance(const Triangle& triangle, const Vec3d& direction);

}  // namespace hullwire
