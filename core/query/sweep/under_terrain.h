// All below a height field is solid, and a body can get there without meeting a triangle: past the
// rim, or through a hole. This follows the points by which PartCollider tells that it is there.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/sweep/motion.h"

namespace hullwire {

// A short stretch of `window`. Before it, no piece of one body is below a height field of the
// other; at its end, one is. None may be at the start of `window`. Adds to `work`.
std::optional<Window> FirstPassageUnderTerrain(const Shape& a, const Shape& b,
                                               const PairMotion& motion, const Window& window,
                                               Allowance& allowance, uint64_t& work);

}  // namespace hullwire
