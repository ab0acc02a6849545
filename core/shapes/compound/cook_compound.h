// See cook.h, and docs/shapes.md for the rules.
#pragma once

#include "hullwire/core/shapes/cook_meter.h"

namespace hullwire {

Result<ShapePtr> CookCompound(const CompoundDefinition& compound, const CookLimits& limits,
                              CookMeter& meter);

}  // namespace hullwire
