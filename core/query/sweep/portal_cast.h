// The first touch of two sliding polytopes, as a linear program: where the line of their travel
// enters their Minkowski difference. It needs no closest points, so it is quicker than a ray cast
// by GJK, to which it leaves every degenerate case.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// Returns whether it is sure. `impact` is then the first touch in `window`, or nothing. A gap up to
// `rounding` is a touch. Adds to `work`.
bool CastThroughPortal(const MovingPair& pair, const Instant& start, const Window& window,
                       double rounding, std::optional<Impact>& impact, uint64_t& work);

}  // namespace hullwire
