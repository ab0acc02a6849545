// See cook.h, and docs/shapes.md for the rules.
#pragma once

#include "hullwire/core/shapes/cook.h"

namespace hullwire {

Result<ShapePtr> CookHeightField(const HeightFieldDefinition& field, const CookLimits& limits);

// An error names the field of the copy that would be at fault.
Result<ShapePtr> ScaleHeightField(const Shape& field, const Vec3d& scale);

}  // namespace hullwire
