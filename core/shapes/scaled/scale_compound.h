#pragma once

#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/cook_meter.h"

namespace hullwire {

// As ScaleLeaf, for a compound. Leaves with the same shape and factors share one copy.
Result<ShapePtr> ScaleCompound(const Compound& original, const Vec3d& scale,
                               const CookLimits& limits, CookMeter& meter);

}  // namespace hullwire
