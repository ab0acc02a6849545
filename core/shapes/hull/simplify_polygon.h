#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"

namespace hullwire {

// At most `max_vertices` points, 3 or more, in the frame's x y plane, whose polygon holds the
// outline with kSimplifiedClearance to spare. `tolerance` is the cloud's cooking tolerance.
std::optional<std::vector<Vec3d>> SimplifyPolygon(std::span<const Vec3d> points,
                                                  const CloudFrame& frame,
                                                  std::span<const uint32_t> outline,
                                                  double tolerance, size_t max_vertices);

}  // namespace hullwire
