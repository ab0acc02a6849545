#pragma once

#include <cstdint>

#include "hullwire/core/kernels/polytope.h"

namespace hullwire {

// A ray that has no end, in a hull's frame, and where it enters the hull.
struct HullRay {
  const Polytope* hull;
  Vec3 origin;
  // Unit.
  Vec3 direction;
  // Output: 0 from inside, and infinite for a miss.
  float way;
  uint32_t face;
};

}  // namespace hullwire
