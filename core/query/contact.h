#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/math/spanning_points.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

// On A's surface and in A's frame. The tag is its id.
using ContactPoint = TaggedPoint<double>;

// In A's frame.
struct Contact {
  uint32_t part_a = 0;
  uint32_t part_b = 0;
  double distance;
  Vec3d normal;
  std::span<const ContactPoint> points;
};

}  // namespace hullwire
