#pragma once

#include "hullwire/core/shapes/cook.h"

namespace hullwire {

// As ScaleLeaf, for a compound. Leaves with the same shape and factors share one copy.
Result<ShapePtr> ScaleCompound(const ShapePtr& compound, const Vec3d& scale,
                               const CookLimits& limits);

}  // namespace hullwire
