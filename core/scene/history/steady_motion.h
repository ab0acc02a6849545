#pragma once

#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/sweep/motion.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// Where `start` leads by `share` times the motion of `change`, which is steady, as a sweep's is.
// The share is not negative and may pass 1. The axis of the turn is fixed in the world.
Pose Advanced(const Shape& shape, const Pose& start, const PoseChange& change, double share);

}  // namespace hullwire
