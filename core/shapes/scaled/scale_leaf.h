#pragma once

#include "hullwire/core/base/result.h"
#include "hullwire/core/shapes/cook_meter.h"

namespace hullwire {

// Whether the shape can serve as its own scaled copy.
bool IsUnchanged(const Shape& shape, const Vec3d& scale);

// A copy of any shape but a compound. The factors are finite and not 0, and keep its coordinates
// within the range of floats. An error gives only the cause.
Result<ShapePtr> ScaleLeaf(const Shape& shape, const Vec3d& scale, CookMeter& meter);

}  // namespace hullwire
