#pragma once

#include <optional>

#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// Where a ray of some length enters a convex shape, if by `limit`. A hit at 0 has no normal.
std::optional<RayHit> EnterConvex(const Shape& shape, const Ray& ray, double limit,
                                  RayEffort& effort);

}  // namespace hullwire
