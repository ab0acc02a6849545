// Rays of some length against a mesh or a height field. A hit at 0 has no normal.
#pragma once

#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

std::optional<RayHit> NearestOnSurface(const Shape& shape, const Ray& ray, double limit,
                                       RayEffort& effort);

// Nearest first.
void AppendAllOnSurface(const Shape& shape, const Ray& ray, double limit, RayEffort& effort,
                        Column<RayHit>& hits);

}  // namespace hullwire
