#pragma once

#include "hullwire/core/base/result.h"
#include "hullwire/core/shapes/compound/compound.h"

namespace hullwire {

// Gives one or more leaves their tree and summary. It fails if they reach too far, or hardly at
// all.
Result<ShapePtr> AssembleCompound(Compound::Contents contents);

}  // namespace hullwire
