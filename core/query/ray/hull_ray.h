#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// As EnterConvex. Adds to `work`.
std::optional<RayHit> EnterHull(const Shape& hull, const Ray& ray, double limit, uint64_t& work);

}  // namespace hullwire
