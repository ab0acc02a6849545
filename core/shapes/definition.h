// What a user says a shape is. The fields are named as in the wire contract.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "hullwire/core/math/vector.h"

namespace hullwire {

// The convex hull of a point cloud. Points may repeat, lie inside, or all lie in one plane.
struct HullDefinition {
  // x y z per point.
  std::vector<float> points;
  // 0 keeps the hull exact.
  uint32_t max_vertices = 0;
};

struct BoxDefinition {
  Vec3d half_extents{0, 0, 0};
};

using ShapeDefinition = std::variant<HullDefinition, BoxDefinition>;

}  // namespace hullwire
