// Plain answers about one world box.
#pragma once

#include <limits>
#include <optional>

#include "hullwire/core/math/select.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire::testing {

inline bool BoxesOverlap(const WorldBounds& a, const WorldBounds& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
         a.min.z <= b.max.z && b.min.z <= a.max.z;
}

inline double BoxDistance(const WorldBounds& a, const WorldBounds& b) {
  return Length(Max(Max(Vec3d{0, 0, 0}, a.min - b.max), b.min - a.max));
}

// The first fraction from 0 on at which the cast meets the box.
inline std::optional<double> EntryFraction(const BoxCast& cast, const WorldBounds& box) {
  double enter = 0, leave = std::numeric_limits<double>::max();
  for (int axis = 0; axis < 3; ++axis) {
    const double low = box.min[axis] - cast.origin[axis] - cast.half_extents[axis];
    const double high = box.max[axis] - cast.origin[axis] + cast.half_extents[axis];
    const double step = cast.displacement[axis];
    if (step == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    enter = Max(enter, Min(low / step, high / step));
    leave = Min(leave, Max(low / step, high / step));
  }
  return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace hullwire::testing
